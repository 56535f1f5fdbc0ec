"""Canvas: a flat zip of NAME_[LATE_]USER_UPLOAD_FILE, where NAME may be a group's."""

import re
from collections.abc import Mapping
from math import log
from statistics import median
from typing import NamedTuple

from autograder.classroom.intake.layouts.groups import Groups, renamed
from autograder.classroom.intake.students import Student, plain

UPLOAD = r"_(?:(?P<upload>[0-9]{1,20})_|(?=(?:text|link)\.html$))(?P<file>.+)"
NAMED = re.compile(r"(?s)_(?P<late>LATE_|late_)?(?P<user>[0-9]+)" + UPLOAD)
ANONYMOUS = re.compile(r"(?s)(?P<late>LATE_)?(?P<name>anon_[A-Za-z0-9]+)" + UPLOAD)


class Reading(NamedTuple):
    name: str
    user: str
    upload: str  # empty for a text or a link
    file: str
    late: bool

    @property
    def feedback_prefix(self) -> str:
        """Canvas takes the first two numbers for the ids, so a group's number must not be one."""
        name = re.sub(r"_(?=[0-9]+(?:_|$))|^(?=[0-9]+(?:_|$))", "-", self.name)
        return "_".join(filter(None, (name, "LATE" * self.late, self.user, self.upload))) + "_"


def students_in(groups: Groups, roster: Mapping[str, str]) -> list[Student]:
    """`roster` has the name for each of Canvas's ids, if there is a gradebook."""
    possible = {name: readings for name in groups if (readings := _readings(name))}
    sure = [int(one[0].upload) for one in possible.values() if len(one) == 1 and one[0].upload]
    usual = median(sure) if sure else 0
    chosen = {
        name: max(readings, key=lambda reading: _likelihood(reading, roster, usual))
        for name, readings in possible.items()
    }
    # Canvas gives each upload and each user a number of their own,
    # unlike hw_1_2_ann.py and hw_1_2_bob.py, or ann_2026_10_05.py and bob_2026_10_06.py.
    uploads = [f"{one.name} {one.user} {one.upload}" for one in chosen.values() if one.upload]
    users = [user for _, user in {(one.name, one.user) for one in chosen.values()} if user]
    if 2 * len(chosen) < len(groups) or _mostly_repeats(uploads) or _mostly_repeats(users):
        return []
    students: dict[str, Student] = {}
    for name, reading in chosen.items():
        new = Student(reading.name or reading.user, reading.user)
        student = students.setdefault(reading.user or reading.name, new)
        student.late |= reading.late
        student.entries += renamed(groups.pop(name), reading.file)
        if reading.upload:
            student.uploads[reading.file] = reading.feedback_prefix + reading.file
    return list(students.values())


def _readings(name: str) -> list[Reading]:
    """team_1_101_9001_x.py may be the work of user 1 or of user 101."""
    if match := ANONYMOUS.fullmatch(name):
        return [
            Reading(match["name"], "", match["upload"] or "", match["file"], bool(match["late"]))
        ]
    matches = filter(None, (NAMED.fullmatch(name, at.start()) for at in re.finditer("_", name)))
    readings = [
        Reading(name[: m.start()], m["user"], m["upload"] or "", m["file"], bool(m["late"]))
        for m in matches
    ]
    return [reading for reading in readings if reading.late][:1] or readings


def _likelihood(reading: Reading, roster: Mapping[str, str], usual: float) -> tuple[float, ...]:
    """Uploads are numbered in turn, so one class's are close together, and above a group's."""
    is_theirs = reading.user in roster and plain(roster[reading.user]) == plain(reading.name)
    upload = int(reading.upload or usual or 10**20)
    nearness = -abs(log((upload + 1) / (usual + 1))) if usual else upload
    # Canvas takes the underscores from round a number inside a name.
    is_well_formed = not re.search(r"_[0-9]+_", reading.name)
    return is_theirs, reading.user in roster, is_well_formed, nearness


def _mostly_repeats(values: list[str]) -> bool:
    return 0 < 2 * len(set(values)) <= len(values)
