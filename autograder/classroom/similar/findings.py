"""What the search found, as the class page shows it. Reading it needs no extra."""

import json
from pathlib import Path
from typing import NamedTuple

from autograder.data.files import write_atomically

FORMAT = 1
FINDINGS = ".breakout-similar.json"
SIMILAR = "similar.csv"


class Excerpt(NamedTuple):
    file: str
    first: int
    last: int
    lines: list[str]  # from the first, and perhaps not as far as the last


class Lead(NamedTuple):
    a: str
    b: str
    score: float
    is_identical: bool
    passages: list[tuple[Excerpt, Excerpt]]


class Findings(NamedTuple):
    pairs: int
    top: list[Lead]
    crowds: list[list[str]]  # each has one program, and is too much of the class to be paired
    sheet: str  # similar.csv
    compared: str  # a digest of all that the search was given


def save(folder: Path, findings: Findings) -> None:
    write_atomically(folder / FINDINGS, json.dumps({"format": FORMAT, **findings._asdict()}))


def load(folder: Path) -> Findings | None:
    """None if nothing was compared. The next run makes a damaged file again."""
    try:
        stored = json.loads((folder / FINDINGS).read_bytes())
        top = [
            Lead(a, b, float(score), same, [(Excerpt(*x), Excerpt(*y)) for x, y in passages])
            for a, b, score, same, passages in stored["top"]
        ]
        crowds = [list(map(str, crowd)) for crowd in stored["crowds"]]
        found = Findings(
            int(stored["pairs"]), top, crowds, str(stored["sheet"]), stored["compared"]
        )
        return found if stored["format"] == FORMAT else None
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
