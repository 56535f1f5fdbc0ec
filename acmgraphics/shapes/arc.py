"""Part of an oval."""

from __future__ import annotations

from itertools import pairwise
from math import atan2, ceil, cos, degrees, hypot, radians, sin, sqrt
from typing import cast

from acmgraphics.geometry import GDimension, GPoint, GRectangle, to_box, to_factors
from acmgraphics.mistakes.arguments import forms, need_numbers
from acmgraphics.scene.node import Node, Part, Reach
from acmgraphics.shapes.boxes import Box, Point, box_around, path_part, reach_of
from acmgraphics.shapes.fillable import Fillable
from acmgraphics.shapes.line import distance_to_segment

MAX_STEPS = 2000


class GArc(Fillable):
    """Part of an oval's outline, or a wedge like a slice of pie if it is filled.

    Angles are in degrees, counterclockwise, and 0 points to the right. They are stretched to
    the oval's box, so 45 aims at its corner.
    """

    ARC_TOLERANCE = 2.5

    @forms("width, height, start, sweep", "x, y, width, height, start, sweep")
    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float = 0,
        height: float = 0,
        start: float = 0,
        sweep: float = 0,
    ) -> None:
        """Make an arc of the oval that fits the box, from angle `start` through `sweep` degrees.

        GArc(width, height, start, sweep) puts the box at (0, 0).
        """
        super().__init__(x, y)
        self._node.width, self._node.height = width, height
        self.__start = start
        self.__sweep = sweep

    def get_start_angle(self) -> float:
        """Return the angle at which the arc begins, in degrees."""
        return self.__start

    def set_start_angle(self, start: float) -> None:
        """Begin the arc at this angle: 0 degrees is at the right, and 90 at the top."""
        need_numbers("set_start_angle", start=start)
        self.__start = start
        self._node.reshaped()

    def get_sweep_angle(self) -> float:
        """Return how many degrees the arc goes round."""
        return self.__sweep

    def set_sweep_angle(self, sweep: float) -> None:
        """Make the arc go this many degrees round. A negative number goes clockwise."""
        need_numbers("set_sweep_angle", sweep=sweep)
        self.__sweep = sweep
        self._node.reshaped()

    def get_start_point(self) -> GPoint:
        """Return the point where the arc begins."""
        x, y = self.__point_at(self.__start)
        return GPoint(self._node.x + x, self._node.y + y)

    def get_end_point(self) -> GPoint:
        """Return the point where the arc ends."""
        x, y = self.__point_at(self.__start + self.__sweep)
        return GPoint(self._node.x + x, self._node.y + y)

    def get_frame_rectangle(self) -> GRectangle:
        """Return the box around the whole oval that the arc is part of."""
        node = self._node
        return GRectangle(node.x, node.y, node.width, node.height)

    def set_frame_rectangle(
        self,
        x: float | GPoint | GRectangle,
        y: float | GDimension | None = None,
        width: float | GDimension | None = None,
        height: float | None = None,
    ) -> None:
        """Fit the arc's whole oval to another box. One GRectangle will do for the numbers."""
        self._node.set_box(*to_box("set_frame_rectangle", x, y, width, height))

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Multiply the whole oval's width by sx and its height by sy. scale(2) doubles both."""
        self._node.stretch(*to_factors(sx, sy))

    def __point_at(self, angle: float) -> Point:
        return point_on_oval(self._node.width, self._node.height, angle)

    def __covers(self, angle: float) -> bool:
        first = min(self.__start, self.__start + self.__sweep)
        return (angle - first) % 360 <= abs(self.__sweep)

    def _box(self) -> Box:
        ends = (self.__start, self.__start + self.__sweep)
        points = [self.__point_at(a) for a in (*ends, *filter(self.__covers, (0, 90, 180, 270)))]
        if self._node.filled:
            points.append((self._node.width / 2, self._node.height / 2))
        return box_around(points)

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        arc, rx, ry = cast(GArc, node.shape), node.width / 2, node.height / 2
        if rx * rx == 0 or ry * ry == 0:
            return False
        dx, dy = x - (node.x + rx), y - (node.y + ry)
        if node.filled:
            is_in_oval = dx * dx / (rx * rx) + dy * dy / (ry * ry) <= 1
            return is_in_oval and arc.__covers(degrees(atan2(-dy / ry, dx / rx)))
        if abs(hypot(dx / rx, dy / ry) - 1) * min(abs(rx), abs(ry)) > GArc.ARC_TOLERANCE:
            return False  # it is at least this far from the oval
        curve = arc_points(node.width, node.height, arc.__start, arc.__sweep, fineness=4)
        point = (x - node.x, y - node.y)
        return any(distance_to_segment(point, *s) <= GArc.ARC_TOLERANCE for s in pairwise(curve))

    def _hit_reach(self) -> Reach:
        return reach_of((0, 0, self._node.width, self._node.height), GArc.ARC_TOLERANCE + 1)

    def _parts(self) -> list[Part]:
        node = self._node
        if node.width < 0 or node.height < 0:
            return []
        points = arc_points(node.width, node.height, self.__start, self.__sweep)
        if node.filled and abs(self.__sweep) < 360:
            points.append((node.width / 2, node.height / 2))
        return [path_part(points, node.filled, *self._paints())]


def point_on_oval(width: float, height: float, angle: float) -> Point:
    """Measured from the top left of the oval's box."""
    return width / 2 * (1 + cos(radians(angle))), height / 2 * (1 - sin(radians(angle)))


def arc_points(
    width: float, height: float, start: float, sweep: float, fineness: int = 1
) -> list[Point]:
    """Return enough points that the lines between them stray a tenth of a pixel at most."""
    sweep = max(-360, min(sweep, 360))
    per_turn = 6 * fineness * sqrt(max(abs(width), abs(height))) + 8
    steps = max(1, ceil(min(per_turn, MAX_STEPS) * abs(sweep) / 360))
    return [point_on_oval(width, height, start + sweep * n / steps) for n in range(steps + 1)]
