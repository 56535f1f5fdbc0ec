"""Watches for the ball before anything is known, by taking all that flies for one."""

from typing import NamedTuple

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import BALL, Story
from autograder.sandbox.trace import Origin
from autograder.watch.casting import Casting
from autograder.watch.shapes import Box, box_round
from autograder.watch.tracks import Track

CROWD = 4  # so many like things that fly apart are snow or confetti
SMALLEST, LARGEST = 0.2, 4  # times the size that the assignment gives


class Lookout(Story):
    def __init__(self, ball_size: float) -> None:
        super().__init__(Casting((), {}), opens_at=0)
        self.ball_size = ball_size

    def _role_of(self, track: Track) -> str | None:
        look = track.look
        is_bar = look.width > max(2 * look.height, self.ball_size)
        is_too_big = max(look.width, look.height) > LARGEST * self.ball_size
        return None if look.kind == "text" or is_bar or is_too_big else BALL

    def _see_window(self, window: Box) -> None:
        self.window = window

    def _is_scenery(self, tracks: list[Track]) -> bool:
        shown = [track for track in tracks if track.is_shown] or tracks[-1:]
        looks = [track.look for track in shown]
        if any(look.kind == "text" for look in looks):
            return False
        is_tiny = all(min(look.width, look.height) < SMALLEST * self.ball_size for look in looks)
        are_bars = any(look.width >= 1.5 * look.height for look in looks)
        return is_tiny or (len(shown) > CROWD and not are_bars)


class Lead(NamedTuple):
    """A flight that may be the ball's."""

    flight: Flight
    parts: list[Track]  # those of its shapes that come closest to being the ball
    size: float  # as a share of the size that the assignment gives
    is_in_crowd: bool
    origin: Origin  # as it was then: the next turn's ball may take over the track

    @property
    def is_right_size(self) -> bool:
        return abs(self.size - 1) <= 0.15

    @property
    def is_promising(self) -> bool:
        is_served = self.flight.is_from_centre and 0.4 <= self.size <= 2.2
        return (is_served or self.is_right_size) and not self.is_in_crowd

    @property
    def rank(self) -> tuple[object, ...]:
        """The higher the likelier. A trail sets off later than its ball."""
        flight, body = self.flight, self.parts[0]
        return (
            self.is_promising,
            flight.is_from_centre,
            not self.is_in_crowd,
            -round(abs(self.size - 1) * 5),
            body.is_solid,
            -flight.frames[0],
            body.depth,
        )


def lead_of(flight: Flight, seen: Lookout) -> Lead | None:
    """Looks only order the leads: a game is needed to prove one."""
    shapes = {part: shape for part in flight.parts if (shape := part.at(flight.frames[1]))}
    solid = [part for part, shape in shapes.items() if shape.is_solid]
    dx, dy = flight.velocity_at(1)

    def unlikeness(parts: list[Track]) -> tuple[object, ...]:
        box = box_round(shapes[part].box for part in parts)
        error = max(abs(box.width - seen.ball_size), abs(box.height - seen.ball_size))
        off_centre = abs(box.centre_x - dx - seen.window.centre_x)
        off_centre += abs(box.centre_y - dy - seen.window.centre_y)
        is_oblong = not 0.65 <= box.height / max(box.width, 1e-9) <= 1.5
        in_front_first = tuple(-z for z in parts[0].depth)
        is_hollow = parts[0] not in solid
        return is_oblong, error // 1.5, len(parts), is_hollow, round(off_centre), in_front_first

    readings = [*([part] for part in shapes), solid, list(shapes)]
    parts = min(filter(None, readings), key=unlikeness, default=None)
    if parts is None or unlikeness(parts)[0]:
        return None
    size = box_round(shapes[part].box for part in parts).width / seen.ball_size
    kin = [
        journey.flight
        for track, journey in seen.balls.journeys.items()
        if track.origin == flight.ball.origin and not journey.flight.ended
    ]
    lead = Lead(flight, parts, size, len(kin) >= CROWD, parts[0].origin)
    return lead if SMALLEST <= size <= LARGEST else None
