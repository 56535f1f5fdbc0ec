"""Balls that are added in mid-air, held on the paddle, or lost while others fly on."""

from __future__ import annotations

from math import hypot
from typing import TYPE_CHECKING, NamedTuple

from autograder.breakout.events.balls import SERVE_LENGTH, Balls
from autograder.breakout.events.flight import Flight
from autograder.breakout.extensions._arcade.measures import (
    JUMP,
    RESTING_MS,
    When,
    last_moved,
    step_ms,
    stride,
)
from autograder.watch.paths import STILL, Bounce
from autograder.watch.shapes import Box
from autograder.watch.tracks import Move, Track

if TYPE_CHECKING:
    from autograder.breakout.extensions._arcade.story import ArcadeStory

HOLDING_GAP = 8  # pixels between the paddle and a ball that it holds
ON_PADDLE = 30  # pixels: a ball that sets off this near its top was sitting there


class Turn(NamedTuple):
    """A ball has changed direction. It touched something inside `reach`."""

    when: When
    flight: Flight
    reach: Box
    is_upward: bool


class ArcadeBalls(Balls):
    _story: ArcadeStory

    def __init__(self, story: ArcadeStory) -> None:
        super().__init__(story)
        self.ends: dict[Flight, When] = {}
        self.fallen: list[Flight] = []  # those that ended by getting past the paddle
        self.losses: list[When] = []  # the last ball in play has fallen
        self.new_turns: list[Turn] = []  # for the story to take, once it has seen the bricks

    @property
    def flying(self) -> list[Flight]:
        """Oldest first."""
        now = self._story.time
        return [f for f in self.in_play if now - f.times[-1] <= RESTING_MS + 2 * step_ms(f)]

    @property
    def last_move(self) -> When:
        return max(map(last_moved, self.flights), default=self._story.now)

    def at(self, ms: float) -> list[Flight]:
        ends = self.ends
        return [f for f in self.flights if f.times[1] <= ms and (f not in ends or ends[f].ms > ms)]

    def is_near(self, box: Box, slack: float = 2) -> bool:
        """Stricter than `touch`, to tell a brick that was hit from its neighbours."""
        flights = (journey.flight for journey in self.journeys.values())
        return any(f.box_at(-1).gap_to(box) <= stride(f) + slack for f in flights)

    def is_held(self, flight: Flight) -> bool:
        box, paddle = flight.box_at(-1), self._story.paddle.box
        return paddle is not None and box.gap_to(paddle) < HOLDING_GAP and box.top < paddle.top

    def began_on_paddle(self, flight: Flight) -> bool:
        line = self._story.paddle_line
        return flight.start.top < line and abs(flight.start.bottom - line) < ON_PADDLE

    def see(self, moves: list[Move], jolt: tuple[float, float], count: int, ms: float) -> None:
        bounces = {flight: len(flight.bounces) for flight in self.in_play}
        flown = [own for move in moves if (own := self._flown(move, count))]
        super().see(flown, jolt, count, ms)
        story = self._story
        for flight, known in bounces.items():
            if len(flight.bounces) > known:
                self.new_turns.append(_turn(story.now, flight, flight.bounces[known:]))
        for flight in [journey.flight for journey in self.journeys.values()]:
            ball = flight.box_at(-1)
            is_past = ball.top > story.paddle_bottom or ball.bottom >= story.window.bottom
            if flight.is_play and flight.heading_y > 0 and is_past:
                self._end(flight)

    def find_again(self, track: Track) -> None:
        super().find_again(track)
        if journey := self.journeys.get(track):
            self.ends.pop(journey.flight, None)

    def _flown(self, move: Move, count: int) -> Move | None:
        """What is left of a move, without any part in which the ball was carried or put there."""
        journey = self.journeys.get(move.track)
        if journey is None or not journey.flight.is_play:
            return move
        flight, across, down = journey.flight, abs(move.dx), abs(move.dy)
        is_far = max(across, down) > JUMP and max(across, down) > 3 * stride(flight)
        bottom = flight.ys[-1] + flight.radius + move.dy
        is_low = down < JUMP and bottom > self._story.paddle_line - HOLDING_GAP
        if is_low and (down < STILL or is_far):
            # Its last few steps go with it, so that being carried counts as no speed.
            flight.xs[-4:] = [x + move.dx * count for x in flight.xs[-4:]]
            return move._replace(dx=0)
        if is_far:
            self._end(flight)
            return None
        return move

    def _looks_like_play(self, flight: Flight) -> bool:
        is_twin = flight.start.top < self._story.paddle_line and bool(self.in_play)
        has_risen = flight.heading_y < 0 and flight.distance(0, -1) >= SERVE_LENGTH
        is_launched = has_risen and self.began_on_paddle(flight)
        return is_twin or is_launched or super()._looks_like_play(flight)

    def _is_past_paddle(self, flight: Flight) -> bool:
        return False  # `see` has ended such a flight, and our paddle does not wait under a ball

    def _end(self, flight: Flight) -> None:
        super()._end(flight)
        if flight.is_play:
            story = self._story
            self.ends[flight] = story.now
            if flight.heading_y > 0 and flight.ys[-1] + flight.radius / 2 > story.paddle_line:
                self.fallen.append(flight)
                if not any(journey.flight.is_play for journey in self.journeys.values()):
                    self.losses.append(story.now)


def _turn(now: When, flight: Flight, bounces: list[Bounce]) -> Turn:
    """It reaches from where the ball was, as far as one more move could have taken it."""
    step, headings = bounces[0].step, {(each.axis, each.heading) for each in bounces}
    box, far = flight.box_at(step), hypot(*flight.speed_near(step)) + 0.5
    left, top, right, bottom = (
        far if heading in headings else 1 for heading in (("x", 1), ("y", 1), ("x", -1), ("y", -1))
    )
    reach = Box(box.left - left, box.top - top, box.right + right, box.bottom + bottom)
    return Turn(now, flight, reach, ("y", -1) in headings)
