"""Hands the settings what they cannot import: the extensions that there are to choose from."""

import os
from collections.abc import Iterable
from pathlib import Path

from autograder.breakout.extensions import EXTENSIONS
from autograder.data import warm_ups
from autograder.data.assignment import FILE_NAME, Assignment, read_assignment
from autograder.data.submission import find_entry
from autograder.grading.own_checks import own_checks


def load_assignment(
    name_or_path: str | os.PathLike[str] = "classic", *, extensions: Iterable[str] = ()
) -> Assignment:
    """Read a preset, such as "classic", or a TOML file, and switch on any further extensions."""
    return read_assignment(name_or_path, extensions, _menu(), _own_points)


def program_in(path: Path, assignment: Assignment | str | None) -> Path:
    """In a folder that holds several weeks' work, a warm-up is the file of its own name."""
    name = assignment.warm_up if isinstance(assignment, Assignment) else assignment
    own = path / f"{name}.py"
    return own if name in warm_ups.NAMES and own.is_file() else path


def file_beside(program: Path) -> Path | None:
    """Find the assignment file that was handed out with a program, or with its folder."""
    if (program / FILE_NAME).is_file() and any(program.glob("*.py")):
        return program / FILE_NAME
    entry = find_entry(program) if program.is_dir() else program
    folders = [entry.parent, *([program] if program.is_dir() else [])]
    return next((path for folder in folders if (path := folder / FILE_NAME).is_file()), None)


def load_found_assignment(path: Path, extensions: Iterable[str] = ()) -> Assignment:
    """A student may have written this file, so the files that it names are not even read."""
    return read_assignment(path, extensions, _menu(), None)


def _own_points(name: str, content: bytes) -> dict[str, float]:
    return {check.id: check.points for check in own_checks(name, content)}


def _menu() -> dict[str, float]:
    return {name: extension.points for name, extension in EXTENSIONS.items()}
