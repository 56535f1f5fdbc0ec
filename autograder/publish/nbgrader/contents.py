"""The files of a new course."""

import json
from pathlib import Path
from typing import Any

from autograder.data.assignment import Assignment
from autograder.data.errors import UsageError
from autograder.publish.handout.assignment_file import assignment_files
from autograder.publish.handout.student_folder import student_files
from autograder.publish.nbgrader.by_hand import with_marks_by_hand
from autograder.publish.nbgrader.program import PROGRAM
from autograder.publish.nbgrader.stages import EXTENSIONS_STAGE, cell_id

TEMPLATE = Path(__file__).with_name("template")
SOURCE = "source/breakout"


def course_files(assignment: Assignment) -> dict[str, bytes]:
    """Return the content of each file, by its path in the course."""
    if not TEMPLATE.is_dir():
        raise UsageError(
            "This copy of the kit came from a students' download, which leaves out the nbgrader "
            "course and its answers. Install the whole kit."
        )
    given = student_files(assignment)
    notebook = json.loads((TEMPLATE / "breakout.ipynb").read_bytes())
    cells = _with_points(notebook["cells"], stage_points(assignment))
    notebook["cells"] = with_marks_by_hand(cells, assignment.scoring.by_hand)
    return {
        "README.md": (TEMPLATE / "README.md").read_bytes(),
        "nbgrader_config.py": (TEMPLATE / "nbgrader_config.py.template").read_bytes(),
        f"{SOURCE}/breakout.ipynb": f"{json.dumps(notebook, indent=1)}\n".encode(),
        f"{SOURCE}/{PROGRAM}": given[PROGRAM],
        f"{SOURCE}/handout.html": given["handout.html"],
        **{f"{SOURCE}/{name}": data for name, data in assignment_files(assignment).items()},
    }


def stage_points(assignment: Assignment) -> dict[str, float | None]:
    """Return each stage cell's points, or None if the assignment has no check in that stage."""
    from autograder.breakout.checks import CHECKS

    stages = {check.id: check.stage for check in CHECKS}
    points: dict[str, float | None] = {}
    for stage in range(1, EXTENSIONS_STAGE + 1):
        worth = {
            name: value
            for name, value in assignment.points.items()
            if stages.get(name, EXTENSIONS_STAGE) == stage
        }
        points[cell_id(stage)] = assignment.scoring.required(worth) if worth else None
    return points


def _with_points(cells: list[Any], points: dict[str, float | None]) -> list[Any]:
    """A stage's heading and its cell have ids that begin alike, and go if it has no checks."""
    unused = [name for name, worth in points.items() if worth is None]
    kept = [cell for cell in cells if not cell["id"].startswith(tuple(unused))]
    for cell in kept:
        if cell["id"] in points:
            cell["metadata"]["nbgrader"]["points"] = points[cell["id"]]
    return kept
