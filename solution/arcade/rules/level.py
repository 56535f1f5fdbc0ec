"""The description of a level. A `Playfield` is one attempt at it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .falling_wall import FallingWall
from .rule import Rule


class Extra(NamedTuple):
    """The value of a key that the plain game does not use, and where in the file it starts."""

    value: object
    line: int
    column: int = 1


@dataclass(frozen=True)
class Level:
    name: str
    grid: tuple[str, ...]  # rows from the top, in the characters of bricks.BRICK_KINDS
    hint: str = ""
    ball_speed: float = 320
    drop_chance: float = 0.2
    # Each is called to make a fresh rule, so that a level can be played twice.
    rules: tuple[Callable[[], Rule], ...] = (FallingWall,)
    extras: Mapping[str, Extra] = field(default_factory=dict)
    row_lines: tuple[int, ...] = field(default=(), compare=False)  # of the grid, in its file
