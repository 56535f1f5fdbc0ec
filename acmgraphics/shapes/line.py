"""A straight line."""

from __future__ import annotations

from math import hypot

from acmgraphics.geometry import GPoint, to_factors, to_point
from acmgraphics.mistakes.arguments import need_numbers
from acmgraphics.scene.node import Node, Part, Reach
from acmgraphics.shapes.base import GObject
from acmgraphics.shapes.boxes import Box, Point, path_part, reach_of


class GLine(GObject):
    """A straight line between two points. Its x and y are those of its start."""

    LINE_TOLERANCE = 1.5

    def __init__(self, x0: float, y0: float, x1: float, y1: float) -> None:
        """Make a line from (x0, y0) to (x1, y1)."""
        need_numbers("GLine", x0=x0, y0=y0, x1=x1, y1=y1)
        super().__init__(x0, y0)
        # These lead from the start to the end, so either may be negative.
        self._node.width, self._node.height = x1 - x0, y1 - y0

    def get_start_point(self) -> GPoint:
        """Return the point where the line starts."""
        return GPoint(self._node.x, self._node.y)

    def set_start_point(self, x: float | GPoint, y: float | None = None) -> None:
        """Move the start, and leave the end where it is."""
        node = self._node
        x, y = to_point("set_start_point", x, y)
        node.width, node.height = node.x + node.width - x, node.y + node.height - y
        node.x, node.y = x, y
        node.reshaped()

    def get_end_point(self) -> GPoint:
        """Return the point where the line ends."""
        node = self._node
        return GPoint(node.x + node.width, node.y + node.height)

    def set_end_point(self, x: float | GPoint, y: float | None = None) -> None:
        """Move the end, and leave the start where it is."""
        node = self._node
        x, y = to_point("set_end_point", x, y)
        node.width, node.height = x - node.x, y - node.y
        node.reshaped()

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Stretch the line from its start: sx times across, sy times down. scale(2) doubles it."""
        self._node.stretch(*to_factors(sx, sy))

    def _box(self) -> Box:
        dx, dy = self._node.width, self._node.height
        return min(0, dx), min(0, dy), abs(dx), abs(dy)

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        gap = distance_to_segment((x - node.x, y - node.y), (0, 0), (node.width, node.height))
        return gap < GLine.LINE_TOLERANCE

    def _hit_reach(self) -> Reach:
        return reach_of(self._box(), GLine.LINE_TOLERANCE + 1)

    def _parts(self) -> list[Part]:
        ends = [(0, 0), (self._node.width, self._node.height)]
        return [path_part(ends, False, GObject.get_color(self)._hex, None)]


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    x, y = point[0] - start[0], point[1] - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = x * dx + y * dy
    if along <= 0:
        return hypot(x, y)
    if along >= dx * dx + dy * dy:
        return hypot(x - dx, y - dy)
    return abs(x * dy - y * dx) / hypot(dx, dy)
