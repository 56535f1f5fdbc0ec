"""The kinds of brick. Each answers the same few questions in its own way."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from ..settings import BRICK_GAP, CELL_HEIGHT, CELL_WIDTH, WALL_TOP
from .geometry import Box

STRENGTH_COLORS = {1: "green", 2: "yellow", 3: "red", 4: "magenta"}
POINTS_PER_STRENGTH = 5
RAINBOW_SECONDS = 0.5  # for each colour: flashing faster than three times a second is unsafe


def cell_box(row: int, column: int) -> Box:
    x, y = (column + 0.5) * CELL_WIDTH, WALL_TOP + (row + 0.5) * CELL_HEIGHT
    return Box.around(x, y, CELL_WIDTH - BRICK_GAP, CELL_HEIGHT - BRICK_GAP)


class Brick(ABC):
    points = 0
    strength = 0  # how many more hits it shows that it can take; 0 if it shows none
    is_needed = True  # the level cannot end while it stands
    explodes = False
    is_changing = False  # by itself, as time passes

    def __init__(self) -> None:
        self.place(0, 0)

    def place(self, row: int, column: int) -> None:
        self.row, self.column = row, column
        self.box = cell_box(row, column)

    @property
    @abstractmethod
    def color(self) -> str:
        """The name of its colour. The view picks the shade."""

    @abstractmethod
    def take_hit(self) -> bool:
        """Take one ordinary hit, and return whether that breaks the brick."""

    def tick(self, beat: int) -> None:  # noqa: B027
        """Called every RAINBOW_SECONDS. Most bricks do not care what time it is."""


class ToughBrick(Brick):
    def __init__(self, strength: int) -> None:
        super().__init__()
        self.strength = strength
        self.points = POINTS_PER_STRENGTH * strength

    @property
    def color(self) -> str:
        return STRENGTH_COLORS[self.strength]

    def take_hit(self) -> bool:
        if self.strength == 1:
            return True
        self.strength -= 1
        return False


class RainbowBrick(ToughBrick):
    """Runs through the strengths until its first hit, which fixes the one that is showing."""

    def __init__(self) -> None:
        super().__init__(1)
        self.points = 20
        self.is_changing = True

    def tick(self, beat: int) -> None:
        if self.is_changing:
            self.strength = 1 + (beat + self.column) % len(STRENGTH_COLORS)

    def take_hit(self) -> bool:
        if self.is_changing:
            self.is_changing = False
            return False
        return super().take_hit()


class UnbreakableBrick(Brick):
    is_needed = False

    @property
    def color(self) -> str:
        return "white"

    def take_hit(self) -> bool:
        return False


class ExplodingBrick(Brick):
    points = 5
    explodes = True

    @property
    def color(self) -> str:
        return "cyan"

    def take_hit(self) -> bool:
        return True


# What each character of a level's grid stands for.
EMPTY = "."
BRICK_KINDS: dict[str, Callable[[], Brick]] = {
    "G": partial(ToughBrick, 1),
    "Y": partial(ToughBrick, 2),
    "R": partial(ToughBrick, 3),
    "M": partial(ToughBrick, 4),
    "W": UnbreakableBrick,
    "C": ExplodingBrick,
    "?": RainbowBrick,
}
