"""The desktop Canvas of CS Bridge and CS106A, which extends Tk's."""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from typing import Any

from autograder.sandbox.adapters.canvas.styles import NAMED
from autograder.sandbox.adapters.canvas.tk_canvas import TkCanvas
from autograder.sandbox.adapters.canvas.tk_widget import TkEvent, TkWidget, call_bindings
from autograder.sandbox.adapters.stand_ins import Absent

OUTLIVES_MAIN = False  # without mainloop(), the window closes with the program


class Canvas(TkCanvas):
    DEFAULT_WIDTH = 754
    DEFAULT_HEIGHT = 492
    COLORS = tuple(NAMED)
    LEFT, RIGHT, TOP, BOTTOM = "left", "right", "top", "bottom"

    on_mouse_pressed: Callable[[int, int], object] | None = None
    on_mouse_released: Callable[[int, int], object] | None = None
    on_key_pressed: Callable[[str], object] | None = None

    # A bundled copy may say otherwise: see `suit`.
    _text_anchor = "center"
    _fills_by_default = False
    _has_short_coords = False
    _passes_characters = False

    def __init__(self, *size: Any, **named: Any) -> None:
        super().__init__(*size, **named)
        self.main_window = self.master = TkWidget(self._board)
        self._awaited_click: list[int] | None = None

    mouse_on_canvas = property(lambda self: self._board.has_pointer)
    mouse_presses = property(lambda self: self._board.clicks)
    key_presses = property(lambda self: self._board.keys)

    def coords(self, obj: Any, *numbers: Any) -> list[float]:
        found = super().coords(obj, *numbers)
        return [int(number) for number in found[:2]] if self._has_short_coords else found

    def find_element_at(self, x: float, y: float) -> tuple[int, ...] | None:
        """As in the library, the id comes inside a tuple."""
        closest = self.find_closest(x, y)
        for shape in self._find(closest):
            if shape.left <= x <= shape.right and shape.top <= y <= shape.bottom:
                return closest
        return None

    def set_color(self, obj: Any, color: str) -> None:
        self._configure(obj, fill=color, outline=color)

    set_fill = set_color
    raise_in_front_of = TkCanvas.tag_raise
    lower_behind = TkCanvas.tag_lower

    def get_random_color(self) -> str:
        return random.choice(self.COLORS)

    def set_on_mouse_pressed(self, callback: Callable[[int, int], object] | None) -> None:
        self.on_mouse_pressed = callback

    def set_on_mouse_released(self, callback: Callable[[int, int], object] | None) -> None:
        self.on_mouse_released = callback

    def set_on_key_pressed(self, callback: Callable[[str], object] | None) -> None:
        self.on_key_pressed = callback

    def get_last_click(self) -> list[int] | None:
        clicks = self.get_new_mouse_clicks()
        awaited, self._awaited_click = self._awaited_click, None
        return [clicks[-1].x, clicks[-1].y] if clicks else awaited

    def get_last_key_press(self) -> str | None:
        keys = self.get_new_key_presses()
        return (keys[-1].char or keys[-1].keysym) if keys else None

    def _hear(self, name: str, raw: Any) -> None:
        super()._hear(name, raw)
        board = self._board
        event = TkEvent(board, raw)
        call_bindings(board, name, event)
        if name == "key_pressed":
            if self.on_key_pressed:
                self.on_key_pressed(event.char if self._passes_characters else event.keysym)
            else:
                board.keys.append(event)
        elif name == "mouse_pressed" and event.num == 1 and not board.is_waiting_for_click:
            if self.on_mouse_pressed:
                self.on_mouse_pressed(event.x, event.y)
            else:
                board.clicks.append(event)
        elif name == "mouse_released" and event.num == 1:
            board.clicks_heard += 1
            if board.is_waiting_for_click:
                self._awaited_click = [event.x, event.y]
            elif self.on_mouse_released:
                self.on_mouse_released(event.x, event.y)


def module_contents(name: str) -> dict[str, Any] | None:
    if name != "graphics":
        return None
    # `from graphics import *` brings the last two along.
    return {
        "Canvas": Canvas,
        "create_canvas": Canvas,
        "random": random,
        "tkinter": Absent("tkinter"),
    }


def suit(bundled: str) -> None:
    """Courses and students have changed the library's defaults, mostly toward the browser's."""
    for name in ("DEFAULT_WIDTH", "DEFAULT_HEIGHT"):
        if stated := re.search(rf"{name} *= *(\d+)", bundled):
            setattr(Canvas, name, int(stated[1]))
    if re.search(r"def create_rectangle\([^)]*(?:fill|color) *= *.black", bundled, re.IGNORECASE):
        Canvas._fills_by_default = True
    text_call = re.search(r"(?s)def create_text\(.*?(?=\n\s*def |\Z)", bundled)
    if text_call and (anchor := re.search(r"""anchor *= *['"](\w+)""", text_call[0])):
        Canvas._text_anchor = anchor[1]
    Canvas._has_short_coords = "def coords(" in bundled
    Canvas._passes_characters = "on_key_pressed(event.char)" in bundled
