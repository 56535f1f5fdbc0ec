"""Brightspace: USER-ASSIGNMENT - NAME - TIME, as a folder or as the start of a file's name."""

import re
from collections import defaultdict

from autograder.classroom.intake.attempts import Attempt, hand_in
from autograder.classroom.intake.layouts.groups import Groups, contents, renamed
from autograder.classroom.intake.students import FEEDBACK, Student
from autograder.classroom.intake.times import read_times

LISTING = "index.html"
# A site may put a login or a group before the name. The time is the first part with a year
# and other numbers in it.
NAME = re.compile(
    r"""(?sx)(?P<id>[0-9]+)-[0-9]+ [ ]-[ ] (?P<name>.+?) [ ]?-[ ]
    (?P<time> (?=(?:(?![ ]-[ ]).)*? (?<![0-9])20[0-9]{2} [^0-9] (?:(?![ ]-[ ]).)*? [0-9]{2})
              (?:(?!-[ ]).)+? )
    (?:[ ]?-[ ](?P<file>.+))?"""
)


def students_in(groups: Groups) -> list[Student]:
    matches = [match for name in groups if (match := NAME.fullmatch(name))]
    if matches:
        groups.pop(LISTING, None)
    times = read_times(match["time"] for match in matches)
    attempts: dict[str, dict[str, Attempt]] = defaultdict(dict)
    students = {}
    for match in matches:
        new = Attempt(match["time"], times[match["time"]])
        attempt = attempts[match["id"]].setdefault(match["time"], new)
        entries = groups.pop(match.string)
        attempt.entries += renamed(entries, match["file"]) if match["file"] else contents(entries)
        path = match.string[: match.end("time")] + (" - " if match["file"] else "/") + FEEDBACK
        students[match["id"]] = Student(match["name"], match["id"], feedback_path=path)
    return [hand_in(students[user], list(own.values())) for user, own in attempts.items()]
