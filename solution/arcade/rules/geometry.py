"""Boxes, things that move, and the moment at which one meets the other."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

ROUNDING = 1e-6  # boxes that overlap by less than this are only touching


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Box:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def overlaps(self, other: Box) -> bool:
        return (
            self.left + ROUNDING < other.right
            and other.left + ROUNDING < self.right
            and self.top + ROUNDING < other.bottom
            and other.top + ROUNDING < self.bottom
        )


class Contact(NamedTuple):
    """A meeting that is `seconds` away, with a side of a box or else its top or bottom."""

    seconds: float
    sideways: bool


@dataclass(eq=False)
class Body:
    """Something that moves. (x, y) is its centre, and its velocity is in pixels a second."""

    x: float
    y: float
    width: float
    height: float
    vx: float = 0.0
    vy: float = 0.0

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.width, self.height)

    def move(self, seconds: float) -> None:
        self.x += self.vx * seconds
        self.y += self.vy * seconds

    def path(self, seconds: float) -> Box:
        """Return a box round everywhere that the body will be in this time."""
        dx, dy = self.vx * seconds, self.vy * seconds
        return Box.around(
            self.x + dx / 2, self.y + dy / 2, self.width + abs(dx), self.height + abs(dy)
        )

    def contact_with(self, box: Box, seconds: float) -> Contact | None:
        """Return when the body will run into the box, if it does within this time.

        This looks along the whole path, not just at its end, so no speed can jump a brick.
        """
        half_width, half_height = self.width / 2, self.height / 2
        enter_x, leave_x = _crossing(self.x, self.vx, box.left - half_width, box.right + half_width)
        enter_y, leave_y = _crossing(
            self.y, self.vy, box.top - half_height, box.bottom + half_height
        )
        enter = max(enter_x, enter_y)
        if -ROUNDING <= enter <= seconds and enter < min(leave_x, leave_y):
            return Contact(max(enter, 0.0), sideways=enter_x > enter_y)
        return None


def _crossing(position: float, speed: float, low: float, high: float) -> tuple[float, float]:
    """Return when a moving point enters and leaves the stretch from low to high."""
    if speed == 0:
        return (-inf, inf) if low < position < high else (inf, -inf)
    at_low, at_high = (low - position) / speed, (high - position) / speed
    return (at_low, at_high) if speed > 0 else (at_high, at_low)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))
