"""A marker's file: one line of JSON for each thing that they did, in the order that they did it.

Lines are only ever added. Each names the lines that it replaces, so files can be merged in any
order, any number of times, and two people's work on one thing is always seen to be that.
"""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from autograder.data.errors import UsageError
from autograder.data.points import read_amount
from autograder.data.text import decode_text

FORMAT = 1
MAX_FILE_BYTES = 50_000_000
MAX_POINTS = 100_000
MAX_TEXT = 10_000
CLASS = ""  # in place of a student, for what belongs to nobody: a reusable comment, an undo


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    marker: str
    student: str  # an identity
    what: str  # a key of VALUES, and for some a name after a colon, as in "check:serve"
    value: Any  # None takes the decision back
    files: str = ""  # the digest of the submission that the marker was looking at
    replaces: tuple[str, ...] = ()
    step: str = ""  # shared by the entries of one action, which are undone together
    at: str = ""

    @property
    def kind(self) -> str:
        return self.what.partition(":")[0]

    @property
    def name(self) -> str:
        return self.what.partition(":")[2]


def _is_points(value: object) -> bool:
    return type(value) in (int, float) and 0 <= value <= MAX_POINTS  # type: ignore[operator]


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_TEXT


def _is_names(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _has(**parts: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: (
        isinstance(value, dict)
        and value.keys() == parts.keys()
        and all(fits(value[name]) for name, fits in parts.items())
    )


def _is_count(value: object) -> bool:
    return type(value) is int and _is_points(value)


VALUES: dict[str, Callable[[Any], bool]] = {
    "score": _is_points,
    "game_score": _is_points,
    "check": _is_points,
    "by_hand": _is_points,
    "days_late": _is_points,
    "adjust": lambda value: _is_text(value) and read_amount(value) == value,
    "comment": _is_text,
    "file": _is_text,
    "line": _has(file=_is_text, line=_is_count, code=_is_text, wording=_is_text),
    "looked": _is_names,  # the entries about earlier files that the marker has let stand
    "wording": _has(text=_is_text, deduction=_is_points, part=_is_text),
    "undo": lambda value: isinstance(value, bool),
}


def is_sound(entry: Entry) -> bool:
    texts = (entry.id, entry.student, entry.what, entry.files, entry.step, entry.at)
    return (
        all(map(_is_text, (*texts, *entry.replaces)))
        and entry.kind in VALUES
        and (entry.value is None or VALUES[entry.kind](entry.value))
    )


def read_entries(content: bytes, name: str) -> tuple[str, list[Entry]]:
    """Return the marker and their entries. `name` is the file's, for messages."""
    if len(content) > MAX_FILE_BYTES:
        raise UsageError(f"{name} is over {MAX_FILE_BYTES // 10**6} MB, too big for marks.")
    lines = [pair for pair in enumerate(decode_text(content).split("\n"), 1) if pair[1].strip()]
    try:
        header = json.loads(lines[0][1])
        written, marker = header["format"], header["marker"]
    except (ValueError, LookupError, TypeError, RecursionError):
        written = marker = None
    if not (isinstance(marker, str) and isinstance(written, int)):
        raise UsageError(f"{name} is not a marker's file: line 1 must give a format and a name.")
    if written != FORMAT:
        raise UsageError(f"{name} was written by a newer kit. Upgrade this one.")
    entries = []
    for at, line in lines[1:]:
        if not (entry := _entry(marker, line)):
            raise UsageError(
                f"{name}, line {at} is damaged. Mend or delete it: the others stand without it."
            )
        entries.append(entry)
    return marker, entries


def write_entries(marker: str, entries: Iterable[Entry]) -> bytes:
    names = ("student", "what", "value", "at", "files", "id", "step", "replaces")
    lines = [{"format": FORMAT, "marker": marker}]
    lines += [{name: getattr(entry, name) for name in names} for entry in entries]
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    return text.encode(errors="replace")


def file_stem(marker: str) -> str:
    return "-".join(re.findall(r"\w+", marker.lower()))[:50] or "marker"


@lru_cache(maxsize=100_000)  # the marking page reads every file again after each change
def _entry(marker: str, line: str) -> Entry | None:
    try:
        parts = json.loads(line)
        entry = Entry(marker=marker, **parts | {"replaces": tuple(parts["replaces"])})
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return entry if is_sound(entry) else None
