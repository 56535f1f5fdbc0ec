"""The one way in which a script can go wrong."""

from collections.abc import Collection
from difflib import get_close_matches


class ScriptError(Exception):
    """Lines and columns count from 1."""

    def __init__(self, line: int, column: int, cause: str, suggestion: str) -> None:
        super().__init__(f"line {line}, column {column}: {cause} {suggestion}")
        self.line, self.column, self.cause, self.suggestion = line, column, cause, suggestion


def nearest(word: str, choices: Collection[str]) -> str:
    """Suggest what a word was meant to be."""
    close = get_close_matches(word[:40], choices, n=1)
    return f"Did you mean {close[0]}?" if close else f"Use one of: {', '.join(choices)}."
