"""Tells the student's code from ours and from Python's."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from types import CodeType, FrameType, FunctionType

IS_FUNCTION = 0x01  # in a code object's flags

Place = tuple[str, int]  # a file and a line

_LIBRARY = os.path.dirname(os.path.dirname(__file__))
_NOT_THEIRS = tuple(
    os.path.join(os.path.normcase(folder), "")
    for folder in (
        _LIBRARY,
        os.path.join(os.path.dirname(_LIBRARY), "autograder"),
        os.path.dirname(os.__file__),
    )
)


@cache
def is_students(filename: str) -> bool:
    path = os.path.normcase(filename)
    return not (
        path.startswith((*_NOT_THEIRS, "<frozen "))
        or "site-packages" in path
        or "dist-packages" in path
    )


def is_library(filename: str) -> bool:
    return os.path.normcase(filename).startswith(_NOT_THEIRS[0])


def student_frames() -> Iterator[FrameType]:
    """Yield the student's calls that are under way, innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if is_students(frame.f_code.co_filename):
            yield frame
        frame = frame.f_back


def is_ours(thing: object) -> bool:
    """Say whether a class or a function is the library's."""
    return str(getattr(thing, "__module__", "")).startswith("acmgraphics.")


def our_method(kind: type, name: str) -> FunctionType | None:
    """Return the library's method of this name, even if a student's class hides it."""
    found = (vars(ancestor).get(name) for ancestor in kind.__mro__ if is_ours(ancestor))
    return next((method for method in found if isinstance(method, FunctionType)), None)


def own_methods(kind: type) -> dict[str, FunctionType]:
    """Return the methods that the student has given a class, or one of its ancestors."""
    return {
        name: function
        for ancestor in reversed(kind.__mro__)
        if not is_ours(ancestor)
        for name, function in vars(ancestor).items()
        if isinstance(function, FunctionType) and not is_ours(function)
    }


def place_of(code: CodeType) -> Place:
    return code.co_filename, code.co_firstlineno


def codes_in(code: CodeType, *, classes_too: bool = False) -> Iterator[CodeType]:
    """Yield some code, and that of the functions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and (classes_too or constant.co_flags & IS_FUNCTION):
            yield from codes_in(constant, classes_too=classes_too)


def names_in(codes: Iterable[CodeType]) -> set[str]:
    """Return every attribute and global name that some code, or a function in it, mentions."""
    return {
        name
        for code in codes
        for one in codes_in(code, classes_too=True)
        if one is code or one.co_flags & IS_FUNCTION  # a class body names all its own methods
        for name in one.co_names
    }
