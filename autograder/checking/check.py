"""What a check is."""

from collections.abc import Callable
from dataclasses import dataclass

from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable, Verdict
from autograder.data.result import Status

EXTENSION_STAGE = 6

Judge = Callable[[Playtest], Verdict]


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

    def status_in(self, playtest: Playtest) -> Status:
        """How this check comes out, for another that must not count the same fault again."""
        try:
            return playtest.run(self.judge).status
        except Unreachable:
            return "blocked"


def check(
    stage: int = EXTENSION_STAGE,
    *,
    doubt: Callable[[Playtest], str] = no_doubt,
    is_afterword: bool = False,
) -> Callable[[Judge], Check]:
    """Make a check of a function. Its name is the id, and its docstring's first line the title."""

    def make(judge: Judge) -> Check:
        title = (judge.__doc__ or judge.__name__).strip().split("\n")[0].removesuffix(".")
        return Check(judge.__name__, title, stage, judge, doubt, is_afterword)

    return make
