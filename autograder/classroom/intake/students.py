"""A student of the download, with what they handed in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from itertools import chain, count

from autograder.classroom.intake.entries import Entry
from autograder.classroom.intake.unpack import safe_name

MAX_KEY_LENGTH = 50
FEEDBACK = "feedback.html"


@dataclass
class Student:
    """One row of the class. A team that the download does not spell out is one row too."""

    name: str
    lms_id: str = ""  # a user's or group's number, a login, or Gradescope's student id
    email: str = ""
    late: bool = False  # the LMS says so
    feedback_path: str = ""  # where the LMS looks in a feedback zip; empty if nowhere
    entries: list[Entry] = field(default_factory=list)
    handed_in: datetime | None = None  # without a zone, it is the time that the LMS shows
    unread_time: str = ""  # a time that was given, but could be read in no way or in several
    section: str = ""
    team: str = ""  # the same for the rows that share one submission
    uploads: dict[str, str] = field(default_factory=dict)  # each file's name in Canvas's zip
    remark: str = ""  # for the instructor, to follow the label
    identity: str = ""  # who they are in every download, such as "canvas:101"
    label: str = ""  # the name, made unique in the class
    key: str = ""  # the label, made fit to name a file

    @property
    def name_with_id(self) -> str:
        own = self.lms_id or self.email
        return f"{self.name} ({own})" if own else self.name


def identity_of(student: Student, lms: str) -> str:
    if own := student.email.casefold() or student.lms_id:
        return f"{lms.lower()}:{own}"
    return f"name:{student.name}"


def identify(students: list[Student], lms: str = "") -> list[Student]:
    """Fill in identities, labels and keys, and sort the class by name."""
    seen: Counter[str] = Counter()
    for student in students:
        identity = identity_of(student, lms)
        seen[identity] += 1
        student.identity = identity if seen[identity] == 1 else f"{identity} #{seen[identity]}"
    tell_apart(students, {})
    return sorted(students, key=lambda student: (plain(student.label), student.label))


def tell_apart(students: list[Student], taken: Mapping[str, str]) -> None:
    """Fill in labels and keys. `taken` has the labels of other people, with their keys."""
    names = Counter([*taken, *(student.name for student in students)])
    labels = set(taken)
    for student in students:
        label = student.name_with_id if names[student.name] > 1 else student.name
        choices = chain([label], (f"{label} #{n}" for n in count(2)))
        student.label = next(choice for choice in choices if choice not in labels)
        labels.add(student.label)
        student.key = safe_name(re.sub(r"[^\w.-]+", "_", student.label)[:MAX_KEY_LENGTH])
        student.key = student.key.lstrip(".-") or "_"
    keys = Counter(key.casefold() for key in (*taken.values(), *(s.key for s in students)))
    for student in students:
        if keys[student.key.casefold()] > 1:
            student.key += "-" + sha256(student.label.encode()).hexdigest()[:8]


def plain(name: str) -> str:
    """Drop case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
