"""The folder `marks/`: every marker's entries, and which of them still stand."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from autograder.classroom.decisions.entries import (
    CLASS,
    Entry,
    file_stem,
    read_entries,
    write_entries,
)
from autograder.classroom.intake.unpack import safe_name
from autograder.data.files import write_atomically

MARKS = "marks"
SUFFIX = ".jsonl"

Standing = dict[str, list[Entry]]  # by `what`


class Marks:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = distinct(entries)
        undos = standing(entry for entry in self.entries if entry.kind == "undo")
        self.undone = {
            found[0].name for found in undos.values() if any(entry.value for entry in found)
        }
        self._live: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            if entry.step not in self.undone:
                self._live[entry.student].append(entry)
        self._shared = standing(self._live[CLASS])
        # Its maker may undo a comment that somebody else has used meanwhile.
        self._first_wordings = {
            entry.name: entry
            for entry in self.entries
            if entry.kind == "wording" and entry.value and not entry.replaces
        }

    def about(self, student: str, others: Iterable[Entry] = ()) -> Standing:
        """`others` are entries from elsewhere, which a marker's may have replaced."""
        return standing([*others, *self._live.get(student, ())])

    def wordings(self) -> dict[str, list[Entry]]:
        """The reusable comments, by name."""
        found = (entries[0] for entries in self._shared.values())
        return {entry.name: self.wording(entry.name) for entry in found if entry.kind == "wording"}

    def wording(self, name: str) -> list[Entry]:
        first = [self._first_wordings[name]] if name in self._first_wordings else []
        return [entry for entry in self._shared.get(f"wording:{name}", first) if entry.value]


def standing(entries: Iterable[Entry]) -> Standing:
    entries = list(entries)
    replaced = {name for entry in entries for name in entry.replaces}
    found: Standing = {}
    for entry in entries:
        if entry.id not in replaced:
            found.setdefault(entry.what, []).append(entry)
    return found


def opinions(entries: list[Entry]) -> list[Entry]:
    """One entry for each different value. More than one is a conflict.

    To take back a decision disagrees only with somebody who changed that same decision.
    """
    changed = {name for entry in entries if entry.value is not None for name in entry.replaces}
    found: list[Entry] = []
    for entry in entries:
        counts = entry.value is not None or changed.intersection(entry.replaces)
        if counts and all(entry.value != other.value for other in found):
            found.append(entry)
    return found


def distinct(entries: Iterable[Entry]) -> list[Entry]:
    """A line that was edited by hand in one copy of a file is kept both ways, as a conflict."""
    values: dict[str, list[object]] = defaultdict(list)
    found = []
    for entry in entries:
        if entry.value not in values[entry.id]:
            values[entry.id].append(entry.value)
            found.append(entry)
    return found


def marker_files(folder: Path) -> list[Path]:
    return sorted((folder / MARKS).glob(f"[!.]*{SUFFIX}"))


def read_marks(folder: Path) -> Marks:
    return Marks(entry for path in marker_files(folder) for entry in _read(path)[1])


def file_of(folder: Path, marker: str) -> Path:
    return folder / MARKS / safe_name(file_stem(marker) + SUFFIX)


def add_entries(folder: Path, marker: str, entries: Iterable[Entry]) -> None:
    """The caller holds the folder's lock."""
    path = file_of(folder, marker)
    marker, before = _read(path) if path.exists() else (marker, [])
    write_atomically(path, write_entries(marker, distinct([*before, *entries])))


def _read(path: Path) -> tuple[str, list[Entry]]:
    return read_entries(path.read_bytes(), f"{MARKS}/{path.name}")
