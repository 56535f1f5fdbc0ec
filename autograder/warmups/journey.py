"""Where a moving shape went along one axis, and where it turned."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from autograder.watch.shapes import Box

NEARBY = 4  # steps each side, from which the speed at a turn is taken


class Turn(NamedTuple):
    step: int
    side: int  # -1 if it had been heading left or up, and 1 if right or down


class Journey:
    def __init__(self, boxes: list[Box], axis: int) -> None:
        """`axis` is 0 for across and 1 for down."""
        self.boxes, self.axis = boxes, axis
        self.places = [(box[axis] + box[axis + 2]) / 2 for box in boxes]
        self.moves = [b - a for a, b in pairwise(self.places)]
        self.span = max(self.places) - min(self.places)
        self.turns = self._turns()

    def edge(self, step: int, side: int) -> float:
        return self.boxes[step][self.axis + 1 + side]

    def speed_near(self, step: int) -> float:
        return max(map(abs, self.moves[max(0, step - NEARBY) : step + NEARBY]), default=0)

    @property
    def is_falling(self) -> bool:
        """Whether it is pulled steadily down, so that it may turn in mid-air."""
        pulls = Counter(b - a > 1e-6 for a, b in pairwise(self.moves[:200]))
        return self.axis == 1 and pulls[True] > pulls[False] / 4 + 5

    def _turns(self) -> list[Turn]:
        """A turn counts once the shape has come some way back: a squash or a quiver is none."""
        turns: list[Turn] = []
        heading, furthest = 0, 0
        radius = (self.boxes[0][self.axis + 2] - self.boxes[0][self.axis]) / 2
        for step, place in enumerate(self.places):
            gone = place - self.places[furthest]
            if gone * heading > 0:
                furthest = step
            elif abs(gone) > max(radius, 2.5 * self.speed_near(furthest + 1) * bool(heading), 4):
                turns += [Turn(furthest, heading)] if heading else []
                heading, furthest = (1 if gone > 0 else -1), step
        return turns
