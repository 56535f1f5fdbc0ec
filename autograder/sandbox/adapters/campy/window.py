"""campy's window."""

from __future__ import annotations

from enum import Enum
from typing import Any

from autograder.sandbox.adapters.campy.events import MouseWindow
from autograder.sandbox.adapters.campy.helpers import cos_degrees, sin_degrees
from autograder.sandbox.adapters.campy.shapes import GCompound, GObject
from autograder.sandbox.adapters.campy.values import GColor, GPoint
from autograder.sandbox.adapters.common.items import owner_at
from autograder.sandbox.adapters.common.stage import SCREEN_SIZE, stage

Alignment = Enum("Alignment", "LEFT CENTER RIGHT", start=0)
Region = Enum("Region", "CENTER EAST NORTH SOUTH WEST", start=0)
CloseOperation = Enum("CloseOperation", "DO_NOTHING HIDE DISPOSE EXIT", start=0)


class GWindow:
    DEFAULT_WIDTH = DEFAULT_HEIGHT = 500

    def __init__(
        self,
        width: float = DEFAULT_WIDTH,
        height: float = DEFAULT_HEIGHT,
        visible: bool = True,
        title: str = "",
        color: Any = None,
        top: GCompound | None = None,
    ) -> None:
        self._width, self._height = width, height
        self.visible = visible
        self.color = color or GColor(0, 0, 0)
        self.__window = MouseWindow(self, width, height, str(title))
        self._top = top or GCompound()
        for shape in list(self._top):
            shape._item.join(self.__window.layer)
        self._top._layer = self.__window.layer
        stage.open(self.__window)

    @property
    def width(self) -> float:
        return self._width

    @property
    def height(self) -> float:
        return self._height

    @property
    def title(self) -> str:
        return self.__window.title

    @title.setter
    def title(self, title: str) -> None:
        self.__window.retitle(title)

    def add(self, gobj: GObject, x: float | None = None, y: float | None = None) -> None:
        self._top.add(gobj, x, y)

    def remove(self, gobj: GObject | None) -> bool:
        return self._top.remove(gobj)

    def __iadd__(self, gobj: GObject) -> GWindow:
        self.add(gobj)
        return self

    def __isub__(self, gobj: GObject) -> GWindow:
        self.remove(gobj)
        return self

    def get_object_at(self, x: float, y: float) -> Any:
        return owner_at(self.__window.layer, x, y)

    def clear(self) -> None:
        self.__window.clear()

    def close(self) -> None:
        stage.close(self.__window)

    # On Tk, campy's calls that paint the background show nothing.

    def draw(self, gobj: GObject, x: float | None = None, y: float | None = None) -> None:
        if x is not None and y is not None:
            gobj.location = x, y

    def draw_line(self, x0: float, y0: float, x1: float, y1: float) -> None:
        pass

    def draw_polar_line(self, x: float, y: float, r: float, theta: float) -> GPoint:
        return GPoint(x + r * cos_degrees(theta), y - r * sin_degrees(theta))

    def draw_rect(self, x: float, y: float, width: float, height: float) -> None:
        pass

    draw_oval = fill_oval = fill_rect = draw_rect


def screen_width() -> int:
    return SCREEN_SIZE[0]


def screen_height() -> int:
    return SCREEN_SIZE[1]


def exit_graphics() -> None:
    stage.windows.clear()
    raise SystemExit
