"""Notices a solution that was left where the starter belongs."""

from pathlib import Path

from autograder.data.assignment import Assignment
from autograder.data.errors import UsageError
from autograder.grading.grader import check

# An instructor may choose to hand out the first stages. More than this is the game itself.
MOST_GIVEN_AWAY = 0.7


def refuse_finished_game(program: Path, assignment: Assignment, name: str) -> None:
    result = check(program, assignment=assignment)
    core = [one for one in result.checks if one.id not in assignment.extensions]
    points, most = sum(one.points for one in core), sum(one.max_points for one in core)
    if points > MOST_GIVEN_AWAY * most:
        raise UsageError(
            f"{name} earns {points:g} of {most:g} points, so it looks like a solution. "
            "It would go to every student: put the starter back first."
        )
