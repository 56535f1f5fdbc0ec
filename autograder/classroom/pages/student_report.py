"""A student's report, drawn from their result and their final score."""

from dataclasses import replace

from autograder.classroom.as_sent import named_as_sent
from autograder.classroom.grades import Grade
from autograder.classroom.job import PROGRAMS, RESULTS
from autograder.classroom.store import Store
from autograder.data.result import Result
from autograder.reports.page import render

NOT_GRADED = "The grader could not finish with this submission."


def report_html(store: Store, grade: Grade, *, for_student: bool = False) -> str:
    """Its commands run in the graded folder or, for the student, beside their own files."""
    key = grade.student.key
    record = store.load(key) or {}
    options = record.get("options", [])
    return render(
        result_of(store, grade),
        title=grade.student.label,
        command_path=grade.entry if for_student else f"{PROGRAMS}/{key}/{grade.entry}",
        command_options=[w.removeprefix(f"{RESULTS}/") if for_student else w for w in options],
        final=grade.final,
        sources=store.sources(key),
        ungraded="" if grade.marks else record.get("refusal") or NOT_GRADED,
    )


def result_of(store: Store, grade: Grade) -> Result:
    """The robot's findings, with each file called what the student called it."""
    record = store.load(grade.student.key)
    if not (record and record["checks"]):
        return Result("", "", ())
    result = named_as_sent(Result.from_dict(record), record.get("sent_as", {}))
    return replace(result, program=grade.file)
