"""Check: grades the student's files in the grader's worker, which never runs them."""

from itertools import count
from pathlib import Path
from typing import Any

from autograder.checking.check import Check
from autograder.data.assignment import FILE_NAME
from autograder.data.errors import UsageError
from autograder.data.submission import load_program
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import checks_for, grade
from autograder.publish.workbench.in_browser import WORK
from autograder.reports import viewer
from autograder.reports.templates import render_template
from autograder.sandbox.browser import folders, page
from autograder.sandbox.browser.runner import WorkerRunner
from autograder.sandbox.browser.ticks import on_tick

ASSIGNMENT = Path("/assignment") / FILE_NAME


def check(files: folders.Parcel, program: str, stage: int | None) -> dict[str, Any]:
    on_tick()
    folders.unpack(files, WORK)
    assignment = load_assignment(ASSIGNMENT)
    done, total = count(), len(checks_for(assignment, stage))

    def progress(now: Check) -> None:
        page.tell(progress={"done": next(done), "total": total, "title": now.title})

    try:
        submission = load_program(WORK / program, whole_folder=True)
    except UsageError as error:
        return {"refusal": str(error)}
    result = grade(submission, assignment, stage=stage, runner=WorkerRunner(), progress=progress)
    first = result.fix_next
    return {
        "result": result.to_dict(replays=False),
        "html": render_template("publish/workbench/site/result.html", result=result, stage=stage),
        "place": first and first.place and first.place._asdict(),
        "replay": first and first.replay and viewer.element(first.replay, "Replay", set()),
    }
