"""A student of the download, with what they handed in."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256

from autograder.classroom.intake.entries import Entry
from autograder.classroom.intake.unpack import safe_name

MAX_KEY_LENGTH = 50


@dataclass
class Student:
    name: str
    lms_id: str = ""  # Canvas's user id, Moodle's participant id or Gradescope's student id
    email: str = ""
    late: bool = False
    feedback_path: str = ""  # where the LMS looks in a feedback zip; empty if nowhere
    entries: list[Entry] = field(default_factory=list)
    label: str = ""  # the name, made unique in the class
    key: str = ""  # the label, made fit to name a file


def tell_apart(students: list[Student]) -> list[Student]:
    """Fill in labels and keys, and sort the class by name."""
    names = Counter(student.name for student in students)
    seen: Counter[str] = Counter()
    for student in students:
        label = student.name
        if names[label] > 1 and (student.lms_id or student.email):
            label += f" ({student.lms_id or student.email})"
        seen[label] += 1
        student.label = label if seen[label] == 1 else f"{label} #{seen[label]}"
        student.key = safe_name(re.sub(r"[^\w.-]+", "_", student.label)[:MAX_KEY_LENGTH])
        student.key = student.key.lstrip(".-") or "_"
    keys = Counter(student.key.casefold() for student in students)
    for student in students:
        if keys[student.key.casefold()] > 1:
            student.key += "-" + sha256(student.label.encode()).hexdigest()[:8]
    return sorted(students, key=lambda student: (plain(student.label), student.label))


def plain(name: str) -> str:
    """Drop case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
