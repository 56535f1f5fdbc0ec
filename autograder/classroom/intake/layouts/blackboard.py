"""Blackboard: a flat zip of ASSIGNMENT_USER_attempt_TIME_FILE, and a receipt for each attempt."""

import re
from collections import defaultdict
from itertools import pairwise

from autograder.classroom.intake.attempts import Attempt, hand_in
from autograder.classroom.intake.layouts.groups import Groups, renamed, shared_start, text_of
from autograder.classroom.intake.students import Student
from autograder.classroom.intake.times import read_time

# The word "attempt" is in the instructor's language.
NAME = re.compile(
    r"""(?sx)(?P<owner>.+?_.+?) _(?P<word>[^\W\d_]+(?:[ ][^\W\d_]+)?)
    _(?P<date>[0-9]{4}-[0-9]{2}-[0-9]{2}) -(?P<time>[0-9]{2}-[0-9]{2}-[0-9]{2})
    (?:\.txt|_(?P<file>.+))"""
)


def students_in(groups: Groups) -> list[Student]:
    matches = [match for name in groups if (match := NAME.fullmatch(name))]
    if len({match["word"] for match in matches}) > 1:
        return []  # that is somebody's name, not a word of Blackboard's
    receipts = {
        (match["owner"], match["date"], match["time"]): text_of(groups.pop(match.string)[0])
        for match in matches
        if not match["file"]
    }
    users = _users({match["owner"] for match in matches}, receipts)
    attempts: dict[str, dict[str, Attempt]] = defaultdict(dict)
    for match in matches:
        when = f"{match['date']} {match['time'].replace('-', ':')}"
        new = Attempt(when, read_time(when))
        attempt = attempts[users[match["owner"]]].setdefault(when, new)
        if match["file"]:
            receipt = receipts.get((match["owner"], match["date"], match["time"]), "")
            name = _original_name(match.string, receipt) or match["file"]
            attempt.entries += renamed(groups.pop(match.string), name)
    return [hand_in(Student(user, user), list(own.values())) for user, own in attempts.items()]


def _users(owners: set[str], receipts: dict[tuple[str, str, str], str]) -> dict[str, str]:
    """Both the assignment's title and a login may have underscores in them."""
    prefix = shared_start(owners, "_")
    for (owner, _, _), receipt in receipts.items():
        # "Name: Jane Doe (jdoe)", or a group's name.
        named = re.match(r"[^:\n]*: *(?:.*\((.+)\)|(.+?)) *$", receipt, re.MULTILINE)
        if named and owner.endswith("_" + (user := named[1] or named[2])):
            prefix = owner.removesuffix(user)
            break
    return {
        owner: owner.removeprefix(prefix)
        if prefix and owner.startswith(prefix)
        else owner.rpartition("_")[2]
        for owner in owners
    }


def _original_name(name: str, receipt: str) -> str:
    """Blackboard respells spaces and accents. The receipt has the student's name, then its own."""
    values = [line.partition(":")[2].strip() for line in receipt.splitlines()]
    original = next((before for before, value in pairwise(values) if value == name), "")
    return re.split(r"[/\\]", original)[-1].lstrip(".")
