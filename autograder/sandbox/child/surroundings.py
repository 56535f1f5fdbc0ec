"""Makes the child feel like the student's own computer, and owns up where it cannot."""

import os
from contextlib import suppress
from typing import Any

from autograder.sandbox.child.display import GradingDisplay
from autograder.sandbox.child.obstacles import causes, endless_hoarding, obstacle
from autograder.sandbox.child.paths import Paths
from autograder.sandbox.child.places import Places

SPARE_BYTES = 8_000_000  # enough to explain a MemoryError


class Surroundings:
    def __init__(self, display: GradingDisplay, places: Places, job: dict[str, Any]) -> None:
        self._display, self._places = display, places
        self._spare = bytes(SPARE_BYTES)
        self._paths = Paths(job["folder"])
        uses_pygame = any(name.split(".")[0] == "pygame" for name in job["imports"])
        self._paths.forgive(self._note, with_pygame=uses_pygame and not job["library"])
        os.getlogin = lambda: "student"
        os.get_terminal_size = lambda *_: os.terminal_size((80, 24))

    def explain(self, error: BaseException) -> dict[str, Any] | None:
        """Return the problem to report in the error's place, if the error is our doing."""
        self._spare = b""
        places = self._places
        for cause in causes(error):
            if reason := obstacle(cause, self._paths):
                place = places.of_error(cause)
                self._display.note_problem(places.problem("unsupported", reason, place))
        if not (reason := obstacle(error, self._paths)):
            return None
        place = places.of_error(error)
        with suppress(MemoryError, SyntaxError):
            if isinstance(error, MemoryError) and place and (line := endless_hoarding(*place)):
                return places.problem("stuck", "", (place[0], line))
        return places.problem("unsupported", reason, place)

    def _note(self, words: str) -> None:
        if place := self._places.here():
            self._display.note_problem(self._places.problem("warning", words, place))
