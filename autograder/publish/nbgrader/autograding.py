"""Steps of `nbgrader autograde`, in place of those that would give a wrong mark or stop a batch."""

from pathlib import Path
from typing import Any
from uuid import uuid4

from nbclient.exceptions import DeadKernelError
from nbformat import from_dict
from nbgrader import utils
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde
from nbgrader.preprocessors import DeduplicateIds, Execute, SaveAutoGrades

from autograder.grading.assignments import load_assignment
from autograder.publish.nbgrader.stages import (
    EXTENSIONS_STAGE,
    bonus_of,
    cell_id,
    grade_folder,
    listings,
    stage_report,
)
from autograder.publish.nbgrader.step import CourseStep, with_replacements
from autograder.sandbox.isolation import missing_guards

STAGES = {cell_id(stage): stage for stage in range(1, EXTENSIONS_STAGE + 1)}


def sanitizing_steps() -> list[Any]:
    usual = Autograde.sanitize_preprocessors.default()
    return with_replacements(usual, {DeduplicateIds: RestoreCells})


def grading_steps() -> list[Any]:
    usual = Autograde.autograde_preprocessors.default()
    return with_replacements(usual, {Execute: ExecuteAndPlay, SaveAutoGrades: SaveAndFlag})


class RestoreCells(CourseStep, DeduplicateIds):
    """Leaves exactly one of each of the instructor's cells, marked as the gradebook says."""

    def preprocess(self, nb: Any, resources: Any) -> Any:
        if self.settings_for(resources) is None:
            return super().preprocess(nb, resources)
        about = resources["nbgrader"]
        copies: dict[str, list[Any]] = {}
        for cell in nb.cells:
            marks = cell.metadata.pop("nbgrader", None)
            if isinstance(marks, dict):
                copies.setdefault(str(marks.get("grade_id")), []).append(cell)
        with Gradebook(about["db_url"]) as gradebook:
            notebook = gradebook.find_notebook(about["notebook"], about["assignment"])
            for original in notebook.source_cells:
                cell = self._choose(nb, original, copies.get(original.name, []))
                cell.metadata.nbgrader = from_dict(_marks(notebook, original))
        return nb, resources

    def _choose(self, nb: Any, original: Any, copies: list[Any]) -> Any:
        if not copies:
            self.log.warning("Cell '%s' is missing, and was put back at the end", original.name)
            nb.cells.append(_new_cell(nb, original.cell_type, original.source))
            return nb.cells[-1]
        # Of an answer's copies, the last one that was written in counts. The others still run.
        written = [cell for cell in copies if cell.source != original.source]
        chosen = copies[-1] if original.locked or not written else written[-1]
        if len(copies) > 1:
            self.log.warning("Cell '%s' is there %d times", original.name, len(copies))
            # A spare test is of no use, and a spare blank would undo the answer.
            spare = [c for c in copies if original.locked or c.source == original.source]
            nb.cells = [c for c in nb.cells if c is chosen or all(c is not s for s in spare)]
        return chosen


class ExecuteAndPlay(CourseStep, Execute):
    """Runs the notebook, but grades the program outside its kernel.

    So nothing that goes wrong in a warm-up, not even a dead kernel, costs the game its points.
    """

    def preprocess(self, nb: Any, resources: Any = None, km: Any = None) -> Any:
        settings = self.settings_for(resources)
        if settings is None:
            return super().preprocess(nb, resources, km)
        tests = [cell for cell in nb.cells if _is_test(cell)]
        stage_cells = [cell for cell in tests if cell.metadata.nbgrader.grade_id in STAGES]
        for cell in tests:
            cell.metadata["tags"] = [self.skip_cells_with_tag] if cell in stage_cells else []
        self._ended: list[Any] = []
        try:
            super().preprocess(nb, resources, km)
        except (DeadKernelError, TimeoutError, RuntimeError) as error:
            self.log.warning("The notebook did not run to its end: %s", error)
        review = resources["nbgrader"]["review"] = []
        for cell in tests:
            if cell not in stage_cells:
                has_run = any(cell is other for other in self._ended)
                _settle_test(cell, has_run=has_run)
                review += [] if has_run else [cell.metadata.nbgrader.grade_id]
        if stage_cells:
            folder = Path(resources["metadata"]["path"])
            review += self._play(nb, stage_cells, folder, settings)
            result = grade_folder(folder, settings).result  # which is remembered
            if load_assignment(settings).scoring.bonus:
                resources["nbgrader"]["bonus"] = bonus_of(result) if result else 0
        return nb, resources

    def _play(self, nb: Any, stage_cells: list[Any], folder: Path, settings: Path) -> list[str]:
        """Fill in the stages, and return those that a person must look at."""
        for warning in missing_guards():
            self.log.warning("%s", warning)
        graded = grade_folder(folder, settings)
        if graded.remark:
            self.log.warning("%s: %s", folder, graded.remark)
        review = []
        for cell in stage_cells:
            stage = STAGES[cell.metadata.nbgrader.grade_id]
            _fill_stage_cell(cell, *stage_report(graded, stage))
            if graded.needs_a_person(stage):
                review.append(cell_id(stage))
        # Formgrader shows only the notebook, and whoever marks style must read the program.
        place = nb.cells.index(stage_cells[-1]) + 1
        for listing in reversed(listings(folder, load_assignment(settings).program)):
            nb.cells.insert(place, _new_cell(nb, "code", listing))
        return review

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> Any:
        outcome = super().preprocess_cell(cell, resources, index)
        getattr(self, "_ended", []).append(cell)
        return outcome


class SaveAndFlag(SaveAutoGrades):
    """A test that never ran, or where the grader could not tell, is left for a person.

    A bonus becomes the extra credit of the extensions' cell, unless a person has scored that.
    """

    def preprocess(self, nb: Any, resources: Any) -> Any:
        outcome = super().preprocess(nb, resources)
        about = resources["nbgrader"]
        with Gradebook(about["db_url"]) as gradebook:
            for name in about.get("review", ()):
                self.log.warning("A person must look at '%s' of %s", name, about["student"])
                grade = gradebook.find_grade(
                    name, about["notebook"], about["assignment"], about["student"]
                )
                grade.needs_manual_grade = grade.manual_score is None
            if (bonus := about.pop("bonus", None)) is not None:
                grade = gradebook.find_grade(
                    cell_id(EXTENSIONS_STAGE),
                    about["notebook"],
                    about["assignment"],
                    about["student"],
                )
                if grade.manual_score is None:
                    grade.extra_credit = bonus
            gradebook.db.commit()
        return outcome


def _marks(notebook: Any, original: Any) -> dict[str, Any]:
    points = {cell.name: cell.max_score for cell in notebook.grade_cells}
    tasks = {cell.name: cell.max_score for cell in notebook.task_cells}
    name = original.name
    marks = {
        "schema_version": 3,
        "grade_id": name,
        "grade": name in points,
        "solution": any(cell.name == name for cell in notebook.solution_cells),
        "task": name in tasks,
        "locked": original.locked,
        "cell_type": original.cell_type,
        "checksum": original.checksum,
    }
    return marks | ({"points": (points | tasks)[name]} if name in points | tasks else {})


def _new_cell(nb: Any, kind: str, source: str) -> Any:
    cell: dict[str, Any] = {"cell_type": kind, "metadata": {}, "source": source}
    if kind == "code":
        cell |= {"execution_count": None, "outputs": []}
    if nb.nbformat_minor >= 5:
        cell["id"] = uuid4().hex
    return from_dict(cell)


def _is_test(cell: Any) -> bool:
    return bool(cell.cell_type == "code" and utils.is_grade(cell) and not utils.is_solution(cell))


def _settle_test(cell: Any, *, has_run: bool) -> None:
    """nbgrader fails a test for a mere warning, yet passes one that gave False or never ran."""
    for output in cell.outputs:
        if output.output_type == "stream":
            output.name = "stdout"
    results = [out.data.get("text/plain") for out in cell.outputs if "execution_count" in out]
    if not has_run or results in (["False"], ["np.False_"]):
        why = "This test gave False." if has_run else "The notebook stopped before this test ended."
        error = {"output_type": "error", "ename": "Failed", "evalue": why, "traceback": [why]}
        cell.outputs.insert(0, from_dict(error))


def _fill_stage_cell(cell: Any, points: float, report: dict[str, str]) -> None:
    most = cell.metadata.nbgrader.points
    if points > most:
        raise ValueError(
            f"Cell '{cell.metadata.nbgrader.grade_id}' is worth {most:g} points, but the "
            f"assignment file gives {points:g}. Make the two agree."
        )
    score = {"data": {"text/plain": repr(points)}, "execution_count": None}
    cell.metadata.pop("tags")
    cell.outputs = [
        from_dict({"output_type": "display_data", "metadata": {}, "data": report}),
        from_dict({"output_type": "execute_result", "metadata": {}, **score}),
    ]
