"""One whole grade of a student's program, shared out among the notebook's stage cells."""

from dataclasses import replace
from pathlib import Path

from autograder.data.errors import SubmissionError
from autograder.data.result import Result
from autograder.data.submission import Submission, load_submission
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import choose_assignment, grade
from autograder.reports.notebook import result_html
from autograder.sandbox.isolation import missing_guards

PROGRAM = "breakout.py"
SETTINGS = "assignment.toml"
EXTENSIONS_STAGE = 6

_latest: tuple[object, Result] | None = None


def cell_id(stage: int) -> str:
    return "extensions" if stage == EXTENSIONS_STAGE else f"stage_{stage}"


def grade_folder(folder: Path, settings: Path) -> Result | str:
    """Return what `breakout check` would, or else the reason why there is nothing to grade.

    The game is played again only if something has changed since the last call.
    """
    global _latest
    assignment = load_assignment(settings)
    try:
        submission = _load_program(folder)
    except SubmissionError as error:
        return str(error)
    if _latest is None or _latest[0] != (submission, assignment):
        result = grade(submission, choose_assignment(submission, assignment, ()))
        _latest = (submission, assignment), result
    return _latest[1]


def stage_report(result: Result | str, stage: int) -> tuple[float, dict[str, str]]:
    """Return a stage's points, and its report by MIME type.

    A bonus is not among those points: nbgrader refuses more than a cell is worth.
    """
    if isinstance(result, str):
        return 0.0, {"text/plain": result}
    part = only_stage(result, stage)
    name = "Extensions" if stage == EXTENSIONS_STAGE else f"Stage {stage}"
    points = round(part.score - bonus_of(part), 6)
    heading = f"{name}: {points:g} of {part.max_score:g} points"
    if any(check.id in part.scoring.bonus for check in part.checks):
        heading += f", and a bonus of {bonus_of(part):g}"
    return float(points), {"text/plain": heading, "text/html": result_html(part, heading)}


def bonus_of(result: Result) -> float:
    return result.scoring.extra({check.id: check.points for check in result.checks})


def only_stage(result: Result, stage: int) -> Result:
    checks = tuple(check for check in result.checks if check.stage == stage)
    is_first = all(check.stage >= stage for check in result.checks)
    # What the grading machine cannot guard against is not for a student's feedback page.
    warnings = tuple(one for one in result.warnings if is_first and one not in missing_guards())
    return replace(result, checks=checks, warnings=warnings)


def listings(folder: Path) -> list[str]:
    """Return the text of each of the program's files, under its name."""
    try:
        sources = _load_program(folder).sources
    except SubmissionError:
        return []
    return [f"# {name}, as it was handed in\n\n{source}" for name, source in sources.items()]


def _load_program(folder: Path) -> Submission:
    if (folder / PROGRAM).is_file():
        return load_submission(folder / PROGRAM)
    if not any(not path.name.startswith("test_") for path in folder.rglob("*.py")):
        raise SubmissionError(f"There is no {PROGRAM} beside this notebook, so nothing to grade.")
    return load_submission(folder)  # it may be there under another name
