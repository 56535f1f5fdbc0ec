"""Reads levels from TOML files. A faulty file gets its line and its cause."""

import codecs
import re
import sys
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

from .rules.boss import BOSS_LEVEL
from .rules.bricks import BRICK_KINDS, EMPTY
from .rules.level import Extra, Level
from .rules.wall import Wall
from .settings import COLUMNS

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FORMAT = 1
LEVELS_FOLDER = Path(__file__).parent / "levels"

MAX_BYTES = 64_000
MAX_LINE = 1_000  # characters: this also bounds how deeply a key can be nested
MAX_ROWS = 16
TEXT_LIMITS = {"name": 24, "hint": 48}
NUMBER_LIMITS = {"ball_speed": (100, 800), "drop_chance": (0, 1)}
KEYS = ("format", "grid", *TEXT_LIMITS, *NUMBER_LIMITS)
EXTRA_KEYS = ("script",)  # kept in Level.extras for other modes of play


class LevelError(Exception):
    def __init__(self, source: str, line: int | None, cause: str, column: int = 0) -> None:
        place = (f", line {line}" if line else "") + (f", column {column}" if column else "")
        super().__init__(f"{source}{place}: {cause}")
        self.source, self.line, self.cause, self.column = source, line, cause, column


def standard_levels(folder: Path = LEVELS_FOLDER) -> list[Level]:
    """Return the folder's levels in the order of the numbers in their names, and then the boss."""
    paths = [
        path
        for path in folder.glob("*")
        if path.suffix.lower() == ".toml" and not path.name.startswith(".")
    ]
    paths.sort(key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(9), path.name))
    return [*map(read_level, paths), BOSS_LEVEL]


def read_level(path: Path, extra_keys: Collection[str] = EXTRA_KEYS) -> Level:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LevelError(str(path), None, f"cannot read it ({error.strerror}).") from None
    return parse_level(decode(data, str(path)), str(path), extra_keys)


def decode(data: bytes, source: str) -> str:
    """Return the text of a file, whichever way an editor has saved it."""
    if len(data) > MAX_BYTES:
        raise LevelError(source, None, f"a level file can have at most {MAX_BYTES:,} bytes.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parse_level(
    text: str, source: str = "level", extra_keys: Collection[str] = EXTRA_KEYS
) -> Level:
    return _LevelReader(text, source).read(extra_keys)


class _LevelReader:
    """TOML's reader forgets where each value was, so this keeps the lines beside the values."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        if len(text) > MAX_BYTES:
            self.fail(None, f"a level file can have at most {MAX_BYTES:,} bytes.")
        # Text pasted from a web page has no-break spaces, which look just like spaces.
        text = text.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ")
        self.lines = re.split(r"\r\n|\r|\n", text)
        self.values: dict[str, Any] = {}
        for key, value in self.parse_toml().items():
            if key.lower() in self.values:
                self.fail(self.line_of(key), f"{key.lower()!r} is given twice.")
            self.values[key.lower()] = value

    def fail(self, line: int | None, cause: str) -> NoReturn:
        raise LevelError(self.source, line, cause) from None

    def parse_toml(self) -> dict[str, Any]:
        for number, line in enumerate(self.lines, start=1):
            if len(line) > MAX_LINE:
                self.fail(number, f"a line can have at most {MAX_LINE:,} characters.")
        try:
            return tomllib.loads("\n".join(self.lines))
        except RecursionError:
            self.fail(None, "its brackets are nested too deeply.")
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
            found = re.match(r"line (\d+)", place)
            # At the end of the file, the culprit is the last thing to have been opened.
            number = int(found[1]) if found else self.last_line_with("=")
            advice = ' Text needs plain quotes, "like this".' if cause == "Invalid value" else ""
            self.fail(number, f"this is not valid TOML: {cause}.{advice}")

    def read(self, extra_keys: Collection[str]) -> Level:
        values = self.values
        if values.get("format", FORMAT) != FORMAT:
            self.fail(
                self.line_of("format"), f"this game reads only format = {FORMAT}, with no quotes."
            )
        known = [*KEYS, *extra_keys]
        for key in values:
            if key not in known:
                close = get_close_matches(key, known, n=1)
                advice = f"Did you mean {close[0]}?" if close else f"Use {', '.join(known)}."
                self.fail(self.line_of(key), f"a level has no setting {key[:40]!r}. {advice}")
        settings: dict[str, Any] = {"name": "Untitled"}
        settings |= {key: self.text(key) for key in TEXT_LIMITS if key in values}
        settings |= {key: self.number(key) for key in NUMBER_LIMITS if key in values}
        extras = {
            key: Extra(values[key], *self.value_start(key)) for key in extra_keys if key in values
        }
        rows = self.grid()
        return Level(grid=tuple(rows.values()), row_lines=tuple(rows), extras=extras, **settings)

    def text(self, key: str) -> str:
        value, limit = self.values[key], TEXT_LIMITS[key]
        if (
            not isinstance(value, str)
            or len(value) > limit
            or re.search(r"[\0-\x1f\x7f-\x9f]", value)
        ):
            self.fail(
                self.line_of(key), f"{key} needs one line of at most {limit} characters, in quotes."
            )
        return value

    def number(self, key: str) -> float:
        value, (low, high) = self.values[key], NUMBER_LIMITS[key]
        if type(value) not in (int, float) or not low <= value <= high:
            got = repr(value)[:40]
            self.fail(self.line_of(key), f"{key} needs a number from {low} to {high}, not {got}.")
        return float(value)

    def grid(self) -> dict[int, str]:
        """Return the rows by their lines."""
        value = self.values.get("grid")
        if value is None:
            self.fail(self.last_line_with(""), 'the file ends with no grid = """ ... """.')
        if not isinstance(value, str):
            self.fail(self.line_of("grid"), 'grid needs rows of bricks between """ and """.')
        rows = {}
        for line, text in enumerate(value.split("\n"), start=self.value_start("grid")[0]):
            if row := "".join(text.split()):
                rows[line] = self.row(row, line)
            if len(rows) > MAX_ROWS:
                self.fail(line, f"a grid can have at most {MAX_ROWS} rows.")
        if Wall(rows.values()).is_cleared:
            self.fail(self.line_of("grid"), "the grid has no brick that needs to be broken.")
        return rows

    def row(self, row: str, line: int) -> str:
        for symbol in row:
            if symbol != EMPTY and symbol.upper() not in BRICK_KINDS:
                choices = f"{' '.join(BRICK_KINDS)}, or {EMPTY} for a gap"
                self.fail(line, f"{symbol!r} is not a kind of brick. Use {choices}.")
        if len(row) != COLUMNS:
            advice = f"Write {EMPTY} for a gap."
            self.fail(line, f"a row needs {COLUMNS} cells, but this has {len(row)}. {advice}")
        return row.upper()

    def line_of(self, key: str) -> int:
        start = re.compile(rf"""[\s\[]*["']?{re.escape(key)}["']?\s*[=.\]]""", re.IGNORECASE)
        in_long_text = False
        for number, line in enumerate(self.lines, start=1):
            if not in_long_text and start.match(line):
                return number
            if in_long_text or not line.lstrip().startswith("#"):
                in_long_text ^= (line.count('"""') + line.count("'''")) % 2 == 1
        return 1

    def value_start(self, key: str) -> tuple[int, int]:
        """TOML drops a line break that comes straight after the opening quotes."""
        line = self.line_of(key)
        text = self.lines[line - 1]
        opening = re.search(r"""=\s*("{3}|'{3}|["']?)""", text)
        end = opening.end() if opening else 0
        return (line + 1, 1) if end == len(text) else (line, end + 1)

    def last_line_with(self, text: str) -> int:
        numbered = enumerate(self.lines, start=1)
        return max((number for number, line in numbered if line and text in line), default=1)
