"""Hands the settings what they cannot import: the extensions that there are to choose from."""

import os
from collections.abc import Iterable
from pathlib import Path

from autograder.breakout.extensions import EXTENSIONS
from autograder.data.assignment import FILE_NAME, Assignment, read_assignment
from autograder.data.submission import find_entry


def load_assignment(
    name_or_path: str | os.PathLike[str] = "classic", *, extensions: Iterable[str] = ()
) -> Assignment:
    """Read a preset, such as "classic", or a TOML file, and switch on any further extensions."""
    return read_assignment(name_or_path, extensions, _menu())


def file_beside(program: Path) -> Path | None:
    """Find the assignment file that was handed out with a program, or with its folder."""
    entry = find_entry(program) if program.is_dir() else program
    folders = [entry.parent, *([program] if program.is_dir() else [])]
    return next((path for folder in folders if (path := folder / FILE_NAME).is_file()), None)


def load_found_assignment(path: Path, extensions: Iterable[str] = ()) -> Assignment:
    """A student may have written this file, so the files that it names are not even read."""
    return read_assignment(path, extensions, _menu(), with_files=False)


def _menu() -> dict[str, float]:
    return {name: extension.points for name, extension in EXTENSIONS.items()}
