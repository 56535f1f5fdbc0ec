"""Notices a handler, or a `run`, that would never be called, or could not be."""

from __future__ import annotations

from functools import cache
from types import CodeType, FunctionType, MethodType
from typing import Any, cast

from acmgraphics.mistakes.arguments import mistake
from acmgraphics.mistakes.hiding import hidden_by_variable, place_of_variable
from acmgraphics.mistakes.spelling import one_slip_apart, plain
from acmgraphics.mistakes.student_code import (
    codes_in,
    is_ours,
    names_in,
    own_methods,
    place_of,
    student_frames,
)
from acmgraphics.mistakes.warning import warn, warn_of_spelling

# Each handler, and the `plain` spellings that students and other libraries give it.
HANDLERS = {
    "mouse_moved": ("mousemove", "mousemotion", "mousemoving"),
    "mouse_clicked": ("mouseclick",),
    "mouse_pressed": ("mousepress", "mousedown"),
    "mouse_released": ("mouserelease", "mouseup"),
    "mouse_dragged": ("mousedrag",),
    "mouse_entered": ("mouseenter",),
    "mouse_exited": ("mouseexit", "mouseleave"),
    "key_pressed": ("keypress", "keydown"),
    "key_released": ("keyrelease", "keyup"),
    "key_typed": (),
}
VARARGS = 0x04  # in a code object's flags


def has_handler(owner: object, name: str) -> bool:
    return callable(getattr(owner, name, None))


def call_handler(owner: object, name: str, event: object) -> None:
    handler = getattr(owner, name, None)
    if not callable(handler):  # such as a flag of the student's named mouse_pressed
        if handler is not None and callable(getattr(type(owner), name, None)):
            _check_hidden_handler(cast(Any, type(owner)), name)
        return
    try:
        handler(event)
    except TypeError:
        if takes_event(handler):
            raise
        raise mistake(TypeError, _needs_event(name)) from None


@cache
def _check_hidden_handler(kind: type, name: str) -> None:
    if place := place_of_variable(kind, name):
        warn(hidden_by_variable(name), place)


def takes_event(handler: Any) -> bool:
    is_bound = isinstance(handler, MethodType)
    function = handler.__func__ if is_bound else handler
    if not isinstance(function, FunctionType):
        return True
    return function.__code__.co_argcount > is_bound or bool(function.__code__.co_flags & VARARGS)


def check_handlers(program: object) -> None:
    """Warn about each method of a program that looks like a handler but will not work as one."""
    methods = own_methods(type(program))
    # A method that the program mentions is a helper of its own, whatever its name.
    mentioned = names_in(function.__code__ for function in methods.values())
    for name, function in methods.items():
        code = function.__code__
        if name in HANDLERS:
            if not takes_event(getattr(program, name)):
                warn_of_spelling(_needs_event(name), place_of(code))
        elif name not in mentioned:
            meant = _probably_meant(name)
            if meant and meant not in methods:
                warn_of_spelling(f"Nothing calls {name}. Did you mean {meant}?", place_of(code))
        for stray in (*codes_in(code), *_module_handlers(function)):
            is_method = stray.co_argcount > 0 and stray.co_varnames[0] == "self"
            if is_method and stray.co_name in HANDLERS and not hasattr(program, stray.co_name):
                warn_of_spelling(
                    f"Nothing calls {stray.co_name}, because it is not a method of "
                    f"{type(program).__name__}. Indent its def exactly as far as def run.",
                    place_of(stray),
                )


def check_has_run(program: object, *, is_blank: bool) -> None:
    """Warn about a program with no `run`, unless it can do without one."""
    kind = type(program)
    methods = own_methods(kind)
    if "run" in methods or not is_ours(getattr(program, "run", None)) or is_ours(kind):
        return
    if any(_probably_meant(name) == "run" for name in methods):
        return  # it has been warned of the spelling
    frames = list(student_frames())
    codes = [*(method.__code__ for method in methods.values()), *(f.f_code for f in frames)]
    is_blank = is_blank and "init" not in methods
    advice = f"start calls a method named run, and {kind.__name__} has none"
    for stray in (one for code in codes for one in codes_in(code)):
        if stray.co_name == "run" and stray.co_varnames[:1] == ("self",):
            warn(f"{advice}. Indent this def exactly one step inside the class.", place_of(stray))
            return
    mentioned = names_in(codes)
    for name, method in methods.items():
        code = method.__code__
        is_idle = name not in mentioned and name != "init" and not name.startswith("__")
        if is_idle and code.co_argcount == 1 and (is_blank or "pause" in names_in([code])):
            warn(f"Nothing calls {name}: {advice}. Did you mean def run(self)?", place_of(code))
            return
    if is_blank and not methods.keys() & HANDLERS:
        warn(f"The window will stay empty: {advice}.")


def _probably_meant(name: str) -> str | None:
    spelling = plain(name)
    if spelling == "run":
        return "run"
    spelling = spelling.removeprefix("on")
    for handler, others in HANDLERS.items():
        if spelling in others or one_slip_apart(spelling, plain(handler)):
            return handler
    return None


def _needs_event(name: str) -> str:
    return f"{name} needs a parameter for the event, but has none. Write def {name}(self, event):"


def _module_handlers(neighbour: FunctionType) -> list[CodeType]:
    found = map(neighbour.__globals__.get, HANDLERS)
    return [function.__code__ for function in found if isinstance(function, FunctionType)]
