"""Explains a method or attribute that does not exist, and warns of one that is made by mistake."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar

from acmgraphics.mistakes.spelling import closest, one_slip_apart, plain
from acmgraphics.mistakes.tracebacks import hide_our_frames
from acmgraphics.mistakes.warning import warn_of_spelling

SHAPE_ATTRIBUTES = (
    "x", "y", "width", "height", "color", "fill_color", "filled", "visible", "text", "font",
)  # fmt: skip

# What Java or another library calls something, by its `plain` spelling.
OTHER_NAMES = {
    "settext": "set_label",
    "gettext": "get_label",
    "label": "text",
    "fill": "filled",
    "isfilled": "filled",
    "isvisible": "visible",
    "setposition": "set_location",
    "moveto": "set_location",
    "getobjectat": "get_element_at",
    "clear": "remove_all",
    "sleep": "pause",
}
IN_PYTHON = {
    "equals": "Compare with == instead.",
    "iterator": "Loop over it with for, or over reversed(...) to go from front to back.",
    "tostring": "Use str(...) instead.",
    "hashcode": "Use hash(...) instead.",
    "setparent": "Use add or remove instead.",
    "paint": "To draw a shape of your own, extend GCompound.",
    **dict.fromkeys(("setopaque", "setnativearcflag"), "Leave it out: a canvas draws itself."),
    **dict.fromkeys(
        ("addactionlisteners", "removeallcomponents"),
        "There are no Swing controls. For a button, give a shape add_mouse_listener.",
    ),
}


Class = TypeVar("Class", bound=type)

OUR_CLASSES: list[Any] = []  # those that students use, or their ancestors


def spell_checked(kind: Class) -> Class:
    """Make a lookup that fails say what was probably meant."""
    OUR_CLASSES.append(kind)
    OUR_CLASSES[-1].__getattr__ = _look_again
    return kind


def _look_again(self: object, name: str) -> Any:
    try:
        return object.__getattribute__(self, name)
    except AttributeError as error:
        explain(error)
        raise


@contextmanager
def explained_afterwards() -> Iterator[None]:
    """Explain a failed lookup only once it has ended the program.

    Before Python 3.12, merely having __getattr__ slows down every lookup that succeeds.
    """
    checked = [kind for kind in OUR_CLASSES if "__getattr__" in vars(kind)]
    for kind in checked:
        del kind.__getattr__
    try:
        yield
    except AttributeError as error:
        explain(error)
        raise
    finally:
        for kind in checked:
            kind.__getattr__ = _look_again


def explain(error: AttributeError) -> None:
    """Reword the error in place, if it is about one of our objects."""
    owner, name = error.obj, error.name
    if not isinstance(owner, tuple(OUR_CLASSES)) or not name or name.startswith("__"):
        return
    hide_our_frames()
    kind = type(owner).__name__
    if name.startswith("_") and _skipped_super(owner):
        message = (
            f"{kind} needs its __init__ to call super().__init__(...) before anything else, "
            "but that call has not happened."
        )
    else:
        message = f"{kind!r} object has no attribute {name!r}.{_advice(owner, name)}"
    error.args = (message,)
    error.name = None  # or Python adds a guess of its own


def _skipped_super(owner: object) -> bool:
    made_by_init = getattr(type(owner), "_made_by_init", None)
    return made_by_init is not None and made_by_init not in vars(owner)


def _advice(owner: object, name: str) -> str:
    known = [choice for choice in dir(owner) if not choice.startswith("_")]
    spelling = plain(name)
    if spelling in IN_PYTHON:
        return " " + IN_PYTHON[spelling]
    match = closest(name, known, 1) or OTHER_NAMES.get(spelling)
    if match not in known:
        if spelling in ("setfilled", "setfillcolor", "filled", "fillcolor"):
            return " It has no inside to fill. Did you mean set_color?"
        match = closest(name, known, 0.8)
    if match:
        return f" Did you mean {match}?"
    if "wait_for_click" in known and not name.startswith(("get", "set", "add")):
        return f" Nothing has set self.{name} yet. Is it set too late, or as {name} with no self?"
    return ""


def check_assignment(kind: type, name: str, value: Any) -> None:
    """Warn if `shape.name = value` is probably not meant to make a new attribute."""
    meant = _near_miss(kind, name)
    if meant == name:
        if not callable(value):
            warn_of_spelling(f"{name} is a method, and = replaces it. Did you mean {name}(...)?")
    elif meant:
        warn_of_spelling(
            f"{kind.__name__} does nothing with an attribute named {name}. Did you mean {meant}?"
        )


@lru_cache(maxsize=1024)
def _near_miss(kind: type, name: str) -> str | None:
    if name.startswith("_"):
        return None
    if hasattr(kind, name):
        return name if name.startswith("set_") and callable(getattr(kind, name)) else None
    spelling = plain(name)
    for ours in SHAPE_ATTRIBUTES:
        target = plain(ours)
        # "weight", "killed", "colors" and "color2" are words of their own.
        is_slip = (
            len(target) > 3
            and spelling[:1] == target[0]
            and not spelling.startswith(target)
            and one_slip_apart(spelling, target)
        )
        is_meant = spelling == target or is_slip or OTHER_NAMES.get(spelling) == ours
        if is_meant and hasattr(kind, ours):
            return ours
    return None
