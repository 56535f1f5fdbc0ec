"""Optional parts of the assignment. Each adds a check of its own name."""

from autograder.extensions.base import Extension

EXTENSIONS: dict[str, Extension] = {}
