"""Grades whoever has no up-to-date result in the output folder."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from autograder.classroom.decisions.desk import Decisions
from autograder.classroom.grades import Grade
from autograder.classroom.intake.students import Student
from autograder.classroom.intake.unpack import read_files
from autograder.classroom.job import Job, Outcome, Settings
from autograder.classroom.store import Record, Store
from autograder.data.errors import SubmissionError


class Runner(Protocol):
    """A Pool or a Cluster."""

    def missing_guards(self) -> list[str]: ...
    def run(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Outcome]]: ...
    def close(self) -> None: ...


@dataclass
class Batch:
    grades: list[Grade] = field(default_factory=list)  # the robot's alone
    unchanged: int = 0


def grade_class(
    students: list[Student],
    settings: Settings,
    decisions: Decisions,
    store: Store,
    runner: Runner,
    advance: Callable[[], None],
) -> Batch:
    """Holds only the files of the jobs under way, and only the marks of those that are done."""
    batch = Batch()
    by_key = {student.key: student for student in students}
    grades: dict[str, Grade] = {}
    rubric = settings.rubric()

    def note(key: str, record: Record) -> None:
        grades[key] = Grade.from_record(by_key[key], record, rubric)
        advance()

    def jobs() -> Iterator[Job]:
        for student in students:
            job = make_job(student, settings, decisions.wanted_file(student))
            record = store.load(student.key)
            same_files = record and record["stamp"]["files"] == job.files_digest()
            if record and same_files and record["stamp"]["settings"] == job.settings_digest():
                batch.unchanged += 1
                note(student.key, record)
                continue
            yield job

    for job, outcome in runner.run(jobs()):
        note(job.key, store.save(job, outcome))
        del job, outcome  # each may hold 50 MB, and the next pair arrives before they are replaced
    batch.grades = [grades[student.key] for student in students]
    return batch


def make_job(student: Student, settings: Settings, wanted: str = "") -> Job:
    try:
        return Job(student.label, student.key, settings, read_files(student.entries), wanted)
    except SubmissionError as error:
        return Job(student.label, student.key, settings, {}, wanted, refusal=str(error))
