"""The class's commonest bugs, by cause, each with an example that names nobody."""

import re
from dataclasses import dataclass, field
from textwrap import shorten

from autograder.classroom.grades import Grade
from autograder.classroom.pages.nameless import Mask
from autograder.classroom.store import Store
from autograder.data.result import CheckResult, Result

BUGS_SHOWN = 8
EXAMPLES_TRIED = 5
HEADING_LENGTH = 160
# What differs between two students with one bug: quotations, names in their code, and numbers.
PARTICULARS = re.compile(
    r"""`[^`]*`|(?<!\w)'[^']*'|"[^"]*"|“[^”]*”|\S*\w[._]\w\S*|\w+\(\)|-?\d[\d,]*"""
)


@dataclass
class Bug:
    grades: dict[str, Grade] = field(default_factory=dict)  # by student's key
    checks: dict[str, str] = field(default_factory=dict)  # the title of each that it fails
    first_check: dict[str, str] = field(default_factory=dict)  # by student's key
    example: CheckResult | None = None

    @property
    def heading(self) -> str:
        assert self.example
        said = self.example.seen or self.example.message
        return shorten(said.replace("`", ""), HEADING_LENGTH, placeholder="…")


def commonest_bugs(grades: list[Grade], store: Store) -> list[Bug]:
    bugs: dict[str, Bug] = {}
    for grade in grades:
        failed, key = grade.lost("fail"), grade.student.key
        for check in record["checks"] if failed and (record := store.load(key)) else ():
            if check["id"] in failed and check["status"] == "fail":
                cause = check.get("cause") or check["id"] + _gist(check["message"])
                bug = bugs.setdefault(cause, Bug())
                bug.grades[key], bug.checks[check["id"]] = grade, check["title"]
                bug.first_check.setdefault(key, check["id"])
    commonest = sorted(bugs.values(), key=lambda bug: -len(bug.grades))[:BUGS_SHOWN]
    for bug in commonest:
        bug.example = _example(bug, store)
    return [bug for bug in commonest if bug.example]


def _gist(message: str) -> str:
    return " ".join(word.rstrip("s") for word in re.findall(r"\w+", PARTICULARS.sub("", message)))


def _example(bug: Bug, store: Store) -> CheckResult | None:
    """A bug is plainest in a game that has few others."""
    plainest = sorted(bug.grades.values(), key=lambda grade: -grade.grader_score)[:EXAMPLES_TRIED]
    examples = [
        (grade.student, Result.from_dict(record)[bug.first_check[grade.student.key]])
        for grade in plainest
        if (record := store.load(grade.student.key))
    ]
    if not examples:
        return None
    student, check = max(examples, key=lambda example: example[1].replay is not None)
    return Mask(student, store.sources(student.key)).example(check)
