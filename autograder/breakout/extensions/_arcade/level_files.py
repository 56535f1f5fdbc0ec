"""Finds the grids in a submission's text files, and makes edited copies of them."""

import re
from itertools import groupby
from typing import NamedTuple

from autograder.data.submission import Submission
from autograder.data.text import decode_text

SUFFIXES = (".toml", ".txt", ".csv", ".json", ".ini")
# A row of cells, bare or in quotes. Cells may have spaces or commas between them.
ROW = re.compile(r"""\s*["']?(?P<cells>[^\s="'\[\]{}:][^="'\[\]{}:]{2,})["']?,?\s*""")
MAX_BYTES = 100_000
GAPS = " .,-_0"
STRANGERS = "~^§"


class Grid(NamedTuple):
    name: str
    lines: list[str]  # of the whole file
    rows: list[int]  # indexes into them

    def with_one_row(self) -> bytes:
        """A level that is soon over. The lowest rows are usually the softest."""
        full = [row for row in self.rows if _bricks_in(self.lines[row]) >= 4] or self.rows
        lines = [line for i, line in enumerate(self.lines) if i == full[-1] or i not in self.rows]
        return "\n".join(lines).encode()

    def with_fault(self) -> tuple[bytes, int]:
        """Put a character that means nothing in the last row, and return its line as well."""
        lines, index = list(self.lines), self.rows[-1]
        match = ROW.fullmatch(lines[index])
        start = match.start("cells") if match else 0
        stranger = next(
            (c for c in STRANGERS if not any(c in line for line in lines)), "\N{DAGGER}"
        )
        lines[index] = lines[index][:start] + stranger + lines[index][start + 1 :]
        return "\n".join(lines).encode(), index + 1


def grids_in(submission: Submission) -> list[Grid]:
    grids = []
    for name in text_files(submission):
        lines = decode_text(submission.assets[name]).splitlines()
        for is_grid, run in groupby(enumerate(lines), key=lambda entry: _is_row(entry[1])):
            rows = [index for index, _ in run]
            if is_grid and len(rows) >= 2:
                grids.append(Grid(name, lines, rows))
    return grids


def text_files(submission: Submission) -> list[str]:
    """If any is named for levels, the others are high scores or the like."""
    names = [
        name
        for name, data in submission.assets.items()
        if name.lower().endswith(SUFFIXES) and len(data) <= MAX_BYTES
    ]
    return [name for name in names if "level" in name.lower()] or names


def _is_row(line: str) -> bool:
    """Whether a line is made of few enough different characters to be a row of a grid."""
    match = ROW.fullmatch(line)
    is_prose = re.search(r"[a-z]{2,} [a-z]{2,} ", line) is not None and len(set(line)) > 8
    return match is not None and not is_prose and len(set(match["cells"])) <= 12


def _bricks_in(line: str) -> int:
    return sum(character not in GAPS + "\"'" for character in line)
