"""Shapes that are defined by a box: rectangles and ovals."""

from __future__ import annotations

from math import floor
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from acmgraphics.geometry import BOX, GDimension, GPoint, GRectangle, to_box, to_size
from acmgraphics.mistakes.arguments import match_form, need_flag, need_numbers
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Node, Part
from acmgraphics.shapes.base import Fillable, GObject, Scalable


class Resizable(Scalable):
    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        node = self._node
        node.width, node.height = to_size("set_size", width, height)
        node.reshaped()

    def set_bounds(self, *box: float | GPoint | GDimension | GRectangle, **named: float) -> None:
        """Take (x, y, width, height) or a GRectangle."""
        node = self._node
        node.x, node.y, node.width, node.height = to_box("set_bounds", box, named)
        node.reshaped()

    def get_width(self) -> float:
        return self._node.width

    def get_height(self) -> float:
        return self._node.height

    def _set_width(self, width: float) -> None:
        need_numbers(type(self).__name__, width=width)
        Resizable.set_size(self, width, self._node.height)

    def _set_height(self, height: float) -> None:
        need_numbers(type(self).__name__, height=height)
        Resizable.set_size(self, self._node.width, height)

    if not TYPE_CHECKING:
        width = property(attrgetter("_node.width"), _set_width)
        height = property(attrgetter("_node.height"), _set_height)

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        # As in Java, the point is rounded and the box is not.
        return (
            node.x <= floor(x + 0.5) < node.x + node.width
            and node.y <= floor(y + 0.5) < node.y + node.height
        )


class Boxed(Resizable, Fillable):
    def __init__(self, *numbers: float, **named: float) -> None:
        """Take (width, height) or (x, y, width, height)."""
        call = "GOval" if isinstance(self, GOval) else "GRect"
        x, y, width, height = to_box(call, numbers, named, "width, height")
        GObject.__init__(self, x, y)
        node = self._node
        node.width, node.height = width, height


class GRect(Boxed):
    """A rectangle, made with (width, height) or (x, y, width, height)."""

    def _parts(self) -> list[Part]:
        return [(0, 0, Look("rect", self._node.width, self._node.height, *self._paints()))]


class GOval(Boxed):
    """An oval that just fits its box. The corners of the box are outside it."""

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        rx, ry = node.width * 0.5, node.height * 0.5
        dx, dy = x - (node.x + rx), y - (node.y + ry)
        try:
            return dx * dx / (rx * rx) + dy * dy / (ry * ry) <= 1.0
        except ZeroDivisionError:
            return False

    def _parts(self) -> list[Part]:
        return [(0, 0, Look("oval", self._node.width, self._node.height, *self._paints()))]


class GRoundRect(GRect):
    """A rectangle with round corners. After the box may come the corners' diameter, or two."""

    DEFAULT_ARC = 10

    def __init__(self, *numbers: float, **named: float) -> None:
        forms = ("width, height", BOX, f"{BOX}, arc_size", f"{BOX}, arc_width, arc_height")
        given = match_form("GRoundRect", numbers, named, *forms)
        need_numbers("GRoundRect", **given)
        both = given.pop("arc_size", self.DEFAULT_ARC)
        self.__arc: tuple[float, float] = (
            given.pop("arc_width", both),
            given.pop("arc_height", both),
        )
        super().__init__(**given)

    def get_arc_width(self) -> float:
        return self.__arc[0]

    def get_arc_height(self) -> float:
        return self.__arc[1]

    def _parts(self) -> list[Part]:
        node = self._node
        return [(0, 0, Look("rect", node.width, node.height, *self._paints(), self.__arc))]


class G3DRect(GRect):
    """A rectangle that looks sunk into the canvas, or raised. After the box may come `raised`."""

    def __init__(self, *values: Any, **named: Any) -> None:
        given = match_form("G3DRect", values, named, "width, height", BOX, f"{BOX}, raised")
        self.__is_raised = need_flag("G3DRect", given.pop("raised", False))
        need_numbers("G3DRect", **given)
        super().__init__(**given)

    def is_raised(self) -> bool:
        return self.__is_raised

    def set_raised(self, raised: bool) -> None:
        self.__is_raised = need_flag("set_raised", raised)
        self._node.restyled()

    def _parts(self) -> list[Part]:
        width, height = self._node.width, self._node.height
        if width < 0 or height < 0:
            return []
        color, face = GObject.get_color(self), Fillable.get_fill_color(self)
        light, dark = color.brighter()._hex, color.darker()._hex
        upper, lower = (light, dark) if self.__is_raised else (dark, light)
        fill = (face if self.__is_raised else face.darker())._hex if self._node.filled else None
        return [
            (0, 0, Look("rect", width, height, lower, fill)),
            (0, 0, Look("path", width, height, upper, None, (False, (0, height, 0, 0, width, 0)))),
        ]
