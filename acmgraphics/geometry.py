"""Points, sizes and rectangles as plain values."""

from __future__ import annotations

from collections.abc import Iterator
from math import floor
from struct import pack, unpack
from typing import Any

from acmgraphics.mistakes.arguments import forms, match_form, need_numbers, refusal
from acmgraphics.mistakes.attributes import spell_checked

BOX = "x, y, width, height"


@spell_checked
class Value:
    """A few numbers that can be unpacked and compared."""

    _fields: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[float]:
        return (getattr(self, field) for field in self._fields)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value) or other._fields != self._fields:
            return NotImplemented
        return self._roughly() == other._roughly()

    def __hash__(self) -> int:
        return hash(self._roughly())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(self)}"

    def _roughly(self) -> tuple[float, ...]:
        """Java compares 32-bit floats, so 0.1 + 0.2 is the same place as 0.3."""
        return tuple(unpack("f", pack("f", n))[0] if abs(n) < 3e38 else n for n in self)

    def _rounded(self) -> tuple[int, ...]:
        return tuple(floor(number + 0.5) for number in self)


class Located(Value):
    x: float
    y: float

    def get_x(self) -> float:
        """Return x, the distance from the left."""
        return self.x

    def get_y(self) -> float:
        """Return y, the distance down from the top."""
        return self.y

    def get_location(self) -> GPoint:
        """Return x and y together, as a new GPoint."""
        return GPoint(self.x, self.y)

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        """Change x and y."""
        self.x, self.y = to_point("set_location", x, y)

    def translate(self, dx: float, dy: float) -> None:
        """Add dx to x, and dy to y."""
        need_numbers("translate", dx=dx, dy=dy)
        self.x += dx
        self.y += dy


class Sized(Value):
    width: float
    height: float

    def get_width(self) -> float:
        """Return the width."""
        return self.width

    def get_height(self) -> float:
        """Return the height."""
        return self.height

    def get_size(self) -> GDimension:
        """Return the width and height together, as a new GDimension."""
        return GDimension(self.width, self.height)

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        """Change the width and height."""
        self.width, self.height = to_size("set_size", width, height)


class GPoint(Located):
    """A place: an x and a y. It is only a pair of numbers, and is not drawn."""

    _fields = ("x", "y")

    def __init__(self, x: float | GPoint = 0, y: float = 0) -> None:
        """Make the point (x, y), or a copy of another point."""
        self.x, self.y = (x.x, x.y) if isinstance(x, GPoint) else to_point("GPoint", x, y)

    def to_point(self) -> tuple[int, ...]:
        """Return (x, y), rounded to whole numbers."""
        return self._rounded()


class GDimension(Sized):
    """A size: a width and a height."""

    _fields = ("width", "height")

    def __init__(self, width: float | GDimension = 0, height: float = 0) -> None:
        """Make a size from two numbers, or a copy of another size."""
        is_copy = isinstance(width, GDimension)
        self.width, self.height = to_size("GDimension", width, None if is_copy else height)

    def to_dimension(self) -> tuple[int, ...]:
        """Return (width, height), rounded to whole numbers."""
        return self._rounded()


def spread(values: tuple[Any, ...]) -> tuple[Any, ...]:
    """Replace each point, size or rectangle with its numbers."""
    return tuple(n for value in values for n in (value if isinstance(value, Value) else [value]))


def _spread_box(values: tuple[Any, ...]) -> tuple[Any, ...]:
    """A point by itself says where a rectangle is, and not how big."""
    is_point = len(values) == 1 and isinstance(values[0], GPoint)
    return spread((*values, 0, 0) if is_point else values)


class GRectangle(Located, Sized):
    """A box to do sums with, such as a shape's bounds. To draw a rectangle, use GRect."""

    _fields = ("x", "y", "width", "height")

    @forms("", "width, height", BOX, unpack=_spread_box)
    def __init__(self, x: Any = 0, y: Any = 0, width: Any = 0, height: Any = 0) -> None:
        """Make a box with its top left at (x, y). GRectangle(width, height) is at (0, 0).

        A GPoint, a GDimension, both, or another GRectangle will do too.
        """
        self.x: float = x
        self.y: float = y
        self.width: float = width
        self.height: float = height

    def get_bounds(self) -> GRectangle:
        """Return a copy of this box."""
        return GRectangle(self)

    def set_bounds(
        self,
        x: float | GPoint | GRectangle,
        y: float | GDimension | None = None,
        width: float | GDimension | None = None,
        height: float | None = None,
    ) -> None:
        """Change all four numbers at once. Another GRectangle will do for them."""
        self.x, self.y, self.width, self.height = to_box("set_bounds", x, y, width, height)

    def grow(self, dx: float, dy: float) -> None:
        """Move the left and right sides out by dx, and the top and bottom by dy."""
        need_numbers("grow", dx=dx, dy=dy)
        self.set_bounds(self.x - dx, self.y - dy, self.width + 2 * dx, self.height + 2 * dy)

    def is_empty(self) -> bool:
        """Return True if the width or the height is 0 or less."""
        return self.width <= 0 or self.height <= 0

    def contains(self, x: float | GPoint, y: float | None = None) -> bool:
        """Return True if the point is in the box. Of the edges, only the left and top count."""
        x, y = to_point("contains", x, y)
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def intersects(self, other: GRectangle) -> bool:
        """Return True if the two boxes overlap. Touching is not enough."""
        _need_rectangle("intersects", other)
        a, b = self, other
        return min(a.x + a.width, b.x + b.width) > max(a.x, b.x) and min(
            a.y + a.height, b.y + b.height
        ) > max(a.y, b.y)

    def intersection(self, other: GRectangle) -> GRectangle:
        """Return the overlap, which has a negative size if there is none."""
        _need_rectangle("intersection", other)
        return self._combined(other, max, min)

    def union(self, other: GRectangle) -> GRectangle:
        """Return the smallest box that holds both."""
        _need_rectangle("union", other)
        if self.is_empty() or other.is_empty():
            return GRectangle(other if self.is_empty() else self)
        return self._combined(other, min, max)

    def add(self, x: float | GPoint | GRectangle, y: float | None = None) -> None:
        """Grow just enough to take in a point or another rectangle."""
        if not isinstance(x, GRectangle):
            point = GRectangle(*to_point("add", x, y), 0, 0)
            self.set_bounds(point if self.is_empty() else self._combined(point, min, max))
        elif not x.is_empty():
            self.set_bounds(self.union(x))

    def to_rectangle(self) -> tuple[int, ...]:
        """Return (x, y, width, height), rounded to whole numbers."""
        return self._rounded()

    def _combined(self, other: GRectangle, near: Any, far: Any) -> GRectangle:
        x, y = near(self.x, other.x), near(self.y, other.y)
        right = far(self.x + self.width, other.x + other.width)
        bottom = far(self.y + self.height, other.y + other.height)
        return GRectangle(x, y, right - x, bottom - y)


def to_point(call: str, x: Any, y: Any) -> tuple[float, float]:
    """Accept two numbers, a GPoint or a pair."""
    try:
        if x * 0.0 <= y * 0.0:  # false for NaN and infinity; fails for a complex number
            return x, y
    except (TypeError, OverflowError):
        if y is None and (isinstance(x, GPoint) or (isinstance(x, tuple) and len(x) == 2)):
            x, y = x
    need_numbers(call, x=x, y=y)
    return x, y


def to_size(call: str, width: Any, height: Any) -> tuple[float, float]:
    """Accept two numbers or a GDimension."""
    if height is None and isinstance(width, GDimension):
        width, height = width
    need_numbers(call, width=width, height=height)
    return width, height


def to_box(call: str, *values: Any) -> tuple[float, float, float, float]:
    """Accept four numbers, or points, sizes and rectangles that amount to four."""
    x, y, width, height = values
    try:
        if x * 0.0 <= y * 0.0 <= width * 0.0 <= height * 0.0:
            return x, y, width, height
    except (TypeError, OverflowError):
        pass
    numbers = spread(values)
    if len(numbers) != 4 or values[-1] is None:  # the places left over hold None
        numbers = tuple(number for number in numbers if number is not None)
    box = match_form(call, numbers, {}, BOX)
    need_numbers(call, **box)
    return box["x"], box["y"], box["width"], box["height"]


def to_factors(sx: float, sy: float | None) -> tuple[float, float]:
    """Accept a factor for each direction, or one for both."""
    sy = sx if sy is None else sy
    need_numbers("scale", sx=sx, sy=sy)
    return sx, sy


def _need_rectangle(call: str, value: object) -> None:
    if not isinstance(value, GRectangle):
        hint = " Did you mean its get_bounds()?" if hasattr(value, "get_bounds") else ""
        raise refusal(call, "a GRectangle", value, hint)
