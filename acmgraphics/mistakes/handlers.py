"""Notices a handler that would never be called, or could not be."""

from __future__ import annotations

from collections.abc import Iterator
from types import CodeType, FunctionType, MethodType
from typing import Any

from acmgraphics.mistakes.arguments import mistake
from acmgraphics.mistakes.spelling import one_slip_apart, plain, warn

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


def call_handler(owner: object, name: str, event: object) -> None:
    handler = getattr(owner, name, None)
    if not callable(handler):  # such as a flag of the student's named mouse_pressed
        return
    try:
        handler(event)
    except TypeError:
        if takes_event(handler):
            raise
        raise mistake(TypeError, _needs_event(name)) from None


def takes_event(handler: Any) -> bool:
    is_bound = isinstance(handler, MethodType)
    function = handler.__func__ if is_bound else handler
    if not isinstance(function, FunctionType):
        return True
    return function.__code__.co_argcount > is_bound or bool(function.__code__.co_flags & VARARGS)


def check_handlers(program: object) -> None:
    """Warn about each method of a program that looks like a handler but will not work as one."""
    methods = {
        name: function
        for kind in reversed(type(program).__mro__)
        if not kind.__module__.startswith("acmgraphics.")
        for name, function in vars(kind).items()
        if isinstance(function, FunctionType)
    }
    # A method that the program mentions is a helper of its own, whatever its name.
    mentioned = {name for f in methods.values() for c in _codes(f.__code__) for name in c.co_names}
    for name, function in methods.items():
        code = function.__code__
        if name in HANDLERS:
            if not takes_event(getattr(program, name)):
                warn(_needs_event(name), _place(code))
        elif name not in mentioned:
            meant = _probably_meant(name)
            if meant and meant not in methods:
                warn(f"Nothing calls {name}. Did you mean {meant}?", _place(code))
        for stray in (*_codes(code), *_module_handlers(function)):
            is_method = stray.co_argcount > 0 and stray.co_varnames[0] == "self"
            if is_method and stray.co_name in HANDLERS and not hasattr(program, stray.co_name):
                warn(
                    f"Nothing calls {stray.co_name}, because it is not a method of "
                    f"{type(program).__name__}. Indent its def exactly as far as def run.",
                    _place(stray),
                )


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


def _place(code: CodeType) -> tuple[str, int]:
    return code.co_filename, code.co_firstlineno


def _codes(code: CodeType) -> Iterator[CodeType]:
    """Yield a function's code, and that of the functions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_flags & 0x01:  # not a class body
            yield from _codes(constant)


def _module_handlers(neighbour: FunctionType) -> list[CodeType]:
    found = map(neighbour.__globals__.get, HANDLERS)
    return [function.__code__ for function in found if isinstance(function, FunctionType)]
