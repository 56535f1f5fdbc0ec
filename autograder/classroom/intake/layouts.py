"""Recognises how each LMS lays out its download, and sorts the files by student."""

import re
from collections import defaultdict
from dataclasses import replace

from autograder.classroom.intake.entries import Entry
from autograder.classroom.intake.students import Student

FEEDBACK = "feedback.html"
CANVAS = re.compile(
    r"""(?xs)(?P<prefix>
        (?: (?P<late_anonymous>LATE_)?anon_(?P<anonymous>[A-Za-z0-9]+)
          | (?P<name>.*?)_(?P<late>LATE_|late_)?(?P<user>[0-9]+) )
        _(?: (?P<file_id>[0-9]+)_ | (?=(?:text|link)\.html$) )
    )(?P<file>.+)"""
)
MOODLE = re.compile(
    r"(?s)(?P<prefix>(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission_[a-z]+)(?:_(?P<file>.*))?"
)
GRADESCOPE = re.compile(r"submission_[0-9]+")
GRADESCOPE_METADATA = "submission_metadata.yml"
FILE_ENDING = re.compile(r"(?i)(?<=.)(?:\.py(?:\.txt|\.py)|\.tar\.\w+|\.[a-z0-9]{1,5})$")

# The entries under each outermost name. A layout takes out those that it recognises.
Groups = dict[str, list[Entry]]


def group_entries(entries: list[Entry]) -> Groups:
    groups = defaultdict(list)
    for entry in entries:
        # ../alice/x.py is held against alice.
        parts = entry.parts
        while len(parts) > 1 and parts[0] == "..":
            parts = parts[1:]
        groups[parts[0]].append(entry)
    return dict(sorted(groups.items()))


def contents(entries: list[Entry]) -> list[Entry]:
    """What a folder holds, or else the lone file."""
    return [
        entry.below() if len(entry.parts) > 1 and not entry.problem else entry
        for entry in entries
        if entry.open or entry.problem or len(entry.parts) > 1
    ]


def canvas(groups: Groups) -> list[Student]:
    matches = [match for name in groups if (match := CANVAS.fullmatch(name))]
    # Canvas gives each upload and each user a number of their own,
    # unlike hw_1_2_ann.py and hw_1_2_bob.py, or ann_2026_10_05.py and bob_2026_10_06.py.
    uploads = [match["prefix"] for match in matches if match["file_id"]]
    users = [user for _, user in {(match["name"], match["user"]) for match in matches} if user]
    if 2 * len(matches) < len(groups) or _mostly_repeats(uploads) or _mostly_repeats(users):
        return []
    students: dict[tuple[str, str], Student] = {}
    for match in matches:
        user = match["user"] or ""
        name = f"anon_{match['anonymous']}" if match["anonymous"] else match["name"] or user
        student = students.setdefault((name, user), Student(name, user))
        student.late |= bool(match["late"] or match["late_anonymous"])
        student.entries += _renamed(groups.pop(match.string), match["file"])
        if match["file_id"] and not student.feedback_path:
            student.feedback_path = match["prefix"] + FEEDBACK
    return list(students.values())


def moodle(groups: Groups) -> list[Student]:
    students: dict[str, Student] = {}
    for match in filter(None, [MOODLE.fullmatch(name) for name in groups]):
        student = students.setdefault(match["id"], Student(match["name"], match["id"]))
        entries = groups.pop(match.string)
        if match["file"]:  # downloaded without folders
            student.entries += _renamed(entries, match["file"])
            path = f"{match['prefix']}_{FEEDBACK}"
        else:
            student.entries += contents(entries)
            path = f"{match.string}/{FEEDBACK}"
        student.feedback_path = student.feedback_path or path
    return list(students.values())


def gradescope(groups: Groups, submitters: dict[str, list[Student]]) -> list[Student]:
    """Each member of a team gets a row."""
    folders = [name for name in groups if name in submitters or GRADESCOPE.fullmatch(name)]
    students = []
    for folder in sorted({*folders, *submitters}):
        entries = contents(groups.pop(folder, []))
        for student in submitters.get(folder) or [Student(folder)]:
            students.append(replace(student, name=student.name or folder, entries=entries))
    return students


def plain_folder(groups: Groups) -> list[Student]:
    """One file or folder for each student, named after them."""
    students: dict[str, Student] = {}
    for name, entries in groups.items():
        is_file = all(len(entry.parts) == 1 and (entry.open or entry.problem) for entry in entries)
        if is_file and re.fullmatch(r"(?i)readme(\.\w+)?", name):
            continue
        stem = FILE_ENDING.sub("", name) if is_file else name
        students.setdefault(stem, Student(stem)).entries += contents(entries)
    return list(students.values())


def _mostly_repeats(values: list[str]) -> bool:
    return 0 < 2 * len(set(values)) <= len(values)


def _renamed(entries: list[Entry], name: str) -> list[Entry]:
    return [entry._replace(parts=(name, *entry.parts[1:])) for entry in entries]
