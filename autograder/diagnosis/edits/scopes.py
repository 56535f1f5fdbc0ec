"""Names that do not reach the variable that was meant: a lost `self.`, `global` or import."""

import ast
import sys
from collections.abc import Iterator
from difflib import get_close_matches

import acmgraphics
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import ODD, PLAIN, Edit
from autograder.diagnosis.reading.names import Variable
from autograder.diagnosis.reading.source import Change, Function, Source, name_of, target_of

WINDOW_METHODS = {name for name in dir(acmgraphics.GraphicsProgram) if not name.startswith("_")}


def edits(clues: Clues) -> Iterator[Edit]:
    for variable, stores in list(clues.names.stores.items()):
        if variable.owner and stores:
            yield from _local_for_attribute(clues, variable, variable.owner)
            yield from _local_for_global(clues, variable, variable.owner)
        if stores and clues.names.is_unread(variable) and not variable.name.isupper():
            yield from _misspelt_store(clues, variable)
    for node in clues.source.every(ast.Name):
        if node in clues.source.editable and not clues.names.is_defined(node.id, node):
            yield from _undefined(clues, node)
            yield from _not_imported(clues, node)
    for variable, loads in list(clues.names.loads.items()):
        is_known = variable.name in WINDOW_METHODS | clues.names.attributes
        if variable.is_attribute and loads and not is_known:
            yield from _never_set(clues, variable)


def _local_for_attribute(clues: Clues, local: Variable, function: Function) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    attribute = Variable(local.name, is_attribute=True)
    mentions = [m for m in names.loads[attribute] + names.stores[attribute] if m in source.editable]
    spelt = names.spelt_at(attribute, names.stores[local][0])
    if not spelt and mentions and names.is_defined("self", function.body[0]):
        spelt = f"self.{local.name}"
    if not spelt:
        return
    if local.name in names.parameters_of(function):
        for store in names.stores[local]:
            if name_of(getattr(source.parent[store], "value", function)) == local.name:
                seen = f"This gives `{local.name}` the value that it has already, and nothing else."
                yield Edit("lost_self", 2 * PLAIN, store, (source.swap(store, spelt),), seen)
        return
    holder = "method" if names.is_method(function) else "function"
    seen = (
        f"`{local.name}` here is a new variable that ends with this {holder}; line "
        f"{_user_of(clues, attribute, function)} uses `{spelt}`, which is a different one."
    )
    uses = {*names.stores[local], *names.loads[local]} & source.editable
    first = names.stores[local][0]
    everywhere = tuple(source.swap(use, spelt) for use in uses)
    is_unset = not any(isinstance(source.parent[s], ast.Assign) for s in names.stores[attribute])
    is_unset &= local.name not in WINDOW_METHODS and not names.functions[local.name]
    is_read_too_soon = source.statement_of(first) is clues.crashed_at
    is_plain = is_unset or is_read_too_soon or names.is_unread(local)
    crash = clues.crashed_at
    victim = crash if crash and attribute in names.variables_in(crash) else None
    yield Edit("lost_self", 2 * PLAIN if is_plain else 1, first, everywhere, seen, victim)
    for store in names.stores[local]:
        weight = PLAIN / 2 if names.is_unread(local) else 0.5
        yield Edit("lost_self", weight, store, (source.swap(store, spelt),), seen)


def _user_of(clues: Clues, variable: Variable, function: Function) -> int:
    """The line of a use that best shows why the variable matters: in a call, and elsewhere."""
    source = clues.source
    uses = clues.names.loads[variable] or clues.names.stores[variable]
    return min(
        uses,
        key=lambda use: (
            source.file_of[use] != source.file_of[function],
            source.function_of(use) is function,
            name_of(source.parent[use]) != "move",
        ),
    ).lineno


def _local_for_global(clues: Clues, local: Variable, function: Function) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    outer = Variable(local.name, names.owner_of(local.name, function))
    if not (names.stores[outer] or names.loads[outer]) or local.name in names.parameters_of(
        function
    ):
        return
    store = names.stores[local][0]
    seen = (
        f"Line {store.lineno} gives `{local.name}` a value, and that makes it a new variable which "
        f"ends with `{function.name}`. The `{local.name}` that line "
        f"{_user_of(clues, outer, function)} uses is a different one."
    )
    keyword = "nonlocal" if outer.owner else "global"
    declared = [each for each in function.body if isinstance(each, (ast.Global, ast.Nonlocal))]
    # Several names may have been on the one line that is missing.
    others = [
        name
        for name in sorted(names.bound[function] - {*names.parameters_of(function), "self"})
        if names.loads[Variable(name, outer.owner)] and names.stores[Variable(name, function)]
    ]
    # Plainly wrong if the outer one is left with nothing but a placeholder, or this one is useless.
    values = [getattr(source.parent[each], "value", None) for each in names.stores[outer]]
    is_plain = all(isinstance(value, ast.Constant) and not value.value for value in values)
    is_plain |= (
        names.is_unread(local) or source.function_of(clues.crashed_at or function) is function
    )
    is_loop_variable = isinstance(source.parent[store], (ast.For, ast.comprehension))
    for chosen in (others or [local.name], [local.name]):
        change = source.statement_before(function.body[0], f"{keyword} {', '.join(chosen)}")
        at = declared[0] if declared else function
        weight = 0.1 if is_loop_variable else PLAIN if is_plain else ODD
        yield Edit("missing_global", weight, at, (change,), seen, source.statement_of(store))


def _misspelt_store(clues: Clues, variable: Variable) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    read = {v.name for v, loads in names.loads.items() if loads and v[1:] == variable[1:]}
    for store in names.stores[variable]:
        if target_of(source.parent[store]) is store:
            seen = f"`{source.text(store)}` is given a value here, but no line ever reads it."
            for rank, name in enumerate(_close_to(variable.name, read)):
                change = renamed(source, store, name)
                yield Edit("misspelt_name", PLAIN / (1 + 3 * rank), store, (change,), seen)
            if variable.is_attribute and names.is_defined(variable.name, store):
                yield Edit("wrong_name", PLAIN, store, (source.swap(store, variable.name),), seen)


def _undefined(clues: Clues, node: ast.Name) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    function = source.function_of(node)
    alike = [n for n in names.loads[Variable(node.id)] if source.function_of(n) is function]
    alike = [each for each in alike if each in source.editable]
    attribute = Variable(node.id, is_attribute=True)
    if node.id in names.attributes | WINDOW_METHODS:
        spelt = names.spelt_at(attribute, node) or f"self.{node.id}"
        what = "a variable or a function" if names.calls[node.id] else "a variable"
        seen = (
            f"On its own, `{node.id}` would have to be {what} that stands outside any object, and "
            "there is none. The one of that name belongs to an object."
        )
        for chosen in (alike, [node]):
            changes = tuple(source.swap(each, spelt) for each in chosen)
            yield Edit("lost_self", 3 * PLAIN, node, changes, seen)
    known = names.bound[source.file_of[node]] | (names.bound[function] if function else set())
    seen = f"Nothing is called `{node.id}` at this point in the program."
    for name in _close_to(node.id, known):
        yield Edit("misspelt_name", PLAIN / 3, node, (source.swap(node, name),), seen)
    if function and isinstance(function.body[0], ast.stmt):
        seen = f"Line {node.lineno} uses `{node.id}`, but `{function.name}` is not given one."
        for change in new_parameter(source, function, node.id):
            statement = source.statement_of(node)
            yield Edit("missing_parameter", ODD, function, (change,), seen, statement)


def new_parameter(source: Source, function: Function, name: str) -> Iterator[Change]:
    """At each place in the list."""
    parameters = function.args.args
    if not parameters:
        start = source.span(function)[0]
        start += source.text(function).encode().index(b"(") + 1
        yield source.change(function, start, start, name)
    elif name == "self":
        yield source.put_before(parameters[0], "self, ")
    else:
        yield from (source.put_after(each, f", {name}") for each in reversed(parameters))


def _not_imported(clues: Clues, node: ast.Name) -> Iterator[Edit]:
    source = clues.source
    file = source.file_of[node]
    imports = [s for s in source.statements if isinstance(s, (ast.Import, ast.ImportFrom))]
    lines = [
        ast.unparse(each)
        for each in imports
        if source.file_of[each] != file and any((a.asname or a.name) == node.id for a in each.names)
    ]
    if node.id in acmgraphics.__all__:
        lines.append(f"from acmgraphics import {node.id}")
    elif node.id in sys.stdlib_module_names:
        lines.append(f"import {node.id}")
    lines += [
        f"from {other.removesuffix('.py').replace('/', '.')} import {node.id}"
        for other in source.trees
        if other != file and node.id in clues.names.bound[other]
    ]
    seen = f"Line {node.lineno} uses `{node.id}`, which this file never imports."
    if len(source.trees) > 1:
        seen += " Each file needs its own import: what another file imports does not count here."
    own = [each for each in imports if source.file_of[each] == file]
    statement = source.statement_of(node)
    for line in lines:
        module = line.split()[1]
        at = next((each for each in own if getattr(each, "module", "") == module), None)
        first = at or (own[0] if own else source.trees[file].body[0])
        put = source.statement_after if own else source.statement_before
        changes = (put(first, line),)
        yield Edit("missing_import", 2 * PLAIN, first if own else node, changes, seen, statement)


def _never_set(clues: Clues, variable: Variable) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    for load in (each for each in names.loads[variable] if each in source.editable):
        seen = f"No line ever gives `{source.text(load)}` a value."
        if names.is_defined(variable.name, load):
            yield Edit("wrong_name", PLAIN, load, (source.swap(load, variable.name),), seen)
        for name in _close_to(variable.name, names.attributes | WINDOW_METHODS):
            yield Edit("misspelt_name", PLAIN / 2, load, (renamed(source, load, name),), seen)


def renamed(source: Source, node: ast.Name | ast.Attribute, name: str) -> Change:
    end = source.span(node)[1]
    return source.change(node, end - len(name_of(node).encode()), end, name)


def _close_to(name: str, others: set[str]) -> list[str]:
    by_lower_case = {other.lower(): other for other in sorted(others - {name})}
    return [
        by_lower_case[match]
        for match in get_close_matches(name.lower(), by_lower_case, cutoff=0.75)
    ]
