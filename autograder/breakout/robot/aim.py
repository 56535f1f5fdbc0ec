"""Works out when and where the ball will come down to the paddle."""

from math import inf
from typing import NamedTuple

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.watch.paths import Path


class Forecast(NamedTuple):
    steps: float  # until the bottom of the ball reaches the line; negative once it has passed
    x: float
    via_wall: bool
    heading_x: int  # as it lands: 1 is right, -1 is left


def forecast(flight: Path, seen: Story, line: float) -> Forecast:
    """For a falling ball."""
    dx, dy = flight.velocity_at(flight.steps)
    if flight.heading_y > 0:  # a move is cut short when the ball is lifted out of something
        dy = flight.speed_near(flight.steps)[1]
    steps = (line - flight.ys[-1] - flight.radius) / dy if dy > 0 else inf
    x = flight.xs[-1] + dx * max(0, min(steps, 10_000))
    low, span = flight.radius, max(1, seen.window.width - 2 * flight.radius)
    folded = (x - low) % (2 * span)
    heading = 1 if (dx > 0) == (folded <= span) else -1
    return Forecast(
        steps, low + min(folded, 2 * span - folded), not low <= x <= low + span, heading
    )


def steps_to_spare(flight: Flight, seen: Story, line: float, *, careful: bool) -> float:
    """How soon a rising ball could be back at the line. A careful player expects anything."""
    top = flight.ys[-1] - flight.radius
    turning_point = top if careful else min(top, seen.wall.bottom)
    distance = (top - turning_point) + (line - turning_point - 2 * flight.radius)
    return distance / max(0.1, flight.speed_near(flight.steps)[1])


def far_from(x: float, seen: Story) -> float:
    """A place for the paddle that is out of the ball's way."""
    return 0 if x > seen.window.centre_x else seen.window.right
