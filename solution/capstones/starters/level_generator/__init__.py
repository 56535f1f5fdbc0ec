"""Your level generator. Move each part to a file of its own as it grows, and import it here."""

from collections.abc import Iterator
from typing import NamedTuple

from solution.arcade.rules.level import Level


class Rating(NamedTuple):
    difficulty: float  # from 0 to 10
    wins: int
    games: int


def generate(seed: int, difficulty: float = 5) -> str:
    """Return the text of a level file. The same arguments always give the same text."""
    raise NotImplementedError("generate is yours to write")


def verify(level: Level, source: str = "level") -> Rating:
    """Return the level's rating, or raise LevelError with the line that is to blame."""
    raise NotImplementedError("verify is yours to write")


def endless_levels(seed: int) -> Iterator[Level]:
    """Yield levels for ever, each one finishable and made within a frame's time."""
    raise NotImplementedError("endless_levels is yours to write")
