"""What one marker can do. Each action is saved at once, as one step that can be undone."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any

from autograder.classroom.decisions.entries import CLASS, MAX_TEXT, Entry, file_stem, is_sound
from autograder.classroom.decisions.marks import add_entries, opinions
from autograder.classroom.decisions.override import MAX_CODE, subject_of
from autograder.classroom.intake.students import Student
from autograder.classroom.lock import locked
from autograder.classroom.marking.folder import SECONDS_TO_WAIT, Folder
from autograder.classroom.sheets.table import read_number
from autograder.data.errors import UsageError
from autograder.data.points import read_amount

POINTS = ("score", "game_score", "check", "by_hand", "days_late")
PERSONAL = ("adjust", "days_late")  # the rest goes to all of a team
FILES = "files"  # in Seen, the digest of the submission: a regrade may replace that meanwhile

Seen = Mapping[str, Sequence[str]]  # by `what`, the entries that the marker had before their eyes


class Marker:
    def __init__(self, folder: Folder, name: str) -> None:
        self.folder, self.name = folder, name
        self.has_news = False  # for the sheets and reports

    def seen(self, student: Student) -> dict[str, list[str]]:
        """A change replaces only these. One that was made meanwhile becomes a conflict."""
        decisions = self.folder.decisions
        found = [*decisions.about(student).values(), *decisions.marks.wordings().values()]
        for remark in self.folder.grades[student.key].override.remarks:
            found.append(decisions.marks.wording(remark.wording))
        shown = {entries[0].what: [entry.id for entry in entries] for entries in found if entries}
        return shown | {FILES: [self.folder.grades[student.key].files]}

    def set(self, student: Student, seen: Seen, what: str, text: str) -> None:
        """Give a figure, the comment or the file. No text takes back any entry."""
        kind, text = what.partition(":")[0], text.strip()
        value: object = text or None
        if text and kind in POINTS:
            value = None if text.startswith("+") else read_number(text)
        elif text and kind == "adjust":
            value = read_amount(text)
        elif text and kind not in ("comment", "file"):
            raise UsageError(f"{what} cannot be set.")
        if text and value is None:
            example = "-4, +2 or -10%" if kind == "adjust" else "8 or 7.5"
            raise UsageError(f"{text} is not a figure such as {example}.")
        standing = opinions(self.folder.decisions.about(student).get(what, []))
        if [entry.value for entry in standing] != ([] if value is None else [value]):
            self._save(student, seen, {what: value})

    def comment(
        self,
        student: Student,
        seen: Seen,
        file: str,
        line: int,
        wording: str,
        instead: str = "",
        **words: str,
    ) -> None:
        """Put a reusable comment on a line: the one named, or else one with these `words`.

        `instead` is the `what` of a comment whose place it takes.
        """
        lines = self.folder.store.sources(student.key).get(file, "").split("\n")
        if not 1 <= line <= len(lines):
            raise UsageError(f"{file} has no line {line} now.")
        changes: dict[str, object] = {instead: None} if instead else {}
        if not wording:
            value = _wording(**words)
            known = self.folder.decisions.marks.wordings().items()
            wording = next((name for name, views in known if views and views[0].value == value), "")
            if not wording:
                wording = _new_id()
                changes[f"wording:{wording}"] = value
        code = lines[line - 1].strip()[:MAX_CODE]
        changes[f"line:{_new_id()}"] = {
            "file": file,
            "line": line,
            "code": code,
            "wording": wording,
        }
        self._save(student, seen, changes)

    def reword(self, student: Student, seen: Seen, wording: str, **words: str) -> None:
        """Change a reusable comment for everyone who has it."""
        self._save(student, seen, {f"wording:{wording}": _wording(**words)})

    def settle(self, student: Student, seen: Seen, what: str, choice: int) -> None:
        """End a conflict in favour of one of its sides."""
        for views in self.folder.grades[student.key].override.conflicts:
            if views[0].what == what and 0 <= choice < len(views):
                self._save(student, seen, {what: views[choice].value})

    def finish(self, student: Student, seen: Seen) -> None:
        """Say that these files have been looked at, and that the marks on show stand."""
        decisions, shown = self.folder.decisions, {name for ids in seen.values() for name in ids}
        earlier = {
            entry.id
            for member in self.folder.team_of(student)
            for entries in decisions.about(member).values()
            for entry in entries
            if entry.files not in ("", self.folder.grades[member.key].files)
            and (member is not student or entry.id in shown)
        }
        self._save(student, seen, {"looked": sorted(earlier)})

    def undo(self, *, again: bool = False) -> tuple[str, str]:
        """Take back this marker's last step, or with `again`, their last undo.

        Return the identity of the student that it concerned, if any, and words for what was done.
        """
        marks = self.folder.decisions.marks
        own = [entry for entry in marks.entries if file_stem(entry.marker) == file_stem(self.name)]
        if again:
            last = max((at for at, entry in enumerate(own) if entry.step), default=-1)
            steps = [e.name for e in own[last + 1 :] if e.value and e.name in marks.undone]
        else:
            steps = [e.step for e in own if e.step and e.step not in marks.undone]
        if not steps:
            return "", f"There is nothing to {'redo' if again else 'undo'}."
        what = f"undo:{steps[-1]}"
        before = [entry.id for entry in marks.about(CLASS).get(what, ())]
        self._write([self._entry(CLASS, what, not again, before)])
        entries = [entry for entry in own if entry.step == steps[-1]]
        about = next((entry for entry in entries if entry.student), entries[0])
        return about.student, f"{'Redid' if again else 'Undid'} {subject_of(about)}."

    def _save(self, student: Student, seen: Seen, changes: dict[str, Any]) -> None:
        step, entries = _new_id(), []
        (files,) = seen.get(FILES) or [self.folder.grades[student.key].files]
        for what, value in changes.items():
            if what.startswith("wording:"):
                entries.append(self._entry(CLASS, what, value, seen.get(what, ())))
                continue
            for member in [student] if what in PERSONAL else self.folder.team_of(student):
                theirs = [entry.id for entry in self.folder.decisions.about(member).get(what, ())]
                before = seen.get(what, ()) if member is student else theirs
                entry = self._entry(member.identity, what, value, before)
                entries.append(replace(entry, files=files))
        self._write([replace(entry, step=step) for entry in entries])

    def _entry(self, student: str, what: str, value: object, before: Sequence[str]) -> Entry:
        now = datetime.now(timezone.utc).isoformat(timespec="seconds")
        return Entry(_new_id(), self.name, student, what, value, replaces=tuple(before), at=now)

    def _write(self, entries: list[Entry]) -> None:
        if not all(map(is_sound, entries)):
            raise UsageError(
                f"That is too large a figure, or text of over {MAX_TEXT:,} characters."
            )
        with locked(self.folder.path, SECONDS_TO_WAIT):
            add_entries(self.folder.path, self.name, entries)
        self.has_news = True
        self.folder.forget_decisions()
        self.folder.refresh()


def _wording(text: str = "", deduction: str = "", part: str = "") -> dict[str, object]:
    points = read_number(deduction.strip().lstrip("-\N{MINUS SIGN}") or "0")
    if points is None or deduction.strip().startswith("+"):
        raise UsageError(f"{deduction} is not a number of points to take off, such as 1 or 0.5.")
    if not text.strip():
        raise UsageError("A comment needs some words.")
    return {"text": text.strip(), "deduction": points, "part": part}


def _new_id() -> str:
    return secrets.token_hex(6)
