"""Tries an assignment on programs whose right verdicts are known."""

import re
from pathlib import Path
from typing import NamedTuple

from autograder.data.assignment import Assignment
from autograder.data.belongings import list_folder
from autograder.data.errors import SubmissionError, UsageError, suggest
from autograder.data.submission import load_submission
from autograder.grading.grader import grade

FAILS = re.compile(r"(?im)^[ \t]*#[ \t]*fails:(.*)")


class Outcome(NamedTuple):
    failed: list[str]
    surprises: list[str]  # a sentence for each


def programs_in(folder: Path) -> list[Path]:
    """Each .py file is a program, and so is each folder that holds one."""
    if folder.is_file():
        return [folder]
    if not folder.is_dir():
        raise UsageError(f"There is no folder or program called {folder}.")
    found = [
        path
        for path in sorted(list_folder(folder))
        if (any(path.rglob("*.py")) if path.is_dir() else path.suffix.lower() == ".py")
    ]
    if not found:
        raise UsageError(f"There are no programs in {folder}.")
    return found


def rehearse(path: Path, assignment: Assignment, *, should_pass: bool) -> Outcome:
    try:
        submission = load_submission(path)
    except SubmissionError as error:
        return Outcome([], [str(error)])
    result = grade(submission, assignment, diagnose=False)
    failed = [check.id for check in result.binding if check.status == "fail"]
    comments = FAILS.findall(submission.sources[submission.entry])
    named = [] if should_pass else re.findall(r"\w+", " ".join(comments).lower())
    surprises = [
        f"There is no check {name}. {suggest(name, assignment.points)}"
        for name in named
        if name not in assignment.points
    ]
    for check in result.checks:
        if should_pass:
            is_surprise = check.status != "pass" and any(check is c for c in result.binding)
        else:
            is_surprise = check.status == "review" or (check.id in named and check.status != "fail")
        if is_surprise:
            surprises.append(f"{check.id}, {check.status}: {check.message}")
    if not (should_pass or failed or surprises):
        surprises.append("It should fail a check.")
    return Outcome(failed, surprises)
