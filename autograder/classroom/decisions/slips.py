"""Decisions that are applied, but that their maker should look at again."""

from collections.abc import Iterator

from autograder.classroom.decisions.desk import Decisions
from autograder.classroom.decisions.override import is_from_sheet, subject_of, value_in_words
from autograder.classroom.grades import Grade, some
from autograder.classroom.store import OVERRIDES
from autograder.data.points import number


def class_slips(grades: list[Grade], decisions: Decisions) -> list[str]:
    warnings = [warning for grade in grades for warning in slips(grade, decisions)]
    unmarked = [
        grade.student.label
        for grade in grades
        if grade.override.score is not None
        and grade.rubric.scoring.by_hand.keys() - grade.override.by_hand.keys()
    ]
    if unmarked:
        warnings.append(
            f"A total stands for the marks by hand too, so none is awaited for: {some(unmarked)}. "
            "To score only the game, give game_score in place of score."
        )
    return warnings


def slips(grade: Grade, decisions: Decisions) -> list[str]:
    return [*_outdated(grade), *_excesses(grade), *_hidden(grade), *_unused(grade, decisions)]


def _outdated(grade: Grade) -> Iterator[str]:
    if any(is_from_sheet(entry) for entry in grade.override.outdated):
        yield (
            f"{grade.student.label} has sent different files, and your override still stands. "
            f"Change it, or keep it by typing today's date in a `checked` column of {OVERRIDES}."
        )


def _excesses(grade: Grade) -> Iterator[str]:
    """So many points are allowed, but are more often a slip."""
    override, scoring = grade.override, grade.rubric.scoring
    total = grade.score if override.score is not None or override.adjust else None
    most_bonus = scoring.extra(grade.rubric.points)
    given = [
        ("", total, grade.max_score + most_bonus),
        (" for the game", override.game_score, grade.robot_max + most_bonus),
        *((f" for {c}", override.points.get(c), m.max_points) for c, m in grade.marks.items()),
        *(
            (f" for {name}", override.by_hand.get(name), top)
            for name, top in scoring.by_hand.items()
        ),
    ]
    for what, points, most in given:
        if points is not None and points > most:
            yield (
                f"Your override gives {grade.student.label} {number(points)}{what}, "
                f"above the maximum of {number(most)}."
            )


def _hidden(grade: Grade) -> Iterator[str]:
    override = grade.override
    hidden = [f"the {number(points)} for {check}" for check, points in override.points.items()]
    if override.score is not None:
        what = f"total of {number(override.score)}"
        hidden += [f"the {number(points)} for {name}" for name, points in override.by_hand.items()]
        hidden += ["the game's score"] * (override.game_score is not None)
        hidden += ["the comments' deductions"] * any(r.comment.deduction for r in override.remarks)
        hidden += ["the late penalty"] * bool(grade.late_penalty)
    elif override.game_score is not None:
        what = f"score of {number(override.game_score)} for the game"
    else:
        return
    if hidden:
        yield (
            f"{grade.student.label}'s {what} replaces {', and '.join(hidden)}. "
            "To count both, use `adjust` in place of that score."
        )


def _unused(grade: Grade, decisions: Decisions) -> Iterator[str]:
    label, override = grade.student.label, grade.override
    if not grade.is_scored and (unrun := sorted(override.points.keys() - grade.marks.keys())):
        yield f"{label} has points for {', '.join(unrun)}, which was not run, so they are not used."
    if gone := sorted(override.by_hand.keys() - grade.rubric.scoring.by_hand.keys()):
        yield f"{label} has a mark for {', '.join(gone)}, which [by_hand] lacks, so it is not used."
    if override.days_late is not None and grade.rubric.late is None:
        yield f"{label} has days_late, but the assignment has no [late] policy."
    if grade.is_scored and override.file and override.file != grade.file and grade.doubt:
        yield f"{label}: {grade.doubt}"
    for entry in decisions.rows.get(grade.student.identity, ()):
        now = decisions.about(grade.student)[entry.what]
        if all(other.value != entry.value for other in now):
            yield (
                f"{OVERRIDES} gives {label} {value_in_words(entry)} for {subject_of(entry)}, but "
                f"{now[0].marker} changed that to {value_in_words(now[0])} on the marking page."
            )
