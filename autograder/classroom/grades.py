"""A student's grade: what the grader found, and what the instructor decided about it."""

from dataclasses import dataclass, field
from sys import intern
from typing import Any, NamedTuple

from autograder.classroom.intake.students import Student
from autograder.data.result import Status


class Mark(NamedTuple):
    """A check's result without its evidence, small enough to hold for a whole class."""

    title: str
    status: Status
    points: float
    max_points: float


@dataclass(frozen=True)
class Override:
    score: float | None = None
    points: dict[str, float] = field(default_factory=dict)  # by check
    comment: str = ""
    file: str = ""


@dataclass(frozen=True)
class Grade:
    student: Student
    marks: dict[str, Mark]  # empty if nothing could be graded
    max_score: float
    assignment: str
    file: str
    entry: str
    doubt: str
    undecided: dict[str, str]  # the message of each check that could not tell
    note: str
    override: Override

    @classmethod
    def from_record(
        cls, student: Student, record: dict[str, Any], override: Override, usual_maximum: float
    ) -> "Grade":
        checks = record["checks"]
        return cls(
            student,
            {
                intern(c["id"]): Mark(intern(c["title"]), c["status"], c["points"], c["max_points"])
                for c in checks
            },
            record["max_score"] if checks else usual_maximum,
            record["assignment"],
            record["file"],
            record["entry"],
            record["doubt"],
            {c["id"]: c["message"] for c in checks if c["status"] == "review"},
            record["note"],
            override,
        )

    def points(self, check: str) -> float | None:
        """None for a check that was not run, or that nobody has decided."""
        if check not in self.marks:
            return None
        own = None if check in self.undecided else self.marks[check].points
        return self.override.points.get(check, own)

    @property
    def grader_score(self) -> float:
        return round(sum(mark.points for mark in self.marks.values()), 6)

    @property
    def score(self) -> float | None:
        """While under review, the points so far; but never a zero that only means "unknown"."""
        if self.override.score is not None:
            return self.override.score
        total = round(sum(self.points(check) or 0 for check in self.marks), 6)
        is_unknown = not self.marks or any(self.points(check) is None for check in self.marks)
        return None if is_unknown and not total else total

    @property
    def final_score(self) -> float | None:
        """What may go into a gradebook."""
        return None if self.review_reason else self.score

    @property
    def is_overridden(self) -> bool:
        return self.override.score is not None or bool(self.override.points.keys() & self.marks)

    @property
    def review_reason(self) -> str:
        if self.override.score is not None:
            return ""
        checks: dict[str, list[str]] = {}
        for check, message in self.undecided.items():
            if check not in self.override.points:
                checks.setdefault(message, []).append(check)
        reasons = [
            f"{', '.join(ids) if len(ids) < 4 else f'{len(ids)} checks'}: {message}"
            for message, ids in checks.items()
        ]
        return " ".join([self.doubt, *reasons]).strip()

    @property
    def status(self) -> Status:
        if self.review_reason:
            return "review"
        if self.is_overridden:
            return "pass" if (self.score or 0) >= self.max_score else "fail"
        return "pass" if all(mark.status == "pass" for mark in self.marks.values()) else "fail"


def number(points: float | None) -> str:
    return "" if points is None else f"{points:.2f}".rstrip("0").rstrip(".")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
