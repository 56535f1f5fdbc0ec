"""Paces the terminal's frames and gathers its input."""

from __future__ import annotations

from math import inf
from time import perf_counter

from acmgraphics.displays.base import Display, Input, real_sleep
from acmgraphics.displays.terminal.cells import Cells, write_text
from acmgraphics.displays.terminal.controls import Controls
from acmgraphics.displays.terminal.miniature import Miniature
from acmgraphics.displays.terminal.screen import Screen
from acmgraphics.scene.scene import Scene

# In milliseconds
POLL_INTERVAL = 8
FRAME_GAP = 20

STATUS_INK, STATUS_PAPER = b"\xc0\xc0\xc0", b"\x30\x30\x30"


class TerminalDisplay(Display):
    watches_for_stuck_loops = True
    max_catch_up = 150.0  # a frame may have to wait for a slow connection

    def __init__(self) -> None:
        self._screen = Screen()
        self._controls = Controls()
        self._miniature = Miniature()
        self._scene: Scene | None = None
        self._cells: Cells = {}
        self._next_frame = -inf

    def draw(self, scene: Scene) -> None:
        self._scene = scene

    def wait(self, until: float | None) -> list[Input]:
        end = inf if until is None else until
        while True:
            if self.now() >= self._next_frame:
                self._paint()
            if self._screen.wants_to_close:
                return [Input("close")]
            now = self.now()
            inputs = self._controls.translate(self._screen.read(), now, self._miniature.point_at)
            if inputs or now >= end:
                return inputs
            real_sleep(min(POLL_INTERVAL, end - now) / 1000)

    def now(self) -> float:
        return perf_counter() * 1000

    def close(self) -> None:
        self._screen.give_back()

    def _paint(self) -> None:
        if self._scene is None:
            return
        started = self.now()
        columns, rows = self._screen.size()
        if self._miniature.follow(self._scene, columns, max(1, rows - 1)):
            self._cells = self._miniature.cells()
        status: Cells = {(rows - 1, x): (" ", STATUS_INK, STATUS_PAPER) for x in range(columns)}
        words = " | ".join(filter(None, ("Ctrl-C quits", self._scene.title, self._screen.printed)))
        write_text(status, rows - 1, 1, words[: 2 * columns], STATUS_INK, range(columns))
        self._screen.show({**self._cells, **status}, (columns, rows))
        now = self.now()
        # When frames are dear, at least half of the time still goes to the game.
        self._next_frame = max(started + FRAME_GAP, now + (now - started))
