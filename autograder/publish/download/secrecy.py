"""Notices a solution that was left where the starter belongs."""

from pathlib import Path

from autograder.data import warm_ups
from autograder.data.assignment import Assignment
from autograder.data.errors import UsageError
from autograder.data.files import shipped_folder
from autograder.data.submission import load_submission
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import grade

# An instructor may choose to hand out the first stages. More than this is the game itself.
MOST_GIVEN_AWAY = 0.7


def refuse_finished_starters() -> None:
    """Every starter goes out with the kit, whichever has been assigned."""
    for assignment in map(load_assignment, ("classic", *warm_ups.NAMES)):
        starter = shipped_folder("starter") / assignment.program
        refuse_finished_game(starter, assignment, str(starter))


def refuse_finished_game(program: Path, assignment: Assignment, name: str) -> None:
    result = grade(load_submission(program), assignment, diagnose=False)
    core = [one for one in result.checks if one.id not in assignment.extensions]
    points, most = sum(one.points for one in core), sum(one.max_points for one in core)
    if points > MOST_GIVEN_AWAY * most:
        raise UsageError(
            f"{name} earns {points:g} of {most:g} points, so it looks like a solution. "
            "It would go to every student: put the starter back first."
        )
