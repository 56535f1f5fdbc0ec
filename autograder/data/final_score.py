"""A student's one final score, with its sum and what people wrote: what every page shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from autograder.data.points import number, signed
from autograder.data.result import CheckResult, Result
from autograder.data.scoring import Scoring

ROBOT = "The robot's checks"


class Term(NamedTuple):
    """One line of the sum."""

    label: str
    points: float | None  # None until a person has given it
    out_of: float | None = None

    @property
    def amount(self) -> str:
        if self.points is None:
            return "not given yet"
        if self.out_of is None:
            return signed(self.points)
        return f"{number(self.points)} of {number(self.out_of)}"


class LineComment(NamedTuple):
    file: str  # as the student named it
    line: int  # 0 if the line is no longer in the file
    code: str
    text: str
    deduction: float = 0


@dataclass(frozen=True)
class FinalScore:
    score: float | None  # None where a 0 would only mean "unknown"
    max_score: float
    is_final: bool
    terms: tuple[Term, ...]  # they add up to the score
    checks: dict[str, float] = field(default_factory=dict)  # the points that a person set
    comment: str = ""
    line_comments: tuple[LineComment, ...] = ()

    @classmethod
    def of_robot(cls, result: Result) -> "FinalScore":
        """Outside a class, where people have decided nothing."""
        points = {check.id: check.points for check in result.checks}
        required = Term(ROBOT, result.scoring.required(points), result.max_score)
        terms = (required, *bonus_terms(result.scoring, points))
        return cls(result.score, result.max_score, True, terms)

    @property
    def headline(self) -> str:
        if self.score is None:
            return "No score yet"
        return f"{number(self.score)} of {number(self.max_score)}{' so far' * (not self.is_final)}"

    @property
    def has_sum(self) -> bool:
        """Whether there is more to the score than the robot's points."""
        return len(self.terms) > 1

    @property
    def sum_in_words(self) -> str:
        return "; ".join(f"{term.label}: {term.amount}" for term in self.terms)

    def as_lines(self) -> list[str]:
        """All but the comments on lines, as plain text."""
        lines = [f"Your score: {self.headline}"]
        if not self.is_final:
            lines.append("This is not your final grade. A person still has to look at your work.")
        if self.has_sum:
            lines += [f"  {term.label}: {term.amount}" for term in self.terms]
        return lines + ([f"From your instructor: {self.comment}"] if self.comment else [])

    def applied_to(self, result: Result) -> Result:
        """Put a person's verdicts in place of the robot's."""
        return replace(result, checks=tuple(map(self._decided, result.checks)))

    def _decided(self, check: CheckResult) -> CheckResult:
        points = self.checks.get(check.id)
        if points is None:
            return check
        said = (
            f"A person looked at this, and gave it {number(points)} of {number(check.max_points)}."
        )
        if points >= check.max_points:
            return CheckResult(
                check.id, check.title, check.stage, "pass", points, check.max_points, said
            )
        found = f" {check.message}" if check.status == "fail" else ""
        return replace(check, status="fail", points=points, message=said + found)


def bonus_terms(scoring: Scoring, points: Mapping[str, float]) -> list[Term]:
    earned = {check: points[check] for check in scoring.bonus if points.get(check)}
    terms = [Term(f"Bonus for {check.replace('_', ' ')}", worth) for check, worth in earned.items()]
    if over := round(sum(earned.values()) - scoring.extra(points), 6):
        terms.append(Term(f"The bonus is capped at {number(scoring.bonus_cap)}", -over))
    return terms
