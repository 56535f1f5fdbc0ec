import pytest

from autograder.classroom import run
from autograder.classroom.job import run_job
from autograder.cli import main
from autograder.grading import grader
from tests.classroom.grading import write_quick_assignment

REAL_GRADE = grader.grade
KNOWN_RESULTS = {}


def grade_once(submission, assignment):
    key = repr((list(submission.sources.values()), assignment))
    if key not in KNOWN_RESULTS:
        KNOWN_RESULTS[key] = REAL_GRADE(submission, assignment)
    return KNOWN_RESULTS[key]


class Command:
    """`breakout grade`, with its jobs run in this process and no program played twice."""

    def __init__(self, folder, capsys):
        self.out = folder / "graded"
        self.assignment = write_quick_assignment(folder)
        self.guards = []
        self._capsys = capsys

    def __call__(self, source, *options):
        self.graded = []
        arguments = [source, "--out", self.out, "--assignment", self.assignment, *options]
        self.arguments = ["grade", *map(str, arguments)]
        status = main(self.arguments)
        self.said = "".join(self._capsys.readouterr())
        return status

    def missing_guards(self):
        return self.guards

    def run(self, jobs):
        for job in jobs:
            self.graded.append(job.student)
            yield job, run_job(job)

    def close(self):
        pass


@pytest.fixture
def grade(tmp_path, monkeypatch, capsys):
    command = Command(tmp_path, capsys)
    monkeypatch.setattr(run, "Pool", lambda size: command)
    monkeypatch.setattr(grader, "grade", grade_once)
    return command
