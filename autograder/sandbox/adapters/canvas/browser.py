"""Code in Place's Canvas, which runs in a web page."""

from __future__ import annotations

import builtins
import time
from typing import Any

from autograder.sandbox.adapters.canvas.board import Shape
from autograder.sandbox.adapters.canvas.styles import read_color
from autograder.sandbox.adapters.canvas.surface import CanvasBase
from autograder.sandbox.adapters.common.items import BLACK
from autograder.sandbox.adapters.common.keys import browser_key
from autograder.sandbox.adapters.common.stage import stage

OUTLIVES_MAIN = True


class Click(list[int]):
    x = property(lambda self: self[0])
    y = property(lambda self: self[1])


class Canvas(CanvasBase):
    def __init__(self, *size: Any, **named: Any) -> None:
        stage.windows.clear()  # the page has one canvas
        super().__init__(*size, **named)

    def coords(self, obj: str) -> Any:
        return self._measure(obj, lambda shape: [shape.left, shape.top])

    def find_overlapping(self, x1: float, y1: float, x2: float, y2: float) -> list[str]:
        """Compares boxes, even for ovals, after taking a pixel off each side. Never finds text."""
        shapes = self._board.near(x1 + 1, y1 + 1, x2 - 1, y2 - 1)
        return [shape.key for shape in shapes if shape.kind != "text"]

    def set_color(self, obj: str, color: str) -> None:
        self._configure(obj, fill=color)

    def get_last_click(self) -> Click | None:
        clicks = self.get_new_mouse_clicks()
        return clicks[-1] if clicks else None

    def get_last_key_press(self) -> str | None:
        keys = self.get_new_key_presses()
        return keys[-1] if keys else None

    def _new_key(self, number: int) -> str:
        return f"shape_{number}"

    def _find(self, obj: Any) -> list[Shape]:
        if not isinstance(obj, str):
            raise TypeError(f"the canvas needs the id of a shape, but got {obj!r}")
        shape = self._board.shapes.get(obj)
        return [shape] if shape else []

    def _color(self, color: Any) -> str | None:
        try:
            return read_color(str(color or ""))
        except ValueError:
            return BLACK  # a page draws on, whatever the name

    def _measure_missing(self, obj: Any) -> None:
        """A deleted shape measures None."""

    def _hear(self, name: str, event: Any) -> None:
        super()._hear(name, event)
        if name == "mouse_pressed":
            self._board.clicks.append(Click((event.x, event.y)))
            self._board.clicks_heard += 1
        elif name == "key_pressed":
            self._board.keys.append(browser_key(event.key))


def module_contents(name: str) -> dict[str, Any] | None:
    return {"Canvas": Canvas, "create_canvas": Canvas} if name == "graphics" else None


def suit(bundled: str) -> None:
    """The library is part of the page, so no program brings a copy."""
    # One of the course's own examples sleeps without importing time.
    vars(builtins)["time"] = time
