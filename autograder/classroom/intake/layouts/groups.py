"""A download's entries, sorted by their outermost name."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from autograder.classroom.intake.entries import Entry
from autograder.data.errors import SubmissionError
from autograder.data.submission import MAX_SOURCE_BYTES
from autograder.data.text import decode_text

Groups = dict[str, list[Entry]]


def group_entries(entries: list[Entry]) -> Groups:
    groups = defaultdict(list)
    for entry in entries:
        # ../alice/x.py is held against alice.
        parts = entry.parts
        while len(parts) > 1 and parts[0] == "..":
            parts = parts[1:]
        groups[parts[0]].append(entry)
    return dict(sorted(groups.items()))


def contents(entries: list[Entry]) -> list[Entry]:
    """What a folder holds, or else the lone file."""
    return [
        entry.below() if len(entry.parts) > 1 and not entry.problem else entry
        for entry in entries
        if entry.open or entry.problem or len(entry.parts) > 1
    ]


def is_file(entries: list[Entry]) -> bool:
    return all(len(entry.parts) == 1 and (entry.open or entry.problem) for entry in entries)


def renamed(entries: list[Entry], name: str) -> list[Entry]:
    return [entry._replace(parts=(name, *entry.parts[1:])) for entry in entries]


def shared_start(names: Iterable[str], separator: str) -> str:
    """The parts that all the names begin with, each with its separator."""
    columns = zip(*(name.split(separator)[:-1] for name in names), strict=False)
    return "".join(c[0] + separator for c in takewhile(lambda c: len(set(c)) == 1, columns))


def text_of(entry: Entry) -> str:
    """Empty if it is too big or cannot be read. Grading will say so, if it matters."""
    if not entry.open or entry.problem or entry.size > MAX_SOURCE_BYTES:
        return ""
    try:
        return decode_text(entry.read())
    except SubmissionError:
        return ""
