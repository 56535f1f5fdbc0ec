"""Plays Breakout programs and judges them.

    from autograder import check
    result = check("breakout.py", stage=2)

The names below are the whole public interface; the modules behind them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from autograder.assignment import Assignment, load_assignment
    from autograder.errors import UsageError
    from autograder.grader import check
    from autograder.result import CheckResult, Result

__all__ = ["Assignment", "CheckResult", "Result", "UsageError", "check", "load_assignment"]

_HOMES = {
    "Assignment": "assignment",
    "CheckResult": "result",
    "Result": "result",
    "UsageError": "errors",
    "check": "grader",
    "load_assignment": "assignment",
}


def __getattr__(name: str) -> object:
    # Imported on first use: the child process lives in this package and must start quickly.
    if name not in _HOMES:
        raise AttributeError(f"module 'autograder' has no attribute {name!r}")
    return getattr(import_module(f"autograder.{_HOMES[name]}"), name)
