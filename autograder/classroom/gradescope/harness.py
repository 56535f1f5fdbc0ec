"""Grades the one submission in Gradescope's folders."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from autograder.classroom.batch import make_job
from autograder.classroom.gradescope.results import gradescope_results
from autograder.classroom.intake.entries import list_directory
from autograder.classroom.intake.students import Student
from autograder.classroom.job import Outcome, choose_settings, fault
from autograder.classroom.pool import Worker
from autograder.data.files import write_atomically

FORMAT = 1
SETTINGS = "settings.json"
SECONDS = 480  # at 600, Gradescope gives a zero with no word of why
NOBODY = 65534


def grade_submission(root: Path) -> None:
    started = time.monotonic()
    saved = json.loads((root / "source" / SETTINGS).read_bytes())
    assignment = saved["assignment_file"] and str(root / "source" / saved["assignment_file"])
    settings = choose_settings(assignment or saved["preset"], saved["extensions"])

    def write(outcome: Outcome) -> None:
        results = gradescope_results(outcome, time.monotonic() - started)
        write_atomically(root / "results" / "results.json", json.dumps(results))

    # So that there is a valid result even if this process is killed.
    write(Outcome(doubt="The grader was stopped before it finished."))
    (root / "submission").mkdir(exist_ok=True)
    student = Student("", entries=list(list_directory(root / "submission")), key="submission")
    job = make_job(student, settings)
    with closing(Worker(prepare=_give_up_root)) as worker:
        worker.begin(job)
        if worker.pipe.poll(saved["seconds"]):
            outcome = worker.finish() or fault(job, "its process died")
        else:
            outcome = Outcome(doubt=f"Grading did not finish within {saved['seconds']} seconds.")
    write(outcome)


def _give_up_root() -> None:
    """Then, even where the kernel's guards are missing, a program cannot write its own results."""
    from autograder.sandbox.isolation import missing_guards

    if sys.platform != "win32" and os.geteuid() == 0:
        if _nobody_can_grade():
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)
        else:
            print("Grading as root: no other user can run this Python.", flush=True)
    for sentence in missing_guards():
        print(f"Missing guard: {sentence}", flush=True)  # only staff see what is printed


def _nobody_can_grade() -> bool:
    trial = [
        sys.executable,
        "-c",
        "import autograder.grading.grader, tempfile; tempfile.TemporaryFile()",
    ]
    try:
        subprocess.run(
            trial, user=NOBODY, group=NOBODY, extra_groups=[], capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return False
    return True
