"""The ink that a pen or a turtle leaves. It stays where it was drawn."""

from __future__ import annotations

from math import floor, sqrt
from typing import TYPE_CHECKING, Any

from acmgraphics.geometry import GPoint
from acmgraphics.gmath import polar
from acmgraphics.mistakes.arguments import need_between
from acmgraphics.runtime import session
from acmgraphics.scene.node import Node, Part, Reach
from acmgraphics.shapes.base import GObject
from acmgraphics.shapes.boxes import Box, Point, box_around, path_part

# A trail is cut into short strokes, so that a new step repaints only the last of them.
MAX_STROKE_POINTS = 32
MAX_STROKE_AREA = 10_000


class Stroke:
    """Lines in one colour, in the coordinates of the pen's container."""

    def __init__(self, start: Point, color: str, fill: str | None = None) -> None:
        self.points = [start]
        self.color = color
        self.fill = fill
        self.is_closed = False
        self.part: Part | None = None

    def has_room_for(self, point: Point) -> bool:
        _, _, width, height = box_around([*self.points, point])
        return len(self.points) < MAX_STROKE_POINTS and width * height <= MAX_STROKE_AREA

    def drawn(self) -> Part:
        if self.part is None:
            fill = self.fill if self.is_closed else None
            left, top, look = path_part(self.points, self.is_closed, self.color, fill)
            # A look is put on whole pixels. Starting from one keeps the strokes joined.
            x, y = floor(left), floor(top)
            numbers = tuple(n for px, py in self.points for n in (px - x, py - y))
            width, height = look.width + left - x, look.height + top - y
            detail = (self.is_closed, numbers)
            self.part = (x, y, look._replace(width=width, height=height, detail=detail))
        return self.part


class Tracer(GObject):
    """What pens and turtles share. Neither is ever hit."""

    def __init__(self, x: float, y: float, speed: float) -> None:
        super().__init__(x, y)
        self._strokes: list[Stroke] = []
        self._region: Stroke | None = None  # the stroke that is to be filled
        self.__speed = speed

    def erase_path(self) -> None:
        """Rub out everything that has been drawn so far."""
        self._strokes, self._region = [], None
        self._node.reshaped()

    def get_speed(self) -> float:
        """Return the speed, from 0 (slowest) to 1 (no waiting)."""
        return self.__speed

    def set_speed(self, speed: float) -> None:
        """Choose a speed from 0, a step a second, to 1, with no waiting at all."""
        need_between("set_speed", 0, 1, speed=speed)
        self.__speed = speed

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        """Jump to (x, y) without drawing."""
        super().set_location(x, y)
        self._stepped()

    def move(self, dx: float, dy: float) -> None:
        """Jump dx pixels right and dy pixels down, without drawing."""
        super().move(dx, dy)
        self._stepped()

    def _trace(self, dx: float, dy: float) -> None:
        node, color = self._node, GObject.get_color(self)._hex
        start = (node.x, node.y)
        GObject.move(self, dx, dy)
        end = (node.x, node.y)
        stroke = self._region or (self._strokes[-1] if self._strokes else None)
        if stroke is None or not (
            self._region
            or (
                (stroke.points[-1], stroke.color, stroke.fill) == (start, color, None)
                and stroke.has_room_for(end)
            )
        ):
            stroke = Stroke(start, color)
            self._strokes.append(stroke)
        stroke.points.append(end)
        stroke.part = None
        self._stepped()

    def _stepped(self) -> None:
        """Let the step be seen, if there is anyone to see it."""
        self._node.reshaped()
        speed = self.__speed
        if speed < 0.9 and session.current and self._node.scene is session.current.scene:
            slow, quick = 1000 - 3200 * speed, 200 * (1 - sqrt(abs(speed - 0.25) / 0.65))
            session.pause(slow if speed < 0.25 else quick)

    def _figure(self) -> list[Part]:
        """Say how to draw the pen or the turtle itself."""
        return []

    def _parts(self) -> list[Part]:
        node = self._node
        ink = [stroke.drawn() for stroke in self._strokes if len(stroke.points) > 1]
        return [(x - node.x, y - node.y, look) for x, y, look in ink] + self._figure()

    def _box(self) -> Box:
        node = self._node
        points = [(x - node.x, y - node.y) for stroke in self._strokes for x, y in stroke.points]
        return box_around(points or [(0, 0)])

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        return False

    def _hit_reach(self) -> Reach:
        return 0, 0, 0, 0

    def _copied_from(self, original: Any, copy: Any) -> None:
        self._strokes = [copy(stroke) for stroke in self._strokes]
        for stroke in self._strokes:
            stroke.points = list(stroke.points)
        self._region = self._region and self._strokes[-1]

    # However the location changes, the ink must stay behind.

    def move_polar(self, r: float, theta: float) -> None:
        """Jump r pixels in the direction theta (90 degrees is up), without drawing."""
        self.move(*polar("move_polar", r, theta))

    if not TYPE_CHECKING:
        x = property(
            GObject.get_x, lambda self, x: self.set_location(x, self.y), doc=GObject.x.__doc__
        )
        y = property(
            GObject.get_y, lambda self, y: self.set_location(self.x, y), doc=GObject.y.__doc__
        )
