"""Values that are worked out and thrown away, and functions that are named but not called."""

import ast
import re
from collections.abc import Iterator

import acmgraphics
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import ODD, PLAIN, Edit, last_line_of
from autograder.diagnosis.edits.operators import new_operator
from autograder.diagnosis.edits.scopes import renamed
from autograder.diagnosis.reading.names import can_run_off_the_end
from autograder.diagnosis.reading.source import Function, name_of

MEANT = re.compile(r"Did you mean (\w+)(\(\.\.\.\))?\?")
ONLY_ANSWER = {"abs", "min", "max", "round", "int", "float", "len", "str", "uniform", "choice"}
LIBRARY_METHODS = {
    name
    for kind in map(vars(acmgraphics).get, acmgraphics.__all__)
    for name in dir(kind)
    if callable(getattr(kind, name, None)) and not name.startswith("_")
} | {"random"}


def edits(clues: Clues) -> Iterator[Edit]:
    for statement in clues.statements:
        if isinstance(statement, ast.Expr):
            yield from _thrown_away(clues, statement)
        elif isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Attribute):
            yield from _sets_nothing(clues, statement, statement.targets[0])
    for node in clues.source.nodes:
        if isinstance(node, (ast.Name, ast.Attribute)) and node in clues.source.editable:
            yield from _not_called(clues, node)
        elif isinstance(node, ast.Call) and node in clues.source.editable:
            yield from _called_too_soon(clues, node)
        elif isinstance(node, Function) and clues.has_run(node):
            yield from _no_answer(clues, node)


def _thrown_away(clues: Clues, statement: ast.Expr) -> Iterator[Edit]:
    source, names, value = clues.source, clues.names, statement.value
    if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        seen = (
            f"This line asks whether `{source.text(value.left)}` has that value, and throws the "
            "answer away. It changes nothing."
        )
        change = new_operator(source, value.left, value.comparators[0], "=")
        yield Edit("comparison_as_statement", PLAIN, statement, (change,), seen)
    if isinstance(value, ast.Call):
        called, name = names.called_by(value), name_of(value)
        is_question = name in ONLY_ANSWER or name.startswith(("get_", "next_", "G", "create_"))
        if not (names.returns_in(called) if called else is_question):
            return
    seen = "This line works out a value, and then nothing is done with it."
    function = source.function_of(statement)
    if function and names.is_asked_for_a_value(function):
        answer = f"{seen} It never reaches the line that calls `{function.name}`."
        change = source.put_before(statement, "return ")
        yield Edit("missing_return", PLAIN, statement, (change,), answer)
    # A function that also does something may rightly be called for that alone.
    called = names.called_by(value) if isinstance(value, ast.Call) else None
    has_effect = called and any(
        isinstance(each, ast.Expr) and isinstance(each.value, ast.Call) for each in ast.walk(called)
    )
    mentioned = [ref for ref in names.references_in(value) if not names.calls[name_of(ref)]]
    mentioned = [ref for ref in mentioned if not name_of(ref).isupper() and not has_effect]
    targets = {source.text(ref): PLAIN / 2 for ref in mentioned}
    if isinstance(value, ast.BinOp) and isinstance(value.left, ast.Attribute):
        targets[source.text(value.left)] = PLAIN
    for variable, loads in list(names.loads.items()):
        spelt = loads and not names.calls[variable.name] and source.text(loads[0])
        if spelt and not names.stores[variable] and not names.is_defined(variable.name, loads[0]):
            if not variable.is_attribute or variable.name not in names.attributes:
                targets[spelt] = PLAIN
        elif spelt and variable.owner is function and function and not has_effect:
            targets.setdefault(spelt, 1)
    for target, weight in targets.items():
        change = source.put_before(statement, f"{target} = ")
        yield Edit("result_not_kept", weight, statement, (change,), seen)


def _sets_nothing(clues: Clues, statement: ast.Assign, target: ast.Attribute) -> Iterator[Edit]:
    """Such as `brick.fill = True`, of which the library has said what was meant."""
    source = clues.source
    for warning in clues.symptom.warnings:
        meant = MEANT.search(warning.message)
        if not meant or clues.statement_at(warning.file, warning.line) is not statement:
            continue
        if meant[2]:
            seen = f"`{target.attr}` is a method. This line replaces it, and does not call it."
            call = f"{source.text(target)}({source.text(statement.value)})"
            yield Edit("not_called", PLAIN, statement, (source.swap(statement, call),), seen)
        else:
            seen = f"A shape does nothing with an attribute named `{target.attr}`."
            yield Edit("misspelt_name", PLAIN, target, (renamed(source, target, meant[1]),), seen)


def _not_called(clues: Clues, node: ast.Name | ast.Attribute) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    parent, name = source.parent[node], name_of(node)
    is_used_as_holder = isinstance(parent, ast.Attribute) and not name[:1].isupper()
    if getattr(parent, "func", None) is node or not isinstance(node.ctx, ast.Load):
        return
    variable = names.variable(node)
    if (variable and (names.stores[variable] or variable.owner)) or isinstance(
        parent, ast.ClassDef
    ):
        return
    is_function = bool(names.functions[name]) and not names.functions[name][0].decorator_list
    is_the_librarys = isinstance(node, ast.Attribute) and name in LIBRARY_METHODS
    is_class = any(each.name == name for each in source.every(ast.ClassDef))
    if isinstance(parent, ast.Expr) or is_function or is_the_librarys or is_class:
        is_handed_over = isinstance(parent, (ast.Call, ast.keyword))
        weight = 1 if is_handed_over or (is_class and is_used_as_holder) else PLAIN
        seen = f"`{source.text(node)}` is named here but not called, so it does not run."
        change = source.put_after(node, "(10)" if name == "pause" else "()")
        yield Edit("not_called", weight, node, (change,), seen)


def _called_too_soon(clues: Clues, call: ast.Call) -> Iterator[Edit]:
    source, function = clues.source, clues.names.called_by(call)
    is_handed_over = isinstance(source.parent[call], ast.Call) and not call.args
    is_a_command = function and function.name != "__init__" and not clues.names.returns_in(function)
    if is_handed_over and is_a_command:
        seen = f"`{name_of(call)}` runs once, here and now, and what is handed over is None."
        change = source.swap(call, source.text(call.func))
        yield Edit("called_too_soon", PLAIN, call, (change,), seen)


def _no_answer(clues: Clues, function: Function) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    if not (names.is_asked_for_a_value(function) and can_run_off_the_end(function.body)):
        return
    last = function.body[-1]
    caller = next(
        call for call in names.calls[function.name] if not isinstance(source.parent[call], ast.Expr)
    )
    seen = (
        f"`{function.name}` can reach its end here without returning anything, so line "
        f"{caller.lineno} gets None."
    )
    # The latest variable to be mentioned is the likeliest answer.
    mentions = [n for n in ast.walk(function) if isinstance(n, ast.Name) and n.id != "self"]
    mentions.sort(key=lambda n: (isinstance(n.ctx, ast.Store), n.lineno), reverse=True)
    answers = [n.id for n in mentions if n.id in names.bound[function]]
    for each in names.returns_in(function):
        if isinstance(each.value, ast.Constant) and isinstance(each.value.value, bool):
            answers.insert(0, str(not each.value.value))
        elif isinstance(each.value, ast.Subscript):
            answers.insert(0, f"{source.text(each.value.value)}[-1]")
    # Searching in a loop, and giving None if nothing is found, is often meant.
    is_search = isinstance(last, (ast.For, ast.While)) and names.returns_in(function)
    weight = (1 if is_search else ODD * 2) if names.returns_in(function) else PLAIN
    for rank, answer in enumerate(dict.fromkeys(answers)):
        change = source.statement_after(last, f"return {answer}")
        yield Edit("missing_return", weight / (1 + rank), last_line_of(last), (change,), seen, last)
