"""Ends a program, even one that catches everything with a bare `except:`."""

from __future__ import annotations

import os
import sys
from types import FrameType
from typing import Any, NoReturn

from acmgraphics.displays.base import ProgramEnded as ProgramEnded
from acmgraphics.mistakes.student_code import is_students

MAX_ATTEMPTS = 20


class Ending:
    def __init__(self, boundary: FrameType | None = None) -> None:
        self.attempts = 0
        self.boundary = boundary  # the call of `start`: what lies outside it carries on
        self._tracer = sys.gettrace()

    def unwind(self, clean_up: Any) -> NoReturn:
        """The first attempt is an ordinary exception, so `finally` blocks run as usual."""
        self.attempts += 1
        if self.attempts > MAX_ATTEMPTS:  # it is caught in several layers, each inside a loop
            clean_up()
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(0)
        if self.attempts > 1:
            # It was swallowed. Raise it again from inside the `except:`, as a debugger could.
            sys.settrace(lambda *_: None)
            frame: FrameType | None = sys._getframe()
            while frame is not None and frame is not self.boundary:
                if is_students(frame.f_code.co_filename):
                    frame.f_trace = _raise_at_next_line
                frame = frame.f_back
        raise ProgramEnded

    def finish(self) -> None:
        self.boundary = None
        if self.attempts > 1:
            sys.settrace(self._tracer)


def _raise_at_next_line(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise ProgramEnded
    return _raise_at_next_line
