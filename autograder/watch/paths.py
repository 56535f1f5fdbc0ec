"""The journey of something that moves: its steps, and where it turned round."""

from bisect import bisect_left, bisect_right
from itertools import pairwise, product
from math import hypot
from typing import NamedTuple

from autograder.watch.shapes import Box
from autograder.watch.tracks import Move

STILL = 1e-9
CLOSE_ENOUGH = 0.05  # pixels, between two speeds


class Bounce(NamedTuple):
    """It turned round at this step, along the axis "x" or "y"."""

    step: int
    axis: str
    heading: int  # afterwards: 1 is right or down, -1 is left or up


class Path:
    """Step 0 is where it rested; each later step is where its centre was after a move.

    Steps, not frames, measure motion: some programs pause twice for each move.
    """

    def __init__(self, start: Box, frame: int, time: float) -> None:
        self.radius = start.width / 2
        self.xs, self.ys = [start.centre_x], [start.centre_y]
        self.frames, self.times = [frame], [time]
        self.bounces: list[Bounce] = []
        self.heading_x = self.heading_y = 0

    @property
    def steps(self) -> int:
        return len(self.xs) - 1

    @property
    def is_gathering_speed(self) -> bool:
        """Whether each of its latest moves went further down than the one before."""
        moves = [after - before for before, after in pairwise(self.ys[-4:])]
        return len(moves) > 1 and all(0 < 1.01 * old < new for old, new in pairwise(moves))

    def extend(self, dx: float, dy: float, count: int, frame: int, time: float, ms: float) -> None:
        """Add `count` like steps, one in each frame up to this one."""
        heading_x = self.heading_x if abs(dx) < STILL else 1 if dx > 0 else -1
        heading_y = self.heading_y if abs(dy) < STILL else 1 if dy > 0 else -1
        if heading_x * self.heading_x < 0:
            self.bounces.append(Bounce(self.steps, "x", heading_x))
        if heading_y * self.heading_y < 0:
            self.bounces.append(Bounce(self.steps, "y", heading_y))
        self.heading_x, self.heading_y = heading_x, heading_y
        x, y = self.xs[-1], self.ys[-1]
        if count == 1:
            self.xs.append(x + dx)
            self.ys.append(y + dy)
            self.times.append(time)
            self.frames.append(frame)
            return
        counts, began = range(1, count + 1), time - ms * count
        self.xs += [x + dx * each for each in counts]
        self.ys += [y + dy * each for each in counts]
        self.times += [began + ms * each for each in counts]
        self.frames += range(frame - count + 1, frame + 1)

    def cut(self, step: int) -> None:
        """Forget what came after this step."""
        for values in (self.xs, self.ys, self.frames, self.times):
            del values[step + 1 :]
        for bounce in reversed([bounce for bounce in self.bounces if bounce.step >= step]):
            setattr(self, f"heading_{bounce.axis}", -bounce.heading)
            self.bounces.pop()

    def box_at(self, step: int) -> Box:
        x, y, radius = self.xs[step], self.ys[step], self.radius
        return Box(x - radius, y - radius, x + radius, y + radius)

    def velocity_at(self, step: int) -> tuple[float, float]:
        """The move that brought it to this step."""
        step = min(max(1, step), self.steps)
        return self.xs[step] - self.xs[step - 1], self.ys[step] - self.ys[step - 1]

    def speed_near(self, step: int) -> tuple[float, float]:
        """The largest moves along each axis just before this step."""
        if 3 <= step < len(self.xs):
            a, b, c, d = self.xs[step - 3 : step + 1]
            e, f, g, h = self.ys[step - 3 : step + 1]
            return max(abs(b - a), abs(c - b), abs(d - c)), max(abs(f - e), abs(g - f), abs(h - g))
        moves = [self.velocity_at(step - back) for back in range(3)]
        return max(abs(dx) for dx, _ in moves), max(abs(dy) for _, dy in moves)

    def distance(self, first: int, last: int) -> float:
        return hypot(self.xs[last] - self.xs[first], self.ys[last] - self.ys[first])

    def step_at(self, frame: int) -> int:
        return max(0, bisect_right(self.frames, frame) - 1)

    def bounces_near(self, step: int, within: int = 2) -> list[Bounce]:
        start = bisect_left(self.bounces, (step - within,))
        return self.bounces[start : bisect_left(self.bounces, (step + within + 1,), start)]

    def is_touching(self, step: int, box: Box, slack: float) -> bool:
        """Whether it was at the box around this step, or could be after one more move."""
        reach = slack + sum(self.speed_near(step))
        return any(self.box_at(max(0, step - back)).gap_to(box) <= reach for back in range(3))


def own_motion(
    move: Move, jolt: tuple[float, float], speed: tuple[float, float]
) -> tuple[float, float]:
    """Take a shake of the screen, or a change of shape, out of a move.

    A shape may be squashed toward either side or its middle, and may or may not be shaken with
    the rest. Of all those readings, the right one is that which keeps its speed, or keeps it still.
    """
    anchors = (0.5, 0, 1) if move.widening or move.heightening else (0,)
    readings: list[tuple[float, bool, int, float, float]] = []
    for (jolt_x, jolt_y), across, down in product(((0, 0), jolt), anchors, anchors):
        dx = move.dx - jolt_x + across * move.widening
        dy = move.dy - jolt_y + down * move.heightening
        error = min(abs(abs(dx) - speed[0]) + abs(abs(dy) - speed[1]), abs(dx) + abs(dy))
        readings.append((error // CLOSE_ENOUGH, across != down, len(readings), dx, dy))
    *_, dx, dy = min(readings)
    return (dx, dy) if abs(dx) + abs(dy) > CLOSE_ENOUGH else (0, 0)
