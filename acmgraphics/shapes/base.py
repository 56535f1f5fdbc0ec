"""What every shape can do."""

from __future__ import annotations

from math import floor
from typing import Any

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.geometry import GDimension, GPoint, GRectangle
from acmgraphics.mistakes.arguments import need_numbers
from acmgraphics.scene.node import Node, Part, Reach


class GObject:
    """Anything that can be added to a canvas."""

    def __init__(self, x: float = 0, y: float = 0) -> None:
        self._node = Node(self, x, y)

    def __hash__(self) -> int:
        # Not the address: a set of shapes then loops in the same order in every run.
        return self._node.id

    # Where it is

    def get_x(self) -> float:
        return self._node.x

    def get_y(self) -> float:
        return self._node.y

    def get_location(self) -> GPoint:
        return GPoint(self._node.x, self._node.y)

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        node = self._node
        node.x, node.y = to_point("set_location", x, y)
        node.moved()

    def move(self, dx: float, dy: float) -> None:
        node = self._node
        try:
            x, y = node.x + dx, node.y + dy
            suspect = x - x or y - y  # zero, except for NaN and infinity
        except TypeError:
            suspect = True
        if suspect:
            need_numbers("move", dx=dx, dy=dy)
        node.x, node.y = x, y
        node.moved()

    @property
    def x(self) -> float:
        return self._node.x

    @x.setter
    def x(self, x: float) -> None:
        GObject.set_location(self, x, self._node.y)

    @property
    def y(self) -> float:
        return self._node.y

    @y.setter
    def y(self, y: float) -> None:
        GObject.set_location(self, self._node.x, y)

    # How big it is

    def get_width(self) -> float:
        return self._node.width

    def get_height(self) -> float:
        return self._node.height

    def get_size(self) -> GDimension:
        return GDimension(self.get_width(), self.get_height())

    def get_bounds(self) -> GRectangle:
        node = self._node
        return GRectangle(node.x, node.y, node.width, node.height)

    @property
    def width(self) -> float:
        return self._node.width

    @property
    def height(self) -> float:
        return self._node.height

    def contains(self, x: float | GPoint, y: float | None = None) -> bool:
        x, y = to_point("contains", x, y)
        box = self.get_bounds()
        # As in Java, the point is rounded and the box is not.
        x, y = floor(x + 0.5), floor(y + 0.5)
        return box.x <= x < box.x + box.width and box.y <= y < box.y + box.height

    # How it looks

    def get_color(self) -> Color:
        node: Node | None = self._node
        while node is not None:
            if node.color is not None:
                return node.color
            node = node.layer.owner if node.layer is not None else None
        return Color.BLACK

    def set_color(self, color: ColorLike | None) -> None:
        self._node.color = None if color is None else to_color("set_color", color)
        self._node.restyled()

    def is_visible(self) -> bool:
        return self._node.visible

    def set_visible(self, visible: bool) -> None:
        self._node.visible = bool(visible)
        self._node.restyled()

    color = property(get_color, set_color)
    visible = property(is_visible, set_visible)

    def get_parent(self) -> Any:
        layer = self._node.layer
        return None if layer is None else layer.container

    # For the scene

    def _parts(self) -> list[Part]:
        """Say how to draw the shape."""
        return []

    def _hit_reach(self) -> Reach:
        """Return a box, measured from the location, outside which `contains` is false."""
        box = self.get_bounds()
        left, right = sorted((box.x - self._node.x, box.x + box.width - self._node.x))
        top, bottom = sorted((box.y - self._node.y, box.y + box.height - self._node.y))
        return left - 1, top - 1, right + 1, bottom + 1


class Fillable(GObject):
    """A shape with an inside."""

    def is_filled(self) -> bool:
        return self._node.filled

    def set_filled(self, filled: bool) -> None:
        self._node.filled = bool(filled)
        self._node.restyled()

    def get_fill_color(self) -> Color:
        return self._node.fill_color or GObject.get_color(self)

    def set_fill_color(self, color: ColorLike | None) -> None:
        self._node.fill_color = None if color is None else to_color("set_fill_color", color)
        self._node.restyled()

    filled = property(is_filled, set_filled)
    fill_color = property(get_fill_color, set_fill_color)

    def _paints(self) -> tuple[str, str | None]:
        """Return the colours of the outline and the fill."""
        fill = Fillable.get_fill_color(self)._hex if self._node.filled else None
        return GObject.get_color(self)._hex, fill


def to_point(call: str, x: Any, y: Any) -> tuple[float, float]:
    """Accept a GPoint or two numbers."""
    try:
        if not (x - x or y - y):
            return x, y
    except TypeError:
        if isinstance(x, GPoint) and y is None:
            return x.x, x.y
    need_numbers(call, x=x, y=y)
    return x, y
