"""Makes one submission of a student's attempts, where a download has them all."""

import re
import sys
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath

from autograder.classroom.intake.entries import Entry
from autograder.classroom.intake.layouts.groups import text_of
from autograder.classroom.intake.students import Student

CODE = re.compile(r"(?i)\.(?:pyw?(?:\.txt)?|ipynb|zip|rar|7z|tar|t?gz)$")
MAX_SCRIPTS_READ = 20


@dataclass
class Attempt:
    when: str  # as the download gives it
    time: datetime | None
    entries: list[Entry] = field(default_factory=list)


def hand_in(student: Student, attempts: list[Attempt]) -> Student:
    """Take the latest attempt that has a game, and from the others any file that it asks for."""
    if not all(attempt.time for attempt in attempts):
        return _in_no_order(student, attempts)
    attempts = sorted(attempts, key=lambda attempt: attempt.time or datetime.min, reverse=True)
    if len(attempts) == 1:
        student.entries, student.handed_in = attempts[0].entries, attempts[0].time
        return student
    sources = [_source(attempt) for attempt in attempts]
    with_game = [n for n, one in enumerate(attempts) if _has_game(one, "\n".join(sources[n + 1 :]))]
    main = next(iter(with_game), 0)
    source = "\n".join(sources[: main + 1])
    kept: dict[str, tuple[Entry, Attempt]] = {}
    for attempt in attempts:
        for entry in attempt.entries:
            if attempt is attempts[main] or _is_asked_for(entry, source):
                kept.setdefault(entry.name, (entry, attempt))
    used = [a for a in attempts if any(a is origin for _, origin in kept.values())] or attempts[:1]
    student.entries, student.handed_in = [entry for entry, _ in kept.values()], used[0].time
    if main or len(used) > 1:
        others = [f"{name} of {a.when}" for name, (_, a) in kept.items() if a is not attempts[main]]
        student.remark = f"is graded on the attempt of {attempts[main].when}" + (
            f", with {', '.join(others[:5])}" if others else ", as no later one has a program"
        )
    return student


def _in_no_order(student: Student, attempts: list[Attempt]) -> Student:
    """Each attempt becomes a folder, so a person chooses among them as among any two games."""
    student.unread_time = "; ".join(attempt.when for attempt in attempts)
    for attempt in attempts:
        folder = (attempt.when,) if len(attempts) > 1 else ()
        student.entries += [e._replace(parts=(*folder, *e.parts)) for e in attempt.entries]
    if len(attempts) > 1:
        student.remark = f"has attempts that cannot be put in order ({student.unread_time})"
    return student


def _source(attempt: Attempt) -> str:
    scripts = [entry for entry in attempt.entries if entry.name.lower().endswith(".py")]
    return "\n".join(map(text_of, scripts[:MAX_SCRIPTS_READ]))


def _has_game(attempt: Attempt, earlier_source: str) -> bool:
    code = [entry for entry in attempt.entries if CODE.search(entry.name)]
    return not all(_is_asked_for(entry, earlier_source) for entry in code)


def _is_asked_for(entry: Entry, source: str) -> bool:
    path = PurePosixPath(entry.name)
    if path.suffix != ".py":
        return bool(entry.open) and not CODE.search(path.name) and path.name in source
    imported = rf"(?m)^[ \t]*(?:from|import) .*\b{re.escape(path.stem)}\b"
    return path.stem not in sys.stdlib_module_names and bool(re.search(imported, source))
