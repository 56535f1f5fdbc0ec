"""Moodle: NAME_NUMBER_assignsubmission_file, as a folder or as the start of a file's name.

The number is a participant's or a group's, and only the worksheet says which. The students who
are in no group share a folder that has no number.
"""

import re

from autograder.classroom.intake.layouts.groups import Groups, contents, renamed
from autograder.classroom.intake.students import FEEDBACK, Student

NAME = re.compile(
    r"""(?sx)(?P<prefix> (?P<name>.*?) (?:_(?P<id>[0-9]+))? _assignsubmission_[a-z]+ )
    (?:_(?P<file>.*))?"""
)


def students_in(groups: Groups) -> list[Student]:
    students: dict[str, Student] = {}
    for match in filter(None, [NAME.fullmatch(name) for name in groups]):
        new = Student(match["name"], match["id"] or "")
        student = students.setdefault(new.lms_id or new.name, new)
        entries = groups.pop(match.string)
        if match["file"]:  # downloaded without folders
            student.entries += renamed(entries, match["file"])
            path = f"{match['prefix']}_{FEEDBACK}"
        else:
            student.entries += contents(entries)
            path = f"{match.string}/{FEEDBACK}"
        student.feedback_path = student.feedback_path or path
    return list(students.values())
