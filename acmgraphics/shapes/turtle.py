"""A turtle that walks, turns and draws."""

from __future__ import annotations

from acmgraphics.geometry import to_point
from acmgraphics.gmath import polar
from acmgraphics.mistakes.arguments import need_between, need_numbers
from acmgraphics.scene.node import Part
from acmgraphics.shapes.arc import arc_points
from acmgraphics.shapes.boxes import path_part
from acmgraphics.shapes.trail import Tracer

DEFAULT_SIZE = 68
OUTLINE, SKIN, SHELL, PLATE = "#1e4620", "#8fce6a", "#3f8f45", "#62ad58"

# Ovals of a turtle that faces right, in hundredths of its size: centre, width, height and fill.
ANATOMY = (
    *((x, y, 15, 22, SKIN) for x in (-18, 16) for y in (-24, 24)),
    (-36, 0, 20, 7, SKIN),
    (38, 0, 24, 19, SKIN),
    (0, 0, 64, 50, SHELL),
    (0, 0, 36, 26, PLATE),
)


class GTurtle(Tracer):
    """A turtle that walks, turns and draws. It starts facing right, with its pen up."""

    def __init__(self, x: float = 0, y: float = 0) -> None:
        """Make a turtle that stands at (x, y)."""
        super().__init__(*to_point("GTurtle", x, y), speed=0.5)
        self.__direction: float = 0
        self.__size: float = DEFAULT_SIZE
        self.__is_pen_down = False
        self.__is_shown = True

    def forward(self, distance: float | None = None) -> None:
        """Walk this many pixels ahead, or the turtle's own length if no distance is given."""
        step = polar("forward", self.__size if distance is None else distance, self.__direction)
        if self.__is_pen_down:
            self._trace(*step)
        else:
            Tracer.move(self, *step)

    def left(self, angle: float) -> None:
        """Turn left by this many degrees."""
        need_numbers("left", angle=angle)
        self.set_direction(self.__direction + angle)

    def right(self, angle: float) -> None:
        """Turn right by this many degrees."""
        need_numbers("right", angle=angle)
        self.set_direction(self.__direction - angle)

    def get_direction(self) -> float:
        """Return the way that the turtle faces, in degrees: 0 is right, and 90 is up."""
        return self.__direction

    def set_direction(self, direction: float) -> None:
        """Face this way, in degrees: 0 is right, and 90 is up."""
        need_numbers("set_direction", direction=direction)
        self.__direction = direction
        self._stepped()

    def pen_down(self) -> None:
        """Draw a line from now on, wherever the turtle walks."""
        self.__is_pen_down = True

    def pen_up(self) -> None:
        """Stop drawing as the turtle walks."""
        self.__is_pen_down = False

    def is_pen_down(self) -> bool:
        """Return True if the turtle draws as it walks."""
        return self.__is_pen_down

    def show_turtle(self) -> None:
        """Show the turtle again after hide_turtle."""
        self.__is_shown = True
        self._stepped()

    def hide_turtle(self) -> None:
        """Hide the turtle itself. What it has drawn stays."""
        self.__is_shown = False
        self._stepped()

    def is_turtle_visible(self) -> bool:
        """Return True if the turtle itself is showing."""
        return self.__is_shown

    def get_turtle_size(self) -> float:
        """Return how long the turtle is, in pixels."""
        return self.__size

    def set_size(self, size: float) -> None:
        """Make the turtle this many pixels long."""
        need_between("set_size", 0, 10_000, size=size)
        self.__size = size
        self._node.restyled()

    def _figure(self) -> list[Part]:
        c, s = polar("forward", self.__size / 100, self.__direction)
        parts = []
        for x0, y0, width, height, fill in ANATOMY if self.__is_shown else ():
            oval = arc_points(width, height, 0, 360)
            moved = [(x0 + x - width / 2, y0 + y - height / 2) for x, y in oval]
            turned = [(c * x - s * y, s * x + c * y) for x, y in moved]
            parts.append(path_part(turned, True, OUTLINE, fill))
        return parts
