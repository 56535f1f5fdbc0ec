"""Chooses between a still picture, live play and a demonstration, once the program first waits."""

from __future__ import annotations

import sys
from importlib.util import find_spec
from typing import Any

from acmgraphics.displays.base import Audio, Display, Input
from acmgraphics.displays.notebook.demonstration import Demonstration
from acmgraphics.displays.notebook.film import Film
from acmgraphics.displays.notebook.inbox import Inbox
from acmgraphics.displays.notebook.live import LivePlay, NobodyIsPlaying
from acmgraphics.displays.notebook.output import CellOutput
from acmgraphics.displays.notebook.pictures import scene_png
from acmgraphics.displays.notebook.watchdog import Watchdog
from acmgraphics.scene.scene import Scene

UNATTENDED_SECONDS = 20  # nbgrader gives a cell 30

NO_WIDGETS = "To play here, install the kit with its [teach] extra."
UNKNOWN_KERNEL = "Playing in a cell needs ipykernel 6 or 7."
ASK_ABOUT_PAUSE = "Does every loop have a pause in it?"


class NotebookDisplay(Display):
    stays_open = False  # a cell ends as soon as nothing more can happen

    def __init__(self, kernel: Any) -> None:
        self._output = CellOutput()
        self._scene: Scene | None = None
        self._player: Display | None = None
        self._film: Film | None = None
        self._early_sounds: list[Audio] = []
        self._clock_offset = 0.0  # from the program's clock to the player's
        self._inbox: Inbox | None = None
        self._watchdog: Watchdog | None = None
        self._why_not_live = ""
        # Tools that run a notebook with nobody there say that they cannot answer input().
        if not getattr(kernel, "_allow_stdin", True):
            self._watchdog = Watchdog(UNATTENDED_SECONDS, self)
        elif find_spec("anywidget") is None:
            self._why_not_live = NO_WIDGETS
        else:
            try:
                self._inbox = Inbox(kernel)
            except AttributeError:
                self._why_not_live = UNKNOWN_KERNEL
        self.watches_for_stuck_loops = self.shows_while_blocked = self._watchdog is None

    def draw(self, scene: Scene) -> None:
        self._scene = scene

    def wait(self, until: float | None) -> list[Input]:
        if self._scene is None:
            return [Input("close")]
        try:
            player = self._player or self._open(self._scene)
            return player.wait(None if until is None else until + self._clock_offset)
        except NobodyIsPlaying as reason:
            self._why_not_live = str(reason)
            self._demonstrate(self._scene)
            return []

    def now(self) -> float:
        return 0.0 if self._player is None else self._player.now() - self._clock_offset

    def play(self, audio: Audio) -> None:
        if self._player is None:
            self._early_sounds.append(audio)
        else:
            self._player.play(audio)

    def close(self) -> None:
        overran = self._watchdog is not None and self._watchdog.call_off()
        self._shorten_traceback_of_interrupt()
        try:
            self._leave_picture()
        finally:
            if self._inbox is not None:
                self._inbox.close()
            if self._player is not None:
                self._player.close()
        if overran:
            print(f"Stopped after {UNATTENDED_SECONDS} seconds. {ASK_ABOUT_PAUSE}")

    def _open(self, scene: Scene) -> Display:
        if self._inbox is None:
            return self._demonstrate(scene)
        live = LivePlay(self._inbox, scene, self._output)
        self._hand_over(live)
        try:
            live.open()
        finally:
            self._clock_offset = live.now()  # time spent opening is not game time
        for audio in self._early_sounds:
            live.play(audio)
        return live

    def _demonstrate(self, scene: Scene) -> Display:
        self._film = self._film_so_far() or Film(scene)
        return self._hand_over(Demonstration(scene, self._film))

    def _film_so_far(self) -> Film | None:
        return self._player.film if isinstance(self._player, LivePlay) else self._film

    def _hand_over(self, player: Display) -> Display:
        self._clock_offset = player.now() - self.now()
        if self._player is not None:
            self._player.close()
        self._player = player
        return player

    def _leave_picture(self) -> None:
        """A picture, unlike a widget, is still there when the notebook is saved or exported."""
        scene = self._scene
        if scene is None:
            return
        if film := self._film_so_far():
            self._output.show_picture(film.to_png(), scene.title)
            if self._why_not_live:
                print(f"This is a recording. {self._why_not_live}")
        else:
            self._output.show_picture(scene_png(scene), scene.title)

    def _shorten_traceback_of_interrupt(self) -> None:
        """Interrupt is the usual way to stop a game, so it should not look like a crash."""
        error: Any = sys.exc_info()[1]
        if isinstance(error, KeyboardInterrupt) and self._player is not None:
            error._render_traceback_ = lambda: ["Stopped."]  # type: ignore[attr-defined]
