"""How a probe reaches the student's capstone."""

from importlib import import_module
from typing import Any

Data = dict[str, Any]


def students(module: str) -> Any:
    """Import part of the `solution` folder that was handed in."""
    return import_module(f"solution.{module}")
