"""What a class is marked out of, as plain data that needs no assignment file."""

from dataclasses import dataclass, field
from typing import Any

from autograder.data.assignment import Assignment
from autograder.data.late import LatePolicy
from autograder.data.scoring import Scoring


@dataclass(frozen=True)
class Rubric:
    points: dict[str, float] = field(default_factory=dict)  # for a program in our own library
    scoring: Scoring = field(default_factory=Scoring)
    late: LatePolicy | None = None

    @classmethod
    def of(cls, assignment: Assignment) -> "Rubric":
        return cls(assignment.points, assignment.scoring, assignment.late)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Rubric":
        late = data["late"] and LatePolicy(**data["late"])
        return cls(dict(data["points"]), Scoring.from_dict(data["scoring"]), late)
