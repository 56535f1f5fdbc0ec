"""A drawing with a past, and the time at which something happened."""

from enum import Enum, auto
from typing import NamedTuple

from acmgraphics.scene.drawing import Drawing
from autograder.watch.shapes import Box, Shape


class When(NamedTuple):
    frame: int
    ms: float


class Role(Enum):
    UNKNOWN = auto()  # so far it has only stood still, or slid sideways
    BRICK = auto()
    BALL = auto()
    FALLER = auto()
    TRIM = auto()  # a shadow, a tail, a spark, or a part of something else


class Thing(Shape):
    __slots__ = ("birthplace", "born", "is_gone", "role")

    def __init__(self, shape_id: int, drawing: Drawing, born: When) -> None:
        super().__init__(shape_id, drawing)
        self.born = born
        self.birthplace = self.box
        self.role = Role.UNKNOWN
        self.is_gone = False

    @property
    def area(self) -> float:
        return self.look.width * self.look.height

    @property
    def is_text(self) -> bool:
        return self.look.kind == "text"

    @property
    def is_see_through(self) -> bool:
        return len(self.color or "") > len("#rrggbb")


class Step(NamedTuple):
    """A thing has just made this move, in each of the latest frames."""

    thing: Thing
    dx: float
    dy: float


def middle_y(box: Box) -> float:
    return (box.top + box.bottom) / 2


def grown(box: Box, across: float, down: float) -> Box:
    return Box(box.left - across, box.top - down, box.right + across, box.bottom + down)


def holds(outer: Box, inner: Box) -> bool:
    """Whether the centre of one box is inside the other."""
    return outer.left <= inner.centre_x <= outer.right and (
        outer.top <= middle_y(inner) <= outer.bottom
    )
