"""feedback.zip: each student's report, named so that the LMS hands it back to them."""

import re
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from autograder.classroom.grades import Grade, number
from autograder.classroom.job import PROGRAMS, RESULTS
from autograder.classroom.pages.notices import with_notice
from autograder.classroom.store import FEEDBACK, Store
from autograder.data.files import replacing


def write_feedback(store: Store, grades: list[Grade], lms: str) -> list[str]:
    """Return the students for whom the LMS has no place to put a file."""
    left_out = []
    with replacing(store.folder / FEEDBACK) as temporary, ZipFile(temporary, "w") as archive:
        for grade in grades:
            student = grade.student
            if lms in ("Canvas", "Moodle") and not student.feedback_path:
                left_out.append(student.label)
                continue
            member = ZipInfo(student.feedback_path or f"{student.key}.html")
            member.external_attr = 0o644 << 16
            report = store.report_path(student.key).read_text("utf-8")
            archive.writestr(member, _for_student(report, grade), ZIP_DEFLATED, compresslevel=3)
    return left_out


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
