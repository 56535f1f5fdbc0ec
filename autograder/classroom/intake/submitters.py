"""Reads who sent what from the submission_metadata.yml of a Gradescope export."""

from typing import IO

import yaml

from autograder.classroom.intake.students import Student
from autograder.data.errors import UsageError

MAX_NESTING = 100
FIELDS = {"name": "name", "sid": "lms_id", "email": "email"}
NOTHING = ("", "~", "null")


def read_submitters(file: IO[bytes]) -> dict[str, list[Student]]:
    """Return the students of each submission's folder.

    The file also holds every earlier result, pictures included, and can run to gigabytes. So it
    is read as a stream of events, and nothing is built but the few values wanted.
    """
    submitters: dict[str, list[Student]] = {}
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
                if len(path) == 4 and path[1:3] == ["submitters", 0] and path[3] in FIELDS:
                    student = submitters[str(path[0])][-1]
                    setattr(student, FIELDS[str(path[3])], "" if value in NOTHING else value)
            if path and path[-1] != 0:
                path[-1] = None
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise UsageError(f"submission_metadata.yml cannot be read: {cause}") from None
    return submitters
