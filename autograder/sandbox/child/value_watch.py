"""Finds the line that gave the ball a speed, by watching for any variable to take that value.

It only reads, and it runs only in a repeat of a game that has already been judged.
"""

import sys
from collections.abc import Iterable
from types import FrameType, ModuleType
from typing import Any

from autograder.sandbox.child.places import Places

MAX_LINES = 20_000
MAX_MEMBERS = 80  # of one object: a bigger collection is not where a speed is kept
DEPTH = 3  # far enough for self.ball.velocity[0]
CLOSE = 1e-6

Holder = tuple[int, object]  # the id of an object or a call, and a name or an index in it


class ValueWatch:
    def __init__(self, places: Places, value: float) -> None:
        self.place: tuple[str, int] | None = None  # of the latest line to store the value
        self._places, self._value = places, value
        self._lines = 0
        self._running: dict[FrameType, tuple[int, set[Holder]]] = {}
        self._explained: set[Holder] = set()

    def start(self) -> None:
        sys.settrace(self._on_call)
        frame: FrameType | None = sys._getframe()
        while frame is not None:
            if self._places.is_students(frame.f_code.co_filename):
                frame.f_trace = self._on_line
                self._running[frame] = frame.f_lineno, self._holders(frame)
            frame = frame.f_back

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        return self._on_line if self._places.is_students(frame.f_code.co_filename) else None

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        self._lines += 1
        if self._lines > MAX_LINES:
            self.place = None
            sys.settrace(None)
            return None
        holders = self._holders(frame)
        line, before = self._running.pop(frame, (0, holders))
        # A change made inside a call belongs to the line in there, not to the line that called.
        if fresh := holders - before - self._explained:
            self.place = frame.f_code.co_filename, line
        self._explained = (self._explained - (before - holders)) | fresh
        if event != "return":
            self._running[frame] = frame.f_lineno, holders
        return self._on_line

    def _holders(self, frame: FrameType) -> set[Holder]:
        found: set[Holder] = set()
        # Constants are left out: SPEED = 3 is not the line that gave it to the ball.
        variables = [(name, value) for name, value in frame.f_globals.items() if name.islower()]
        self._search(id(frame.f_globals), variables, DEPTH, found)
        if frame.f_locals is not frame.f_globals:
            self._search(id(frame), list(frame.f_locals.items()), DEPTH, found)
        return found

    def _search(
        self, owner: int, members: Iterable[tuple[object, Any]], depth: int, found: set[Holder]
    ) -> None:
        for name, member in members:
            kind = type(member)
            if kind in (int, float):
                if self._value - CLOSE < member < self._value + CLOSE:
                    found.add((owner, name))
            elif depth and not str(name).startswith(("__", "_node", "_shape", "_Graphics")):
                inside = _members_of(member)
                if len(inside) <= MAX_MEMBERS:
                    self._search(id(member), inside, depth - 1, found)


def _members_of(thing: Any) -> list[tuple[object, Any]]:
    kind = type(thing)
    if kind in (list, tuple):
        return list(enumerate(thing)) if len(thing) <= 4 else []
    if kind is dict:
        return list(thing.items()) if len(thing) <= MAX_MEMBERS else []
    if isinstance(thing, (type, ModuleType)) or not kind.__dictoffset__:
        return []
    return list(object.__getattribute__(thing, "__dict__").items())
