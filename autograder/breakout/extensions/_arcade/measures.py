"""Times, boxes and speeds."""

from bisect import bisect_right
from itertools import pairwise
from math import hypot, inf
from typing import NamedTuple

from autograder.watch.paths import Path
from autograder.watch.shapes import Box, Shape

JUMP = 25  # pixels in a frame: further, and a thing has been put there, unless it is that fast
RESTING_MS = 120  # with no step for this long, a thing is not flying
USUAL_STEP_MS = 10.0


class When(NamedTuple):
    frame: int
    ms: float


def area_of(shape: Shape) -> float:
    return shape.look.width * shape.look.height


def grown(box: Box, across: float, down: float) -> Box:
    return Box(box.left - across, box.top - down, box.right + across, box.bottom + down)


def holds(outer: Box, inner: Box) -> bool:
    """Whether the centre of one box is inside the other."""
    return outer.left <= inner.centre_x <= outer.right and (
        outer.top <= inner.centre_y <= outer.bottom
    )


def started(path: Path) -> When:
    return When(path.frames[1], path.times[1])


def last_moved(path: Path) -> When:
    return When(path.frames[-1], path.times[-1])


def stride(path: Path) -> float:
    """The length of a whole step: a bounce can cut one short."""
    return hypot(*path.speed_near(path.steps))


def step_ms(path: Path) -> float:
    gaps = [after - before for before, after in pairwise(path.times[-4:])]
    return next((gap for gap in reversed(gaps) if 0 < gap <= RESTING_MS), USUAL_STEP_MS)


def steps_between(path: Path, start_ms: float, end_ms: float) -> range:
    """With the step that was the latest at the start."""
    if path.times[-1] < start_ms:
        return range(0)
    return range(max(2, bisect_right(path.times, start_ms) - 1), bisect_right(path.times, end_ms))


def velocities(path: Path, start_ms: float = 0, end_ms: float = inf) -> list[tuple[float, float]]:
    """In pixels a second, across and down."""
    return [
        (dx * 1000 / ms, dy * 1000 / ms)
        for step in steps_between(path, start_ms, end_ms)
        if 0 < (ms := path.times[step] - path.times[step - 1]) <= RESTING_MS
        for dx, dy in [path.velocity_at(step)]
    ]
