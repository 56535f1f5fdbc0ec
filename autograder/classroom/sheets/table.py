"""CSV files as spreadsheets save them: read in any dialect, and edited without disturbing it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from autograder.data.errors import UsageError
from autograder.data.text import encoding_of

MAX_BYTES = 50_000_000
MAX_TITLE_ROWS = 20
SEPARATORS = ",;\t|"
FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Row:
    """Keeps its text, and splits it when asked: a gradebook may have millions of cells."""

    line: int
    start: int  # in the file's text
    text: str
    separator: str

    def raw_cells(self) -> list[str]:
        ended = self.text + self.separator
        return [match[1] for match in _cell(self.separator).finditer(ended)]

    def cells(self) -> list[str]:
        return list(map(_value, self.raw_cells()))

    def cell(self, column: int) -> str:
        """Empty if the row ends before it."""
        cells = self.raw_cells()
        return _value(cells[column]) if column < len(cells) else ""


@dataclass(frozen=True)
class Table:
    name: str
    text: str
    encoding: str
    header: list[str]
    separator: str
    rows: list[Row]  # below the header, and not blank

    def column(self, *titles: str) -> int | None:
        """Find the first of these titles that the header has."""
        header = list(map(title_key, self.header))
        return next((header.index(t) for t in map(title_key, titles) if t in header), None)

    def with_cells(self, column: int, values: dict[Row, str]) -> bytes:
        """Return the file with those cells changed, and every other byte as it was."""
        pieces, done = [], 0
        for row in sorted(values, key=lambda row: row.start):
            cells = row.raw_cells()
            cells += [""] * (column + 1 - len(cells))
            quote = '"' * (cells[column].startswith('"') or row.separator in values[row])
            cells[column] = quote + values[row] + quote
            pieces += [self.text[done : row.start], row.separator.join(cells)]
            done = row.start + len(row.text)
        return "".join([*pieces, self.text[done:]]).encode(self.encoding)

    def error(self, row: Row, problem: str) -> UsageError:
        return UsageError(f"{self.name}, line {row.line}: {problem}")


def read_table(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Table:
    """The header is the first row that satisfies `is_header`; `expected` describes it."""
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path.name} is over {MAX_BYTES // 10**6} MB, too big for a class list.")
    data = path.read_bytes()
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UsageError(f"{path.name} is a workbook. Save it as CSV.")
    encoding = encoding_of(data)
    text = data.decode(encoding)
    found = []
    for separator in SEPARATORS:
        for row in islice(_rows(text, separator), MAX_TITLE_ROWS):
            if is_header([title_key(cell) for cell in row.cells()]):
                found.append(row)
                break
    if not found:
        raise UsageError(f"{path.name} has no header row with {expected}.")
    header = max(found, key=lambda row: len(row.raw_cells()))
    rows = [row for row in _rows(text, header.separator) if row.start > header.start]
    table = Table(path.name, text, encoding, header.cells(), header.separator, rows)
    for row in rows:
        if any(re.fullmatch(r' *"(?:[^"]|"")*', cell) for cell in row.raw_cells()):
            raise table.error(row, "a quotation mark is never closed.")
    return table


def title_key(title: str) -> str:
    return re.sub(r"[\s_-]+", " ", title).strip().casefold()


def read_number(cell: str) -> float | None:
    """Accepts a decimal comma. None if it is no number, or might be thousands, as 1,000 might."""
    if not re.fullmatch(r"\+?(?:[0-9]{1,6}[.,]?[0-9]*|[.,][0-9]+)", cell):
        return None
    if re.fullmatch(r"[1-9],[0-9]{3}", cell):
        return None
    return float(cell.replace(",", "."))


def write_table(rows: Iterable[Iterable[str]]) -> bytes:
    """Excel reads accents only after a BOM, which trips other programs: add one only if needed."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(as_text, row) for row in rows)
    text = buffer.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")


def without_guard(cell: str) -> str:
    """Undo what `write_table` does to a cell that looks like a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    cell = re.sub(r"[\x00-\x1f\x7f]+", " ", cell)
    # After a semicolon too: where that is the separator, Excel starts a new cell there.
    return re.sub(r'(^|;)(?=[\s"]*[-=+@])', r"\1'", cell)


def _cell(separator: str) -> re.Pattern[str]:
    """A cell, then whatever ends it."""
    other = rf"[^{separator}\r\n]*"
    return re.compile(rf'((?: *"[^"]*(?:""[^"]*)*"(?!"))?{other})([{separator}]|\r\n?|\n)')


def _rows(text: str, separator: str) -> Iterator[Row]:
    start, line = len(text) - len(text.lstrip("\ufeff")), 1
    for match in _cell(separator).finditer(text + "\n", start):
        if match[2] != separator:
            row = text[start : match.end(1)]
            if row.strip(f'{separator} \t"\x1a'):
                yield Row(line, start, row, separator)
            start, line = match.end(), line + 1 + row.count("\n")


def _value(raw: str) -> str:
    raw = unicodedata.normalize("NFC", raw.strip())
    if len(raw) > 1 and raw[0] == raw[-1] == '"':
        raw = raw[1:-1].replace('""', '"').strip()
    return match[1] if (match := re.fullmatch(r'="(.*)"', raw)) else raw  # ="007" keeps its zeros
