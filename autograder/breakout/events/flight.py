"""One unbroken journey of a ball, usually a whole turn."""

from bisect import bisect_left
from typing import NamedTuple

from autograder.breakout.events.wall import Brick
from autograder.watch.paths import Path
from autograder.watch.shapes import Box
from autograder.watch.tracks import Track


class Removal(NamedTuple):
    """A brick left its place when the ball had got this far. It may have been hit earlier."""

    step: int
    frame: int
    box: Box
    brick: Brick


class Flight(Path):
    def __init__(self, parts: list[Track], start: Box, frame: int, time: float) -> None:
        super().__init__(start, frame, time)
        self.ball = parts[0]
        self.parts = parts  # the shapes that make up the ball
        self.start = start
        self.removals: list[Removal] = []
        self.drift = 0.0  # how far it has slid sideways since its last step
        self.is_from_centre = False
        self.is_play = False  # until then it may be a flourish: see Balls
        self.is_extra = False  # it set off while another ball was in play
        self.ended = False  # the ball has vanished, or jumped elsewhere, or is lost
        self.floor_step: int | None = None  # of a turn at the floor that may yet be a flourish

    def removals_near(self, step: int, within: int = 2) -> list[Removal]:
        start = bisect_left(self.removals, step - within, key=lambda removal: removal.step)
        end = bisect_left(self.removals, step + within + 1, key=lambda removal: removal.step)
        return self.removals[start:end]
