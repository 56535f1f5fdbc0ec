"""Finds a student's files, such as tempfile.py, that Python would take for its own modules."""

import os
import sys
from importlib.machinery import FrozenImporter
from pathlib import Path

from acmgraphics.mistakes.hidden_modules import advice

OURS = {"acmgraphics", "pygame"}


def hidden_module_notes(folder: Path) -> list[str]:
    """Give a sentence for each file or package in the folder that hides a module."""
    notes = []
    for path in sorted(folder.iterdir()):
        if path.suffix == ".py" and _can_be_hidden(path.stem) and os.path.isfile(path):
            notes.append(advice(str(path)))
        # A folder called acmgraphics is the library itself, as the students' download has it.
        elif path.name not in OURS and _can_be_hidden(path.name) and _is_package(path):
            notes.append(
                f"Your folder {path.name} hides the real module {path.name}, because Python looks "
                f"in your folder first. Rename it, for example to my_{path.name}."
            )
    return notes


def _can_be_hidden(name: str) -> bool:
    is_built_in = name in sys.builtin_module_names or FrozenImporter.find_spec(name)
    return name in OURS or (name in sys.stdlib_module_names and not is_built_in)


def _is_package(path: Path) -> bool:
    return os.path.isfile(path / "__init__.py")
