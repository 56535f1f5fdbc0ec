"""Hands the settings what they cannot import: the extensions that there are to choose from."""

import os
from collections.abc import Iterable

from autograder.breakout.extensions import EXTENSIONS
from autograder.data.assignment import Assignment, read_assignment


def load_assignment(
    name_or_path: str | os.PathLike[str] = "classic", *, extensions: Iterable[str] = ()
) -> Assignment:
    """Read a preset, such as "classic", or a TOML file, and switch on any further extensions."""
    menu = {name: extension.points for name, extension in EXTENSIONS.items()}
    return read_assignment(name_or_path, extensions, menu)
