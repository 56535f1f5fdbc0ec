"""The windows, clock and events of a program written for another library."""

from __future__ import annotations

import sys
import time
from _thread import get_ident
from collections.abc import Callable
from typing import Any, NoReturn

from acmgraphics.displays import create_display
from acmgraphics.runtime.session import ProgramEnded, Session
from acmgraphics.scene.layer import Layer
from acmgraphics.scene.scene import Scene

MAX_SIDE = 10_000
SCREEN_SIZE = (1920, 1080)
MIN_TIMER_DELAY = 1  # milliseconds; with none, a virtual clock would never move on
UNPACED_FRAME = 4  # milliseconds, for a loop that never sleeps
POLLS_PER_FRAME = 100


class Unsupported(Exception):
    """The real library may well have this call, but the adapter does not."""


class Window:
    """A library's window keeps one of these, and sets `hear` to receive its events."""

    def __init__(self, width: float, height: float, title: str) -> None:
        self.layer = Layer(self, None)
        self.title = title
        self.background = "#ffffff"
        self.hear: Callable[[str, Any], None] = lambda name, event: None
        self.resize(width, height)

    def resize(self, width: float, height: float) -> None:
        self.width, self.height = (min(max(1, round(float(n))), MAX_SIDE) for n in (width, height))
        stage.refresh()

    def retitle(self, title: object) -> None:
        self.title = str(title)
        stage.refresh()

    def clear(self) -> None:
        for node in self.layer.in_order():
            self.layer.remove(node)


class Stage:
    """Shows the newest window that is still open. Time begins with the first window."""

    def __init__(self) -> None:
        self.windows: list[Window] = []
        self.report: Callable[[Exception], None] = lambda error: None
        self.plain_sleep = time.sleep
        self._session: Session | None = None
        self._scene = Scene(self, 1, 1)
        self._early_timers: list[tuple[float, Callable[[], None]]] = []
        self._updated_from: set[object] | None = None  # since the last pause, if there was one
        self._polls = 0

    def open(self, window: Window) -> None:
        self.windows.append(window)
        self.refresh()
        if self._session is None:
            self._session = Session(create_display(), self._scene, self._deliver)
            for delay, tick in self._early_timers:
                self._session.call_at(self.now() + delay, tick)

    def close(self, window: Window) -> None:
        """The last picture stays up, in case the program goes on to open another window."""
        if window in self.windows:
            self.windows.remove(window)
            self.refresh()

    def refresh(self) -> None:
        if not self.windows:
            return
        scene, window = self._scene, self.windows[-1]
        scene.show(window.layer)
        scene.width, scene.height = window.width, window.height
        scene.title, scene.background = window.title, window.background

    def shut_down(self) -> None:
        if self._session is not None:
            self._session.ending.finish()
            self._session.display.close()

    # Time

    def now(self) -> float:
        return self._session.display.now() if self._session else 0.0

    def pause(self, milliseconds: float) -> None:
        self._updated_from = set()
        self._wait(max(milliseconds, 0))

    def sleep(self, seconds: float) -> None:
        """Stands in for time.sleep."""
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.pause(seconds * 1000)

    def update(self) -> None:
        """Tk's update(). It ends a frame only where no sleep is about to end the same one."""
        caller = sys._getframe(2)
        place = (caller.f_code, caller.f_lasti)
        if self._updated_from is None or place in self._updated_from:
            self._wait(UNPACED_FRAME)
        else:
            self._updated_from.add(place)

    def poll(self) -> None:
        """Call when the program asks after the mouse or keys: it may be spinning until a click."""
        self._polls += 1
        if self._polls > POLLS_PER_FRAME:
            self._wait(UNPACED_FRAME)

    def wait_until(self, condition: Callable[[], object]) -> None:
        """Deliver events and timers until the condition holds."""
        while not condition():
            if self._session is None or not self.windows:
                raise ProgramEnded
            self._session.step(None)

    def run_until_closed(self) -> None:
        self.wait_until(lambda: not self.windows)

    def after(self, delay: float, function: Callable[[], object]) -> Callable[[], None]:
        """Call the function once, later. Returns what `cancel` needs."""

        def tick() -> None:
            self.call(function)

        delay = max(delay, MIN_TIMER_DELAY)
        if self._session is None:
            self._early_timers.append((delay, tick))
        else:
            self._session.call_at(self.now() + delay, tick)
        return tick

    def cancel(self, tick: Callable[[], None]) -> None:
        if self._session is not None:
            self._session.cancel(tick)

    def _wait(self, milliseconds: float) -> None:
        self._polls = 0
        if self._session is None or self._session.thread != get_ident():
            self.plain_sleep(milliseconds / 1000)
        elif self.windows:
            self._session.pause(milliseconds)
        else:
            self._session.end()

    # Events and errors

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        """As in Tk, an error in a handler is reported and the program carries on."""
        try:
            function(*arguments)
        except Exception as error:
            self.report(error)

    def refuse(self, what: str) -> NoReturn:
        error = Unsupported(what)
        self.report(error)  # now, because the program may catch it
        raise error

    def _deliver(self, name: str, event: object) -> None:
        if self.windows:
            self.call(self.windows[-1].hear, name, event)


stage = Stage()
