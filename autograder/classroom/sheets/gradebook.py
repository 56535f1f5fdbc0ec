"""Fills in one column of the instructor's own export, and leaves every other byte alone."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.grades import Grade
from autograder.classroom.sheets.grade_column import MOODLE_GRADE, GradeColumn, find_column
from autograder.classroom.sheets.matching import match_students
from autograder.classroom.sheets.roster import (
    BLACKBOARD_TITLE,
    BRIGHTSPACE_TITLE,
    WHO,
    Roster,
    read_roster,
)
from autograder.classroom.sheets.table import Row, read_number, read_table, title_key
from autograder.data.errors import UsageError
from autograder.data.points import number

# What an LMS puts in a cell that awaits its grade. Any other words, such as EX, are a decision.
AWAITING = re.compile(
    r"(?i)-?|(?:needs (?:grading|marking)|in progress|ready to (?:grade|mark)|not yet graded"
    r"|(?:necesita|requiere) calificaci[oó]n|en curso|cijfer vereist|beoordeling vereist"
    r"|benotung erforderlich|note requise|[àa] noter|precisa de nota)(?: ?\(.*\))?"
)


@dataclass(frozen=True)
class Gradebook:
    roster: Roster
    column: GradeColumn


@dataclass
class Filled:
    column: str
    content: bytes = b""
    count: int = 0
    scaled_to: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)  # under review, so left as they were
    not_in_gradebook: list[str] = field(default_factory=list)
    no_submission: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the cell says something like EX, or is locked
    replaced: list[str] = field(default_factory=list)

    def lists(self) -> dict[str, list[str]]:
        """What the instructor should know, by heading."""
        lists = {
            "Not filled in, because they need a review or a mark": self.held,
            "Unmatched: submitted, but not found in the gradebook": self.not_in_gradebook,
            "Unmatched: in the gradebook, but no submission found": self.no_submission,
            "Left as they were": self.kept,
            "An earlier grade was replaced": self.replaced,
        }
        return {heading: names for heading, names in lists.items() if names}


def read_gradebook(path: Path, wanted: str | None) -> Gradebook:
    known = {title_key(title) for title in (*WHO, *MOODLE_GRADE, wanted or "Grade")}

    def is_header(titles: list[str]) -> bool:
        forms = (BLACKBOARD_TITLE, BRIGHTSPACE_TITLE)
        return sum(map(bool, titles)) > 1 and any(
            title in known or any(form.fullmatch(title) for form in forms) for title in titles
        )

    expected = "the students' names or ids, as an LMS exports it"
    roster = read_roster(read_table(path, is_header, expected))
    if not roster.people:
        raise UsageError(f"{path.name} lists no students that can be told by id, e-mail or name.")
    return Gradebook(roster, find_column(roster, wanted))


def fill_gradebook(book: Gradebook, grades: list[Grade], lms: str) -> Filled:
    """Scores are scaled to the gradebook's own maximum. `lms` is where the download came from."""
    roster, column = book.roster, book.column
    filled = Filled(column.title)
    matches = match_students([grade.student for grade in grades], lms, roster)
    values: dict[Row, str] = {}
    unscaled = set()
    for grade in grades:
        if grade.student.identity not in matches:
            filled.not_in_gradebook.append(grade.student.label)
        for person in matches.get(grade.student.identity, []):
            old, score = person.row.cell(column.index), grade.final_score
            if score is None:
                had = "" if AWAITING.fullmatch(old) else f" (still has {old})"
                filled.held.append(person.label + had)
            elif column.is_locked(person.row):
                filled.kept.append(f"{person.label} (locked)")
            elif read_number(old) is None and not AWAITING.fullmatch(old):
                filled.kept.append(f"{person.label} ({old})")
            else:
                if not (top := read_number(column.maximum(person.row))):
                    unscaled.add(number(grade.max_score))
                elif grade.max_score and top != grade.max_score:
                    score *= top / grade.max_score
                    filled.scaled_to.add(number(top))
                new = values[person.row] = number(score).replace(".", column.decimal_mark)
                if read_number(old) not in (None, read_number(new)):
                    filled.replaced.append(f"{person.label} ({old} is now {new})")
    if unscaled:
        filled.warnings.append(
            f"{roster.table.name} gives no maximum for {column.title}, so the scores are out of "
            f"{' or '.join(sorted(unscaled))}. Check that the LMS's are too, before you import."
        )
    matched = {person.row for people in matches.values() for person in people}
    filled.no_submission = [person.label for person in roster.people if person.row not in matched]
    filled.content = roster.table.with_cells(column.index, values)
    filled.count = len(values)
    return filled
