"""A grade, as data. Every report is drawn from this."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal, NamedTuple

from autograder.data.errors import UsageError
from autograder.data.replay import Replay
from autograder.data.scoring import Scoring

FORMAT = 1

Status = Literal["pass", "fail", "blocked", "review"]


class Place(NamedTuple):
    """A line of the student's."""

    file: str
    line: int
    code: str


@dataclass(frozen=True)
class CheckResult:
    id: str
    title: str
    stage: int  # 1 to 5, or 6 for an extension
    status: Status
    points: float
    max_points: float
    message: str  # what happened, and what should have
    # A question that leads to the cause. With a cause, a line on what was seen comes first.
    hint: str = ""
    place: Place | None = None  # the line to fix, only where the evidence shows it
    replay: Replay | None = None
    cause: str = ""  # the kind of slip, such as "lost_self": see docs/reference/checks.md

    @property
    def seen(self) -> str:
        return self.hint.rpartition("\n")[0] if self.cause else ""

    @property
    def question(self) -> str:
        return self.hint.rpartition("\n")[2] if self.cause else self.hint


@dataclass(frozen=True)
class Result:
    program: str  # the name of the file that was run
    assignment: str
    checks: tuple[CheckResult, ...]
    warnings: tuple[str, ...] = field(default=())  # these never change the score
    scoring: Scoring = field(default_factory=Scoring)
    alert: str = ""  # a warning that must be read before all else: nobody could play the game
    warm_up: str = ""  # which one, if it is not Breakout

    @property
    def notes(self) -> list[str]:
        return [warning for warning in self.warnings if warning != self.alert]

    @property
    def score(self) -> float:
        """The robot's points, with any bonus."""
        return self.scoring.total({check.id: check.points for check in self.checks})

    @property
    def max_score(self) -> float:
        """What the robot's checks are worth. Neither a bonus nor a mark by hand is in it."""
        return self.scoring.required({check.id: check.max_points for check in self.checks})

    @property
    def binding(self) -> list[CheckResult]:
        """All checks but a bonus that was simply not earned, which is no failure."""
        bonus = self.scoring.bonus
        return [c for c in self.checks if c.id not in bonus or c.status in ("pass", "review")]

    @property
    def status(self) -> Status:
        """ "review" if a person must look, else "pass" if every check passed, else "fail"."""
        statuses = {check.status for check in self.binding}
        return "review" if "review" in statuses else "pass" if statuses <= {"pass"} else "fail"

    @property
    def fix_next(self) -> CheckResult | None:
        """The earliest failure or, with none, the earliest check that did not pass."""
        order = {"fail": 0, "review": 1, "blocked": 2}
        unmet = [check for check in self.binding if check.status != "pass"]
        return min(unmet, key=lambda check: order[check.status], default=None)

    def sharing_cause(self, check: CheckResult) -> list[CheckResult]:
        """Every failure that comes from the same slip as this one, itself included, in order."""
        if not (check.cause and check.place):
            return [check]
        alike = [c for c in self.checks if (c.cause, c.place) == (check.cause, check.place)]
        alike = [c for c in alike if c.status == check.status and c.id not in self.scoring.bonus]
        return alike if any(c is check for c in alike) else [check]

    def __getitem__(self, check_id: str) -> CheckResult:
        return {check.id: check for check in self.checks}[check_id]

    def _repr_html_(self) -> str:
        from autograder.reports.notebook import result_html

        return result_html(self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        # The usual repr would spell out every replay in the saved notebook.
        from autograder.reports.notebook import summary

        printer.text(summary(self))

    def to_dict(self, *, replays: bool = True) -> dict[str, Any]:
        """Return plain data for JSON."""
        return {
            "format": FORMAT,
            "program": self.program,
            "assignment": self.assignment,
            "score": self.score,
            "max_score": self.max_score,
            "status": self.status,
            "checks": [
                vars(check)
                | {
                    "place": check.place and check.place._asdict(),
                    "replay": dict(vars(check.replay)) if replays and check.replay else None,
                }
                for check in self.checks
            ],
            "warnings": list(self.warnings),
            **({"alert": self.alert} if self.alert else {}),
            **({"warm_up": self.warm_up} if self.warm_up else {}),
        } | {
            name: list(value) if name == "bonus" else value
            for name, value in asdict(self.scoring).items()
            if value
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Result":
        """Read what to_dict wrote."""
        try:
            if data["format"] != FORMAT:
                raise UsageError(
                    f"This result has format {data['format']!r}, but this version of the kit "
                    f"reads format {FORMAT}. Upgrade the kit."
                )
            checks = tuple(map(_read_check, data["checks"]))
            warnings, scoring = tuple(data["warnings"]), Scoring.from_dict(data)
            later = data.get("alert", ""), data.get("warm_up", "")
            return cls(data["program"], data["assignment"], checks, warnings, scoring, *later)
        except (KeyError, TypeError) as error:
            raise UsageError(f"This is not a result of the grader's: {error}") from None


def _read_check(data: dict[str, Any]) -> CheckResult:
    data = {"cause": ""} | data
    values = {part.name: data[part.name] for part in fields(CheckResult)}
    values["place"] = data["place"] and Place(**data["place"])
    values["replay"] = data["replay"] and Replay(**data["replay"])
    return CheckResult(**values)
