"""The class as the last run left it: all that the marking page needs besides the results."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from autograder.classroom.intake.students import Student
from autograder.classroom.intake.unpack import safe_name
from autograder.classroom.lateness import Lateness
from autograder.classroom.rubric import Rubric
from autograder.data.errors import UsageError

FORMAT = 1
CLASS_LIST = ".breakout-class.json"
KEPT = ("name", "lms_id", "email", "late", "section", "team", "identity", "label", "key")


@dataclass(frozen=True)
class ClassList:
    students: list[Student]
    lateness: dict[str, Lateness]  # by key
    rubric: Rubric
    assignment: str  # a preset, a file in this folder, or nothing
    extensions: list[str]
    command: list[str] = field(default_factory=list)  # of `breakout grade`, without --out
    started_in: str = ""  # the folder where that was run
    marker: str = ""  # only in a bundle
    rows: list[dict[str, Any]] = field(default_factory=list)  # a bundle's part of overrides.csv

    def to_json(self) -> str:
        late = self.rubric.late and replace(self.rubric.late, extensions={})
        plain = replace(self, students=[], rubric=replace(self.rubric, late=late))
        students = [{name: getattr(student, name) for name in KEPT} for student in self.students]
        return json.dumps({"format": FORMAT} | asdict(plain) | {"students": students})


def read_class_list(folder: Path) -> ClassList:
    try:
        stored = json.loads((folder / CLASS_LIST).read_bytes())
        if stored.pop("format") != FORMAT:
            raise UsageError(f"{folder} was written by a newer kit. Upgrade this one.")
        stored["students"] = [Student(**student) for student in stored["students"]]
        stored["lateness"] = {key: Lateness(**late) for key, late in stored["lateness"].items()}
        stored["rubric"] = Rubric.from_dict(stored["rubric"])
        if all(s.key and s.key == safe_name(s.key) for s in stored["students"]):
            return ClassList(**stored)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise UsageError(
        f"{folder} has no list of its class. Give a bundle, or a folder that `breakout grade` has "
        "finished with. If an earlier version of the kit graded it, run that command again."
    )
