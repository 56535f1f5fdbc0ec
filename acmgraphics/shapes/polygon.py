"""A shape with straight sides."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from acmgraphics.geometry import GPoint, GRectangle, to_factors, to_point
from acmgraphics.gmath import polar
from acmgraphics.mistakes.arguments import mistake, need_numbers
from acmgraphics.scene.node import Node, Part
from acmgraphics.shapes.arc import arc_points
from acmgraphics.shapes.boxes import Box, Point, box_around, path_part
from acmgraphics.shapes.fillable import Fillable

Polygon = TypeVar("Polygon", bound="GPolygon")


class GPolygon(Fillable):
    """A shape with straight sides, such as a triangle or a star.

    Its vertices (corners) are measured from its location, so they move with it.
    """

    def __init__(self, x: float | Iterable[GPoint | Point] = 0, y: float = 0) -> None:
        """Make an empty polygon at (x, y), or a finished one from a list of points."""
        self.__vertices: list[Point] = []  # as given, before any scale or rotate
        self.__current: Point = (0, 0)
        self.__axes: tuple[Point, Point] = ((1, 0), (0, 1))  # where (1, 0) and (0, 1) end up
        self.__is_complete = False
        if isinstance(x, Iterable) and not isinstance(x, (str, GPoint)):
            super().__init__()
            for point in x:
                self.__add("GPolygon", *to_point("GPolygon", point, None))
            self.__is_complete = True
        else:
            super().__init__(*to_point("GPolygon", x, None if isinstance(x, GPoint) else y))

    def add_vertex(self, x: float | GPoint, y: float | None = None) -> None:
        """Add a corner at (x, y), measured from the polygon's location."""
        self.__add("add_vertex", *to_point("add_vertex", x, y))

    def add_edge(self, dx: float, dy: float) -> None:
        """Add a corner that is dx to the right of the last one, and dy below it."""
        need_numbers("add_edge", dx=dx, dy=dy)
        self.__add("add_edge", self.__current[0] + dx, self.__current[1] + dy)

    def add_polar_edge(self, r: float, theta: float) -> None:
        """Add a corner r pixels from the last one, in the direction theta (90 degrees is up)."""
        dx, dy = polar("add_polar_edge", r, theta)
        self.__add("add_polar_edge", self.__current[0] + dx, self.__current[1] + dy)

    def add_arc(self, width: float, height: float, start: float, sweep: float) -> None:
        """Add a curved side that begins at the last corner. The numbers are those of a GArc."""
        need_numbers("add_arc", width=width, height=height, start=start, sweep=sweep)
        points = arc_points(width, height, start, sweep)
        dx, dy = self.__current[0] - points[0][0], self.__current[1] - points[0][1]
        for x, y in points[1 if self.__vertices else 0 :]:
            self.__add("add_arc", x + dx, y + dy)

    def get_current_point(self) -> GPoint | None:
        """Return the last corner that was added, or None if there is none yet."""
        return GPoint(*self.__current) if self.__vertices else None

    def rotate(self, theta: float) -> None:
        """Turn counterclockwise about the location, by this many degrees."""
        c, s = polar("rotate", 1, theta)
        across, down = ((c * x - s * y, s * x + c * y) for x, y in self.__axes)
        self.__axes = (across, down)
        self._node.reshaped()

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Stretch the polygon from its location: sx times across, and sy times down."""
        sx, sy = to_factors(sx, sy)
        across, down = ((x * sx, y * sy) for x, y in self.__axes)
        self.__axes = (across, down)
        self._node.reshaped()

    def recenter(self) -> None:
        """Shift the corners so that the polygon's location is at their middle."""
        if self.__vertices:
            left, top, width, height = box_around(self.__vertices)
            dx, dy = left + width / 2, top + height / 2
            self.__vertices = [(x - dx, y - dy) for x, y in self.__vertices]
            self._node.reshaped()

    def mark_as_complete(self) -> None:
        """Allow no more corners to be added."""
        self.__is_complete = True

    def clear(self) -> None:
        """Remove all the corners."""
        self.__need_incomplete("clear")
        self.__vertices, self.__current, self.__axes = [], (0, 0), ((1, 0), (0, 1))
        self._node.reshaped()

    def clone(self: Polygon) -> Polygon:
        """Return a copy of the polygon, which is not on the canvas until it is added."""
        return cast(Polygon, self.__copy__())

    def get_bounds(self) -> GRectangle:
        """Return the smallest box around the corners, as a GRectangle."""
        return super().get_bounds() if self.__vertices else GRectangle()

    def __need_incomplete(self, call: str) -> None:
        if self.__is_complete:
            raise mistake(
                RuntimeError,
                f"{call} cannot change a GPolygon that was made from a list of points, "
                "or marked as complete.",
            )

    def __add(self, call: str, x: float, y: float) -> None:
        self.__need_incomplete(call)
        self.__current = (x, y)
        self.__vertices.append((x, y))
        self._node.reshaped()

    def __corners(self) -> list[Point]:
        (a, b), (c, d) = self.__axes
        return [(a * x + c * y, b * x + d * y) for x, y in self.__vertices]

    def _box(self) -> Box:
        return box_around(self.__corners()) if self.__vertices else (0, 0, 0, 0)

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        polygon = cast(GPolygon, node.shape)
        (a, b), (c, d) = polygon.__axes
        area, vertices = a * d - b * c, polygon.__vertices
        if not area or not vertices:
            return False
        # Undo the scaling and turning, then count the sides that lie to the left of the point.
        x, y = x - node.x, y - node.y
        x, y = (x / a, y / d) if b == c == 0 else ((d * x - c * y) / area, (a * y - b * x) / area)
        inside = False
        x0, y0 = vertices[-1]
        for x1, y1 in vertices:
            if (y0 < y) != (y1 < y) and x0 + (y - y0) / (y1 - y0) * (x1 - x0) < x:
                inside = not inside
            x0, y0 = x1, y1
        return inside

    def _parts(self) -> list[Part]:
        return [path_part(self.__corners(), True, *self._paints())] if self.__vertices else []

    def _copied_from(self, original: Any, copy: Any) -> None:
        self.__vertices = list(self.__vertices)
