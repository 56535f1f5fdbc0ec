"""One drawing on the screen, and boxes."""

from collections.abc import Iterable
from functools import reduce
from math import hypot
from typing import NamedTuple

from acmgraphics.scene.drawing import Drawing


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre_x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def centre_y(self) -> float:
        return (self.top + self.bottom) / 2

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def gap_to(self, other: "Box") -> float:
        """The distance between two boxes, which is zero if they overlap."""
        across = max(0, self.left - other.right, other.left - self.right)
        down = max(0, self.top - other.bottom, other.top - self.bottom)
        return hypot(across, down)

    def joined_with(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


def box_round(boxes: Iterable[Box]) -> Box:
    return reduce(Box.joined_with, boxes)


class Shape:
    """A drawing at one moment. Its id lasts even if the program replaces the object behind it."""

    __slots__ = ("depth", "id", "look", "x", "y")

    def __init__(self, shape_id: int, drawing: Drawing) -> None:
        self.id = shape_id
        self.x, self.y, self.depth, self.look = drawing

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.look.width, self.y + self.look.height)

    @property
    def color(self) -> str | None:
        """The colour that a player would say it has."""
        return self.look.fill or self.look.outline

    @property
    def opacity(self) -> float:
        """From 0, for a shape that is wholly see-through, to 1."""
        return int((self.color or "")[7:] or "ff", 16) / 255

    @property
    def is_solid(self) -> bool:
        """Whether it hides what is behind it."""
        return (self.look.fill is not None or self.look.kind == "image") and self.opacity == 1

    def describe(self) -> str:
        if self.look.kind == "text":
            return f'the label "{self.look.detail[0][:40]}"'
        noun = {"rect": "rectangle", "oval": "oval", "image": "picture"}.get(
            self.look.kind, "shape"
        )
        return f"the {self.look.width:.0f} x {self.look.height:.0f} {noun}"
