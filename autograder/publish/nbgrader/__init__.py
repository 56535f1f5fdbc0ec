"""The nbgrader course that `breakout export nbgrader` writes.

Exported courses call the two functions here: `grade_stage` from the notebook, and `configure`
from nbgrader_config.py. Both must keep working.
"""

import os
import sys
from pathlib import Path
from typing import Any

from autograder.grading.assignments import load_found_assignment
from autograder.publish.nbgrader.stages import SETTINGS, grade_folder, has_deductions, stage_report

__all__ = ["configure", "grade_stage"]


def grade_stage(stage: int) -> float:
    """Show the checks of one stage of the program beside the notebook, and give its points."""
    from IPython.display import display

    graded = grade_folder(Path.cwd(), Path.cwd() / SETTINGS)
    points, report = stage_report(graded, stage)
    if os.environ.get("NBGRADER_VALIDATING") and has_deductions(graded, stage):
        print(report["text/plain"], file=sys.stderr, flush=True)  # Validate shows nothing else
    display(report, raw=True)
    return points


def configure(config: Any, course: str | Path) -> None:
    """Make nbgrader safe for each Breakout assignment in this course. Others are left alone."""
    from autograder.publish.nbgrader import autograding, releasing

    source = Path(course) / config.CourseDirectory.get("source_directory", "source")
    # Otherwise nbgrader grades the starter in place of the student's program.
    kept = dict(config.Autograde.get("exclude_overwriting", {}))
    for folder in (path.parent for path in source.glob(f"*/{SETTINGS}")):
        programs = {str(path.relative_to(folder)) for path in folder.rglob("*.py")}
        assignment = load_found_assignment(folder / SETTINGS)
        programs = (programs | {assignment.program}) - {str(Path(assignment.checks))}
        kept[folder.name] = [*kept.get(folder.name, []), *sorted(programs)]
    config.Autograde.exclude_overwriting = kept
    config.CourseStep.source_folder = str(source)
    config.CourseStep.release_folder = str(
        Path(course) / config.CourseDirectory.get("release_directory", "release")
    )
    config.Autograde.sanitize_preprocessors = autograding.sanitizing_steps()
    config.Autograde.autograde_preprocessors = autograding.grading_steps()
    config.GenerateAssignment.preprocessors = releasing.steps()
