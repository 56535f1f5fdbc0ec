"""Calls one of the student's functions, in place of playing the game."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

from acmgraphics.hooks import hooks
from autograder.sandbox.plain_data import NotPlain, from_text, to_text


class _Started(BaseException):
    """The file starts its game as soon as it is imported. By then its functions are defined."""


def answer(load: Callable[[ModuleType], None], call: dict[str, str]) -> list[str]:
    """Return the note that tells how the call came out. `load` runs the program's own file."""
    program, on_start = ModuleType(call["module"]), hooks.on_start
    hooks.on_start = _refuse_to_start
    with suppress(_Started):
        load(program)
    hooks.on_start = on_start
    function = _find(program, call["name"], call["modules"].split())
    if not callable(function):
        return ["answer", "missing", "None"]
    arguments, options = from_text(call["arguments"])
    value = function(*arguments, **options)
    try:
        return ["answer", "value", to_text(value)]
    except NotPlain as error:
        return ["answer", "not plain", to_text(str(error))]


def _refuse_to_start(_: object) -> None:
    raise _Started


def _find(program: ModuleType, name: str, modules: list[str]) -> Any:
    """Follow a name such as "clamp", "Breakout.clamp" or "helpers.clamp"."""
    first, *rest = name.split(".")
    found: Any = getattr(program, first, None)
    if found is None and first in modules:
        found = import_module(first)
    for part in rest:
        if inspect.isclass(found) and inspect.isfunction(inspect.getattr_static(found, part, None)):
            found = found()  # a method needs its self
        found = getattr(found, part, None)
    return found
