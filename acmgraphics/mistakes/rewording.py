"""Rewords an error that Python raised about a call of ours, once it has ended the program."""

from __future__ import annotations

import ast
import inspect
import re
import traceback
from types import FrameType

from acmgraphics.mistakes.attributes import OUR_CLASSES
from acmgraphics.mistakes.hidden_calls import explain_hidden_call
from acmgraphics.mistakes.source import nodes_of
from acmgraphics.mistakes.student_code import is_library

WRONG_COUNT = re.compile(r"(\w+)\.(\w+)\(\) (?:missing (\d+) required pos|takes .* but (\d+) w)")
NUMBER_ATTRIBUTES = ("x", "y", "width", "height")


def reword(error: Exception) -> None:
    calls = list(traceback.walk_tb(error.__traceback__))
    message = (
        explain_hidden_call(error, calls)
        or _called_on_class([frame for frame, _ in calls])
        or _wrong_count(str(error))
        or _uncalled_function(error)
        or _misplaced_brackets(str(error), *calls[-1])
    )
    if message:
        error.args = (message,)
        if isinstance(error, AttributeError):
            error.name = None  # or Python adds a guess of its own


def _our_classes() -> list[type]:
    found: list[type] = list(OUR_CLASSES)
    for kind in found:
        subclasses: list[type] = kind.__subclasses__()
        found += [sub for sub in subclasses if sub.__module__.startswith("acmgraphics.")]
    return found


def _needs_object(call: str, kind: type) -> str:
    if kind.__name__ == "RandomGenerator":
        advice = f"Did you mean RandomGenerator.get_instance().{call}(...)?"
    elif call == "start":
        advice = "Put () after the name of your class, as in Breakout().start(400, 600)."
    else:
        advice = "Make one first, with () after the name of the class."
    return f"{call} needs an object before the dot, but got a class. {advice}"


def _called_on_class(frames: list[FrameType]) -> str | None:
    """In `RandomGenerator.next_int(1, 6)`, the 1 is taken for `self`."""
    for frame in frames:
        name = frame.f_code.co_name
        if is_library(frame.f_code.co_filename) and not name.startswith("_"):
            for kind in _our_classes():
                is_method = getattr(vars(kind).get(name), "__code__", None) is frame.f_code
                if is_method and "self" in frame.f_locals:
                    if not isinstance(frame.f_locals["self"], kind):
                        return _needs_object(name, kind)
                    break
    return None


def _wrong_count(text: str) -> str | None:
    match = WRONG_COUNT.match(text)
    kind = next((k for k in _our_classes() if match and k.__name__ == match[1]), None)
    if match is None or kind is None or not inspect.isfunction(vars(kind).get(match[2])):
        return None
    call = match[1] if match[2] == "__init__" else match[2]
    if "'self'" in text:
        return _needs_object(call, kind)
    _, *parameters = inspect.signature(vars(kind)[match[2]]).parameters.values()
    needed = [one.name for one in parameters if one.default is one.empty]
    count = int(match[4]) - 1 if match[4] else len(needed) - int(match[3])
    names = ", ".join(one.name for one in parameters) if match[4] else ", ".join(needed)
    got = {0: "nothing", 1: "1 value"}.get(count, f"{count} values")
    hint = f" Did you mean {call}(Color(...))?" if names == "color" and count == 3 else ""
    return f"{call} needs {f'({names})' if names else 'no values'}, but got {got}.{hint}"


def _uncalled_function(error: Exception) -> str | None:
    """Such as `RandomGenerator.get_instance.next_int(1, 6)`."""
    owner, name = getattr(error, "obj", None), getattr(error, "name", None)
    if name and inspect.isroutine(owner) and str(owner.__module__).startswith("acmgraphics."):
        return f"{error}. Did you mean {owner.__name__}().{name}?"
    return None


def _misplaced_brackets(text: str, frame: FrameType, line: int) -> str | None:
    """Such as `ball.get_x + 1`, or `ball.x()`."""
    nodes = list(nodes_of(frame.f_code.co_filename))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    # Python names the line on which a long expression begins.
    here = [node for node in nodes if isinstance(node, ast.expr) and node.lineno == line]
    lookups = [one for node in here for one in ast.walk(node) if isinstance(one, ast.Attribute)]
    getters = {name for kind in _our_classes() for name in vars(kind) if name.startswith("get_")}
    for lookup in lookups:
        name = lookup.attr
        if re.search(r"\bmethod\b", text) and name in getters and lookup not in called:
            return f"{text}. Did you mean {name}()?"
        is_number = re.match("'(int|float)' object is not callable", text)
        if is_number and name in NUMBER_ATTRIBUTES and lookup in called:
            return f"{text}. Did you mean {name} with no (), or get_{name}()?"
    return None
