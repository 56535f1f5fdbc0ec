"""grades.csv: a row for each student, and a column for each check."""

from collections.abc import Iterator

from autograder.classroom.grades import Grade, number
from autograder.classroom.sheets.table import write_table

FIRST = ("student", "score", "max_score", "status")
LAST = ("file", "reason", "comment", "grader_score", "assignment", "lms_id", "email", "late")


def grades_csv(grades: list[Grade], usual_checks: list[str]) -> bytes:
    """`usual_checks` have a column even if nobody could be graded."""
    checks = [*usual_checks, *(check for grade in grades for check in grade.marks)]
    return write_table(_rows(grades, list(dict.fromkeys(checks))))


def _rows(grades: list[Grade], checks: list[str]) -> Iterator[list[str]]:
    yield [*FIRST, *checks, *LAST]
    for grade in grades:
        student = grade.student
        yield [
            student.label,
            number(grade.score),
            number(grade.max_score),
            grade.status,
            *(_points(grade, check) for check in checks),
            grade.file,
            grade.review_reason or grade.note,
            grade.override.comment,
            number(grade.grader_score) if grade.is_overridden and grade.marks else "",
            grade.assignment,
            student.lms_id,
            student.email,
            "late" if student.late else "",
        ]


def _points(grade: Grade, check: str) -> str:
    return number(grade.points(check)) or ("review" if check in grade.undecided else "")
