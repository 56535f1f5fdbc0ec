"""Gradescope: a folder for each submission, and submission_metadata.yml to say whose it is."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import IO

import yaml

from autograder.classroom.intake.layouts.groups import Groups, contents
from autograder.classroom.intake.students import Student
from autograder.classroom.intake.times import read_time
from autograder.data.errors import UsageError

METADATA = "submission_metadata.yml"
FOLDER = re.compile(r"submission_[0-9]+")
MAX_NESTING = 100
FIELDS = {"name": "name", "sid": "lms_id", "email": "email"}
NOTHING = ("", "~", "null")


def students_in(groups: Groups) -> list[Student]:
    """Each member of a team gets a row."""
    opener = next((entry.open for entry in groups.pop(METADATA, []) if entry.open), None)
    if not opener:
        return []
    with opener() as file:
        submitters, times = _read_metadata(file)
    students = []
    for folder in sorted({*filter(FOLDER.fullmatch, groups), *submitters}):
        entries, time = contents(groups.pop(folder, [])), read_time(times[folder])
        for student in submitters.get(folder) or [Student(folder)]:
            student.handed_in, student.unread_time = time, "" if time else times[folder]
            students.append(
                replace(student, name=student.name or folder, entries=entries, team=folder)
            )
    return students


def _read_metadata(file: IO[bytes]) -> tuple[dict[str, list[Student]], dict[str, str]]:
    """Return the students of each submission's folder, and when it was made.

    The file also holds every earlier result, pictures included, and can run to gigabytes. So it
    is read as a stream of events, and nothing is built but the few values wanted.
    """
    submitters: dict[str, list[Student]] = {}
    times: dict[str, str] = defaultdict(str)
    # For each open collection: in a mapping the key (None while one is awaited), in a list 0.
    path: list[str | int | None] = []
    anchors: dict[str | None, str] = {}
    try:
        for event in yaml.parse(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                if path[1:] == ["submitters", 0]:
                    submitters.setdefault(str(path[0]), []).append(Student(""))
                path.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
                if len(path) > MAX_NESTING:
                    raise yaml.YAMLError(f"it is nested more than {MAX_NESTING} deep")
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                path.pop()
            elif isinstance(event, yaml.NodeEvent) and path:
                if isinstance(event, yaml.ScalarEvent):
                    anchors[event.anchor] = event.value
                value = anchors.get(event.anchor, "").strip()
                if path[-1] is None:
                    path[-1] = value.lstrip(":").lower()
                    continue
                if path[1:] == ["created_at"]:
                    times[str(path[0])] = value
                if len(path) == 4 and path[1:3] == ["submitters", 0] and path[3] in FIELDS:
                    student = submitters[str(path[0])][-1]
                    setattr(student, FIELDS[str(path[3])], "" if value in NOTHING else value)
            if path and path[-1] != 0:
                path[-1] = None
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise UsageError(f"submission_metadata.yml cannot be read: {cause}") from None
    return submitters, times
