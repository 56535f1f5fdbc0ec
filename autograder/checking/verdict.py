"""What a check is, and what it may answer."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.data.result import Status
from autograder.sandbox.trace import Problem
from autograder.watch.flight import Flight
from autograder.watch.shapes import Box

EXTENSION_STAGE = 6


class Moment(NamedTuple):
    """Where a replay should open."""

    game: Game
    frame: int
    marks: tuple[Box, ...] = ()
    culprit: int | None = None  # the id of a shape: the report quotes the line that last changed it
    # Or else the line that stored this vx or vy, if one did after this frame.
    speed: tuple[float, int] | None = None


class Verdict(NamedTuple):
    status: Status
    message: str  # what a player would see, with the numbers, and what should have happened
    hint: str = ""  # a question that leads to the cause; never the code
    moment: Moment | None = None
    problem: Problem | None = None  # if the student's line is already known


Judge = Callable[[Playtest], Verdict]


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    stage: int
    judge: Judge


class Unreachable(Exception):
    """Play could not get to what a check tests. The reason completes "Not tested, because ...".

    If one of the games crashed, the crash is given as the reason instead.
    """

    def __init__(self, reason: str, games: Iterable[Game] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.games = tuple(games)


def status_of(judge: Judge, playtest: Playtest) -> Status:
    """How another check comes out, for one that must not count the same fault again."""
    try:
        return playtest.run(judge).status
    except Unreachable:
        return "blocked"


def passed(message: str) -> Verdict:
    return Verdict("pass", message)


def failed(
    message: str, hint: str = "", moment: Moment | None = None, problem: Problem | None = None
) -> Verdict:
    return Verdict("fail", message, hint, moment, problem)


def unsure(message: str, moment: Moment | None = None) -> Verdict:
    return Verdict("review", message, "", moment)


def ball_moment(game: Game, flight: Flight, step: int, *boxes: Box) -> Moment:
    """Mark the ball at this step, and any other boxes."""
    step = max(0, min(step, flight.steps))
    return Moment(game, flight.frames[step], (flight.box_at(step), *boxes), flight.ball.id)


def turn_moment(game: Game, flight: Flight, step: int, axis: str, *boxes: Box) -> Moment:
    """The same, for a ball that was given a wrong speed at this step along the axis "x" or "y"."""
    speed = flight.velocity_at(step + 1)[axis == "y"]
    since = flight.frames[max(0, step - 1)]
    return ball_moment(game, flight, step + 1, *boxes)._replace(speed=(speed, since))


def count_of(number: float, noun: str) -> str:
    """Such as "1 brick" or "12 pixels"."""
    return f"{round(number):,} {noun}{'' if round(number) == 1 else 's'}"
