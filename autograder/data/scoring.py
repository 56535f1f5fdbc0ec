"""How checks add up to a score: `bonus`, `bonus_cap` and `[by_hand]` in an assignment file."""

import re
import reprlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from autograder.data.errors import UsageError
from autograder.data.points import number

MAX_POINTS = 10_000
MAX_BY_HAND = 20
# A mark by hand gets a column of its name in the class's sheets, which have these already.
SHEET_COLUMNS = (
    "student", "score", "max_score", "status", "file", "reason", "comment", "comments",
    "grader_score", "assignment", "lms_id", "email", "late", "section", "sum", "late_penalty",
    "adjust", "game_score", "days_late", "checked", "notes", "note", "identity",
)  # fmt: skip


@dataclass(frozen=True)
class Scoring:
    bonus: tuple[str, ...] = ()  # checks that add to the score, but not to the maximum
    bonus_cap: float | None = None
    by_hand: dict[str, float] = field(default_factory=dict)  # the most that a person may give

    def required(self, points: Mapping[str, float]) -> float:
        return round(sum(worth for check, worth in points.items() if check not in self.bonus), 6)

    def extra(self, points: Mapping[str, float]) -> float:
        earned = round(sum(points.get(check, 0) for check in self.bonus), 6)
        return earned if self.bonus_cap is None else min(earned, self.bonus_cap)

    def total(self, points: Mapping[str, float]) -> float:
        return round(self.required(points) + self.extra(points), 6)

    def by_hand_in_words(self) -> str:
        marks = [
            f"{number(most)} for {name.replace('_', ' ')}" for name, most in self.by_hand.items()
        ]
        return f"A person gives further marks: up to {', '.join(marks)}." if marks else ""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Scoring":
        return cls(tuple(data.get("bonus", ())), data.get("bonus_cap"), data.get("by_hand", {}))


def title_of(mark: str) -> str:
    """A mark by hand, as pages name it."""
    return mark[:1].upper() + mark[1:].replace("_", " ")


def read_scoring(
    bonus: tuple[str, ...], cap: object, by_hand: object, checks: Collection[str], where: str
) -> Scoring:
    if cap is not None and not bonus:
        raise UsageError(f'{where}: bonus_cap needs a bonus to cap, such as bonus = ["sound"].')
    if not isinstance(by_hand, dict) or len(by_hand) > MAX_BY_HAND:
        raise UsageError(
            f"{where}: by_hand needs to be a table of up to {MAX_BY_HAND} marks, "
            "such as style = 10 under [by_hand]."
        )
    marks: dict[str, float] = {}
    for written, most in by_hand.items():
        name = re.sub(r"[\s_-]+", "_", written.strip().lower())
        if not re.fullmatch(r"[^\W\d_]\w{0,39}", name):
            raise UsageError(
                f"{where} [by_hand]: {reprlib.repr(written)} cannot name a mark. "
                "Start with a letter, and use up to 40 letters, digits and underscores."
            )
        if name in (*SHEET_COLUMNS, *checks, *marks):
            raise UsageError(
                f"{where} [by_hand]: {name} already names a check or a column of the grade "
                f"sheets. Choose another name, such as {name}_mark."
            )
        marks[name] = _points(most, f"{where} [by_hand]: {name}")
    return Scoring(bonus, None if cap is None else _points(cap, f"{where}: bonus_cap"), marks)


def _points(value: object, what: str) -> float:
    if isinstance(value, (int, float)) and not isinstance(value, bool) and 0 < value <= MAX_POINTS:
        return value
    raise UsageError(
        f"{what} needs a number above 0, up to {MAX_POINTS:,}, but got {reprlib.repr(value)}."
    )
