"""Fills in one column of the instructor's own Canvas or Moodle file."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.grades import Grade, number
from autograder.classroom.sheets.roster import Person, identity_columns, match_students, read_people
from autograder.classroom.sheets.table import Row, Table, read_number, read_table, title_key
from autograder.data.errors import UsageError, suggest

# Moodle translates its titles. For another language, --column names this one.
MOODLE_GRADE = (
    "Grade", "Bewertung", "Note", "Calificación", "Nota", "Valutazione", "Cijfer", "Ocena", "Betyg",
)  # fmt: skip
MOODLE_UNLOCKED = "Grade can be changed"
# Canvas ends an assignment's title with its id; Moodle's gradebook, with "(Real)".
ASSIGNMENT_TITLE = re.compile(r".*\((?:[0-9]+|Real)\)")


@dataclass(frozen=True)
class Gradebook:
    table: Table
    lms: str  # whose ids it holds: "Canvas", "Moodle" or ""
    column: int
    people: list[Person]
    points_possible: str  # Canvas has one figure for the column; Moodle, one in each row
    maximum_column: int | None
    unlocked_column: int | None

    def maximum(self, row: Row) -> str:
        if self.maximum_column is None:
            return self.points_possible
        return row.cell(self.maximum_column)

    def is_locked(self, row: Row) -> bool:
        return self.unlocked_column is not None and row.cell(self.unlocked_column).lower() == "no"


@dataclass
class Filled:
    column: str
    content: bytes = b""
    count: int = 0
    scaled_to: set[str] = field(default_factory=set)
    held: list[str] = field(default_factory=list)  # under review, so left as they were
    not_in_gradebook: list[str] = field(default_factory=list)
    no_submission: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the cell says something like EX, or is locked
    replaced: list[str] = field(default_factory=list)

    def lists(self) -> dict[str, list[str]]:
        """What the instructor should know, by heading."""
        lists = {
            "Not filled in, because they need review": self.held,
            "Unmatched: submitted, but not found in the gradebook": self.not_in_gradebook,
            "Unmatched: in the gradebook, but no submission found": self.no_submission,
            "Left as they were": self.kept,
            "An earlier grade was replaced": self.replaced,
        }
        return {heading: names for heading, names in lists.items() if names}


def read_gradebook(path: Path, wanted: str | None) -> Gradebook:
    grade_titles = {title_key(title) for title in (*MOODLE_GRADE, wanted or "Grade")}

    def is_header(titles: list[str]) -> bool:
        names_people = {"student", "identifier", "email address"}.intersection(titles)
        return len(titles) > 1 and bool(names_people or grade_titles.intersection(titles))

    table = read_table(path, is_header, "Canvas's Student and ID, or Moodle's Identifier and Grade")
    lms, people = read_people(table)
    if not people:
        raise UsageError(f"{path.name} lists no students that can be told by id, e-mail or name.")
    column = _named_column(table, wanted) if wanted else _likely_column(table, lms)
    if column in identity_columns(table):
        raise UsageError(f"{table.header[column]} says who the students are. Name another column.")
    points_rows = [
        row for row in table.rows[:5] if "points possible" in map(title_key, row.cells())
    ]
    possible = points_rows[0].cell(column) if points_rows else ""
    maxima = table.column("Maximum grade", "Scale")
    if maxima is None and lms == "Moodle" and table.column("Identifier") is None:
        maxima = column + 1  # its place in every language
    book = Gradebook(table, lms, column, people, possible, maxima, table.column(MOODLE_UNLOCKED))
    has_maxima = any(book.maximum(person.row) for person in people)
    for person in people:
        maximum = book.maximum(person.row)
        if has_maxima and read_number(maximum) is None:
            raise table.error(
                points_rows[0] if maxima is None else person.row,
                f"{table.header[column]} is not graded in points: its maximum is {maximum!r}.",
            )
    return book


def fill_gradebook(book: Gradebook, grades: list[Grade], lms: str) -> Filled:
    """Scores are scaled to the gradebook's own maximum. `lms` is where the download came from."""
    filled = Filled(book.table.header[book.column])
    matches = match_students([grade.student for grade in grades], lms, book.people, book.lms)
    values: dict[Row, str] = {}
    for grade in grades:
        if grade.student.key not in matches:
            filled.not_in_gradebook.append(grade.student.label)
        for person in matches.get(grade.student.key, []):
            old = person.row.cell(book.column)
            if grade.final_score is None:
                filled.held.append(person.name + (f" (still has {old})" if old else ""))
            elif book.is_locked(person.row):
                filled.kept.append(f"{person.name} (locked)")
            elif old not in ("", "-") and read_number(old) is None:
                filled.kept.append(f"{person.name} ({old})")
            else:
                new = values[person.row] = _scaled(grade, book.maximum(person.row), filled)
                if read_number(old) not in (None, read_number(new)):
                    filled.replaced.append(f"{person.name} ({old} is now {new})")
    matched = {person.row for people in matches.values() for person in people}
    filled.no_submission = [person.name for person in book.people if person.row not in matched]
    filled.content = book.table.with_cells(book.column, values)
    filled.count = len(values)
    return filled


def _scaled(grade: Grade, maximum: str, filled: Filled) -> str:
    score, top = grade.final_score or 0, read_number(maximum)
    if top and grade.max_score and top != grade.max_score:
        score *= top / grade.max_score
        filled.scaled_to.add(number(top))
    return number(score).replace(".", "," if "," in maximum else ".")


def _named_column(table: Table, wanted: str) -> int:
    titles = list(map(title_key, table.header))
    for form in (titles, [re.sub(r"^assignment: | \(\w+\)$", "", title) for title in titles]):
        if form.count(title_key(wanted)) == 1:
            return form.index(title_key(wanted))
    raise UsageError(
        f"{table.name} does not have exactly one column {wanted}. {suggest(wanted, table.header)}"
    )


def _likely_column(table: Table, lms: str) -> int:
    if lms == "Moodle" and (column := table.column(*MOODLE_GRADE)) is not None:
        return column
    titles = dict(enumerate(table.header))
    assignments = [n for n, title in titles.items() if ASSIGNMENT_TITLE.fullmatch(title)]
    # Canvas adds read-only totals for each group of assignments, and a group may be "Breakout".
    named = [n for n in assignments or titles if "breakout" in titles[n].lower()]
    if len(named or assignments) == 1:
        return (named or assignments)[0]
    choices = ", ".join(titles[n] for n in named or assignments or titles)
    raise UsageError(f"Say with --column which column of {table.name} to fill in: {choices}.")
