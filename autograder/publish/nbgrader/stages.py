"""One whole grade of a student's program, shared out among the notebook's stage cells."""

from dataclasses import replace
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from autograder.data.errors import SubmissionError
from autograder.data.result import Result
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import choose_assignment, grade
from autograder.publish.nbgrader.program import choose_program
from autograder.reports.notebook import result_html
from autograder.reports.plain_text import printable
from autograder.sandbox.isolation import missing_guards

SETTINGS = "assignment.toml"
EXTENSIONS_STAGE = 6
LINE_LENGTH = 80  # Validate cuts off anything much longer

_latest: tuple[object, Result] | None = None


def cell_id(stage: int) -> str:
    return "extensions" if stage == EXTENSIONS_STAGE else f"stage_{stage}"


class Graded(NamedTuple):
    result: Result | None  # None if there was nothing to grade
    remark: str = ""  # why not, or why the wrong file may have been graded

    def needs_a_person(self, stage: int) -> bool:
        if self.result is None:
            return False
        status = only_stage(self.result, stage).status
        return status == "review" or (status != "pass" and bool(self.remark))


def grade_folder(folder: Path, settings: Path) -> Graded:
    """The game is played again only if something has changed since the last call."""
    global _latest
    assignment = load_assignment(settings)
    try:
        submission, doubt = choose_program(folder, assignment.program)
    except SubmissionError as error:
        return Graded(None, str(error))
    if _latest is None or _latest[0] != (submission, assignment):
        result = grade(submission, choose_assignment(submission, assignment, ()))
        _latest = (submission, assignment), result
    return Graded(_latest[1], doubt)


def stage_report(graded: Graded, stage: int) -> tuple[float, dict[str, str]]:
    """Return a stage's points, and its report by MIME type.

    A bonus is not among those points: nbgrader refuses more than a cell is worth.
    """
    if graded.result is None:
        return 0.0, {"text/plain": graded.remark}
    part = only_stage(graded.result, stage)
    if graded.remark:
        part = replace(part, warnings=(graded.remark, *part.warnings))
    name = "Extensions" if stage == EXTENSIONS_STAGE else f"Stage {stage}"
    points = round(part.score - bonus_of(part), 6)
    heading = f"{name}: {points:g} of {part.max_score:g} points"
    if any(check.id in part.scoring.bonus for check in part.checks):
        heading += f", and a bonus of {bonus_of(part):g}"
    text = "\n".join([heading, *_deductions(part)])
    return float(points), {"text/plain": text, "text/html": result_html(part, heading)}


def bonus_of(result: Result) -> float:
    return result.scoring.extra({check.id: check.points for check in result.checks})


def has_deductions(graded: Graded, stage: int) -> bool:
    return graded.result is None or any(
        check.points < check.max_points for check in only_stage(graded.result, stage).binding
    )


def _deductions(part: Result) -> list[str]:
    lines = []
    for check in part.binding:
        if check.points < check.max_points:
            lines += ["", f"{check.title} ({check.id}): {check.points:g} of {check.max_points:g}"]
            lines += filter(None, [check.message, check.hint])
    lines += [f"Note: {warning}" for warning in part.warnings]
    return [fill(printable(line), LINE_LENGTH) for line in lines]


def only_stage(result: Result, stage: int) -> Result:
    checks = tuple(check for check in result.checks if check.stage == stage)
    is_first = all(check.stage >= stage for check in result.checks)
    # What the grading machine cannot guard against is not for a student's feedback page.
    warnings = tuple(one for one in result.warnings if is_first and one not in missing_guards())
    return replace(result, checks=checks, warnings=warnings)


def listings(folder: Path, program: str) -> list[str]:
    """Return the text of each of the program's files, under its name."""
    try:
        sources = choose_program(folder, program).submission.sources
    except SubmissionError:
        return []
    return [f"# {name}, as it was handed in\n\n{source}" for name, source in sources.items()]
