"""Says where in the student's files something happened."""

import os
import sys
import traceback
from typing import Any

MAX_MESSAGE = 600
MAX_ORIGIN = 5  # lines


class Places:
    def __init__(self, folder: str) -> None:
        self._prefix = os.path.join(folder, "")
        self._names: dict[str, str] = {}  # empty for a file that is not the student's

    def is_students(self, filename: str) -> bool:
        return filename.startswith(self._prefix)

    def problem(self, kind: str, message: str, place: tuple[str, int] | None) -> dict[str, Any]:
        filename, line = place or ("", 0)
        return {
            "kind": kind,
            "message": message.replace(self._prefix, "")[:MAX_MESSAGE],
            "file": self._name(filename),
            "line": line,
        }

    def here(self) -> tuple[str, int] | None:
        """The student's line that is running now."""
        frame = sys._getframe().f_back  # by hand, since this runs for every shape that is made
        while frame is not None:
            if self.is_students(frame.f_code.co_filename):
                return frame.f_code.co_filename, frame.f_lineno
            frame = frame.f_back
        return None

    def origin(self) -> tuple[tuple[str, int], ...]:
        """That line, and those that led to it: one helper may make both bricks and balls."""
        lines: list[tuple[str, int]] = []
        frame, names = sys._getframe().f_back, self._names
        while frame is not None and len(lines) < MAX_ORIGIN:
            filename = frame.f_code.co_filename
            if (name := names.get(filename)) is None:
                name = names[filename] = self._name(filename) * self.is_students(filename)
            if name:
                lines.append((name, frame.f_lineno))
            frame = frame.f_back
        return tuple(lines)

    def shorten(self, place: tuple[str, int]) -> tuple[str, int]:
        return self._name(place[0]), place[1]

    def _name(self, filename: str) -> str:
        return filename.removeprefix(self._prefix).replace(os.sep, "/")

    def of_error(self, error: BaseException) -> tuple[str, int] | None:
        """The last of the student's lines on the way to the error."""
        if isinstance(error, SyntaxError) and self.is_students(error.filename or ""):
            return error.filename or "", error.lineno or 1
        lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
        return next((place for place in reversed(lines) if self.is_students(place[0])), None)
