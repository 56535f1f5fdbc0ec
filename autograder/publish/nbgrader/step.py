"""What our additions to nbgrader's preprocessors have in common."""

from pathlib import Path
from typing import Any

from traitlets import Unicode
from traitlets.config import Configurable

from autograder.publish.nbgrader.stages import SETTINGS


class CourseStep(Configurable):
    source_folder = Unicode(help="The course's source/ folder.").tag(config=True)
    release_folder = Unicode(help="The course's release/ folder.").tag(config=True)

    def settings_for(self, resources: Any) -> Path | None:
        """Find the instructor's assignment file. None if this assignment is not Breakout."""
        path = Path(self.source_folder, resources["nbgrader"]["assignment"], SETTINGS)
        return path if path.is_file() else None


def with_replacements(steps: list[Any], replacements: dict[Any, Any]) -> list[Any]:
    return [replacements.get(step, step) for step in steps]
