"""grades.csv: a row for each student, and a column for each check and each mark by hand."""

from collections.abc import Iterator

from autograder.classroom.grades import Grade
from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets.table import write_table
from autograder.data.points import number
from autograder.data.scoring import SHEET_COLUMNS

FIRST = ("student", "score", "max_score", "status")
LAST = ("file", "reason", "comment", "grader_score", "assignment", "lms_id", "email", "late")
ADDED = ("section", "late_penalty", "sum")  # after the others, for scripts that count columns


def grades_csv(grades: list[Grade], rubric: Rubric) -> bytes:
    """The rubric's checks have a column even if nobody could be graded."""
    checks = [*rubric.points, *(check for grade in grades for check in grade.marks)]
    return write_table(_rows(grades, list(dict.fromkeys(checks)), list(rubric.scoring.by_hand)))


def check_title(check: str) -> str:
    """`score` is the total, so the extension of that name is `score_check`."""
    return f"{check}_check" if check in SHEET_COLUMNS else check


def _rows(grades: list[Grade], checks: list[str], by_hand: list[str]) -> Iterator[list[str]]:
    yield [*FIRST, *map(check_title, checks), *by_hand, *LAST, *ADDED]
    for grade in grades:
        student = grade.student
        is_late = grade.days_late != 0 if grade.rubric.late else student.late
        yield [
            student.label,
            number(grade.score),
            number(grade.max_score),
            grade.status,
            *(_points(grade, check) for check in checks),
            *(number(grade.by_hand(name)) for name in by_hand),
            grade.file,
            grade.review_reason or grade.note,
            grade.override.comment,
            number(grade.grader_score) if grade.marks and grade.final.has_sum else "",
            grade.assignment,
            student.lms_id,
            student.email,
            "late" if is_late else "",
            student.section,
            number(grade.late_penalty or None) if grade.override.score is None else "",
            grade.final.sum_in_words,
        ]


def _points(grade: Grade, check: str) -> str:
    return number(grade.points(check)) or ("review" if check in grade.undecided else "")
