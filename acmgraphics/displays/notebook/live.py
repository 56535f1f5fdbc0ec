"""Plays a program in a widget, in real time, with the mouse and keys of the page."""

from __future__ import annotations

from math import inf
from time import perf_counter
from typing import Any

from acmgraphics.displays.base import Audio, Display, Input
from acmgraphics.displays.notebook.inbox import Inbox
from acmgraphics.displays.notebook.output import CellOutput
from acmgraphics.displays.web.messages import Messages
from acmgraphics.scene.scene import Scene

# All in milliseconds.
# Frames arrive unevenly, so at 60 a second many of a screen's refreshes would find none.
FRAME_GAP = 1000 / 120  # many more messages would trip Jupyter's rate limit
LONGEST_SLEEP = 50  # on Windows, Interrupt is noticed only between sleeps
PING_GAP = 1000
MAX_LAG = 1000  # a page that is further behind gets no frames until it has caught up
OPENING_PATIENCE = 10_000  # for the page to show the widget
SILENCE_PATIENCE = 30_000  # for a page that has stopped answering
# While other cells wait their turn, as after Run All:
UNTOUCHED_PATIENCE = 3000
ABANDONED_PATIENCE = 30_000


class NobodyIsPlaying(Exception):
    """Live play is no use here. The message tells the reader why."""


class LivePlay(Display):
    def __init__(self, inbox: Inbox, scene: Scene, output: CellOutput) -> None:
        from acmgraphics.displays.notebook.widget import GameWidget  # needs the [teach] extra

        self._inbox = inbox
        self._scene = scene
        self._messages = Messages()
        self._inputs: list[Input] = []
        self._is_shown = False
        self._opened_at = self.now()
        self._touched_at: float | None = None
        self._next_frame = -inf
        self._next_ping = self._opened_at + PING_GAP
        self._pinged_at: float | None = None  # set until the page answers
        self._widget: Any = GameWidget()
        self._widget.on_msg(self._receive)
        output.show(self._widget)

    def open(self) -> None:
        """Wait for the page to show the canvas, so that the game does not begin unseen."""
        while not self._is_shown and not self._inbox.another_cell_was_run:
            self._check_for_player(self.now())
            self._inbox.deliver(LONGEST_SLEEP / 1000)
        self._opened_at = self.now()

    def draw(self, scene: Scene) -> None:
        """Frames go out in `wait`, each when its time comes."""

    def wait(self, until: float | None) -> list[Input]:
        end = inf if until is None else until
        now = self.now()
        while True:
            if self._inbox.another_cell_was_run or self._is_deserted(now):
                return [Input("close")]
            self._check_for_player(now)
            wake = min(end, now + LONGEST_SLEEP, self._send_what_is_due(now))
            self._inbox.deliver(0 if self._inputs else max(0, wake - self.now()) / 1000)
            now = self.now()
            if self._inputs or now >= end:
                inputs, self._inputs = self._inputs, []
                return inputs

    def now(self) -> float:
        return perf_counter() * 1000

    def play(self, audio: Audio) -> None:
        self._widget.send({"sound": self._messages.sound(audio)})

    def close(self) -> None:
        self._widget.layout.close()
        self._widget.close()

    def _send_what_is_due(self, now: float) -> float:
        """Return the time at which to try again."""
        if self._pinged_at is not None and now - self._pinged_at > MAX_LAG:
            return inf
        if now < self._next_frame:
            return self._next_frame
        message: dict[str, Any] = {}
        if frame := self._messages.frame(self._scene):
            message["frame"] = frame
            # Keeping the beat gives the full rate, whatever the length of the game's pauses.
            self._next_frame = max(self._next_frame, now - FRAME_GAP) + FRAME_GAP
        if self._pinged_at is None and now >= self._next_ping:
            message["ping"] = True
            self._pinged_at = now
        if message:
            self._widget.send(message)
        return inf

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        now = self.now()
        self._pinged_at, self._next_ping = None, now + PING_GAP
        if message.get("hello"):  # one output may have several views, and they come at any time
            self._is_shown = True
            self._messages.frame(self._scene)
            self._widget.send({"frame": self._messages.whole_frame()})
        for fields in message.get("inputs", ()):
            action = Input(*fields)
            self._inputs.append(action)
            if action.kind not in ("enter", "leave"):  # the canvas may appear under a still mouse
                self._touched_at = now

    def _check_for_player(self, now: float) -> None:
        if self._touched_at is not None:
            return
        waited = now - self._opened_at
        if waited > UNTOUCHED_PATIENCE and self._inbox.cells_are_waiting:
            raise NobodyIsPlaying("Other cells were waiting. To play, run this cell by itself.")
        if not self._is_shown and waited > OPENING_PATIENCE:
            raise NobodyIsPlaying(
                "The page did not answer. To play, use JupyterLab with anywidget installed, "
                "and reload the page."
            )

    def _is_deserted(self, now: float) -> bool:
        """The tab was closed or the output cleared, or the player left while other cells wait."""
        if self._pinged_at is not None and now - self._pinged_at > SILENCE_PATIENCE:
            self._inbox.deliver(0)  # the answer may have come while the program was busy
            return self._pinged_at is not None
        return (
            self._touched_at is not None
            and now - self._touched_at > ABANDONED_PATIENCE
            and self._inbox.cells_are_waiting
        )
