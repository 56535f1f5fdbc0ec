"""One file or folder for each student: named after them, or after their repository on GitHub."""

import re

from autograder.classroom.intake.layouts.groups import Groups, contents, is_file, shared_start
from autograder.classroom.intake.students import Student

FILE_ENDING = re.compile(r"(?i)(?<=.)(?:\.py(?:\.txt|\.py)|\.tar\.\w+|\.[a-z0-9]{1,5})$")
NOBODYS = re.compile(
    r"(?i)readme(\.\w+)?|(index|manifest|metadata|grades|roster)\.(html?|xml|json|csv|xlsx?)"
)
# What GitHub's tools call the folder that they clone an assignment's repositories into.
CLONES = re.compile(r"(.+?)-(?:submissions|[0-9]{2}-[0-9]{2}-[0-9]{4}(?:-[0-9]{2}){3})(?:\.zip)?")


def students_in(groups: Groups) -> list[Student]:
    students: dict[str, Student] = {}
    for name, entries in groups.items():
        if not is_file(entries):
            students.setdefault(name, Student(name)).entries += contents(entries)
        elif not NOBODYS.fullmatch(name):
            stem = FILE_ENDING.sub("", name)
            students.setdefault(stem, Student(stem)).entries += contents(entries)
    return list(students.values())


def repositories_in(groups: Groups, wrapper: str) -> list[Student]:
    """Each is called ASSIGNMENT-LOGIN. `wrapper` is the name of the folder that holds them."""
    names = [name for name, entries in groups.items() if not is_file(entries)]
    prefix = shared_start(names, "-") if len(names) > 1 else ""
    if (clones := CLONES.fullmatch(wrapper)) and any(n.startswith(f"{clones[1]}-") for n in names):
        prefix = f"{clones[1]}-"
    elif "breakout" not in prefix.lower():
        return []
    return [
        Student(name.removeprefix(prefix), name, entries=contents(groups.pop(name)))
        for name in names
        if name.startswith(prefix) and name != prefix
    ]
