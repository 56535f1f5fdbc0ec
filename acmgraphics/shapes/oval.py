"""An oval. Moving and colouring, which every shape can do, are in base.py and fillable.py."""

from __future__ import annotations

from acmgraphics.geometry import GDimension, GPoint, GRectangle, spread, to_box, to_factors, to_size
from acmgraphics.mistakes.arguments import forms
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Node, Part
from acmgraphics.shapes.base import size_attribute
from acmgraphics.shapes.fillable import Fillable


class GOval(Fillable):
    """An oval or a circle, such as a ball. It just fits a box, whose corners are outside it.

    Its (x, y) is the top left of that box, not the centre. A circle is two radiuses wide:

    ball = GOval(centre_x - radius, centre_y - radius, 2 * radius, 2 * radius)
    """

    width: float = size_attribute("width")
    height: float = size_attribute("height")

    @forms("width, height", "x, y, width, height", unpack=spread)
    def __init__(self, x: float = 0, y: float = 0, width: float = 0, height: float = 0) -> None:
        """Make an oval whose box has its top left at (x, y). GOval(width, height) is at (0, 0)."""
        super().__init__(x, y)
        self._node.width = width
        self._node.height = height

    def get_width(self) -> float:
        """Return how wide the oval is, in pixels. For a circle, that is twice the radius."""
        return self._node.width

    def get_height(self) -> float:
        """Return how tall the oval is, in pixels."""
        return self._node.height

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        """Change the oval's width and height. The top left of its box stays where it is."""
        self._node.resize(*to_size("set_size", width, height))

    def set_bounds(
        self,
        x: float | GPoint | GRectangle,
        y: float | GDimension | None = None,
        width: float | GDimension | None = None,
        height: float | None = None,
    ) -> None:
        """Fit the oval to another box. One GRectangle will do for the four numbers."""
        self._node.set_box(*to_box("set_bounds", x, y, width, height))

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Multiply the oval's width by sx and its height by sy. scale(2) doubles both."""
        self._node.stretch(*to_factors(sx, sy))

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        """Is the point inside the curve, or on it?"""
        rx, ry = node.width * 0.5, node.height * 0.5  # the radius across, and the radius down
        dx, dy = x - (node.x + rx), y - (node.y + ry)  # from the centre to the point
        try:
            return dx * dx / (rx * rx) + dy * dy / (ry * ry) <= 1.0
        except ZeroDivisionError:
            return False

    def _parts(self) -> list[Part]:
        """Tell the display what to draw."""
        outline, fill = self._paints()
        return [(0, 0, Look("oval", self._node.width, self._node.height, outline, fill))]
