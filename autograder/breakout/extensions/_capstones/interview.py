"""Finds a capstone among the files that came with a game, and puts questions to it.

A capstone is a library rather than a game, so a probe calls it, confined like any program.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from autograder.checking.calls import answer_in
from autograder.checking.game import Game
from autograder.checking.playtest import SEEDS_PER_GRADE, Playtest
from autograder.checking.verdict import Decided, Verdict, failed, passed, unsure
from autograder.data.submission import Submission
from autograder.sandbox.probes.handed_in import Data
from autograder.watch.scene import Scene

ENTRY = "probe.py"
PROBE = "import acmgraphics\nfrom autograder.sandbox.probes.{name} import answer\n"
QUICK_SECONDS, SLOW_SECONDS = 2, 30  # of processor time: a slow answer may take many games


class Question(NamedTuple):
    about: str  # completes "With ..."
    data: Data
    # Given this answer and the earlier ones, it says what is wrong, if anything is.
    find_fault: Callable[[Data, list[Data]], str | None]
    hint: str
    must_be_quick: bool = False


def interview(playtest: Playtest, name: str, questions: Sequence[Question], praise: str) -> Verdict:
    files = _solution_folder(playtest.submission, name)
    if not files:
        return failed(
            f"The folders solution/capstones/{name} and solution/arcade did not come with "
            f"{playtest.submission.entry}.",
            "Did you check, and hand in, the whole folder that holds breakout.py and solution?",
        )
    probe = Submission("submission", ENTRY, {ENTRY: PROBE.format(name=name)}, files)
    seed = playtest.first_seed // SEEDS_PER_GRADE
    desk = Playtest(probe, playtest.assignment, seed, runner=playtest.runner)
    answers: list[Data] = []
    for number, question in enumerate(questions):
        seconds = QUICK_SECONDS if question.must_be_quick else SLOW_SECONDS
        game = desk.ask("answer", (question.data,), {}, number, seconds)
        if game.crash or not game.is_over:
            return _no_answer(game, name, question)
        try:
            answer = answer_in(game, "answer", (), {})
            fault = question.find_fault(answer, answers)
        except (Decided, ValueError, TypeError, LookupError):
            fault = "the result was not of the kind that the starter describes."
        if fault:
            return failed(f"With {question.about}, {fault}", question.hint)
        answers.append(answer)
    return passed(praise)


def _solution_folder(submission: Submission, name: str) -> dict[str, bytes]:
    """It may be beside the game, or be the game's own folder, or have been renamed."""
    files = submission.assets | {path: text.encode() for path, text in submission.sources.items()}
    mark = f"capstones/{name}/__init__.py"
    homes = [path.removesuffix(mark) for path in files if f"/{path}".endswith(f"/{mark}")]
    for home in sorted(homes, key=lambda home: (home != "solution/", len(home))):
        if f"{home}arcade/__init__.py" in files:
            return {"solution/__init__.py": b""} | {
                f"solution/{path.removeprefix(home)}": content
                for path, content in files.items()
                if path.startswith(home)
            }
    return {}


def _no_answer(game: Game[Scene], name: str, question: Question) -> Verdict:
    crash = game.crash
    where = f" at line {crash.line} of {crash.file}" if crash and crash.line else ""
    where = "" if crash and crash.file == ENTRY else where
    if crash and crash.kind in ("error", "syntax"):
        return failed(
            f"With {question.about}, the capstone stopped{where}. {crash.message}",
            f"What does `python -m pytest tests/capstones/{name}` say?",
            problem=crash,
        )
    if question.must_be_quick and crash and crash.kind in ("stuck", "died"):
        return failed(f"With {question.about}, the game froze{where}.", question.hint)
    return unsure(
        f"With {question.about}, the capstone gave no answer within the grader's limits{where}. "
        f"A person should run its tests, in tests/capstones/{name}."
    )
