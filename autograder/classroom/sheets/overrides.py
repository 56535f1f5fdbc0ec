"""overrides.csv: the instructor's own scores and comments. We only ever add rows to it."""

import csv
import io
import re
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from autograder.classroom.intake.students import Student
from autograder.classroom.register import NotFoundError, Register
from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets.grades_csv import check_title
from autograder.classroom.sheets.table import (
    Row,
    Table,
    as_text,
    read_number,
    read_table,
    title_key,
    without_guard,
    write_table,
)
from autograder.data.errors import UsageError
from autograder.data.points import read_amount

CHECKED = "checked"  # any change to it says that the row has been looked at again
PRIVATE = "notes"  # a column for the instructor's eyes alone
WORDS = ("student", "identity", "comment", "file", CHECKED, PRIVATE)
FIGURES = ("score", "game_score", "adjust", "days_late")
SYNONYMS = {"comments": "comment", "note": PRIVATE}
NEAR_MISS = 0.75  # as difflib measures it: one slip in a word of four letters
PROGRAM_NAME = re.compile(r"(?is).*\.(?:pyw?|txt)|\S*breakout\S*")

Decided = dict[str, Any]  # a row's values, by the `what` of the entry that each stands for


@dataclass
class Sheet:
    decided: dict[str, Decided] = field(default_factory=dict)  # by student's key
    warnings: list[str] = field(default_factory=list)


def blank_overrides(students: list[Student], rubric: Rubric) -> bytes:
    by_hand = list(rubric.scoring.by_hand)
    titles = ["student", "score", "comment", "file", "adjust", *by_hand]
    titles += ["game_score"] * bool(by_hand or rubric.late) + ["days_late"] * bool(rubric.late)
    titles += [CHECKED, "identity"]
    return write_table([titles, *(_blank_row(student, titles) for student in students)])


def with_rows_for(students: list[Student], path: Path, register: Register) -> bytes | None:
    """Return the file with a row for each of these who has none, in the form that it has."""
    table = _read(path)
    titles = list(map(title_key, table.header))
    listed = set()
    for row in table.rows:
        cells = dict(zip(titles, map(without_guard, row.cells()), strict=False))
        with suppress(NotFoundError):
            listed.add(register.find(cells.get("student", ""), cells.get("identity", "")).key)
    rows = [map(as_text, _blank_row(s, titles)) for s in students if s.key not in listed]
    if not rows:
        return None
    line_end = next((end for end in ("\r\n", "\n", "\r") if end in table.text), "\r\n")
    text = io.StringIO(newline="")
    text.write(table.text.rstrip("\r\n\x1a") + line_end)
    csv.writer(text, delimiter=table.separator, lineterminator=line_end).writerows(rows)
    whole = text.getvalue()
    if whole.isascii() or not table.text.isascii():
        with suppress(UnicodeEncodeError):
            return whole.encode(table.encoding)
    return whole.encode("utf-8-sig", errors="replace")  # the one form in which Excel reads any name


def read_overrides(path: Path, register: Register, rubric: Rubric) -> Sheet:
    sheet = Sheet()
    if not path.exists() or not path.stat().st_size:
        return sheet
    table = _read(path)
    columns = _columns(table, rubric)
    if unused := [
        title for title, what in zip(table.header, columns, strict=True) if title and not what
    ]:
        sheet.warnings.append(f"These columns of {table.name} are not used: {', '.join(unused)}.")
    for row in table.rows:
        _refuse_stray_separator(table, row, columns)
        cells = {
            what: without_guard(cell)
            for what, cell in zip(columns, row.cells(), strict=False)
            if cell and what not in ("", PRIVATE)
        }
        name, identity = cells.pop("student", ""), cells.pop("identity", "")
        if not cells:
            continue
        try:
            key = register.find(name, identity).key
        except NotFoundError as problem:
            sheet.warnings.append(
                str(table.error(row, f"{name!r} {problem}, so the row is not used."))
            )
            continue
        decided = {what: _value(table, row, what, cell) for what, cell in cells.items()}
        if sheet.decided.setdefault(key, decided) != decided:
            raise table.error(row, f"{name} already has a different row. Keep one.")
    return sheet


def _read(path: Path) -> Table:
    return read_table(path, lambda titles: "student" in titles, "a `student` column")


def _blank_row(student: Student, titles: list[str]) -> list[str]:
    known = {"student": student.label, "identity": student.identity}
    return [known.get(title, "") for title in titles]


def _columns(table: Table, rubric: Rubric) -> list[str]:
    """Say what each column holds. Empty for one of the instructor's own."""
    known = {title: title for title in (*WORDS, *FIGURES)} | SYNONYMS
    known |= {check_title(check): f"check:{check}" for check in rubric.points}
    known |= {name: f"by_hand:{name}" for name in rubric.scoring.by_hand}
    by_key = {title_key(title): what for title, what in known.items()}
    columns = [by_key.get(title_key(title), "") for title in table.header]
    for title, what in zip(table.header, columns, strict=True):
        if what and what != PRIVATE and columns.count(what) > 1:
            raise UsageError(f"{table.name} has two columns called {title}.")
        if title and not what and (meant := _near_miss(title, known, columns)):
            raise UsageError(
                f"{table.name} cannot have a column {title}. Did you mean {meant}? "
                "If the column is your own, give it a less similar title."
            )
    return columns


def _near_miss(title: str, known: dict[str, str], columns: list[str]) -> str:
    """Beside `student`, a title such as "student id" is no slip for it."""
    key = title_key(title)
    ratio, meant = max(
        (SequenceMatcher(None, key, title_key(other)).ratio(), other)
        for other, what in known.items()
        if what != PRIVATE and not (what in columns and title_key(other) in key.split())
    )
    return meant if ratio >= NEAR_MISS else ""


def _refuse_stray_separator(table: Table, row: Row, columns: list[str]) -> None:
    """A comma that was typed without quotes pushes the rest of its row along."""
    cells, raw = row.cells(), row.raw_cells()
    for title, cell in zip([*table.header, *[""] * len(cells)], cells, strict=False):
        if cell and not title:
            raise table.error(row, f"{cell!r} is under no title. Is a comma not in quotes?")
    at = columns.index("comment") if "comment" in columns else len(cells)
    if at + 1 >= len(cells) or not (cells[at] and cells[at + 1]) or raw[at].endswith('"'):
        return
    # Prose has a space after its commas. A row does so only if it has one after all of them.
    spaced = [cell.startswith(" ") for cell in raw[1 : at + 2]]
    is_prose = row.separator in ",;" and spaced[-1] and not any(spaced[:-1])
    if is_prose or (columns[at + 1] == "file" and not PROGRAM_NAME.fullmatch(cells[at + 1])):
        raise table.error(
            row,
            f"{cells[at + 1]!r} is under {table.header[at + 1]}, but looks like the rest of the "
            f'comment. If so, put all of the comment in quotes: "{raw[at].strip()}{row.separator}'
            f'{raw[at + 1]}".',
        )


def _value(table: Table, row: Row, what: str, cell: str) -> str | float:
    if what in WORDS:
        return cell
    if what == "adjust":
        value: str | float | None = read_amount(cell)
        needs = "points or a percentage, such as -4, +2 or -10%"
    else:
        value = None if cell.startswith("+") else read_number(cell)  # +5 might mean five more
        needs = "a number of days" if what == "days_late" else "points, such as 87.5"
    if value is None:
        advice = " To add or take away, use a column `adjust`." * (
            what != "adjust" and cell[0] in "+-"
        )
        raise table.error(row, f"{what.split(':')[-1]} needs {needs}, but got {cell!r}.{advice}")
    return value
