"""campy's mouse handlers and timers."""

from __future__ import annotations

import time as time  # `from campy.gui.events.timer import *` brings it along
from collections.abc import Callable
from enum import Enum
from functools import partial, wraps
from typing import Any

from autograder.sandbox.adapters.common.stage import Window, stage

MouseEventType = Enum(
    "MouseEventType",
    "MOUSE_PRESSED MOUSE_CLICKED MOUSE_RELEASED MOUSE_MOVED MOUSE_DRAGGED",
    start=0,
)
Handler = Callable[..., object]


class GMouseEvent:
    def __init__(self, event_type: object, gwindow: object, x: int, y: int) -> None:
        self._type = event_type
        self.window = gwindow
        self.x = self._x = x
        self.y = self._y = y


class MouseWindow(Window):
    """Has one handler for each kind of event: a second replaces the first."""

    def __init__(self, owner: object, width: float, height: float, title: str) -> None:
        super().__init__(width, height, title)
        self.owner = owner
        self.handlers: dict[str, Handler] = {}
        self.presses = 0
        self.hear = self._hear

    def _hear(self, name: str, event: Any) -> None:
        if name == "mouse_dragged" and name not in self.handlers:
            name = "mouse_moved"
        if name in ("mouse_pressed", "mouse_released") and event.button != 1:
            return
        self.presses += name == "mouse_pressed"
        if name in self.handlers:
            kind = MouseEventType[name.upper()]
            self.handlers[name](GMouseEvent(kind, self.owner, event.x, event.y))


def _listen(name: str, function: Handler) -> None:
    # campy ignores a handler that comes before any window.
    for window in stage.windows[-1:]:
        assert isinstance(window, MouseWindow)
        window.handlers[name] = function


def onmouseclicked(function: Handler) -> None:
    _listen("mouse_pressed", function)  # campy does not wait for the release


def onmousereleased(function: Handler) -> None:
    _listen("mouse_released", function)


def onmousemoved(function: Handler) -> None:
    _listen("mouse_moved", function)


def onmousedragged(function: Handler) -> None:
    _listen("mouse_dragged", function)


def wait_for_click() -> None:
    window: Any = stage.windows[-1]
    presses = window.presses
    stage.wait_until(lambda: window.presses > presses)


def pause(
    milliseconds: float, step: object = None, time_fn: object = None, sleep_fn: object = None
) -> None:
    stage.pause(milliseconds)


def schedule(function: Handler, delay_ms: float, fargs: tuple[Any, ...] = ()) -> None:
    stage.after(delay_ms, partial(function, *fargs))


def repeat_every(
    delay_ms: float, function: Handler | None = None, fargs: tuple[Any, ...] = ()
) -> Any:
    """As a decorator, the repeats begin with the first call."""

    def repeating(action: Handler) -> Handler:
        @wraps(action)
        def call_and_book(*args: Any, **kwargs: Any) -> object:
            result = action(*args, **kwargs)
            schedule(call_and_book, delay_ms, fargs)
            return result

        return call_and_book

    if function is None:
        return repeating
    schedule(repeating(function), delay_ms, fargs)
    return None


class GTimer:
    """campy gives a program no way to hear its ticks."""

    def __init__(self, milliseconds: float) -> None:
        self.milliseconds = milliseconds

    def start(self) -> None:
        pass

    def stop(self) -> None:
        pass

    def pause(self, milliseconds: float) -> None:
        stage.pause(milliseconds)
