"""All the games that are played with one submission."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import TracebackType
from typing import Any, TypeVar

from autograder.checking.calls import answer_in, request
from autograder.checking.game import Game, Other
from autograder.checking.player import Player, Robot
from autograder.checking.verdict import Unreachable
from autograder.data.assignment import Assignment
from autograder.data.constants import constants_of, edit_constants
from autograder.data.submission import Submission
from autograder.sandbox.adapters import detect_library
from autograder.sandbox.process import ChildProcess
from autograder.sandbox.runner import Runner
from autograder.sandbox.trace import Problem, Trace
from autograder.watch.scene import Scene

# In seconds of processor time, so that a busy machine changes no grade.
STUCK_SECONDS = 2.0  # without a pause
STUCK_AGAIN_SECONDS = 0.7  # once the program is known to hang
GAME_SECONDS = 60.0
MAX_HANGS = 8
LONGEST_CALL_MS = 60_000  # on the program's clock
SEEDS_PER_GRADE = 10_000

RobotMaker = Callable[["Playtest", int, dict[str, float]], Robot]  # given a seed and constants

Record = TypeVar("Record")
Scenario = Callable[["Playtest"], Any]


class Playtest:
    """What a check is given. `play`, `call` and `assignment` are public."""

    def __init__(
        self,
        submission: Submission,
        assignment: Assignment,
        seed: int = 0,
        options: dict[str, Any] | None = None,
        runner: Runner | None = None,
        robot: RobotMaker | None = None,
    ) -> None:
        self.robot = robot
        self.player: Player | None = None  # the latest that `play` has made
        self.submission = submission
        self.assignment = assignment
        self.games: list[Game[Any]] = []
        self.refused_answers: dict[str, int] = {}  # see sandbox/child/typist.py
        self.first_seed = seed * SEEDS_PER_GRADE
        self.records: dict[Scenario, Any] = {}
        self.games_of: dict[Scenario, list[Game[Any]]] = {}  # those that it started itself
        self._asked_by: dict[Scenario, set[Scenario]] = {}
        self._running: list[Scenario] = []
        self.runner = runner or ChildProcess()
        self._folders: dict[str, Path] = {}
        self._latest: Game[Any] | None = None
        self._job = {
            "entry": submission.entry,
            "imports": sorted(submission.imported_modules()),
            "library": detect_library(submission),
            "game_seconds": GAME_SECONDS,
            "live": False,
        } | (options or {})

    def __enter__(self) -> "Playtest":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        self.runner.close()

    def play(self, seed: int = 0, *, constants: dict[str, float] | None = None) -> Player:
        """Start the program afresh, or a copy of it in which these constants have new values.

        The same seed gives the same random numbers. Any game before this one ends.
        """
        for name in sorted(set(constants or ()) - set(constants_of(self.submission))):
            raise Unreachable(f"the program does not set {name} to a plain number")
        if self.robot is not None:
            robot = self.robot(self, seed, constants or {})
            self.player = Player(robot.game, robot)
        else:
            self.player = Player(self.new_game("as the check plays it", seed, constants=constants))
        return self.player

    def call(self, name: str, /, *arguments: object, **options: object) -> Any:
        """Call a function of the program's, in the sandbox, and return its plain data.

        `name` is such as "clamp", "Breakout.clamp" or "helpers.clamp". If there is no such
        function, or it crashes or freezes, the check fails. Any game before this call ends.
        """
        return answer_in(self.ask(name, arguments, options), name, arguments, options)

    def ask(
        self,
        name: str,
        arguments: tuple[object, ...],
        options: dict[str, object],
        seed: int = 0,
        seconds: float = STUCK_SECONDS,
    ) -> Game[Scene]:
        """The run behind a call. It is not among the games: its crash is only this check's."""
        call = request(self.submission, name, arguments, options)
        job = {"count_moves": False, "refused_answers": {}, "call": call, "stuck_seconds": seconds}
        game = self._start(Trace(f"calling {name}", self.first_seed + seed), Scene(), {}, job)
        game.wait(LONGEST_CALL_MS)  # the function may pause
        self.player = None
        return game

    def run(self, scenario: Callable[["Playtest"], Record]) -> Record:
        """Play a scenario, or return its record if another check has already asked for it.

        Starting a game ends the one before, so ask for other scenarios before starting your own.
        """
        self._asked_by.setdefault(scenario, set()).update(self._running[-1:])
        if scenario not in self.records:
            self._running.append(scenario)
            try:
                self.records[scenario] = scenario(self)
            finally:
                self._running.pop()
        record: Record = self.records[scenario]
        return record

    def scenarios_resting_on(self, scenario: Scenario) -> set[Scenario]:
        """Itself, those that asked for its record, those that asked for theirs, and so on."""
        askers = self._asked_by.get(scenario, ())
        return {scenario}.union(*map(self.scenarios_resting_on, askers))

    def of_copy(self, submission: Submission, runner: Runner) -> "Playtest":
        """A playtest with the same seeds, for an edited copy of the program."""
        seed = self.first_seed // SEEDS_PER_GRADE
        copy = Playtest(
            self.submission, self.assignment, seed, self._job | {"is_copy": True}, runner
        )
        copy.robot = self.robot
        copy.submission, copy.refused_answers = submission, dict(self.refused_answers)
        return copy

    def new_game(
        self, name: str, seed: int = 0, *, constants: dict[str, float] | None = None
    ) -> Game[Scene]:
        """Start the program, or a copy of it in which these constants have new values."""
        return self.new_game_for(Scene(), name, seed, constants=constants)

    def new_game_for(
        self, watcher: Other, name: str, seed: int = 0, *, constants: dict[str, float] | None = None
    ) -> Game[Other]:
        """The same, with a watcher that knows what game to expect."""
        is_first = not (self.games or self.records)
        job = {"count_moves": is_first, "refused_answers": dict(self.refused_answers)}
        game = self._start(Trace(name, self.first_seed + seed), watcher, constants or {}, job)
        self.games.append(game)
        for scenario in self._running[-1:]:
            self.games_of.setdefault(scenario, []).append(game)
        return game

    def play_again(
        self, game: Game[Any], first: int, last: int, options: dict[str, Any] | None = None
    ) -> Game[Scene]:
        """Repeat a game up to frame `last`. From frame `first` on, no scenery is left out."""
        job = {"count_moves": False, "refused_answers": game.job["refused_answers"]}
        trace, scene = Trace("again", game.trace.seed), Scene()
        again = self._start(trace, scene, game.edited_constants, job | (options or {}))
        inputs = game.trace.inputs_by_frame()
        for frame in sorted({*inputs, max(0, first - 2), last}):
            scene.hushed = game.seen.hushed if frame <= first - 2 else frozenset()
            again.advance(min(frame, last) - scene.frame)
            if frame >= last:
                break
            again.send(inputs.get(frame, ()))
        return again

    def _start(
        self, trace: Trace, watcher: Other, constants: dict[str, float], options: dict[str, Any]
    ) -> Game[Other]:
        if self._latest is not None:
            self._latest.abandon()
        hangs = [g.crash for g in self.games if g.crash and g.crash.kind == "stuck"]
        trace.ending = self._reason_to_give_up(hangs)
        job = self._job | {
            "folder": str(self._folder_with(constants)),
            "seed": trace.seed,
            "stuck_seconds": STUCK_AGAIN_SECONDS if hangs else STUCK_SECONDS,
        }
        job |= options
        child = None if trace.ending else self.runner
        game = self._latest = Game(child, job, trace, watcher, constants)
        return game

    def _reason_to_give_up(self, hangs: list[Problem]) -> Problem | None:
        """Each hang takes seconds, so there is a limit to how many we sit through."""
        for game in self.games:
            crash = game.crash
            if crash and (crash.kind == "slow" or (crash.kind == "stuck" and not game.seen.frame)):
                return crash
        return hangs[0] if len(hangs) >= MAX_HANGS else None

    def _folder_with(self, constants: dict[str, float]) -> Path:
        key = repr(constants)
        if key not in self._folders:
            submission = self.submission
            if constants:
                sources = submission.sources.items()
                edited = {name: edit_constants(text, constants) for name, text in sources}
                submission = replace(submission, sources=edited)
            self._folders[key] = self.runner.copy_in(submission)
        return self._folders[key]
