"""Short ways to grade a text, and to read a result."""

from dataclasses import replace

from autograder.data.submission import Submission
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import grade
from tests.support import ROOT

TEXTBOOK = (ROOT / "tests/games/correct/textbook.py").read_text(encoding="utf-8")


def as_submission(text):
    return Submission("submission", "breakout.py", {"breakout.py": text}, {})


def graded(program, *, only=(), diagnose=False, **options):
    assignment = load_assignment()
    if only:
        assignment = replace(assignment, points={name: assignment.points[name] for name in only})
    submission = as_submission(program) if isinstance(program, str) else program
    return grade(submission, assignment, diagnose=diagnose, **options)


def unmet(result, *statuses):
    """The message of each check with one of these statuses, or with any but a pass."""
    wanted = statuses or ("fail", "blocked", "review")
    return {check.id: check.message for check in result.checks if check.status in wanted}


def textbook_with(old, new):
    assert TEXTBOOK.count(old) == 1
    return TEXTBOOK.replace(old, new)
