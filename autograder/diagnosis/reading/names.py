"""Which variable each name means, where each is set and read, and who calls each function."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import acmgraphics
from autograder.diagnosis.reading.memory import remembered
from autograder.diagnosis.reading.source import Function, Source, name_of, number_in, target_of
from autograder.diagnosis.reading.words import axis_of

ALWAYS_THERE = {*vars(builtins), "__file__", "__name__"}
SHAPE_ATTRIBUTES = {"x", "y", "width", "height", "color", "fill_color", "filled", "visible"}
SHAPE_ATTRIBUTES |= {"text", "font", "label", "location"}

Reference = ast.Name | ast.Attribute


class Variable(NamedTuple):
    name: str
    owner: Function | None = None  # of a local variable
    is_attribute: bool = False  # attributes of one name count as one, whatever holds them


class Names:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.functions: defaultdict[str, list[Function]] = defaultdict(list)
        self.calls: defaultdict[str, list[ast.Call]] = defaultdict(list)
        self.stores: defaultdict[Variable, list[Reference]] = defaultdict(list)
        self.loads: defaultdict[Variable, list[Reference]] = defaultdict(list)
        self.bound: defaultdict[Function | str, set[str]] = defaultdict(set)  # or by file
        self.shared: defaultdict[Function, set[str]] = defaultdict(set)  # global or nonlocal
        self.attributes: set[str] = set()  # those of the student's own making
        self.constants: dict[str, float] = {}
        self._spellings: dict[tuple[Variable, Function | str], str | None] = {}
        for node in source.nodes:
            self._note(node)
        for function, shared in self.shared.items():
            self.bound[source.file_of[function]] |= shared
        for node in source.nodes:
            if isinstance(node, Reference) and (variable := self.variable(node)):
                is_store = isinstance(node.ctx, ast.Store)
                (self.stores if is_store else self.loads)[variable].append(node)
                if is_store and isinstance(source.parent[node], ast.AugAssign):
                    self.loads[variable].append(node)
        self.assigned = list(self.stores)  # in the order of the text
        for tree in source.trees.values():
            self._read_constants(tree)

    def _note(self, node: ast.AST) -> None:
        source = self._source
        names: list[str] = []
        if isinstance(node, ast.Call):
            self.calls[name_of(node)].append(node)
        elif isinstance(node, (Function, ast.ClassDef)):
            names = [node.name]
            if isinstance(node, Function):
                self.functions[node.name].append(node)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names = [node.id]
        elif isinstance(node, ast.arg):
            names = [node.arg]
        elif isinstance(node, ast.alias):
            names = [(node.asname or node.name).split(".")[0]]
            names += acmgraphics.__all__ * (node.name == "*")
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            if function := source.function_of(node):
                self.shared[function].update(node.names)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            is_the_librarys = node.attr in SHAPE_ATTRIBUTES and name_of(node.value) != "self"
            self.attributes.update(() if is_the_librarys else [node.attr])
        if not names:
            return
        is_in_class = isinstance(source.parent[source.statement_of(node)], ast.ClassDef)
        if is_in_class and not isinstance(node, ast.arg):
            self.attributes.update(names)
        else:
            self.bound[source.function_of(node) or source.file_of[node]].update(names)

    def _read_constants(self, tree: ast.Module) -> None:
        for statement in tree.body:
            target, value = target_of(statement), getattr(statement, "value", None)
            is_fixed = target and len(self.stores[Variable(name_of(target))]) == 1
            if target and value and is_fixed and (number := self.value_of(value)) is not None:
                self.constants[name_of(target)] = number

    def value_of(self, node: ast.expr) -> float | None:
        """The number that arithmetic on plain numbers and constants comes to."""
        if isinstance(node, ast.Name):
            return self.constants.get(node.id)
        if not isinstance(node, ast.BinOp):
            return number_in(node)
        left, right = self.value_of(node.left), self.value_of(node.right)
        if left is None or not right or abs(left * right) > 1e15:
            return None
        results = {ast.Add: left + right, ast.Sub: left - right, ast.Mult: left * right}
        results |= {ast.Div: left / right, ast.FloorDiv: left // right}
        return results.get(type(node.op))

    # Variables.

    @remembered
    def variable(self, node: ast.AST) -> Variable | None:
        """None for an attribute of the library's, such as the `x` of `ball.x`."""
        if isinstance(node, ast.Name):
            return Variable(node.id, self.owner_of(node.id, node))
        if isinstance(node, ast.Attribute):
            is_mine = node.attr in self.attributes and node.attr not in SHAPE_ATTRIBUTES
            if is_mine or name_of(node.value) == "self":
                return Variable(node.attr, is_attribute=True)
        return None

    def owner_of(self, name: str, at: ast.AST) -> Function | None:
        for each in self._source.above(at):
            if isinstance(each, Function) and name in self.bound[each] - self.shared[each]:
                return each
        return None

    def is_defined(self, name: str, at: ast.AST) -> bool:
        in_file = self.bound[self._source.file_of[at]]
        return name in in_file or name in ALWAYS_THERE or self.owner_of(name, at) is not None

    def makes_sense(self, code: ast.AST, at: ast.AST) -> bool:
        """Whether code from elsewhere could stand here, with each name meaning something."""
        used = [node for node in ast.walk(code) if isinstance(node, ast.Name)]
        selves = [node for node in used if node.id == "self" and node in self._source.parent]
        return all(self.is_defined(node.id, at) for node in used) and all(
            self.class_of(node) is self.class_of(at) for node in selves
        )

    def references_in(self, node: ast.AST) -> Iterator[Reference]:
        """The student's variables in an expression, or in a statement's own line."""
        parts = self._source.own_parts(node) if isinstance(node, ast.stmt) else ast.walk(node)
        for part in parts:
            if isinstance(part, Reference) and name_of(part) != "self" and self.variable(part):
                yield part

    @remembered
    def variables_in(self, node: ast.AST) -> frozenset[Variable]:
        return frozenset(filter(None, map(self.variable, self.references_in(node))))

    @remembered
    def set_under(self, node: ast.AST) -> frozenset[Variable]:
        """The variables that are given a value anywhere under a node."""
        parts = (p for p in ast.walk(node) if isinstance(getattr(p, "ctx", None), ast.Store))
        return frozenset(filter(None, map(self.variable, parts)))

    @remembered
    def is_unread(self, variable: Variable) -> bool:
        """A loop that only counts has no need of its variable, so that one is excused."""
        return not self.loads[variable] and not self.is_counter(variable)

    def is_counter(self, variable: Variable) -> bool:
        return any(isinstance(self._source.parent[each], ast.For) for each in self.stores[variable])

    def stepped_by(self, statement: ast.stmt) -> Variable | None:
        """The `n` of `n += 1` or `n = n + 1`."""
        target, value = target_of(statement), getattr(statement, "value", None)
        variable = self.variable(target or statement)
        is_step = isinstance(statement, ast.AugAssign) or (
            value and variable in self.variables_in(value)
        )
        return variable if is_step else None

    def is_only_stepped(self, variable: Variable) -> bool:
        """Whether it is a count that is kept up, and that nothing ever looks at."""
        statements = map(self._source.statement_of, self.loads[variable])
        setters = [target_of(statement) for statement in statements]
        return bool(setters) and all(each and self.variable(each) == variable for each in setters)

    def spelt_at(self, variable: Variable, at: ast.AST) -> str | None:
        """How a variable is written at a place, if it can be reached from there."""
        key = variable, self._source.function_of(at) or self._source.file_of[at]
        if key not in self._spellings:
            self._spellings[key] = self._spell(variable, at)
        return self._spellings[key]

    def _spell(self, variable: Variable, at: ast.AST) -> str | None:
        if not variable.is_attribute:
            is_reached = self.is_defined(variable.name, at)
            return (
                variable.name
                if is_reached and self.owner_of(variable.name, at) is variable.owner
                else None
            )
        mentions = self.stores[variable] + self.loads[variable]
        return next((self._source.text(m) for m in mentions if self._is_reachable(m, at)), None)

    def _is_reachable(self, mention: Reference, at: ast.AST) -> bool:
        return mention in self._source.editable and self.makes_sense(mention, at)

    @cached_property
    def speeds(self) -> list[Variable]:
        """Variables that something is moved by, or whose sign is ever changed."""
        found: list[ast.expr] = [part for call in self.calls["move"] for part in call.args[-2:]]
        found += [part for call in self.calls["abs"] for part in call.args]
        found += [n.operand for n in self._source.every(ast.UnaryOp) if isinstance(n.op, ast.USub)]
        steps = self._source.every(ast.AugAssign)
        found += [step.target for step in steps if number_in(step.value) == -1]
        found += [step.value for step in steps if axis_of(name_of(step.target))]
        variables = dict.fromkeys(filter(None, map(self.variable, found)))
        return [v for v in variables if self.stores[v] and v.name not in self.constants]

    # Functions.

    @remembered
    def class_of(self, node: ast.AST) -> ast.ClassDef | None:
        return next((c for c in self._source.above(node) if isinstance(c, ast.ClassDef)), None)

    def is_method(self, function: Function) -> bool:
        return isinstance(self._source.parent[function], ast.ClassDef)

    def called_by(self, call: ast.Call) -> Function | None:
        """The student's function that a call probably runs."""
        for function in self.functions.get("__init__", ()):
            if getattr(self.class_of(function), "name", None) == name_of(call):
                return function
        for function in reversed(self.functions.get(name_of(call), ())):
            if isinstance(call.func, ast.Attribute) or not self.is_method(function):
                return function
        return None

    def parameters_of(self, function: Function) -> list[str]:
        return [each.arg for each in function.args.args][self.is_method(function) :]

    def is_mentioned(self, function: Function) -> bool:
        name = function.name
        return bool(self.calls[name]) or any(
            loads and variable.name == name for variable, loads in self.loads.items()
        )

    def is_asked_for_a_value(self, function: Function) -> bool:
        parents = (self._source.parent[call] for call in self.calls[function.name])
        return any(not isinstance(parent, (ast.Expr, ast.Lambda)) for parent in parents)

    def returns_in(self, function: Function) -> list[ast.Return]:
        found = (node for node in ast.walk(function) if isinstance(node, ast.Return))
        return [n for n in found if n.value and self._source.function_of(n) is function]


def can_run_off_the_end(body: list[ast.stmt]) -> bool:
    last = body[-1]
    if isinstance(last, ast.If) and last.orelse:
        return can_run_off_the_end(last.body) or can_run_off_the_end(last.orelse)
    return not isinstance(last, (ast.Return, ast.Raise))
