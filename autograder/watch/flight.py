"""One unbroken journey of the ball, usually a whole turn."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple

from autograder.watch.shapes import Box, Shape
from autograder.watch.wall import Brick


class Bounce(NamedTuple):
    """The ball turned round at this step, along the axis "x" or "y"."""

    step: int
    axis: str
    heading: int  # afterwards: 1 is right or down, -1 is left or up
    scenery: list[tuple[Shape, Box]]  # anything nearby that is not a brick or the paddle


class Removal(NamedTuple):
    """Something left the screen when the ball had got this far."""

    step: int
    frame: int
    shape: Shape
    box: Box
    brick: Brick | None


class Flight:
    """Step 0 is where the ball rested; each later step is where its centre was after a move.

    Steps, not frames, measure the ball: some programs pause twice for each move.
    """

    def __init__(self, ball: Shape, x: float, y: float, frame: int, time: float) -> None:
        self.ball = ball
        self.radius = ball.look.width / 2
        self.xs, self.ys = [x], [y]
        self.frames, self.times = [frame], [time]
        self.bounces: list[Bounce] = []
        self.removals: list[Removal] = []
        self.ended = False  # the ball has vanished, or jumped elsewhere
        self.heading_x = self.heading_y = 0

    @property
    def steps(self) -> int:
        return len(self.xs) - 1

    @property
    def is_gathering_speed(self) -> bool:
        """Whether each of its latest moves went further down than the one before."""
        moves = [after - before for before, after in pairwise(self.ys[-4:])]
        return len(moves) > 1 and all(0 < 1.01 * old < new for old, new in pairwise(moves))

    def box_at(self, step: int) -> Box:
        x, y, radius = self.xs[step], self.ys[step], self.radius
        return Box(x - radius, y - radius, x + radius, y + radius)

    def velocity_at(self, step: int) -> tuple[float, float]:
        """The move that brought the ball to this step."""
        step = max(1, min(step, self.steps))
        return self.xs[step] - self.xs[step - 1], self.ys[step] - self.ys[step - 1]

    def speed_near(self, step: int) -> tuple[float, float]:
        """The largest moves along each axis just before this step."""
        if 3 <= step < len(self.xs):
            a, b, c, d = self.xs[step - 3 : step + 1]
            e, f, g, h = self.ys[step - 3 : step + 1]
            return max(abs(b - a), abs(c - b), abs(d - c)), max(abs(f - e), abs(g - f), abs(h - g))
        moves = [self.velocity_at(step - back) for back in range(3)]
        return max(abs(dx) for dx, _ in moves), max(abs(dy) for _, dy in moves)

    def step_at(self, frame: int) -> int:
        return max(0, bisect_right(self.frames, frame) - 1)

    def bounces_near(self, step: int, within: int = 2) -> list[Bounce]:
        start = bisect_left(self.bounces, step - within, key=lambda bounce: bounce.step)
        end = bisect_right(self.bounces, step + within, key=lambda bounce: bounce.step)
        return self.bounces[start:end]

    def bricks_removed_near(self, step: int, within: int = 2) -> list[Removal]:
        start = bisect_left(self.removals, step - within, key=lambda removal: removal.step)
        end = bisect_right(self.removals, step + within, key=lambda removal: removal.step)
        return [removal for removal in self.removals[start:end] if removal.brick is not None]

    def is_touching(self, step: int, box: Box, slack: float) -> bool:
        """Whether the ball was at the box around this step, or could be after one more move."""
        reach = slack + sum(self.speed_near(step))
        return any(self.box_at(max(0, step - back)).gap_to(box) <= reach for back in range(3))
