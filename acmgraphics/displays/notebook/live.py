"""Plays a program in a widget, in real time, with the mouse and keys of the page."""

from __future__ import annotations

from base64 import b64encode
from collections import deque
from math import inf
from time import perf_counter
from typing import Any

from acmgraphics.displays.base import Audio, Display, Input
from acmgraphics.displays.notebook.cells import came_with_the_cell_before
from acmgraphics.displays.notebook.film import Film
from acmgraphics.displays.notebook.inbox import Inbox
from acmgraphics.displays.notebook.output import CellOutput
from acmgraphics.displays.notebook.pictures import scene_png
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
RELOAD_PATIENCE = 2000  # for the same, once another has come
# In a cell that was run along with others, as by Run All:
UNTOUCHED_PATIENCE = 3000
ABANDONED_PATIENCE = 30_000

ALONG_WITH_OTHERS = "Other cells were run along with this one. To play, run it by itself."
NO_ANSWER = "The page did not answer. To play, use JupyterLab with anywidget, and reload the page."

# A notebook that was saved in mid-game asks for its widget again when the page is reloaded.
_ended_widgets: deque[Any] = deque()
WIDGETS_KEPT = 5


class NobodyIsPlaying(Exception):
    """Live play is no use here. The message tells the reader why."""


class LivePlay(Display):
    def __init__(self, inbox: Inbox, scene: Scene, output: CellOutput) -> None:
        from acmgraphics.displays.notebook.widget import GameWidget  # needs the [teach] extra

        self.film: Film | None = None  # kept until somebody plays, if a recording may be wanted
        self._inbox = inbox
        self._scene = scene
        self._messages = Messages()
        self._inputs: list[Input] = []
        self._is_shown = False
        self._cells_are_waiting = False
        self._opened_at = self._filmed_until = self.now()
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
            waited = self.now() - self._opened_at
            if waited > UNTOUCHED_PATIENCE and self._is_one_of_several():
                raise NobodyIsPlaying(ALONG_WITH_OTHERS)
            if waited > OPENING_PATIENCE:
                raise NobodyIsPlaying(NO_ANSWER)
            self._inbox.deliver(LONGEST_SLEEP / 1000)
        # Whatever the page sent along with this cell came before its answer.
        if self._is_one_of_several() and not self._inbox.another_cell_was_run:
            self.film = Film(self._scene)
        self._opened_at = self._filmed_until = self.now()

    def draw(self, scene: Scene) -> None:
        """Frames go out in `wait`, each when its time comes."""

    def wait(self, until: float | None) -> list[Input]:
        end = inf if until is None else until
        now = self.now()
        while True:
            if self._inbox.another_cell_was_run or self._is_deserted(now):
                return [Input("close")]
            if self.film is not None and now - self._opened_at > UNTOUCHED_PATIENCE:
                raise NobodyIsPlaying(ALONG_WITH_OTHERS)
            wake = min(end, now + LONGEST_SLEEP, self._send_what_is_due(now))
            self._inbox.deliver(0 if self._inputs else max(0, wake - self.now()) / 1000)
            now = self.now()
            if self.film is not None:
                self.film.roll(now - self._filmed_until)
                self._filmed_until = now
            if self._inputs or now >= end:
                inputs, self._inputs = self._inputs, []
                return inputs

    def now(self) -> float:
        return perf_counter() * 1000

    def play(self, audio: Audio) -> None:
        self._widget.send({"sound": self._messages.sound(audio)})

    def close(self) -> None:
        if self._widget not in _ended_widgets:
            self._widget.on_msg(self._receive, remove=True)
            self._widget.last_picture = b64encode(scene_png(self._scene)).decode()
            _ended_widgets.append(self._widget)
        if len(_ended_widgets) > WIDGETS_KEPT:
            oldest = _ended_widgets.popleft()
            oldest.layout.close()
            oldest.close()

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
                self._touched_at, self.film = now, None

    def _is_one_of_several(self) -> bool:
        self._cells_are_waiting = self._inbox.cells_are_waiting()
        return self._cells_are_waiting or came_with_the_cell_before()

    def _is_deserted(self, now: float) -> bool:
        """The page was closed or reloaded, or the player left while other cells wait."""
        patience = RELOAD_PATIENCE if self._inbox.another_page_has_come else SILENCE_PATIENCE
        if self._pinged_at is not None and now - self._pinged_at > patience:
            self._inbox.deliver(0)  # the answer may have come while the program was busy
            return self._pinged_at is not None
        return (
            self._touched_at is not None
            and now - self._touched_at > ABANDONED_PATIENCE
            and self._cells_are_waiting
        )
