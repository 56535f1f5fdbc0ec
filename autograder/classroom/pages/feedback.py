"""feedback.zip: each student's report, named so that the LMS hands it back to them."""

from autograder.classroom.grades import Grade
from autograder.classroom.pages.student_report import report_html
from autograder.classroom.store import FEEDBACK, Store
from autograder.data.files import replacing
from autograder.data.zips import write_zip


def write_feedback(store: Store, grades: list[Grade], lms: str) -> list[str]:
    """Return the students for whom the LMS has no place to put a file."""
    needs_path = lms in ("Canvas", "Moodle")
    members = (
        (
            grade.student.feedback_path or f"{grade.student.key}.html",
            report_html(store, grade, for_student=True).encode(errors="replace"),
        )
        for grade in grades
        if grade.student.feedback_path or not needs_path
    )
    with replacing(store.folder / FEEDBACK) as temporary:
        write_zip(temporary, members)
    return [g.student.label for g in grades if needs_path and not g.student.feedback_path]
