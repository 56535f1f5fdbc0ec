"""overrides.csv: the instructor's own scores and comments. It is written once, then only read."""

from collections.abc import Iterable
from pathlib import Path

from autograder.classroom.grades import Grade, Override, number
from autograder.classroom.register import NotFoundError, Register
from autograder.classroom.sheets.table import (
    Row,
    Table,
    read_number,
    read_table,
    title_key,
    without_guard,
    write_table,
)
from autograder.data.errors import UsageError, suggest

COLUMNS = ("student", "score", "comment", "file", "identity")
PRIVATE = "notes"  # a column for the instructor's eyes alone


def blank_overrides(grades: list[Grade]) -> bytes:
    """Everyone, with the review list first."""
    ordered = sorted(grades, key=lambda grade: grade.status != "review")
    students = [grade.student for grade in ordered]
    return write_table([COLUMNS, *([s.label, "", "", "", s.identity] for s in students)])


def read_overrides(
    path: Path, register: Register, checks: Iterable[str]
) -> tuple[dict[str, Override], list[str]]:
    """Return the overrides by student's key, and a warning for each row that fits nobody."""
    if not path.exists() or not path.stat().st_size:
        return {}, []
    table = read_table(path, lambda titles: "student" in titles, "a `student` column")
    columns = _columns(table, [*COLUMNS, PRIVATE, *checks])
    overrides: dict[str, Override] = {}
    warnings = []
    for row in table.rows:
        cells = {}
        for column, cell in zip([*columns, *[""] * len(row.text)], row.cells(), strict=False):
            if cell and not column:
                raise table.error(row, f"{cell!r} is under no title. Is a comma not in quotes?")
            if cell and column != PRIVATE:
                cells[column] = without_guard(cell)
        name, identity = cells.pop("student", ""), cells.pop("identity", "")
        if not cells:
            continue
        try:
            key = register.find(name, identity).key
        except NotFoundError as problem:
            warnings.append(str(table.error(row, f"{name!r} {problem}, so the row is not used.")))
            continue
        comment, file = cells.pop("comment", ""), cells.pop("file", "")
        points = {column: _points(table, row, column, cell) for column, cell in cells.items()}
        override = Override(points.pop("score", None), points, comment, file)
        if overrides.setdefault(key, override) != override:
            raise table.error(row, f"{name} already has a different row. Keep one.")
    return overrides, warnings


def excess_warnings(grades: list[Grade]) -> list[str]:
    """Bonus points are allowed, but so many are more often a slip."""
    return [
        f"Your override gives {grade.student.label} {number(grade.score)}, "
        f"above the maximum of {number(grade.max_score)}."
        for grade in grades
        if (grade.score or 0) > grade.max_score
    ]


def _columns(table: Table, known: list[str]) -> list[str]:
    names = {title_key(name): name for name in known} | {"comments": "comment", "": ""}
    columns: list[str] = []
    for title in table.header:
        name = names.get(title_key(title))
        if name is None:
            raise UsageError(f"{table.name} cannot have a column {title}. {suggest(title, known)}")
        if name and name in columns:
            raise UsageError(f"{table.name} has two columns called {name}.")
        columns.append(name)
    return columns


def _points(table: Table, row: Row, column: str, cell: str) -> float:
    points = None if cell.startswith("+") else read_number(cell)  # +5 might mean five more
    if points is None:
        raise table.error(row, f"{column} needs points, such as 87.5, but got {cell!r}.")
    return points
