"""Reasons to have a person look at a grade, though every check reached a verdict."""

import re
from pathlib import PurePosixPath

from autograder.classroom.intake.program import Program
from autograder.data.result import Result
from autograder.data.submission import Submission

MISSING_MODULE = re.compile(r"No module named '([\w.]+)'")  # Python's own words
SIGNS_OF_THE_GAME = re.compile(r"(?i)breakout|brick|paddle|graphics|pgl")


def missing_module(result: Result) -> str:
    """The program may be correct on the student's computer."""
    for check in result.checks:
        if check.status == "fail" and (match := MISSING_MODULE.search(check.message)):
            return (
                f"{result.program} imports {match[1]}, which was not handed in "
                "and is not installed where it was graded."
            )
    return ""


def met_an_accident(result: Result) -> bool:
    """Then another run may well reach a verdict."""
    from autograder.sandbox.process import ACCIDENT

    return any(ACCIDENT in check.message for check in result.checks)


def wrong_assignment(result: Result, submission: Submission, student: str) -> str:
    """As when hangman.py is sent by mistake."""
    if result.score or PurePosixPath(result.program).stem == student:
        return ""
    if any(map(SIGNS_OF_THE_GAME.search, (submission.entry, *submission.sources.values()))):
        return ""
    subject = "this warm-up" if result.warm_up else "Breakout"
    return f"{result.program} does not look like {subject}. It may be the wrong file."


def wrong_choice(result: Result, program: Program, submission: Submission) -> str:
    """A choice among files needs no second look unless it may have cost the student."""
    if (_other_copies(program, submission) and result.status != "pass") or (
        program.other_games and result.score < result.max_score / 2
    ):
        others = passed_over(program, submission)
        return f"{result.program} lost points, and the student may have meant: {others}."
    return ""


def passed_over(program: Program, submission: Submission) -> str:
    return ", ".join([*_other_copies(program, submission), *program.other_games][:8])


def _other_copies(program: Program, submission: Submission) -> list[str]:
    folder = program.entry[: program.entry.rfind("/") + 1]
    return [
        copy for name in submission.sources for copy in program.other_copies.get(folder + name, [])
    ]
