"""Plays Breakout programs and judges them.

    from autograder import check
    result = check("breakout.py", stage=2)

The names below are the whole public interface; the modules behind them may change.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from autograder.data.assignment import Assignment
    from autograder.data.errors import UsageError
    from autograder.data.result import CheckResult, Result
    from autograder.grading.assignments import load_assignment
    from autograder.grading.grader import check

__all__ = ["Assignment", "CheckResult", "Result", "UsageError", "check", "load_assignment"]

_HOMES = {
    "Assignment": "data.assignment",
    "CheckResult": "data.result",
    "Result": "data.result",
    "UsageError": "data.errors",
    "check": "grading.grader",
    "load_assignment": "grading.assignments",
}

# So that autograder.nbgrader_course, and the other paths of earlier releases, can be imported.
__path__.append(os.path.join(__path__[0], "released"))


def __getattr__(name: str) -> object:
    # Imported on first use: the child process lives in this package and must start quickly.
    if name not in _HOMES:
        raise AttributeError(f"module 'autograder' has no attribute {name!r}")
    return getattr(import_module(f"autograder.{_HOMES[name]}"), name)
