"""Finds the column of a gradebook that is to be filled in, and what it is out of."""

import re
from dataclasses import dataclass

from autograder.classroom.sheets.roster import BLACKBOARD_TITLE, BRIGHTSPACE_TITLE, Roster
from autograder.classroom.sheets.table import Row, Table, read_number, title_key
from autograder.data.errors import UsageError, suggest

# Moodle translates its titles. For another language, --column names this one.
MOODLE_GRADE = (
    "Grade", "Bewertung", "Note", "Calificación", "Nota", "Valutazione", "Cijfer", "Ocena", "Betyg",
)  # fmt: skip
NO = {"no", "nein", "nee", "non", "não", "nie", "nej", "nei"}
# Canvas ends an assignment's title with its id; Moodle's gradebook, with "(Real)".
PLAIN_TITLE = re.compile(r"(?i)(?:assignment: )?(?P<title>.*?) ?\((?:[0-9]+|real)\)")
NOT_POINTS = re.compile(r"(?i)percentage|letter|text|complete/incomplete|passfail|selectbox")
ROWS_SAMPLED = 20


@dataclass(frozen=True)
class GradeColumn:
    index: int
    title: str
    points_possible: str  # most systems have one figure for the column
    maxima: int | None  # Moodle has one in each row
    unlocked: int | None
    decimal_mark: str

    def maximum(self, row: Row) -> str:
        return self.points_possible if self.maxima is None else row.cell(self.maxima)

    def is_locked(self, row: Row) -> bool:
        return self.unlocked is not None and row.cell(self.unlocked).lower() in NO


def find_column(roster: Roster, wanted: str | None) -> GradeColumn:
    table = roster.table
    index = _named_column(table, wanted) if wanted else _likely_column(roster)
    title = table.header[index]
    if index in roster.identity_columns:
        raise UsageError(f"{title} says who the students are. Name another column.")
    maxima, unlocked = table.column("Maximum grade", "Scale"), table.column("Grade can be changed")
    is_translated = roster.lms == "Moodle" and table.column("Identifier") is None
    if (
        maxima is None
        and is_translated
        and len({p.row.cell(index + 1) for p in roster.people}) == 1
    ):
        maxima, unlocked = index + 1, index + 2  # their places in every language
    possible, points_row = _points_possible(roster, index)
    first = roster.people[0].row
    mark = _decimal_mark(table, possible if maxima is None else first.cell(maxima))
    column = GradeColumn(index, title, possible, maxima, unlocked, mark)
    if any(column.maximum(person.row) for person in roster.people):
        for person in roster.people:
            if read_number(maximum := column.maximum(person.row)) is None:
                problem = f"{title} is not graded in points: its maximum is {maximum!r}."
                row = points_row if maxima is None else person.row
                raise table.error(row, problem) if row else UsageError(problem)
    return column


def _points_possible(roster: Roster, index: int) -> tuple[str, Row | None]:
    title = roster.table.header[index]
    if match := BLACKBOARD_TITLE.fullmatch(title) or BRIGHTSPACE_TITLE.fullmatch(title):
        if NOT_POINTS.fullmatch(match["kind"]):
            raise UsageError(
                f"{title} is not graded in points. Have {roster.lms} show it as a score, "
                "and export it again."
            )
        return match["maximum"], None
    for row in roster.table.rows[:5]:
        # In another language, it is the number above Canvas's first student.
        is_above = roster.lms == "Canvas" and row.start < roster.people[0].row.start
        if "points possible" in map(title_key, row.cells()) or (
            is_above and read_number(row.cell(index))
        ):
            return row.cell(index), row
    return "", None


def _decimal_mark(table: Table, maximum: str) -> str:
    """As the maximum is written, or else as the sheet's other grades are."""
    cells = [maximum, *(cell for row in table.rows[:ROWS_SAMPLED] for cell in row.cells())]
    marks = (match[1] for cell in cells if (match := re.fullmatch("[0-9]+([.,])[0-9]{1,2}", cell)))
    return next(marks, "," if "," in maximum else ".")


def _assignment(title: str) -> str | None:
    """The assignment's own name, if this is the title that a system gives to its column."""
    forms = (BLACKBOARD_TITLE, BRIGHTSPACE_TITLE, PLAIN_TITLE)
    match = next(filter(None, (form.fullmatch(title) for form in forms)), None)
    # Blackboard's totals are out of "up to 100".
    is_total = match and not match.groupdict().get("maximum", "0")[0].isdigit()
    return match["title"] if match and not is_total else None


def _named_column(table: Table, wanted: str) -> int:
    for titles in (table.header, [_assignment(title) or "" for title in table.header]):
        keys = list(map(title_key, titles))
        if keys.count(title_key(wanted)) == 1:
            return keys.index(title_key(wanted))
    raise UsageError(
        f"{table.name} does not have exactly one column {wanted}. {suggest(wanted, table.header)}"
    )


def _likely_column(roster: Roster) -> int:
    table = roster.table
    if roster.lms == "Moodle" and (column := table.column(*MOODLE_GRADE)) is not None:
        return column
    titles = {n: title for n, title in enumerate(table.header) if n not in roster.identity_columns}
    assignments = {n: name for n in titles if (name := _assignment(titles[n])) is not None}
    # Canvas adds read-only totals for each group of assignments, and a group may be "Breakout".
    named = [n for n, name in (assignments or titles).items() if "breakout" in name.lower()]
    if len(likely := named or list(assignments)) == 1:
        return likely[0]
    choices = ", ".join(titles[n] for n in likely or titles)
    raise UsageError(f"Say with --column which column of {table.name} to fill in: {choices}.")
