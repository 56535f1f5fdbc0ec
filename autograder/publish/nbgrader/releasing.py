"""A step of `nbgrader generate_assignment`, which by itself looks only inside notebooks."""

import re
from pathlib import Path
from typing import Any

from nbgrader.converters import GenerateAssignment
from nbgrader.preprocessors import NbGraderPreprocessor

from autograder.data.errors import UsageError
from autograder.data.files import write_atomically
from autograder.data.text import decode_source
from autograder.grading.assignments import load_assignment
from autograder.publish.download.secrecy import refuse_finished_game
from autograder.publish.nbgrader.step import CourseStep

MARKER = re.compile(r"(\s*)#+\s*(BEGIN|END) (SOLUTION|HIDDEN TESTS)", re.IGNORECASE)


def steps() -> list[Any]:
    return [ClearPrograms, *GenerateAssignment.preprocessors.default()]


class ClearPrograms(CourseStep, NbGraderPreprocessor):
    """Cuts marked solutions out of the released .py files, and refuses a finished game.

    If this raises an error, nbgrader removes the release.
    """

    def preprocess(self, nb: Any, resources: Any) -> Any:
        if settings := self.settings_for(resources):
            release = Path(self.release_folder, settings.parent.name)
            assignment = load_assignment(settings)
            programs = sorted(set(release.rglob("*.py")) - {release / assignment.checks})
            for path in programs:
                source = decode_source(path.read_bytes())
                if (cleared := without_solutions(source, path.name)) != source:
                    write_atomically(path, cleared)
            for path in programs:
                if not path.name.startswith("test_"):
                    original = settings.parent / path.relative_to(release)
                    refuse_finished_game(path, assignment, str(original))
        return nb, resources


def without_solutions(source: str, name: str) -> str:
    kept = []
    is_inside = False
    for number, line in enumerate(source.splitlines(keepends=True), start=1):
        marker = MARKER.match(line)
        if marker is None:
            kept += [] if is_inside else [line]
        elif (marker[2].upper() == "BEGIN") == is_inside:
            raise UsageError(f"{name}, line {number}: BEGIN and END markers do not pair up.")
        else:
            is_inside = not is_inside
            kept += [f"{marker[1]}pass  # YOUR CODE HERE\n"] if is_inside else []
    if is_inside:
        raise UsageError(f"{name} has a BEGIN marker with no END.")
    return "".join(kept)
