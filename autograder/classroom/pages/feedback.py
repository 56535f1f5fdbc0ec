"""feedback.zip: what each student gets back, named so that the LMS hands it to them."""

from collections.abc import Iterator

from autograder.classroom.grades import Grade
from autograder.classroom.pages.canvas_feedback import canvas_feedback
from autograder.classroom.pages.student_report import report_html
from autograder.classroom.store import FEEDBACK, Store
from autograder.data.files import replacing
from autograder.data.zips import write_zip


def write_feedback(store: Store, grades: list[Grade], lms: str) -> list[str]:
    """Return the students for whom the LMS has no place to put a file."""
    left_out = []

    def members() -> Iterator[tuple[str, bytes]]:
        for grade in grades:
            files = canvas_feedback(store, grade) if lms == "Canvas" else _report(store, grade, lms)
            if not files:
                left_out.append(grade.student.label)
            yield from files.items()

    with replacing(store.folder / FEEDBACK) as temporary:
        write_zip(temporary, members())
    return left_out


def _report(store: Store, grade: Grade, lms: str) -> dict[str, bytes]:
    student = grade.student
    if lms == "Moodle" and not student.feedback_path:
        return {}
    report = report_html(store, grade, for_student=True).encode(errors="replace")
    return {student.feedback_path or f"{student.key}.html": report}
