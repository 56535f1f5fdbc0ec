"""Writes the files that cover the whole class, and words what the instructor should know."""

from pathlib import Path

from autograder.classroom.grades import Grade, counted
from autograder.classroom.pages.class_page import Remarks, class_page
from autograder.classroom.pages.feedback import write_feedback
from autograder.classroom.sheets.gradebook import Filled
from autograder.classroom.sheets.grades_csv import grades_csv
from autograder.classroom.sheets.overrides import blank_overrides, excess_warnings
from autograder.classroom.store import FEEDBACK, GRADEBOOK, GRADES, INDEX, OVERRIDES, Store
from autograder.data.files import write_atomically

NAMES_SHOWN = 10


def publish(
    store: Store,
    grades: list[Grade],
    lms: str,
    checks: list[str],
    filled: Filled | None,
    remarks: Remarks,
) -> None:
    """Adds its own warnings to the remarks."""
    warnings = remarks.warnings
    warnings += excess_warnings(grades)
    sheets = {GRADES: grades_csv(grades, checks)} | ({GRADEBOOK: filled.content} if filled else {})
    for name, content in sheets.items():
        if kept := store.write_sheet(name, content):
            warnings.append(
                f"{name} had been edited, so your version is kept as {kept.name}. "
                f"Scores and comments last through a regrade if you put them in {OVERRIDES}."
            )
    if not filled and (store.folder / GRADEBOOK).exists():
        warnings.append(f"{GRADEBOOK} is from an earlier run. Add --gradebook to fill it in again.")
    if not (store.folder / OVERRIDES).exists():
        write_atomically(store.folder / OVERRIDES, blank_overrides(grades))
    if left_out := write_feedback(store, grades, lms):
        warnings.append(f"{lms} can take no feedback file for: {_some(left_out)}.")
    write_atomically(store.folder / INDEX, class_page(grades, remarks, store))


def summary(grades: list[Grade], filled: Filled | None, folder: Path) -> list[str]:
    lines = []
    if review := [grade for grade in grades if grade.review_reason]:
        lines += ["", f"To review ({len(review):,}), and settle in {folder / OVERRIDES}:"]
        lines += [f"  {g.student.label}: {g.review_reason}" for g in review[:NAMES_SHOWN]]
        if len(review) > NAMES_SHOWN:
            lines.append(f"  and {len(review) - NAMES_SHOWN:,} more")
    written = {INDEX: "start here", GRADES: "every score", FEEDBACK: "the students' reports"}
    if filled:
        scale = f", scaled to {' or '.join(sorted(filled.scaled_to))}" if filled.scaled_to else ""
        lines += ["", f"Gradebook: {counted(filled.count, 'grade')} put in {filled.column}{scale}."]
        lines += [f"  {heading}: {_some(names)}" for heading, names in filled.lists().items()]
        written[GRADEBOOK] = "to import into the LMS"
    width = len(str(folder / GRADEBOOK)) + 2
    return [*lines, "", *(f"{folder / name!s:{width}}{use}" for name, use in written.items())]


def _some(names: list[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return "; ".join(names[:NAMES_SHOWN]) + (f"; and {more:,} more" if more > 0 else "")
