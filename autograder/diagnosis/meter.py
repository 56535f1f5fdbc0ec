"""Counts the work of a diagnosis, and cuts a trial short as soon as it is hopeless."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import Any

from autograder.checking.game import NORMAL_ENDINGS
from autograder.checking.verdict import Moment
from autograder.data.submission import Submission
from autograder.sandbox.runner import Runner
from autograder.sandbox.trace import Problem, Reply

# Work is counted in frames, so that a busy machine finds the same line as an idle one.
START = 1_200
EXCHANGE = 20
CHANGE = 2  # for each shape that is added or altered, and each beyond the first that moves
COPY = 1_200  # to make, read and write one
BYTE = 0.004  # of a working copy
HANG = 50_000
GRADE = 80_000  # about what it takes to grade a correct game

AFTERMATH = 600  # frames after the moment, within which a cure must show
EARLY = 8  # a game that differs in the first such part of the way to the moment has gone astray
ASTRAY, UNCHANGED = 0.3, 0.1


class Stopped(BaseException):
    """Not an Exception, since a check that catches those must not take this for its own."""


class Spent(Stopped):
    """The budget has run out."""


class Crashed(Stopped):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Unpromising(Stopped):
    """The game that failed went just as before, or went astray long before it had been wrong."""

    def __init__(self, hope: float) -> None:
        self.hope = hope  # how much less likely the edit now is, for it may yet be the cure


class Meter:
    """A Runner that hands everything on to another."""

    def __init__(self, runner: Runner, most_shapes: int) -> None:
        self.work = 0.0
        self.limit = 0.0
        self.horizon = inf  # the frame at which a game is ended, as if by the program
        self.stops_at_crash = False
        self.stops_if_repeating: Moment | None = None
        self._runner = runner
        self._most_shapes = most_shapes  # at once: a frame gets dearer as they pile up
        self._shapes: set[int] = set()
        self._frame = 0
        self._matched = -1  # how much of the failed game's trace this one has repeated

    @contextmanager
    def allowing(self, work: float) -> Iterator[None]:
        limit, self.limit = self.limit, min(self.limit, self.work + work)
        try:
            yield
        finally:
            self.limit = limit

    def copy_in(self, submission: Submission) -> Path:
        files = (*submission.assets.values(), *submission.sources.values())
        self._charge(COPY + BYTE * sum(map(len, files)))
        self._matched = -1
        return self._runner.copy_in(submission)

    def start_game(self, job: dict[str, Any]) -> Reply:
        self._charge(START)
        moment = self.stops_if_repeating
        if moment and self._matched == len(moment.game.trace.frames):
            raise Unpromising(UNCHANGED)
        self._matched = 0 if moment and moment.game.trace.seed == job["seed"] else -1
        self._frame, self._shapes = 0, set()
        return self._watch(self._runner.start_game(job))

    def exchange(self, message: object, max_frames: int) -> Reply:
        if self._frame > self.horizon:
            return Reply([], ending=Problem("exit"))
        self._charge(EXCHANGE)
        return self._watch(self._runner.exchange(message, max_frames))

    def close(self) -> None:
        """The runner is the grade's, which closes it."""

    def _charge(self, work: float) -> None:
        if self.work + work > self.limit:
            raise Spent
        self.work += work

    def _watch(self, reply: Reply) -> Reply:
        for frame in reply.frames:
            self.work += frame.repeats + CHANGE * (len(frame.changes) + len(frame.moves[1:]))
            self._frame += frame.repeats
            for key, drawing in frame.changes:
                (self._shapes.add if drawing else self._shapes.discard)(key)
        if len(self._shapes) > self._most_shapes:
            raise Spent
        ending = reply.ending
        if ending and ending.kind not in NORMAL_ENDINGS:
            self.work += HANG * (ending.kind in ("stuck", "slow") and not ending.message)
            if self.stops_at_crash and ending.kind != "input":
                raise Crashed(ending)
        if self._matched >= 0 and self.stops_if_repeating:
            self._compare(reply, self.stops_if_repeating)
        return reply

    def _compare(self, reply: Reply, moment: Moment) -> None:
        trace, start = moment.game.trace, self._matched
        self._matched += len(reply.frames)
        before = trace.frames[start : self._matched]
        is_last = self._matched == len(trace.frames)
        # Notes are left out: they name lines, which an edit may have moved.
        if [frame[:4] for frame in before] != [frame[:4] for frame in reply.frames] or (
            is_last and (reply.ending is None) != (trace.ending is None)
        ):
            self._matched = -1
            if moment.points_at_something and EARLY * max(self._frame, EARLY) < moment.frame:
                raise Unpromising(ASTRAY)
        elif self._frame > moment.frame + AFTERMATH:
            raise Unpromising(UNCHANGED)
