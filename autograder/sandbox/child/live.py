"""The child's display while a person plays, through `breakout play`."""

import io

from acmgraphics.displays.base import Input
from autograder.sandbox.child.display import GradingDisplay

LONGEST_WAIT = 16  # milliseconds, so that the mouse is heard during a long pause
MAX_NOTES = 200  # in one frame


class LiveDisplay(GradingDisplay):
    def wait(self, until: float | None) -> list[Input]:
        return super().wait(until and min(until, self.clock + LONGEST_WAIT))


class RelayedOutput(io.TextIOBase):
    """Sends what is printed along with the frames."""

    encoding = "utf-8"

    def __init__(self, display: GradingDisplay) -> None:
        self._recorder = display.recorder

    def write(self, text: str) -> int:
        if len(self._recorder.notes) < MAX_NOTES:
            self._recorder.notes.append(["printed", text])
        return len(text)
