"""What a check may answer."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from autograder.checking.game import Game
from autograder.data.result import Status
from autograder.sandbox.trace import Problem
from autograder.watch.shapes import Box


class Moment(NamedTuple):
    """Where a replay should open."""

    game: Game[Any]
    frame: int
    marks: tuple[Box, ...] = ()
    culprit: int | None = None  # the id of the shape at fault
    speed: tuple[float, int] | None = None  # a wrong vx or vy, given to it after this frame

    @property
    def points_at_something(self) -> bool:
        return bool(self.marks) or self.culprit is not None


class Verdict(NamedTuple):
    status: Status
    message: str  # what a player would see, with the numbers, and what should have happened
    hint: str = ""  # a question that leads to the cause; never the code
    moment: Moment | None = None
    problem: Problem | None = None  # if the student's line is already known
    credit: float = 0  # the share of a failed check's parts that held


class Unreachable(Exception):
    """Play could not get to what a check tests. The reason completes "Not tested, because ...".

    If one of the games crashed, the crash is given as the reason instead.
    """

    def __init__(self, reason: str, games: Iterable[Game[Any]] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.games = tuple(games)


class Decided(BaseException):
    """Ends a check early. It is no Exception, so that a check's own `except` lets it by."""

    def __init__(
        self, verdict: Verdict, marks: tuple[Box, ...] = (), culprit: int | None = None
    ) -> None:
        super().__init__(verdict.message)
        self.verdict, self.marks, self.culprit = verdict, marks, culprit


def passed(message: str) -> Verdict:
    """Return this from a check, to pass it in your own words."""
    return Verdict("pass", message)


def failed(
    message: str, hint: str = "", moment: Moment | None = None, problem: Problem | None = None
) -> Verdict:
    return Verdict("fail", message, hint, moment, problem)


def unsure(message: str, moment: Moment | None = None) -> Verdict:
    """Return this from a check that cannot tell, and a person will look."""
    return Verdict("review", message, "", moment)


def first_fault(*parts: Iterable[Verdict]) -> Verdict | None:
    """Each part of a check yields its faults. Give the first, with credit for the sound parts."""
    faults = [fault for part in parts if (fault := next(iter(part), None))]
    fault = next((fault for fault in faults if fault.status == "fail"), next(iter(faults), None))
    return fault and fault._replace(credit=1 - len(faults) / len(parts))


def count_of(number: float, noun: str) -> str:
    """Such as "1 brick" or "12 pixels"."""
    return f"{round(number):,} {noun}{'' if round(number) == 1 else 's'}"
