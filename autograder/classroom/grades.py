"""A student's grade: what the grader found, and what people decided about it.

The final score is worked out here and nowhere else.
"""

from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from sys import intern
from typing import Any, NamedTuple

from autograder.classroom.decisions.override import Override, conflict_in_words, is_from_sheet
from autograder.classroom.intake.students import Student
from autograder.classroom.lateness import Lateness
from autograder.classroom.rubric import Rubric
from autograder.data.final_score import ROBOT, FinalScore, Term, bonus_terms
from autograder.data.points import number, points_in
from autograder.data.result import Status
from autograder.data.scoring import title_of

NAMES_SHOWN = 10
LATE, ADJUSTED = "Late", "Adjusted by your instructor"


class Mark(NamedTuple):
    """A check's result without its evidence, small enough to hold for a whole class."""

    title: str
    status: Status
    points: float
    max_points: float


@dataclass(frozen=True)
class Grade:
    student: Student
    marks: dict[str, Mark]  # empty if nothing could be graded
    robot_max: float
    assignment: str
    file: str
    entry: str
    doubt: str
    undecided: dict[str, str]  # the message of each check that could not tell
    note: str
    override: Override = field(default_factory=Override)
    rubric: Rubric = field(default_factory=Rubric)
    lateness: Lateness = field(default_factory=Lateness)
    files: str = ""  # the digest of what was handed in
    wanted: str = ""  # the choice of file with which it was graded

    @classmethod
    def from_record(cls, student: Student, record: dict[str, Any], rubric: Rubric) -> "Grade":
        """Before anybody has decided anything."""
        checks = record["checks"]
        return cls(
            student,
            {
                intern(c["id"]): Mark(intern(c["title"]), c["status"], c["points"], c["max_points"])
                for c in checks
            },
            record["max_score"] if checks else rubric.scoring.required(rubric.points),
            record["assignment"],
            record["file"],
            record["entry"],
            record["doubt"],
            {c["id"]: c["message"] for c in checks if c["status"] == "review"},
            record["note"],
            rubric=rubric,
            files=record["stamp"]["files"],
            wanted=record.get("wanted", ""),
        )

    @cached_property
    def final(self) -> FinalScore:
        """While under review, the points so far; but never a zero that only means "unknown"."""
        override = self.override
        terms = [*self._game_terms(), *self._people_terms()]
        if override.score is not None:
            terms = [term for term in terms if term.points is not None]
            terms.append(_set_to("the total", override.score, terms, self.max_score))
        elif penalty := self.late_penalty:
            days = self.days_late
            terms.append(Term(LATE + (f" by {counted(days, 'day')}" if days else ""), -penalty))
        if override.adjust:
            share = f" ({override.adjust})" * override.adjust.endswith("%")
            terms.append(Term(ADJUSTED + share, points_in(override.adjust, max(0, _sum(terms)))))
        if _sum(terms) < 0:
            terms.append(Term("No score goes below 0", -_sum(terms)))
        is_unknown = not self.is_scored and (
            not self.marks or any(self.points(check) is None for check in self.marks)
        )
        return FinalScore(
            score=None if is_unknown and not _sum(terms) else _sum(terms),
            max_score=self.max_score,
            is_final=not self.review_reason,
            terms=tuple(terms),
            checks={c: points for c, points in override.points.items() if c in self.marks},
            comment=override.comment,
            line_comments=tuple(remark.comment for remark in override.remarks),
        )

    @property
    def score(self) -> float | None:
        return self.final.score

    @property
    def max_score(self) -> float:
        return round(self.robot_max + sum(self.rubric.scoring.by_hand.values()), 6)

    @property
    def final_score(self) -> float | None:
        """What may go into a gradebook."""
        return None if self.review_reason else self.score

    @property
    def grader_score(self) -> float:
        return self.rubric.scoring.total({check: mark.points for check, mark in self.marks.items()})

    def points(self, check: str) -> float | None:
        """None for a check that was not run, or that nobody has decided."""
        if check not in self.marks:
            return None
        own = None if check in self.undecided else self.marks[check].points
        return self.override.points.get(check, own)

    def status_of(self, check: str) -> Status:
        if check not in self.override.points:
            return self.marks[check].status
        return "pass" if self.override.points[check] >= self.marks[check].max_points else "fail"

    def lost(self, status: Status) -> list[str]:
        """The required checks that are left with this status."""
        bonus = self.rubric.scoring.bonus
        return [c for c in self.marks if c not in bonus and self.status_of(c) == status]

    def by_hand(self, name: str) -> float | None:
        """Less what comments take off it. None until it is given."""
        given = self.override.by_hand.get(name)
        return None if given is None else max(0, round(given - self.deductions(name), 6))

    def deductions(self, part: str) -> float:
        """An empty `part` stands for the total, and so does one that the rubric has lost."""
        parts = self.rubric.scoring.by_hand
        return sum(
            remark.comment.deduction
            for remark in self.override.remarks
            if part == (remark.part if remark.part in parts else "")
        )

    @property
    def days_late(self) -> int | None:
        given = self.override.days_late
        return self.lateness.days if given is None else ceil(given)

    @property
    def late_penalty(self) -> float:
        """What the policy takes, unless a person has set the total."""
        if self.rubric.late is None or self.days_late == 0:
            return 0
        earned = _sum([*self._game_terms(), *self._people_terms()])
        return self.rubric.late.penalty(self.days_late, max(0, earned))

    @property
    def is_scored(self) -> bool:
        """Whether a person's score stands in for the robot's."""
        return self.override.score is not None or self.override.game_score is not None

    @property
    def waiting_for(self) -> list[str]:
        """The marks by hand that are still to be given."""
        if self.override.score is not None:
            return []
        return [name for name in self.rubric.scoring.by_hand if name not in self.override.by_hand]

    @cached_property
    def problem(self) -> str:
        """Why a person must look, apart from the marking that everybody gets."""
        override = self.override
        reasons = list(map(conflict_in_words, override.conflicts))
        if not all(map(is_from_sheet, override.outdated)):
            reasons.append("Different files were sent after this was marked. Look at it again.")
        if override.score is None and override.days_late is None:
            reasons.append(self.lateness.doubt)
        if not self.is_scored:
            reasons += [self.doubt, *self._open_checks()]
            if override.file != self.wanted:
                reasons.append("The choice of file has changed, and is still to be graded.")
        return " ".join(filter(None, reasons))

    @property
    def review_reason(self) -> str:
        """Why the score is not final."""
        waiting = self.waiting_for and f"Still to mark by hand: {', '.join(self.waiting_for)}."
        return f"{self.problem} {waiting or ''}".strip()

    @property
    def status(self) -> Status:
        if self.review_reason:
            return "review"
        has_failed = not self.is_scored and (self.lost("fail") or self.lost("blocked"))
        return "fail" if has_failed or (self.score or 0) < self.max_score else "pass"

    @property
    def standing(self) -> str:
        """The status, but "waiting" where nothing is open except marks by hand."""
        return "waiting" if self.waiting_for and not self.problem else self.status

    def _open_checks(self) -> list[str]:
        checks: dict[str, list[str]] = {}
        for check, message in self.undecided.items():
            if check not in self.override.points:
                checks.setdefault(message, []).append(check)
        return [
            f"{', '.join(ids) if len(ids) < 4 else f'{len(ids)} checks'}: {message}"
            for message, ids in checks.items()
        ]

    def _game_terms(self) -> list[Term]:
        scoring, terms = self.rubric.scoring, []
        if self.marks:
            own = {check: mark.points for check, mark in self.marks.items()}
            terms.append(Term(ROBOT, scoring.required(own), self.robot_max))
            for check, mark in self.marks.items():
                change = round(self.override.points.get(check, mark.points) - mark.points, 6)
                if change and check not in scoring.bonus:
                    terms.append(Term(f"Changed by a person: {mark.title}", change))
            terms += bonus_terms(scoring, own | self.override.points)
        if self.override.game_score is not None:
            terms.append(
                _set_to("the game's score", self.override.game_score, terms, self.robot_max)
            )
        return terms

    def _people_terms(self) -> list[Term]:
        terms = []
        for name, most in self.rubric.scoring.by_hand.items():
            given = self.override.by_hand.get(name)
            terms.append(Term(title_of(name), given, most))
            if given is not None and (taken := min(given, self.deductions(name))):
                terms.append(Term(f"Comments on {name.replace('_', ' ')}", -taken))
        if taken := self.deductions(""):
            terms.append(Term("Comments on the program", -taken))
        return terms


def _sum(terms: list[Term]) -> float:
    return round(sum(term.points or 0 for term in terms), 6)


def _set_to(what: str, score: float, before: list[Term], most: float) -> Term:
    """What a person's figure replaces stays in the sum, for all to see."""
    if not before:
        return Term(f"A person set {what}", score, most)
    return Term(f"A person set {what} to {number(score)}", round(score - _sum(before), 6))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(names: list[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return "; ".join(names[:NAMES_SHOWN]) + (f"; and {more:,} more" if more > 0 else "")
