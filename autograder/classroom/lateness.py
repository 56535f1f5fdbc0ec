"""How late each student is, under the assignment's policy."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from autograder.classroom.intake.students import Student
from autograder.classroom.register import NotFoundError, Register
from autograder.data.errors import UsageError
from autograder.data.late import LatePolicy


@dataclass(frozen=True)
class Lateness:
    days: int | None = 0  # None if the LMS says "late", and nothing says by how much
    doubt: str = ""


def assess_lateness(
    students: list[Student], policy: LatePolicy | None, register: Register
) -> dict[str, Lateness]:
    """Return the lateness of each student's key."""
    if policy is None:
        return {}
    extensions, _ = _extensions(policy, register)
    return {s.key: _assess(s, policy, extensions.get(s.key)) for s in students}


def late_warnings(
    students: list[Student], policy: LatePolicy | None, register: Register, decided: set[str]
) -> list[str]:
    """`decided` holds the keys of those whose days late a person has given."""
    if policy is None:
        return []
    extensions, warnings = _extensions(policy, register)
    undecided = [student for student in students if student.key not in decided]
    warnings += _limits(undecided, policy, extensions)
    is_known = (s.late or _is_timed(s, policy) for s in students)
    if not (decided or any(is_known)):
        warnings.append(
            "The late policy changed nothing: the download marks nobody as late, and "
            + ("gives no times." if policy.due else "the assignment has no due date.")
        )
    return warnings


def _extensions(policy: LatePolicy, register: Register) -> tuple[dict[str, float | str], list[str]]:
    """Return each key's extension of time, and warnings of those that are nobody's."""
    warnings = []
    extensions = {}
    for name, more in policy.extensions.items():
        try:
            extensions[register.find(name).key] = more
        except NotFoundError as problem:
            warnings.append(f"{name!r} has an extension of time, but {problem}.")
    return extensions, warnings


def _assess(student: Student, policy: LatePolicy, more: float | str | None) -> Lateness:
    if policy.due and student.handed_in:
        due = datetime.fromisoformat(more if isinstance(more, str) else policy.due)
        due += timedelta(days=more if isinstance(more, (int, float)) else 0)
        handed_in = student.handed_in
        if handed_in.tzinfo and not due.tzinfo:
            raise UsageError(
                "The download's times are in a time zone, so the due date needs one too, "
                f"such as due = {due:%Y-%m-%d %H:%M:%S}-05:00 for five hours behind UTC."
            )
        # "Due at 23:59" lasts until midnight.
        handed_in = handed_in.replace(
            second=0, microsecond=0, tzinfo=handed_in.tzinfo or due.tzinfo
        )
        over = handed_in - due - timedelta(minutes=policy.grace_minutes)
        return Lateness(max(0, ceil(over / timedelta(days=1))))
    if policy.due and student.unread_time:
        return Lateness(
            doubt=f"The time of handing in, {student.unread_time!r}, could not be read for "
            "certain. Give days_late, which may be 0."
        )
    return Lateness(None if student.late and more is None else 0)


def _is_timed(student: Student, policy: LatePolicy) -> bool:
    return bool(policy.due and (student.handed_in or student.unread_time))


def _limits(
    students: list[Student], policy: LatePolicy, extended: dict[str, float | str]
) -> list[str]:
    """Say where the download tells less than the policy needs."""
    warnings = []
    only_marked = [s for s in students if s.late and not _is_timed(s, policy)]
    if marked := sum(s.key not in extended for s in only_marked):
        cost = (
            f"The flat penalty of {policy.flat} is applied"
            if policy.flat
            else "No penalty is applied, since [late] has no `flat`"
        )
        warnings.append(
            f"For {marked:,} of the class there is only a LATE mark, and no time to count days "
            f"from. {cost}. To count days, give days_late in overrides.csv."
        )
    if excused := [s.label for s in only_marked if s.key in extended]:
        warnings.append(
            "With no time to go by, these are taken to have kept to their extensions: "
            f"{'; '.join(excused)}."
        )
    is_zoned = policy.due and datetime.fromisoformat(policy.due).tzinfo
    if is_zoned and any(s.handed_in and not s.handed_in.tzinfo for s in students):
        warnings.append("The times of handing in name no zone, so they are read in the due date's.")
    return warnings
