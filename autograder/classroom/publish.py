"""Writes the files that cover the whole class, and words what the instructor should know."""

from pathlib import Path

from autograder.classroom.grades import NAMES_SHOWN, Grade, counted, some
from autograder.classroom.pages.class_page import Remarks, class_page
from autograder.classroom.pages.feedback import write_feedback
from autograder.classroom.pages.student_report import report_html
from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets.gradebook import Filled
from autograder.classroom.sheets.grades_csv import grades_csv
from autograder.classroom.store import FEEDBACK, GRADEBOOK, GRADES, INDEX, OVERRIDES, REPORTS, Store
from autograder.data.files import write_atomically


def publish(
    store: Store,
    grades: list[Grade],
    lms: str,
    rubric: Rubric,
    filled: Filled | None,
    remarks: Remarks,
) -> None:
    """Adds its own warnings to the remarks."""
    warnings = remarks.warnings
    sheets = {GRADES: grades_csv(grades, rubric)} | ({GRADEBOOK: filled.content} if filled else {})
    for name, content in sheets.items():
        if kept := store.write_sheet(name, content):
            warnings.append(
                f"{name} had been edited, so your version is kept as {kept.name}. "
                f"Scores and comments last through a regrade if you put them in {OVERRIDES}."
            )
    if not filled and (store.folder / GRADEBOOK).exists():
        warnings.append(f"{GRADEBOOK} is from an earlier run. Add --gradebook to fill it in again.")
    for grade in grades:
        path = store.report_path(grade.student.key)
        report = report_html(store, grade).encode(errors="replace")
        if not path.is_file() or path.read_bytes() != report:
            write_atomically(path, report)
    if left_out := write_feedback(store, grades, lms):
        warnings.append(
            f"{lms} can take no feedback file for: {some(left_out)}. "
            f"Send them their pages from {REPORTS}/."
        )
    write_atomically(store.folder / INDEX, class_page(grades, remarks, store))


def summary(grades: list[Grade], filled: Filled | None, folder: Path, lms: str) -> list[str]:
    lines = []
    if review := [grade for grade in grades if grade.problem]:
        lines += [
            "",
            f"To review ({len(review):,}), in {folder / OVERRIDES} or with `breakout mark`:",
        ]
        lines += [f"  {g.student.label}: {g.problem}" for g in review[:NAMES_SHOWN]]
        if len(review) > NAMES_SHOWN:
            lines.append(f"  and {len(review) - NAMES_SHOWN:,} more")
    if waiting := sum(bool(grade.waiting_for) for grade in grades):
        marks = ", ".join(grades[0].rubric.scoring.by_hand)
        lines += ["", f"Not final until marked by hand ({marks}): {counted(waiting, 'student')}."]
        lines.append(f"  Run `breakout mark {folder}`, or type the marks into {OVERRIDES}.")
    written = {INDEX: "start here", GRADES: "every score", FEEDBACK: "the students' reports"}
    if lms == "Canvas":
        written[FEEDBACK] = "their programs with comments, which say how to see the replays"
    if filled:
        scale = f", scaled to {' or '.join(sorted(filled.scaled_to))}" if filled.scaled_to else ""
        lines += ["", f"Gradebook: {counted(filled.count, 'grade')} put in {filled.column}{scale}."]
        lines += [f"  {heading}: {some(names)}" for heading, names in filled.lists().items()]
        written[GRADEBOOK] = "to import into the LMS"
    width = len(str(folder / GRADEBOOK)) + 2
    return [*lines, "", *(f"{folder / name!s:{width}}{use}" for name, use in written.items())]
