"""Explains a crash whose cause is a name of the student's that hides one of our methods."""

from __future__ import annotations

import ast
import inspect
import os
import re
from types import FrameType, FunctionType
from typing import Any

from acmgraphics.mistakes.attributes import OUR_CLASSES
from acmgraphics.mistakes.hiding import hidden_by_method, hidden_by_variable, place_of_variable
from acmgraphics.mistakes.source import calls_on_self, nodes_of
from acmgraphics.mistakes.student_code import (
    Place,
    is_library,
    is_students,
    names_in,
    our_method,
    own_methods,
    place_of,
)
from acmgraphics.mistakes.warning import warn

Calls = list[tuple[FrameType, int]]  # those under way at the crash, outermost first

WRONG_ARGUMENTS = re.compile(
    r"(?P<name>[\w.<>]+)\(\) (?:takes .* but (?P<given>\d+) |missing (?P<missing>\d+) required pos"
    r"|got an unexpected keyword argument '(?P<keyword>\w+)')"
)


def explain_hidden_call(error: Exception, calls: Calls) -> str | None:
    """Warn at the line that hides the method, and return new words for the error."""
    if str(error).endswith("object is not callable"):
        found = _variable_called(calls)
    elif isinstance(error, RecursionError):
        found = _calls_itself(calls)
    else:
        found = _wrong_arguments(str(error))
    if found is None:
        return None
    message, place = found
    warn(message, place)
    return f"{error}. Look at line {place[1]} of {os.path.basename(place[0])}. {message}"


def _variable_called(calls: Calls) -> tuple[str, Place] | None:
    """Such as `self.pause = False`, and then `self.pause(10)`."""
    frame, line = calls[-1]
    for node in nodes_of(frame.f_code.co_filename):
        if isinstance(node, ast.Call) and isinstance(called := node.func, ast.Attribute):
            if not node.lineno <= line <= (node.end_lineno or 0):
                continue
            owner, name = _value_of(called.value, frame), called.attr
            if our_method(type(owner), name) and not callable(getattr(owner, name)):
                place = place_of_variable(type(owner), name) or _any_assignment(name, calls)
                return place and (hidden_by_variable(name), place)
    return None


def _value_of(node: ast.expr, frame: FrameType) -> Any:
    """Look up `ball` or `self.ball`, without running any of the student's code."""
    if isinstance(node, ast.Name):
        return frame.f_locals.get(node.id, frame.f_globals.get(node.id))
    if isinstance(node, ast.Attribute):
        return inspect.getattr_static(_value_of(node.value, frame), node.attr, None)
    return None


def _any_assignment(name: str, calls: Calls) -> Place | None:
    """Find `ball.move = ...`, or `move = ...` in the body of a class."""
    for filename in filter(is_students, dict.fromkeys(f.f_code.co_filename for f, _ in calls)):
        for node in nodes_of(filename):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                if node.attr == name:
                    return filename, node.lineno
            elif isinstance(node, ast.ClassDef):
                for statement in node.body:
                    if re.match(rf"{name}(:.*)? = ", ast.unparse(statement)):
                        return filename, statement.lineno
    return None


def _calls_itself(calls: Calls) -> tuple[str, Place] | None:
    """Such as a method `remove` that keeps the score and then calls `self.remove`."""
    codes = [frame.f_code for frame, _ in calls if not is_library(frame.f_code.co_filename)]
    for own, _ in _hiding_methods():
        code = own.__code__
        is_endless = sum(one is code for one in codes) > len(codes) / 2
        if is_endless and calls_on_self(code, code.co_name) and "super" not in names_in([code]):
            return hidden_by_method(code.co_name), place_of(code)
    return None


def _wrong_arguments(text: str) -> tuple[str, Place] | None:
    """The arguments do not suit the student's method, and would have suited ours."""
    match = WRONG_ARGUMENTS.match(text)
    for own, ours in _hiding_methods():
        if match and own.__qualname__ == match["name"]:
            needed = own.__code__.co_argcount - len(own.__defaults__ or ())
            count = int(match["given"] or needed - int(match["missing"] or 0))
            try:
                if match["keyword"]:
                    inspect.signature(ours).bind_partial(**{match["keyword"]: None})
                else:
                    inspect.signature(ours).bind(*range(count))
            except TypeError:
                continue
            if own.__name__ in ("init", "run"):
                message = f"start calls {own.__name__} with no values, so it may have only self."
            else:
                message = hidden_by_method(own.__name__)
            return message, place_of(own.__code__)
    return None


def _hiding_methods() -> list[tuple[FunctionType, FunctionType]]:
    """Pair each method of the student's with the one of ours that it hides, newest class first."""
    classes = list(OUR_CLASSES)
    for kind in classes:
        classes += kind.__subclasses__()
    return [
        (own, ours)
        for kind in reversed(classes)
        for name, own in own_methods(kind).items()
        if not name.startswith("_") and (ours := our_method(kind, name))
    ]
