"""What a game amounts to in hindsight: contacts, broken bricks, landings, and things that went.

The checks read this. It is made once a game has been played, when it can be seen that a brick
which blinked was on its way out.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from autograder.breakout.events.contacts import Contact, contacts_of
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.hits import Hit, hits_in
from autograder.breakout.events.story import BALL, BRICK, Story
from autograder.checking.game import Game
from autograder.watch.paths import Bounce
from autograder.watch.shapes import Box, Shape


class Landing(NamedTuple):
    """The ball has come down to the height of the paddle."""

    game: Game[Story]
    flight: Flight
    step: int  # the first at which it was there, or the last before it turned
    paddle: Box
    reversals: list[Bounce]  # up or down, until it left the paddle's height
    came_back: bool


class Vanishing(NamedTuple):
    """Something that is neither a brick nor a ball left the screen while a ball flew."""

    game: Game[Story]
    flight: Flight
    step: int
    frame: int
    shape: Shape
    role: str | None


class Log:
    """Of one game or several. `slack` is how far from a thing, in pixels, a ball may bounce."""

    def __init__(self, games: Iterable[Game[Story]], slack: float) -> None:
        self.games = list(games)
        self.slack = slack
        self.flights = [(game, flight) for game in self.games for flight in game.seen.flights]

    @cached_property
    def hits(self) -> list[Hit]:
        return [hit for game in self.games for hit in hits_in(game)]

    @cached_property
    def bricks_linger(self) -> bool:
        """Whether this program lets a brick blink, fade or fall before it goes."""
        return sum(hit.is_late for hit in self.hits) > 0.1 * len(self.hits)

    @cached_property
    def contacts(self) -> list[Contact]:
        return [
            contact
            for game, flight in self.flights
            for contact in contacts_of(game, flight, self._hit_steps.get(flight, []), self.slack)
        ]

    @cached_property
    def landings(self) -> list[Landing]:
        return [each for pair in self.flights for each in landings_of(*pair, self.slack)]

    @cached_property
    def vanishings(self) -> list[Vanishing]:
        return [each for game in self.games for each in _vanishings_in(game)]

    def hits_near(self, flight: Flight, step: int, within: int = 2) -> int:
        steps = self._hit_steps.get(flight, [])
        return bisect_left(steps, step + within + 1) - bisect_left(steps, step - within)

    @cached_property
    def _hit_steps(self) -> dict[Flight, list[int]]:
        steps: dict[Flight, list[int]] = {}
        for hit in self.hits:
            steps.setdefault(hit.flight, []).append(hit.step)
        return {flight: sorted(each) for flight, each in steps.items()}


def landings_of(game: Game[Story], flight: Flight, slack: float) -> Iterator[Landing]:
    paddles = game.seen.paddle
    reversals = [bounce for bounce in flight.bounces if bounce.axis == "y"]
    ends = [*(bounce.step for bounce in reversals), flight.steps]
    busy_until = -1
    for index, end in enumerate(ends):
        start = ends[index - 1] if index else 0
        if start < busy_until or flight.ys[end] <= flight.ys[start]:
            continue
        paddle = paddles.box_at(flight.frames[max(0, end - 1)]) or paddles.last_box
        if paddle is None:
            continue
        touch_y = paddle.top - flight.radius
        speed = flight.speed_near(end)[1]
        has_turned = index < len(reversals)
        if flight.ys[end] < touch_y - (speed + slack if has_turned else 0):
            continue
        step = min(end, bisect_left(flight.ys, touch_y, start, end + 1))
        clear_y = touch_y - speed - slack
        last = index
        while last + 1 < len(ends) and flight.ys[ends[last + 1]] > clear_y:
            last += 1
        came_back = last + 1 < len(ends) or (
            has_turned
            and flight.heading_y < 0
            and (not flight.ended or flight.ys[-1] < clear_y - 5 * flight.radius)
        )
        busy_until = ends[last] + 1
        paddle = paddles.box_at(flight.frames[max(0, step - 1)]) or paddle
        yield Landing(game, flight, step, paddle, reversals[index : last + 1], came_back)


def _vanishings_in(game: Game[Story]) -> Iterator[Vanishing]:
    seen = game.seen
    for track in seen.tracks.values():
        if track.role == BRICK or track.origin in seen.hushed:
            continue
        for frame, *_, look in track.runs if track.role != BALL or len(track.runs) > 1 else ():
            if look is None and (shape := track.at(frame - 1)):
                for flight in seen.flights:
                    if flight.frames[0] < frame <= flight.frames[-1] and track not in flight.parts:
                        step = flight.step_at(frame)
                        yield Vanishing(game, flight, step, frame, shape, track.role)
