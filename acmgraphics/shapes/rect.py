"""A rectangle. Moving and colouring, which every shape can do, are in base.py and fillable.py."""

from __future__ import annotations

from math import floor

from acmgraphics.geometry import GDimension, GPoint, GRectangle, spread, to_box, to_factors, to_size
from acmgraphics.mistakes.arguments import forms
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Node, Part
from acmgraphics.shapes.base import size_attribute
from acmgraphics.shapes.fillable import Fillable


class GRect(Fillable):
    """A rectangle, such as a brick or a paddle. It starts as a black outline.

    brick = GRect(10, 20, 60, 15)  # x, y, width, height
    brick.filled = True
    brick.color = "red"
    self.add(brick)
    """

    width: float = size_attribute("width")
    height: float = size_attribute("height")

    @forms("width, height", "x, y, width, height", unpack=spread)
    def __init__(self, x: float = 0, y: float = 0, width: float = 0, height: float = 0) -> None:
        """Make a rectangle with its top left at (x, y). GRect(width, height) puts it at (0, 0)."""
        super().__init__(x, y)
        self._node.width = width
        self._node.height = height

    def get_width(self) -> float:
        """Return how wide the rectangle is, in pixels."""
        return self._node.width

    def get_height(self) -> float:
        """Return how tall the rectangle is, in pixels."""
        return self._node.height

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        """Change the rectangle's width and height. Its top left corner stays where it is."""
        self._node.resize(*to_size("set_size", width, height))

    def set_bounds(
        self,
        x: float | GPoint | GRectangle,
        y: float | GDimension | None = None,
        width: float | GDimension | None = None,
        height: float | None = None,
    ) -> None:
        """Move and resize the rectangle at once. One GRectangle will do for the four numbers."""
        self._node.set_box(*to_box("set_bounds", x, y, width, height))

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Multiply the width by sx and the height by sy. scale(2) doubles both."""
        self._node.stretch(*to_factors(sx, sy))

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        """Is the point inside? The left and top edges count, and the other two do not."""
        # As in Java, the point is rounded and the box is not.
        return (
            node.x <= floor(x + 0.5) < node.x + node.width
            and node.y <= floor(y + 0.5) < node.y + node.height
        )

    def _parts(self) -> list[Part]:
        """Tell the display what to draw."""
        outline, fill = self._paints()
        return [(0, 0, Look("rect", self._node.width, self._node.height, outline, fill))]
