"""Run: plays the student's program as an exported game is played, in the program's worker."""

import io
import json
import random
import sys
import warnings
from collections import deque
from importlib import import_module
from itertools import groupby
from operator import itemgetter
from types import FrameType

from acmgraphics.displays.browser import launch
from acmgraphics.displays.browser.display import BrowserDisplay
from acmgraphics.hooks import hooks
from acmgraphics.mistakes.student_code import is_students
from autograder.publish.workbench.in_browser import WORK
from autograder.sandbox.browser import folders, page
from autograder.sandbox.browser.ticks import LoopWatch, on_tick
from autograder.sandbox.child.launch import PRELOADED

PATIENCE = 2.0  # seconds without a pause, before the loop is named
MAX_UNSENT = 30_000  # characters of output; a program that floods keeps only its latest
MAX_BURST = 30  # messages between two pauses; any more, and the page gets time to catch up
BREATH = 30  # milliseconds

for name in PRELOADED:  # every game starts from a copy of this Python, so they load only once
    import_module(name)


def run(files: folders.Parcel, program: str) -> bool:
    """Return whether the program ended without an error."""
    folders.unpack(files, WORK)
    random.seed()  # or every run would go on from the same copy of its state
    line = Line()
    sys.stdout, sys.stderr = Output(line, is_error=False), Output(line, is_error=True)
    # So that what is built before a crash, or an endless loop, is seen.
    hooks.on_start = lambda scene: _display().draw(scene)
    warnings.formatwarning = _as_a_link  # type: ignore[assignment]
    on_tick(line.look)
    try:
        return launch.main(str(WORK / program), line.send, line.receive)
    finally:
        line.send_output()


def _as_a_link(message: object, _: type, filename: str, line: int, *__: object) -> str:
    """The page makes a link of a place that is written as in a traceback."""
    return f'File "{filename}", line {line}\n  {message}\n'


def _display() -> BrowserDisplay:
    assert hooks.make_display is not None  # launch.main has set it
    display: BrowserDisplay = hooks.make_display()
    return display


class Line:
    """All that passes between the running program and the page."""

    def __init__(self) -> None:
        self._output: deque[tuple[str, bool]] = deque()
        self._unsent = self._pauses = self._burst = 0
        self._watch = LoopWatch(is_students)
        self._is_stuck = False

    def send(self, message: str) -> None:
        page.say(message)
        self._burst += 1
        if self._burst > MAX_BURST and self._burst % MAX_BURST == 0:
            page.listen(BREATH)

    def receive(self, milliseconds: float) -> str:
        self._pauses += 1
        self._burst = 0
        self.send_output()
        if self._is_stuck:
            self._is_stuck = False
            page.tell(unstuck=True)
        return json.dumps(page.receive_all(milliseconds))

    def write(self, text: str, is_error: bool) -> None:
        self._output.append((text[-MAX_UNSENT:], is_error))
        self._unsent += len(self._output[-1][0])
        while self._unsent > MAX_UNSENT:
            self._unsent -= len(self._output.popleft()[0])
        if "\n" in text and self._burst < MAX_BURST:  # a flood waits for the next pause or tick
            self._burst += 1
            self.send_output()

    def send_output(self) -> None:
        if self._output:
            pieces, self._output, self._unsent = self._output, deque(), 0
            runs = groupby(pieces, key=itemgetter(1))
            page.tell(output=[("".join(text for text, _ in run), kind) for kind, run in runs])

    def look(self, frame: FrameType | None) -> None:
        self._watch.look(frame, self._pauses)
        # Halfway through one of our own calls, the scene and the output may not be fit to send.
        is_safe = frame is not None and is_students(frame.f_code.co_filename)
        if is_safe:
            self.send_output()
        if self._watch.seconds > PATIENCE * (1 if is_safe else 1.5) and not self._is_stuck:
            self._is_stuck = True
            if is_safe:
                _display().flush()
            page.tell(stuck=self._watch.loop())


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, line: Line, *, is_error: bool) -> None:
        self._line, self._is_error = line, is_error

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._line.write(text, self._is_error)
        return len(text)
