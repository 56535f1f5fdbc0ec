"""What a check is."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps

from autograder.checking.player import Player, doubt_of, game_of
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Decided, Moment, Unreachable, Verdict, failed, passed
from autograder.data.result import Status
from autograder.watch.shapes import Shape

EXTENSION_STAGE = 6
MOST_POINTS = 10_000
MOST_MARKS = 20

Judge = Callable[[Playtest], Verdict]
Test = Callable[[Playtest], Verdict | None]  # as it is written: to reach the end is to pass


def no_doubt(_: Playtest) -> str:
    return ""


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    stage: int
    judge: Judge
    # Says why the grader may have misread the game, if it may. Then only a pass can stand.
    doubt: Callable[[Playtest], str] = no_doubt
    # It looks over the games that the others have played, and pays only once one of them passes.
    is_afterword: bool = False
    points: float = 1  # unless the assignment file says otherwise
    description: str = ""  # Markdown, for the handout
    is_diagnosed: bool = True  # false if no edit of the program's own file could change it

    def status_in(self, playtest: Playtest) -> Status:
        """How this check comes out, for another that must not count the same fault again."""
        try:
            return playtest.run(self.judge).status
        except Unreachable:
            return "blocked"


class CheckError(TypeError):
    """A check is wrongly written, in a way that shows only once it has returned."""

    def __init__(self, message: str, test: Test) -> None:
        super().__init__(message)
        self.line = test.__code__.co_firstlineno


def check(
    stage: int = EXTENSION_STAGE,
    *,
    points: float = 1,
    doubt: Callable[[Playtest], str] = no_doubt,
    is_afterword: bool = False,
) -> Callable[[Test], Check]:
    """Make a check of a function. Its name is the id, and its docstring's first line the title.

    `stage` is from 1 to 5. Without one, the check goes with the extensions.
    """
    if callable(stage):
        raise TypeError("@check needs brackets, as in @check(stage=1, points=2)")
    if type(stage) is not int or not 1 <= stage <= EXTENSION_STAGE:
        raise ValueError(f"stage must be from 1 to {EXTENSION_STAGE - 1}, but got {stage!r}")
    if type(points) not in (int, float) or not 0 <= points <= MOST_POINTS:
        raise ValueError(f"points must be a number from 0 to {MOST_POINTS:,}, but got {points!r}")

    def make(test: Test) -> Check:
        if test.__code__.co_argcount - len(test.__defaults__ or ()) != 1:
            raise TypeError(f"{test.__name__} must take one parameter, the playtest")
        title, _, rest = inspect.cleandoc(test.__doc__ or test.__name__).partition("\n")
        title = title.strip().removesuffix(".")
        judge = _judge_of(test, title)
        return Check(test.__name__, title, stage, judge, doubt, is_afterword, points, rest.strip())

    return make


def expect(
    condition: object, message: str, hint: str = "", *, about: Shape | Iterable[Shape] = ()
) -> None:
    """Unless the condition holds, fail the check here, with a replay of this moment.

    `message` says what a player would see, and what should have happened. `hint` is a question
    that leads to the cause. The replay rings the shapes that it is `about`.
    """
    if callable(condition):
        raise TypeError("expect() needs something true or false, but got a function")
    if not condition:
        shapes = [about] if isinstance(about, Shape) else list(about)[:MOST_MARKS]
        marks = tuple(shape.box for shape in shapes)
        raise Decided(failed(str(message), str(hint)), marks, shapes[0].id if shapes else None)


def _judge_of(test: Test, title: str) -> Judge:
    @wraps(test)
    def judge(playtest: Playtest) -> Verdict:
        before, decided = playtest.player, None
        try:
            verdict = test(playtest)
        except Decided as ending:
            verdict, decided = ending.verdict, ending
        if verdict is not None and not isinstance(verdict, Verdict):
            what = "yields" if inspect.isgenerator(verdict) else f"returned {verdict!r:.40}"
            raise CheckError(f"{test.__name__} {what}. To fail a program, use expect()", test)
        verdict = verdict or passed(f"{title}.")
        player = playtest.player
        if player is None or player is before or verdict.moment:
            return verdict
        return _as_played(verdict, player, decided)

    return judge


def _as_played(verdict: Verdict, player: Player, decided: Decided | None) -> Verdict:
    """Add the moment, and allow for what the check's author need not think about."""
    game = game_of(player)
    if game.crash and (verdict.status == "fail" or not game.seen.has_window):
        raise Unreachable("the program was cut short", [game])
    if verdict.status == "pass":
        return verdict
    marks, culprit = (decided.marks, decided.culprit) if decided else ((), None)
    verdict = verdict._replace(moment=Moment(game, game.seen.frame, marks, culprit))
    if verdict.status == "fail" and (doubt := doubt_of(player)):
        message = f"{doubt} A person should play it. As the grader saw it: {verdict.message}"
        return Verdict("review", message, "", verdict.moment)
    return verdict
