"""Notices, before it does any harm, a name in a program that hides a method which is needed.

A name that hides one that is never needed is the student's own business. For what shows only
in a crash, see hidden_calls.py.
"""

from __future__ import annotations

from collections.abc import Collection
from opcode import opmap
from types import CodeType

from acmgraphics.mistakes.student_code import (
    Place,
    codes_in,
    names_in,
    our_method,
    own_methods,
    place_of,
    student_frames,
)
from acmgraphics.mistakes.warning import warn

# A program that hides one of these methods and names none of its ways round cannot work.
WAYS_ROUND = {
    "add": {"get_gcanvas", "get_g_canvas"},
    "pause": {"sleep", "Timer", "SwingTimer"},
}


def hidden_by_method(name: str) -> str:
    return (
        f"Your method {name} hides the library's own {name}, so calls that are meant for that "
        "one come here. Give yours another name."
    )


def hidden_by_variable(name: str) -> str:
    return (
        f"Your variable {name} hides the method {name}, which can then no longer be called. "
        "Give the variable another name."
    )


def check_defined_twice(kind: type, handlers: Collection[str]) -> None:
    """Call while the class is being made."""
    frame = next(student_frames(), None)
    if frame is None:
        return
    bodies = [
        code
        for code in frame.f_code.co_consts
        if isinstance(code, CodeType)
        and code.co_name == kind.__name__
        and code.co_firstlineno <= frame.f_lineno
    ]
    for body in bodies[-1:]:
        names = [code.co_name for code in body.co_consts if isinstance(code, CodeType)]
        for name in (name for name in ("init", "run", *handlers) if names.count(name) > 1):
            from acmgraphics.mistakes.source import lost_definitions

            for earlier, later in lost_definitions(body, name):
                warn(
                    f"{name} is defined twice. This one replaces the one on line {earlier}, "
                    "which will never run. Keep only one of them.",
                    (body.co_filename, later),
                )


def check_start_is_hidden(kind: type) -> bool:
    """Call while the class is being made, since our `start` would never get to say so."""
    methods = own_methods(kind)
    if "start" in methods:
        code = methods["start"].__code__
        if {"super", "start"} <= names_in([code]):
            return False
        message, place = hidden_by_method("start"), place_of(code)
    elif "__init__" in methods and "start" in _stored_by(code := methods["__init__"].__code__):
        from acmgraphics.mistakes.source import calls_on_self, line_that_stores

        line = line_that_stores(code, "start")
        if line is None or calls_on_self(code, "start"):
            return False
        message, place = hidden_by_variable("start"), (code.co_filename, line)
    else:
        return False
    if _is_reached(kind, "start", place[0]):
        return False
    warn(message, place)
    return True


def check_hidden_names(kind: type, handlers: Collection[str]) -> None:
    methods = own_methods(kind)
    codes = [method.__code__ for method in methods.values()]
    for name in WAYS_ROUND.keys() & methods.keys():
        _check_own_method(kind, name, methods[name].__code__, codes)
    for code in codes:
        for name in sorted(_stored_by(code) - {"start"}):
            is_handler = name in handlers and name in methods
            if is_handler or our_method(kind, name):
                from acmgraphics.mistakes.source import calls_on_self, line_that_stores

                is_early = name in ("init", "run") and code.co_name == "__init__"
                is_needed = is_handler or is_early or any(calls_on_self(c, name) for c in codes)
                if is_needed and (line := line_that_stores(code, name, surely_data=True)):
                    warn(hidden_by_variable(name), (code.co_filename, line))


def _check_own_method(kind: type, name: str, own: CodeType, codes: list[CodeType]) -> None:
    from acmgraphics.mistakes.source import calls_on_self, is_a_number, uses_plain_name

    in_file = names_in([*codes, *(frame.f_code for frame in student_frames())])
    firsts = [call.args[0] for code in codes for call in calls_on_self(code, name) if call.args]
    if name == "pause":
        is_needed = any(map(is_a_number, firsts))
    else:
        is_needed = bool(firsts) and any(one[0] == "G" and one[1:2].isupper() for one in in_file)
    has_way_round = (
        WAYS_ROUND[name] & in_file
        or (name in names_in([own]) and not calls_on_self(own, name))  # a compound's add, say
        or any(uses_plain_name(code, name) for code in codes)
        or _is_reached(kind, name, own.co_filename)
    )
    if is_needed and not has_way_round:
        warn(hidden_by_method(name), place_of(own))


def _is_reached(kind: type, name: str, filename: str) -> bool:
    from acmgraphics.mistakes.source import reaches_ancestors

    return reaches_ancestors(filename, name, {ancestor.__name__ for ancestor in kind.__mro__[1:]})


def _stored_by(function: CodeType) -> set[str]:
    """Return the attributes that a function sets. Its bytecode is far quicker to read than its
    source, and pairs each operation with a place in its list of names."""
    store = opmap["STORE_ATTR"]
    return {
        code.co_names[index]
        for code in codes_in(function)
        for operation, index in zip(code.co_code[::2], code.co_code[1::2], strict=True)
        if operation == store
    }


def place_of_variable(kind: type, name: str) -> Place | None:
    """Find where a class's own methods set an attribute."""
    from acmgraphics.mistakes.source import line_that_stores

    for method in own_methods(kind).values():
        if line := line_that_stores(method.__code__, name):
            return method.__code__.co_filename, line
    return None
