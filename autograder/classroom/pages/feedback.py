"""feedback.zip: each student's report, named so that the LMS hands it back to them."""

import re

from autograder.classroom.grades import Grade, number
from autograder.classroom.job import PROGRAMS, RESULTS
from autograder.classroom.pages.notices import with_notice
from autograder.classroom.store import FEEDBACK, Store
from autograder.data.files import replacing
from autograder.data.zips import write_zip


def write_feedback(store: Store, grades: list[Grade], lms: str) -> list[str]:
    """Return the students for whom the LMS has no place to put a file."""
    needs_path = lms in ("Canvas", "Moodle")
    members = (
        (
            grade.student.feedback_path or f"{grade.student.key}.html",
            _for_student(store.report_path(grade.student.key).read_text("utf-8"), grade).encode(),
        )
        for grade in grades
        if grade.student.feedback_path or not needs_path
    )
    with replacing(store.folder / FEEDBACK) as temporary:
        write_zip(temporary, members)
    return [g.student.label for g in grades if needs_path and not g.student.feedback_path]


def _for_student(report: str, grade: Grade) -> str:
    # A student runs the report's commands on their own copies of these files.
    report = report.replace(f"{PROGRAMS}/{grade.student.key}/", "")
    report = re.sub(rf"(--assignment \S*?){RESULTS}/", r"\1", report)
    paragraphs = [grade.override.comment] if grade.override.comment else []
    heading = "From your instructor"
    if grade.review_reason:
        heading = "This is not your final grade"
        paragraphs.insert(0, "A person still has to look at your submission.")
    elif grade.is_overridden:
        score = f"{number(grade.score)} of {number(grade.max_score)}"
        paragraphs.insert(0, f"Your score is {score}. It replaces the automatic result below.")
    return with_notice(report, heading, paragraphs) if paragraphs else report
