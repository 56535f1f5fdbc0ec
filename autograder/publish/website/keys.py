"""Works out which keys a game listens for, so that a phone can offer them as buttons.

It follows the key from a handler's event through variables, calls and sets of held keys, and
collects whatever it is compared with or looked up in.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

from acmgraphics import KeyEvent
from acmgraphics.events import CHARACTERS, KEY_CODES

MAX_BUTTONS = 12
MAX_ROUNDS = 12  # of following the key one step further
SIGNS_OF_LISTENING = {"key_pressed", "key_released", "key_typed", "add_key_listener"}
USUAL_KEYS = ("left", "up", "down", "right", "space", "enter")  # in the order of their buttons
EVENT_PARTS = ("key", "get_key_char", "get_key_code")
KEY_BY_CODE = {code: key for key, code in KEY_CODES.items()}
KEY_BY_CHARACTER = {character: key for key, character in CHARACTERS.items()}

# A local variable and its function. Any other name or attribute is known by its last word alone.
Variable = tuple[str, ast.AST | None]


def keys_named(trees: list[ast.Module]) -> list[str]:
    flow = Flow(trees)
    words = {getattr(node, field, "") for node in flow.nodes for field in ("name", "attr")}
    if not words & SIGNS_OF_LISTENING:
        return []
    keys = {key for node in flow.compared_with_key() for key in flow.keys_in(node, set())}
    # These are meant as keys wherever they stand.
    for node in flow.nodes:
        if isinstance(node, ast.Attribute) and node.attr.startswith("VK_"):
            keys.add(KEY_BY_CODE.get(getattr(KeyEvent, node.attr, 0), ""))
        elif isinstance(node, ast.Constant) and node.value in USUAL_KEYS:
            keys.add(str(node.value))
    keys = keys - {""} or {"space"}  # for "press any key"
    others = sorted(keys.difference(USUAL_KEYS), key=lambda key: (len(key), key))
    return [*(key for key in USUAL_KEYS if key in keys), *others][:MAX_BUTTONS]


class Flow:
    """Where each variable gets its values from, and which variables may hold the key."""

    def __init__(self, trees: list[ast.Module]) -> None:
        self.nodes = [node for tree in trees for node in ast.walk(tree)]
        self._owners: dict[ast.AST, ast.AST] = {}  # the function of each local name
        self._functions: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        self._values: dict[Variable, list[ast.AST]] = defaultdict(list)
        self._holders: set[Variable] = set()
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef):
                self._note_function(node)
        for node in self.nodes:
            for variable, value in self._stores(node):
                self._values[variable].append(value)
        for _ in range(MAX_ROUNDS):
            found = {v for v, values in self._values.items() if any(map(self._has_key, values))}
            if found <= self._holders:
                break
            self._holders |= found

    def compared_with_key(self) -> Iterator[ast.AST]:
        for node in self.nodes:
            if isinstance(node, ast.Compare):
                sides = [node.left, *node.comparators]
                if isinstance(node.ops[0], (ast.In, ast.NotIn)) and self._has_key(node.left):
                    yield from self._letters_of(node.comparators[0])  # key in "ad"
            elif isinstance(node, ast.Subscript):
                sides = [node.value, node.slice]
            elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitAnd):
                sides = [node.left, node.right]
            elif isinstance(node, ast.Match):
                sides = [node.subject]
                if self._has_key(node.subject):
                    yield from (case.pattern for case in node.cases)
            elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "get":
                sides = [node.func.value, *node.args[:1]]  # type: ignore[attr-defined]
            else:
                continue
            if any(map(self._has_key, sides)):
                yield from (side for side in sides if not isinstance(side, ast.Slice))

    def keys_in(self, node: ast.AST, seen: set[Variable]) -> Iterator[str]:
        """Yield the keys among the values that an expression may have, or hold."""
        parts: list[ast.AST | None] = []
        if isinstance(node, ast.Constant):
            yield from _keys_meant(node.value)
        elif isinstance(node, ast.Dict):
            # A table may lead from keys to actions, or from actions to keys.
            keys = [key for one in filter(None, node.keys) for key in self.keys_in(one, seen)]
            yield from keys
            if not set(keys).difference(USUAL_KEYS):
                parts += (one for one in node.values if not _is_number(one))
        elif isinstance(node, ast.Subscript):
            parts.append(node.value)
        elif isinstance(node, ast.Call):
            is_wrapper = getattr(node.func, "id", "") in (
                "ord",
                "set",
                "frozenset",
                "tuple",
                "list",
            )
            parts += node.args if is_wrapper else [getattr(node.func, "value", None)]
        elif variable := self._variable(node):
            parts += [] if variable in seen else self._values.get(variable, [])
            seen.add(variable)
        elif isinstance(node, (ast.Tuple, ast.List, ast.Set, ast.pattern)):
            parts += ast.iter_child_nodes(node)
        for part in filter(None, parts):
            yield from self.keys_in(part, seen)

    def _letters_of(self, node: ast.AST) -> Iterator[ast.AST]:
        variable = self._variable(node)
        for value in self._values.get(variable, []) if variable else [node]:
            if isinstance(value, ast.Constant) and isinstance(value.value, str):
                yield from map(ast.Constant, value.value)

    def _note_function(self, function: ast.FunctionDef) -> None:
        self._functions[function.name].append(function)
        inside = list(ast.walk(function))
        names = [node for node in inside if isinstance(node, ast.Name)]
        own = {node.arg for node in inside if isinstance(node, ast.arg)}
        own |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
        own -= {name for node in inside if isinstance(node, ast.Global) for name in node.names}
        self._owners |= {node: function for node in names if node.id in own}

    def _variable(self, node: ast.AST) -> Variable | None:
        if isinstance(node, ast.Name):
            return node.id, self._owners.get(node)
        return (node.attr, None) if isinstance(node, ast.Attribute) else None

    def _stores(self, node: ast.AST) -> Iterator[tuple[Variable, ast.AST]]:
        pairs: list[tuple[ast.AST, ast.AST | None]] = []
        if isinstance(node, ast.Assign):
            pairs += ((target, node.value) for target in node.targets)
        elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)):
            pairs.append((node.target, node.value))
        elif isinstance(node, (ast.For, ast.comprehension)):
            pairs.append((node.target, node.iter))
        elif isinstance(node, ast.Call):
            name = getattr(node.func, "attr", "") or getattr(node.func, "id", "")
            if name in ("add", "append") and isinstance(node.func, ast.Attribute):
                pairs += ((node.func.value, value) for value in node.args)
            yield from self._arguments(node, name)
        while pairs:
            target, value = pairs.pop()
            if isinstance(target, ast.Subscript):  # held[event.key] = True
                pairs.append((target.value, target.slice))
            elif isinstance(target, ast.Tuple):
                is_paired = isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts)
                values = value.elts if is_paired else [value] * len(target.elts)  # type: ignore[union-attr]
                pairs += zip(target.elts, values, strict=True)
            elif value is not None and (variable := self._variable(target)):
                yield variable, value

    def _arguments(self, call: ast.Call, name: str) -> Iterator[tuple[Variable, ast.AST]]:
        # A call of a class is a call of some __init__.
        for function in self._functions.get("__init__" if name[:1].isupper() else name, []):
            names = [one.arg for one in function.args.args if one.arg != "self"]
            given = [
                *zip(names, call.args, strict=False),
                *((k.arg, k.value) for k in call.keywords),
            ]
            yield from (((str(parameter), function), value) for parameter, value in given)

    def _has_key(self, node: ast.AST) -> bool:
        while True:
            if getattr(node, "attr", "") in EVENT_PARTS or self._variable(node) in self._holders:
                return True
            if not isinstance(node, ast.Call):
                return False
            method = getattr(node.func, "attr", "")
            if method in EVENT_PARTS:
                return True
            if method in ("lower", "upper", "casefold", "copy"):
                node = node.func.value  # type: ignore[attr-defined]
            elif getattr(node.func, "id", "") in ("str", "chr", "ord", "list") and node.args:
                node = node.args[0]
            else:
                return False


def _is_number(node: ast.AST) -> bool:
    return any(type(getattr(one, "value", None)) is int for one in ast.walk(node))


def _keys_meant(value: object) -> list[str]:
    if type(value) is int:
        return [KEY_BY_CODE.get(value, "")]
    if not isinstance(value, str):
        return []
    key = KEY_BY_CHARACTER.get(value, value.lower())
    return [key] if len(key) == 1 or key in KEY_CODES else []
