"""The files of a new course."""

import json
import re
from pathlib import Path
from typing import Any

from autograder.data.assignment import Assignment
from autograder.data.errors import UsageError
from autograder.publish.handout.assignment_file import assignment_files
from autograder.publish.handout.student_folder import student_files
from autograder.publish.nbgrader.by_hand import with_marks_by_hand
from autograder.publish.nbgrader.stages import EXTENSIONS_STAGE, cell_id

TEMPLATE = Path(__file__).with_name("template")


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
    name, readme = assignment.warm_up or "breakout", (TEMPLATE / "README.md").read_text("utf-8")
    if assignment.warm_up:
        cells = _for_warm_up(cells, assignment)
        readme = re.sub(r"\bbreakout\b(?! export)", name, readme)
        readme = re.sub(r"Warm-ups, a cell .*? question\.", "The cell that checks it.", readme)
        readme = re.sub(r" +# after marking the style.*", "", readme)
        readme = readme.replace("# Breakout", f"# {assignment.title}")
    source = f"source/{name}"
    notebook["cells"] = with_marks_by_hand(cells, assignment.scoring.by_hand)
    return {
        "README.md": readme.encode(),
        "nbgrader_config.py": (TEMPLATE / "nbgrader_config.py.template").read_bytes(),
        f"{source}/{name}.ipynb": f"{json.dumps(notebook, indent=1)}\n".encode(),
        f"{source}/{assignment.program}": given[assignment.program],
        f"{source}/handout.html": given["handout.html"],
        **{f"{source}/{file}": data for file, data in assignment_files(assignment).items()},
    }


def stage_points(assignment: Assignment) -> dict[str, float | None]:
    """Return each stage cell's points, or None if the assignment has no check in that stage."""
    from autograder.grading.subjects import checks_of

    stages = {check.id: check.stage for check in checks_of(assignment)}
    points: dict[str, float | None] = {}
    for stage in range(1, EXTENSIONS_STAGE + 1):
        worth = {name: value for name, value in assignment.points.items() if stages[name] == stage}
        points[cell_id(stage)] = assignment.scoring.required(worth) if worth else None
    return points


def _for_warm_up(cells: list[Any], assignment: Assignment) -> list[Any]:
    """Only the opening, written afresh, and the cells that check the program."""
    program, checking = assignment.program, set(stage_points(assignment))
    cells[0]["source"] = (
        f"# {assignment.title}\n\nRead [the handout](handout.html), and write your program in "
        f"[{program}]({program}), beside this notebook. Keep both names as they are: the two files "
        f"are handed in together.\n\nTo see it here, **save** it and run `%run {program}` in a new "
        "cell. Below, a robot checks the saved file, and shows your points."
    )
    return [cells[0], *(cell for cell in cells if cell["id"] in checking)]


def _with_points(cells: list[Any], points: dict[str, float | None]) -> list[Any]:
    """A stage's heading and its cell have ids that begin alike, and go if it has no checks."""
    unused = [name for name, worth in points.items() if worth is None]
    kept = [cell for cell in cells if not cell["id"].startswith(tuple(unused))]
    for cell in kept:
        if cell["id"] in points:
            cell["metadata"]["nbgrader"]["points"] = points[cell["id"]]
    return kept
