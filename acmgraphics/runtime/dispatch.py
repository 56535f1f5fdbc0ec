"""Turns raw input into calls of a program's handlers."""

from collections.abc import Callable
from typing import Any

from acmgraphics.displays.base import Input
from acmgraphics.events import KeyEvent, MouseEvent

CLICK_WOBBLE = 5  # pixels that a trackpad may slip between press and release

# Called with a handler's name, such as "mouse_moved", and its event.
Deliver = Callable[[str, Any], None]


class Dispatcher:
    def __init__(self, deliver: Deliver) -> None:
        self.clicks = 0
        self._deliver = deliver
        self._pressed_at: tuple[int, int] | None = None
        self._dragged = False

    def dispatch(self, action: Input) -> None:
        kind, x, y = action.kind, action.x, action.y
        if kind == "move":
            if self._pressed_at is None:
                self._deliver("mouse_moved", MouseEvent(x, y))
                return
            slip = max(abs(x - self._pressed_at[0]), abs(y - self._pressed_at[1]))
            self._dragged = self._dragged or slip > CLICK_WOBBLE
            self._deliver("mouse_dragged", MouseEvent(x, y))
        elif kind == "press":
            self._pressed_at, self._dragged = (x, y), False
            self._deliver("mouse_pressed", MouseEvent(x, y, 1))
        elif kind == "release":
            is_click = self._pressed_at is not None and not self._dragged
            self._pressed_at = None
            self._deliver("mouse_released", MouseEvent(x, y, 1))
            if is_click:
                self.clicks += 1
                self._deliver("mouse_clicked", MouseEvent(x, y, 1))
        elif kind == "key_down":
            self._deliver("key_pressed", KeyEvent(action.key))
        elif kind == "key_up":
            self._deliver("key_released", KeyEvent(action.key))
