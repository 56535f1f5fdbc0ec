"""All that stands about one student, from the entries of overrides.csv and of every marker."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from autograder.classroom.decisions.entries import Entry
from autograder.classroom.decisions.marks import Marks, Standing, opinions
from autograder.classroom.store import OVERRIDES
from autograder.data.final_score import LineComment
from autograder.data.points import number

MAX_CODE = 200  # characters of its line that a comment remembers
NAMES = {
    "score": "the total",
    "game_score": "the game's score",
    "days_late": "the days late",
    "adjust": "the adjustment",
    "comment": "the comment",
    "file": "the file to grade",
    "line": "a comment on a line",
    "looked": "marking as done",
    "wording": "a reusable comment",
}


@dataclass(frozen=True)
class Remark:
    """A reusable comment, where it is used."""

    what: str  # of the entry that put it there
    wording: str
    part: str  # the mark by hand that its deduction comes off; empty for the total
    marker: str
    comment: LineComment


@dataclass(frozen=True)
class Override:
    score: float | None = None
    points: dict[str, float] = field(default_factory=dict)  # by check
    comment: str = ""
    file: str = ""
    game_score: float | None = None
    by_hand: dict[str, float] = field(default_factory=dict)
    days_late: float | None = None
    adjust: str = ""
    remarks: tuple[Remark, ...] = ()
    conflicts: tuple[list[Entry], ...] = ()  # none of which is applied
    outdated: tuple[Entry, ...] = ()  # made for other files, and not looked at since
    is_done: bool = False  # a marker has finished with these files


def override_from(
    found: Standing, marks: Marks, files: str, sources: Callable[[], Mapping[str, str]]
) -> Override:
    """`files` is the digest of today's submission, and `sources` gives its programs."""
    looks = [e for e in found.get("looked", ()) if e.value is not None and e.files == files]
    seen = {name for look in looks for name in look.value}
    agreed: dict[str, Entry] = {}
    conflicts, outdated, remarks = [], [], []
    for what, entries in found.items():
        if what == "looked" or not (views := opinions(entries)):
            continue
        if len(views) > 1:
            conflicts.append(views)
            continue
        agreed[what] = views[0]
        given = [entry for entry in entries if entry.value is not None]
        if not any(entry.files in (files, "") or entry.id in seen for entry in given):
            outdated += given
    for entry in agreed.values():
        if entry.kind == "line" and (views := opinions(marks.wording(entry.value["wording"]))):
            if len(views) == 1:
                remarks.append(_remark(entry, views[0], None if entry.files == files else sources))
            elif views not in conflicts:
                conflicts.append(views)

    def value(what: str) -> Any:
        return agreed[what].value if what in agreed else None

    def named(kind: str) -> dict[str, float]:
        return {entry.name: entry.value for entry in agreed.values() if entry.kind == kind}

    return Override(
        score=value("score"),
        points=named("check"),
        comment=value("comment") or "",
        file=value("file") or "",
        game_score=value("game_score"),
        by_hand=named("by_hand"),
        days_late=value("days_late"),
        adjust=value("adjust") or "",
        remarks=tuple(sorted(remarks, key=lambda remark: remark.comment[:2])),
        conflicts=tuple(conflicts),
        outdated=tuple(outdated),
        is_done=bool(looks) and not outdated,
    )


def subject_of(entry: Entry) -> str:
    return NAMES.get(entry.kind) or entry.name


def value_in_words(entry: Entry) -> str:
    if entry.value is None:
        return "nothing"
    if entry.kind == "wording":
        return f"“{entry.value['text']}” for {number(entry.value['deduction'])} off"
    if entry.kind == "line":
        return f"line {entry.value['line']}"
    return f"“{entry.value}”" if isinstance(entry.value, str) else number(entry.value)


def conflict_in_words(views: list[Entry]) -> str:
    said = ", ".join(f"{entry.marker} gives {value_in_words(entry)}" for entry in views)
    return f"Conflict over {subject_of(views[0])}: {said}."


def is_from_sheet(entry: Entry) -> bool:
    return entry.id.startswith(OVERRIDES)


def _remark(entry: Entry, wording: Entry, moved: Callable[[], Mapping[str, str]] | None) -> Remark:
    file, line, code = (entry.value[name] for name in ("file", "line", "code"))
    if moved:
        file, line = _find_again(file, line, code, moved())
    comment = LineComment(file, line, code, wording.value["text"], wording.value["deduction"])
    return Remark(entry.what, wording.name, wording.value["part"], entry.marker, comment)


def _find_again(file: str, line: int, code: str, sources: Mapping[str, str]) -> tuple[str, int]:
    """In a resubmission, the nearest line that reads the same. The graded file comes first."""
    places = [
        (name != file, order, abs(at - line), name, at)
        for order, (name, source) in enumerate(sources.items())
        for at, text in enumerate(source.split("\n"), 1)
        if text.strip()[:MAX_CODE] == code
    ]
    return min(places)[-2:] if places else (file, 0)
