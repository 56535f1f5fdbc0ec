"""Everyone who has ever been graded into an output folder, under a name that stays theirs.

Decisions, results and marks are filed under a student's label or key. Neither is ever given to
somebody else, whoever leaves or joins the class.
"""

import json
import unicodedata
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from autograder.classroom.intake.students import Student, identity_of, plain, tell_apart
from autograder.classroom.job import RESULTS
from autograder.classroom.sheets.table import read_table, without_guard
from autograder.classroom.store import GRADES, STATE
from autograder.data.errors import UsageError
from autograder.data.files import write_atomically

FORMAT = 1
REGISTER = ".breakout-students.json"


class NotFoundError(Exception):
    """Its words follow the name that was looked for."""


@dataclass
class Line:
    identity: str  # empty if a folder of the first release does not say
    label: str
    key: str
    aliases: list[str] = field(default_factory=list)  # their name, id and e-mail address


class Register:
    def __init__(self, students: list[Student], folder: Path | None = None, lms: str = "") -> None:
        """Gives the students the labels and keys that they have in `folder`. Writes nothing."""
        self._folder = folder
        self._inherited: list[Line] = []
        lines = _read(folder / REGISTER) if folder else []
        if folder and lines is None and (folder / STATE).exists():
            lines = self._inherited = _from_results(folder, lms)
        self._lines = list(lines or [])
        self._enrol(students)
        self._present = {student.key: student for student in students}
        self._index: dict[tuple[str, str], list[Line]] = defaultdict(list)
        for line in self._lines:
            names = [line.label, *line.aliases]
            forms = {("identity", line.identity), ("label", line.label)}
            forms |= {("typed", _as_typed(name)) for name in names}
            forms |= {("number", name.lstrip("0")) for name in names if name.isdigit()}
            for form in forms:
                if form[1]:
                    self._index[form].append(line)

    def find(self, name: str, identity: str = "") -> Student:
        """Whom a person means by a label, name, id or e-mail address. Raises NotFoundError.

        Only letter case is forgiven, and the zeros that a spreadsheet drops from 007.
        """
        name = unicodedata.normalize("NFC", name).strip()
        forms = [("label", name), ("typed", _as_typed(name)), ("number", name)]
        named = [self._index[form] for form in forms if form in self._index]
        if identity:
            found = self._index.get(("identity", identity), [])
            if found and named and not any(found[0] in lines for lines in named):
                raise NotFoundError(f"is not {identity}, who is {found[0].label}")
        else:
            found = named[0] if named else self._as_first_released(name)
        if len(found) > 1:
            labels = ", ".join(line.label for line in found[:5])
            raise NotFoundError(f"could be several students ({labels})")
        if not found or found[0].key not in self._present:
            alike = [s.label for s in self._present.values() if plain(s.name) == plain(name)]
            other = f" ({alike[0]} is, but may be somebody else)" if alike else ""
            raise NotFoundError(f"is not in this download{other}")
        return self._present[found[0].key]

    def save(self) -> None:
        assert self._folder is not None
        stored = {"format": FORMAT, "students": list(map(asdict, self._lines))}
        write_atomically(self._folder / REGISTER, json.dumps(stored))

    def _enrol(self, students: list[Student]) -> None:
        known = {line.identity: line for line in self._lines if line.identity}
        unsure = {line.label: line for line in self._lines if not line.identity}
        lines = {
            student.identity: known.get(student.identity)
            or unsure.pop(student.label, None)
            or unsure.pop(student.lms_id, None)
            for student in students
        }
        # The first release changed "Bo Li (2)" to "Bo Li" when the namesake left.
        outgrown = unsure.keys() & {s.name_with_id for s in students if s.name_with_id != s.name}
        self._lines = [line for line in self._lines if line.label not in outgrown]
        new = [student for student in students if not lines[student.identity]]
        tell_apart(new, {line.label: line.key for line in self._lines})
        for student in students:
            if not (line := lines[student.identity]):
                self._lines.append(line := Line(student.identity, student.label, student.key))
            line.identity, student.label, student.key = student.identity, line.label, line.key
            names = (
                *line.aliases,
                student.name,
                student.name_with_id,
                student.lms_id,
                student.email,
            )
            line.aliases = list(dict.fromkeys(filter(None, names)))

    def _as_first_released(self, name: str) -> list[Line]:
        """That release ignored accents and punctuation. Whom it meant then, it means for good."""
        loose = plain(name).lstrip("0")
        found = [
            line
            for line in self._inherited
            if loose and loose in {plain(n).lstrip("0") for n in (line.label, *line.aliases)}
        ]
        if len(found) == 1:
            found[0].aliases.append(name)
        return found


def _as_typed(name: str) -> str:
    return " ".join(name.casefold().split())


def _read(path: Path) -> list[Line] | None:
    """None if it is missing or damaged."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise UsageError(f"{path.parent} was written by a newer kit. Upgrade this one.")
        return [
            Line(str(s["identity"]), str(s["label"]), str(s["key"]), list(map(str, s["aliases"])))
            for s in stored["students"]
        ]
    except (FileNotFoundError, ValueError, KeyError, TypeError, RecursionError):
        return None


def _from_results(folder: Path, lms: str) -> list[Line]:
    """The results say who has been graded, and grades.csv gives the last class's ids."""
    lines = {}
    for path in sorted((folder / RESULTS).glob("[!.]*.json")):
        with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
            if isinstance(label := json.loads(path.read_bytes())["student"], str):
                lines[label] = Line("", label, path.stem)
    with suppress(OSError, UsageError):
        table = read_table(folder / GRADES, lambda titles: "student" in titles, "student")
        columns = [table.column(title) for title in ("student", "lms_id", "email")]
        for row in table.rows:
            label, lms_id, email = (
                "" if n is None else without_guard(row.cell(n)) for n in columns
            )
            if label in lines and (lms_id or email):
                lines[label].identity = identity_of(Student(label, lms_id, email), lms)
                lines[label].aliases = list(filter(None, (lms_id, email)))
    return list(lines.values())
