"""The `[late]` table of an assignment file: what it costs to hand in after the deadline."""

import reprlib
from dataclasses import dataclass, field, fields
from datetime import date, datetime, time

from autograder.data.errors import UsageError, suggest
from autograder.data.points import number, points_in, read_amount

MAX_DAYS = 1_000
MAX_GRACE_MINUTES = 100_000


@dataclass(frozen=True)
class LatePolicy:
    """Times are ISO text. Penalties are points, or a percentage of what was earned."""

    due: str = ""
    per_day: str = ""
    cap: str = ""
    flat: str = ""  # where there is no time to count days from, or no rate
    grace_minutes: float = 0
    # More days, or a new time. They name students, so a copy that is handed out has none.
    extensions: dict[str, float | str] = field(default_factory=dict, compare=False)

    def penalty(self, days: int | None, earned: float) -> float:
        """`days` is None for work that is late by nobody knows how much."""
        if days and self.per_day:
            cost = days * points_in(self.per_day, earned)
        else:
            cost = points_in(self.flat or "0", earned)
        return round(min(cost, earned, points_in(self.cap or "100%", earned)), 2)

    def public_settings(self) -> dict[str, object]:
        """The table as students may see it."""
        names = ("per_day", "cap", "flat", "grace_minutes")
        return {name: getattr(self, name) for name in names if getattr(self, name)}

    def in_words(self) -> str:
        """For the handout, so it names nobody."""
        sentences = []
        if self.per_day:
            cap = f", up to {_cost(self.cap)}" if self.cap else ""
            rate = _cost(self.per_day)
            sentences.append(f"Each day late, or part of one, costs {rate}{cap}.")
        if self.flat:
            which = "Late work with no recorded time" if self.per_day else "Late work"
            sentences.append(f"{which} costs {_cost(self.flat)}.")
        if self.grace_minutes:
            sentences.append(f"The first {number(self.grace_minutes)} minutes do not count.")
        return " ".join(sentences)


def read_time(written: object, what: str) -> datetime:
    """A day with no time means the end of that day."""
    text = (written.isoformat() if isinstance(written, date) else str(written)).strip()
    try:
        if len(text) == len("2027-03-05"):
            return datetime.combine(date.fromisoformat(text), time(23, 59, 59))
        if isinstance(written, (str, date)) and text[4:5] == "-":
            return datetime.fromisoformat(text.replace("Z", "+00:00"))
    except ValueError:
        pass
    raise UsageError(
        f"{what} needs a date such as 2027-03-05, or with a time, 2027-03-05 17:00:00, "
        f"but got {text!r}."
    )


def read_late(table: object, due: datetime | None, where: str) -> LatePolicy | None:
    where = f"{where} [late]"
    if table is None:
        return None
    given = {key.lower(): value for key, value in _table(table, where).items()}
    known = [setting.name for setting in fields(LatePolicy)]
    for name in sorted(given.keys() - set(known)):
        raise UsageError(f"{where} has no setting called {name}. {suggest(name, known)}")
    per_day, cap, flat = (
        _penalty(given[name], f"{where}: {name}") if name in given else ""
        for name in ("per_day", "cap", "flat")
    )
    if "due" in given:
        raise UsageError(f"{where}: due is given at the top of the file too. Keep one.")
    if not (per_day or flat):
        raise UsageError(f'{where} needs a penalty, such as per_day = "10%" or flat = 5.')
    if per_day and not due:
        raise UsageError(f"{where}: per_day needs a deadline, such as due = 2027-03-05 17:00:00.")
    grace = _count(given.get("grace_minutes", 0), MAX_GRACE_MINUTES, f"{where}: grace_minutes")
    named = _table(given.get("extensions", {}), f"{where}: extensions")
    extensions = {
        name: _extension(more, due, f"{where}: the extension for {name}")
        for name, more in named.items()
    }
    return LatePolicy(due.isoformat() if due else "", per_day, cap, flat, grace, extensions)


def _cost(amount: str) -> str:
    if amount.endswith("%"):
        return f"{amount} of the points that you earn"
    return f"{amount} point{'s' * (amount != '1')}"


def _table(value: object, what: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise UsageError(f"{what} needs to be a table, but got {reprlib.repr(value)}.")
    return value


def _penalty(value: object, what: str) -> str:
    amount = read_amount(str(value)) if isinstance(value, (int, float, str)) else None
    if amount is None or amount[0] in "+-":
        raise UsageError(
            f'{what} needs points, such as 5, or a percentage in quotes, such as "10%", '
            f"but got {reprlib.repr(value)}."
        )
    return amount


def _count(value: object, most: int, what: str) -> float:
    if isinstance(value, (int, float)) and not isinstance(value, bool) and 0 <= value <= most:
        return value
    raise UsageError(f"{what} needs a number from 0 to {most:,}, but got {reprlib.repr(value)}.")


def _extension(value: object, due: datetime | None, what: str) -> float | str:
    if isinstance(value, dict):  # TOML reads an.na = 2 as a table inside a table
        raise UsageError(f'{what} has a dot in its name. Put the name in quotes: "an.na" = 2.')
    if isinstance(value, (int, float)):
        return _count(value, MAX_DAYS, f"{what}, in days,")
    moment = read_time(value, what)
    if due and not moment.tzinfo:
        moment = moment.replace(tzinfo=due.tzinfo)
    return moment.isoformat()
