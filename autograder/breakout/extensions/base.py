"""What an extension tells the grader."""

from dataclasses import dataclass, field

from autograder.checking.check import Check, Judge


@dataclass(frozen=True)
class Extension:
    check: Check
    points: float  # unless the assignment file says otherwise
    order: int  # its place on the menu and in a report
    # The base checks that the extension contradicts, and what judges each of them instead.
    # Where two extensions relax the same check, the later one's judge is used.
    relaxes: dict[str, Judge] = field(default_factory=dict)
