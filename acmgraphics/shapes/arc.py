"""Part of an oval."""

from __future__ import annotations

from itertools import pairwise
from math import atan2, ceil, cos, degrees, hypot, radians, sin, sqrt
from typing import cast

from acmgraphics.geometry import BOX, GDimension, GPoint, GRectangle, to_box
from acmgraphics.mistakes.arguments import match_form, need_numbers
from acmgraphics.scene.node import Node, Part, Reach
from acmgraphics.shapes.base import Box, Fillable, Point, box_around, path_part, reach_of
from acmgraphics.shapes.line import distance_to_segment

MAX_STEPS = 2000


class GArc(Fillable):
    """Made with (width, height, start, sweep) or (x, y, width, height, start, sweep).

    The box frames the whole oval. Angles are stretched to it, so 45 aims at its corner.
    A filled arc is a wedge.
    """

    ARC_TOLERANCE = 2.5

    def __init__(self, *numbers: float, **named: float) -> None:
        forms = ("width, height, start, sweep", f"{BOX}, start, sweep")
        given = match_form("GArc", numbers, named, *forms)
        need_numbers("GArc", **given)
        super().__init__(given.get("x", 0), given.get("y", 0))
        self._node.width, self._node.height = given["width"], given["height"]
        self.__start: float = given["start"]
        self.__sweep: float = given["sweep"]

    def get_start_angle(self) -> float:
        return self.__start

    def set_start_angle(self, start: float) -> None:
        need_numbers("set_start_angle", start=start)
        self.__start = start
        self._node.reshaped()

    def get_sweep_angle(self) -> float:
        return self.__sweep

    def set_sweep_angle(self, sweep: float) -> None:
        need_numbers("set_sweep_angle", sweep=sweep)
        self.__sweep = sweep
        self._node.reshaped()

    def get_start_point(self) -> GPoint:
        x, y = self.__point_at(self.__start)
        return GPoint(self._node.x + x, self._node.y + y)

    def get_end_point(self) -> GPoint:
        x, y = self.__point_at(self.__start + self.__sweep)
        return GPoint(self._node.x + x, self._node.y + y)

    def get_frame_rectangle(self) -> GRectangle:
        node = self._node
        return GRectangle(node.x, node.y, node.width, node.height)

    def set_frame_rectangle(
        self, *box: float | GPoint | GDimension | GRectangle, **named: float
    ) -> None:
        node = self._node
        node.x, node.y, node.width, node.height = to_box("set_frame_rectangle", box, named)
        node.reshaped()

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
