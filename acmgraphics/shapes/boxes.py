"""Shapes that are defined by a box: rectangles and ovals."""

from __future__ import annotations

from acmgraphics.geometry import GPoint
from acmgraphics.mistakes.arguments import need_numbers
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Part
from acmgraphics.shapes.base import Fillable, to_point


class Box(Fillable):
    """Made with (width, height) or (x, y, width, height)."""

    def __init__(self, *numbers: float, **named: float) -> None:
        call = type(self).__name__
        names = ("width", "height") if len(numbers) == 2 and "width" not in named else BOX
        box = {"x": 0, "y": 0, **dict(zip(names, numbers, strict=False)), **named}
        if len(numbers) > 4 or box.keys() != set(BOX):
            raise TypeError(
                f"{call} needs (width, height) or (x, y, width, height), "
                f"but got {len(numbers) + len(named)} values."
            )
        need_numbers(call, **box)
        super().__init__(box["x"], box["y"])
        self._node.width, self._node.height = box["width"], box["height"]

    def set_size(self, width: float, height: float) -> None:
        need_numbers("set_size", width=width, height=height)
        self._node.width, self._node.height = width, height
        self._node.reshaped()

    def set_bounds(self, x: float, y: float, width: float, height: float) -> None:
        self.set_location(x, y)
        self.set_size(width, height)

    @property
    def width(self) -> float:
        return self._node.width

    @width.setter
    def width(self, width: float) -> None:
        Box.set_size(self, width, self._node.height)

    @property
    def height(self) -> float:
        return self._node.height

    @height.setter
    def height(self, height: float) -> None:
        Box.set_size(self, self._node.width, height)


BOX = ("x", "y", "width", "height")


class GRect(Box):
    """A rectangle."""

    def _parts(self) -> list[Part]:
        return [(0, 0, Look("rect", self._node.width, self._node.height, *self._paints()))]


class GOval(Box):
    """An oval that just fits its box. The corners of the box are outside it."""

    def contains(self, x: float | GPoint, y: float | None = None) -> bool:
        x, y = to_point("contains", x, y)
        node = self._node
        rx, ry = node.width / 2, node.height / 2
        if rx == 0 or ry == 0:
            return False
        dx, dy = x - (node.x + rx), y - (node.y + ry)
        return dx * dx / (rx * rx) + dy * dy / (ry * ry) <= 1

    def _parts(self) -> list[Part]:
        return [(0, 0, Look("oval", self._node.width, self._node.height, *self._paints()))]
