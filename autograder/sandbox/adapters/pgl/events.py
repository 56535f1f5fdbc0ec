"""pgl's listeners and timers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from autograder.sandbox.adapters.common.keys import tk_key
from autograder.sandbox.adapters.common.stage import stage
from autograder.sandbox.adapters.pgl.version import version

KINDS = ("click", "dblclick", "mousedown", "mouseup", "mousemove", "drag", "key")
SYNONYMS = {"press": "mousedown", "release": "mouseup", "move": "mousemove"}
CLICK_DISTANCE = 2  # pixels
CLICK_TIME = 500  # milliseconds, within a click and between the two of a double click

Listener = Callable[[Any], object]


class GEvent:
    _source: object = None

    def get_source(self) -> object:
        return self._source


class GMouseEvent(GEvent):
    def __init__(self, source: object, x: int, y: int) -> None:
        self._source = source
        self.x = self._x = x
        self.y = self._y = y

    def get_x(self) -> int:
        return self._x

    def get_y(self) -> int:
        return self._y


class GKeyEvent(GEvent):
    def __init__(self, source: object, key: str) -> None:
        name = tk_key(key)
        self._source = source
        self._key = name if len(name) == 1 else f"<{name.split('_')[0].upper()}>"

    def get_key(self) -> str:
        return self._key


class EventManager:
    """pgl cannot remove a listener, so programs edit these lists, under pgl's names for them."""

    def __init__(self, window: object) -> None:
        self._window = window
        self._press: tuple[int, int, float] | None = None
        self._last_click = float("-inf")

    def __getattr__(self, name: str) -> list[Listener]:
        if name not in _LIST_NAMES:
            raise AttributeError(name, name=name, obj=self)
        return self._listeners(_LIST_NAMES[name])

    def __setattr__(self, name: str, value: Any) -> None:
        vars(self)[_LIST_NAMES.get(name, name)] = value

    def add_event_listener(self, type: str, fn: Listener) -> None:
        kind = SYNONYMS.get(type, type)
        if kind not in KINDS:
            raise ValueError(f"pgl has no event called {type!r}")
        if version.checks_arguments and not callable(fn):
            raise TypeError(f"add_event_listener needs a function, but got {fn!r}")
        if fn not in self._listeners(kind):
            self._listeners(kind).append(fn)

    def hear(self, name: str, raw: Any) -> None:
        if name == "key_pressed":
            self._tell("key", GKeyEvent(self._window, raw.key))
        elif name in ("mouse_moved", "mouse_dragged"):
            is_drag = name == "mouse_dragged" and self._listeners("drag")
            self._tell("drag" if is_drag else "mousemove", GMouseEvent(self._window, raw.x, raw.y))
        elif name == "mouse_pressed" and raw.button == 1:
            self._press = raw.x, raw.y, stage.now()
            self._tell("mousedown", GMouseEvent(self._window, raw.x, raw.y))
        elif name == "mouse_released" and raw.button == 1:
            self._release(GMouseEvent(self._window, raw.x, raw.y))

    def _release(self, event: GMouseEvent) -> None:
        self._tell("mouseup", event)
        if self._press is None:
            return
        x, y, then = self._press
        now = stage.now()
        if max(abs(x - event.x), abs(y - event.y)) <= CLICK_DISTANCE and now - then < CLICK_TIME:
            is_double = now - self._last_click < CLICK_TIME
            self._last_click = float("-inf") if is_double else now
            self._tell("click", event)
            if is_double:
                self._tell("dblclick", event)

    def _tell(self, kind: str, event: GEvent) -> None:
        for listener in self._listeners(kind):  # as in pgl, one added meanwhile hears it too
            listener(event)

    def _listeners(self, kind: str) -> list[Listener]:
        listeners: list[Listener] = vars(self).setdefault(kind, [])
        return listeners


_LIST_NAMES = {
    name: kind
    for kind in KINDS
    for name in (f"{kind}Listeners", f"_{kind}_listeners", f"{kind}_listeners")
}


class GTimer:
    """As in pgl, starting a timer twice makes it tick twice as often, and an error stops it."""

    def __init__(self, gw: Any, fn: Callable[[], object], delay: float) -> None:
        if version.checks_arguments and not callable(fn):
            raise TypeError(f"a timer needs a function, but got {fn!r}")
        self._gw, self._fn, self._delay = gw, fn, delay
        self._repeats = False
        self._after_id: Callable[[], None] | None = None

    def set_repeats(self, flag: bool) -> None:
        self._repeats = flag

    def set_delay(self, delay: float) -> None:
        self._delay = delay

    def start(self) -> None:
        self._after_id = stage.after(self._delay, self._tick)

    def stop(self) -> None:
        if not version.cancels_ticks:
            self._repeats = False
        elif self._after_id is not None:
            stage.cancel(self._after_id)
            self._after_id = None

    def _tick(self) -> None:
        if self._gw._window not in stage.windows:
            return
        self._fn()
        if self._repeats and (self._after_id is not None or not version.stops_inside_tick):
            self.start()

    delay = property(lambda self: self._delay, set_delay)
    repeats = property(lambda self: self._repeats, set_repeats)
