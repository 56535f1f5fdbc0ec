"""Functions that never get to run as they were meant to, and names that hide the library's."""

import ast
from collections.abc import Iterator
from difflib import SequenceMatcher

from acmgraphics.mistakes.handlers import HANDLERS
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits.edit import ODD, PLAIN, Edit
from autograder.diagnosis.edits.scopes import WINDOW_METHODS, new_parameter, renamed
from autograder.diagnosis.reading.names import Variable
from autograder.diagnosis.reading.source import Change, Function, Source, name_of
from autograder.diagnosis.reading.words import words_in

CALLED_FOR_US = {*HANDLERS, "run", "init"}


def edits(clues: Clues) -> Iterator[Edit]:
    for function in clues.source.every(Function):
        yield from _defined_twice(clues, function)
        yield from _misnamed(clues, function)
        yield from _short_of_a_parameter(clues, function)
    for call in clues.source.every(ast.Call):
        if call in clues.source.editable and (called := clues.names.called_by(call)):
            yield from _wrong_count(clues, call, called)
    yield from _hiding(clues)
    yield from _window_without_size(clues)


def is_forgotten(clues: Clues, function: Function) -> bool:
    """Whether neither the program nor the library ever calls it."""
    is_for_others = function.name in CALLED_FOR_US or function.name.startswith("__")
    return not (is_for_others or function.decorator_list or clues.names.is_mentioned(function))


def _called(source: Source, function: Function, name: str) -> Change:
    start = source.span(function)[0] + source.text(function).index(function.name, len("def"))
    return source.change(function, start, start + len(function.name.encode()), name)


def _defined_twice(clues: Clues, function: Function) -> Iterator[Edit]:
    source = clues.source
    for earlier in clues.names.functions[function.name]:
        is_beside = source.parent[earlier] is source.parent[function]
        if is_beside and earlier.lineno < function.lineno and not function.decorator_list:
            seen = (
                f"`{function.name}` is defined twice. This one replaces the one on line "
                f"{earlier.lineno}, which never runs."
            )
            change = _called(source, function, f"second_{function.name}")
            yield Edit("defined_twice", 2 * PLAIN, function, (change,), seen)


def _misnamed(clues: Clues, function: Function) -> Iterator[Edit]:
    names = clues.names
    if function.name in HANDLERS and not names.functions["mouse_moved"]:
        seen = f"`{function.name}` does not run when the mouse only moves."
        change = _called(clues.source, function, "mouse_moved")
        weight: float = (
            ODD if function.name == "mouse_dragged" or ".x" in clues.source.text(function) else 1
        )
        yield Edit("never_called", weight, function, (change,), seen)
    if not is_forgotten(clues, function):
        return
    wanted = {
        name
        for name, calls in list(names.calls.items())
        if calls
        and not (
            names.functions[name] or name in WINDOW_METHODS or names.is_defined(name, calls[0])
        )
        if name_of(getattr(calls[0].func, "value", calls[0])) in ("self", name)
    }
    if names.is_method(function):
        takes_event = len(names.parameters_of(function)) == 1
        wanted |= set(HANDLERS) if takes_event else {"run", "__init__"}
    seen = f"Nothing ever calls `{function.name}`: neither your program nor the library."
    for name in sorted(wanted):
        siblings = [
            f for f in names.functions[name] if names.class_of(f) is names.class_of(function)
        ]
        closeness = SequenceMatcher(None, name, function.name.lower()).ratio()
        if name == "mouse_clicked" and {"click", "clicked"} & {*words_in(function.name)}:
            closeness = max(closeness, 0.9)
        is_needed = name == "run" or (name == "mouse_moved" and ".x" in clues.source.text(function))
        if not siblings and (closeness > 0.6 or is_needed):
            weight = PLAIN * max(closeness**4, is_needed * (1 if name == "run" else 0.3))
            change = _called(clues.source, function, name)
            yield Edit("never_called", weight, function, (change,), seen)


def _short_of_a_parameter(clues: Clues, function: Function) -> Iterator[Edit]:
    given = [each.arg for each in function.args.args]
    if not clues.names.is_method(function) or function.decorator_list or function.args.vararg:
        return
    if given[:1] != ["self"]:
        seen = (
            f"Python hands every method its object first, and `{function.name}` has no room for it."
        )
        for change in new_parameter(clues.source, function, "self"):
            yield Edit("missing_parameter", 2 * PLAIN, function, (change,), seen, clues.crashed_at)
    elif function.name in HANDLERS and len(given) == 1:
        seen = f"The library hands `{function.name}` an event, and it has no room for one."
        for change in new_parameter(clues.source, function, "event"):
            yield Edit("missing_parameter", 2 * PLAIN, function, (change,), seen, clues.crashed_at)


def _wrong_count(clues: Clues, call: ast.Call, function: Function) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    wanted = names.parameters_of(function)
    if source.statement_of(call) is not clues.crashed_at or call.keywords:
        return
    seen = (
        f"This call hands over {len(call.args)}, but `{function.name}` on line {function.lineno} "
        f"takes {len(wanted)}."
    )
    given, func = list(map(source.text, call.args)), source.text(call.func)
    options = [given[:at] + given[at + 1 :] for at in range(len(given))]
    for at, name in enumerate(wanted):
        for guess in (name, f"self.{name}", "self"):
            if names.makes_sense(ast.parse(guess), call):
                options.append([*given[:at], guess, *given[at:]])
    for option in options:
        if len(option) == len(wanted):
            change = source.swap(call, f"{func}({', '.join(option)})")
            yield Edit("wrong_arguments", ODD / 2, call, (change,), seen)


def _hiding(clues: Clues) -> Iterator[Edit]:
    source, names = clues.source, clues.names
    for name in sorted(names.attributes):
        variable = Variable(name, is_attribute=True)
        stores = [store for store in names.stores[variable] if isinstance(store, ast.Attribute)]
        methods = [f for f in names.functions[name] if names.is_method(f)]
        is_the_librarys = name in WINDOW_METHODS - CALLED_FOR_US
        if stores and names.calls[name] and (is_the_librarys or methods):
            uses = [n for n in names.loads[variable] if not isinstance(source.parent[n], ast.Call)]
            changes = tuple(renamed(source, each, f"my_{name}") for each in {*stores, *uses})
            seen = (
                f"`{name}` is already the name of a method. From this line on it means your value "
                f"instead, so line {names.calls[name][0].lineno} cannot call it."
            )
            yield Edit("hidden_method", PLAIN, stores[0], changes, seen, clues.crashed_at)
        for method in methods if is_the_librarys else ():
            own = [call.func for call in names.calls[name] if _fits(clues, call, method)]
            changes = tuple(
                renamed(source, f, f"my_{name}") for f in own if isinstance(f, ast.Attribute)
            )
            seen = f"The library has a `{name}` of its own, and this method takes its place."
            for more in (changes, ()):
                change = _called(source, method, f"my_{name}")
                yield Edit("hidden_method", PLAIN, method, (change, *more), seen, clues.crashed_at)


def _fits(clues: Clues, call: ast.Call, method: Function) -> bool:
    is_on_self = name_of(getattr(call.func, "value", call)) == "self"
    return is_on_self and len(call.args) == len(clues.names.parameters_of(method))


def _window_without_size(clues: Clues) -> Iterator[Edit]:
    size = [clues.assignment.constants.get(name) for name in ("WIDTH", "HEIGHT")]
    if None in size or tuple(size) == clues.symptom.window:
        return
    seen = "The window opened {:g} wide and {:g} high, where the assignment's is {:g} by {:g}."
    seen = seen.format(*clues.symptom.window, *size)
    for call in clues.names.calls["start"]:
        if not clues.names.class_of(call) and call in clues.source.editable:
            code = f"{clues.source.text(call.func)}({size[0]}, {size[1]})"
            if {"WIDTH", "HEIGHT"} <= clues.names.constants.keys():
                code = f"{clues.source.text(call.func)}(WIDTH, HEIGHT)"
            yield Edit("window_size", PLAIN / 2, call, (clues.source.swap(call, code),), seen)
