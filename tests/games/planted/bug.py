"""A bug, as edits to the text of a correct game."""

from pathlib import Path
from typing import NamedTuple

CORRECT = Path(__file__).parents[1] / "correct"


class Bug(NamedTuple):
    name: str
    check: str
    game: str  # a single-file game in correct/, without ".py"
    edits: list[tuple[str, str]]  # (old, new); each old text must occur exactly once


def source(bug: Bug) -> str:
    """Return the text of the game with the bug in it."""
    text = (CORRECT / f"{bug.game}.py").read_text(encoding="utf-8")
    for old, new in bug.edits:
        if text.count(old) != 1:
            raise ValueError(f"{bug.name}: {old!r} occurs {text.count(old)} times in {bug.game}")
        text = text.replace(old, new)
    return text
