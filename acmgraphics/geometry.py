"""Points, sizes and rectangles as plain values."""

from __future__ import annotations

from collections.abc import Iterator
from math import floor
from struct import pack, unpack
from typing import Any

from acmgraphics.mistakes.arguments import match_form, need_numbers, refusal
from acmgraphics.mistakes.attributes import SpellChecked

BOX = "x, y, width, height"


class Value(SpellChecked):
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
        return self.x

    def get_y(self) -> float:
        return self.y

    def get_location(self) -> GPoint:
        return GPoint(self.x, self.y)

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        self.x, self.y = to_point("set_location", x, y)

    def translate(self, dx: float, dy: float) -> None:
        need_numbers("translate", dx=dx, dy=dy)
        self.x += dx
        self.y += dy


class Sized(Value):
    width: float
    height: float

    def get_width(self) -> float:
        return self.width

    def get_height(self) -> float:
        return self.height

    def get_size(self) -> GDimension:
        return GDimension(self.width, self.height)

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        self.width, self.height = to_size("set_size", width, height)


class GPoint(Located):
    """Made with (), (x, y) or another point."""

    _fields = ("x", "y")

    def __init__(self, x: float | GPoint = 0, y: float = 0) -> None:
        self.x, self.y = (x.x, x.y) if isinstance(x, GPoint) else to_point("GPoint", x, y)

    def to_point(self) -> tuple[int, ...]:
        return self._rounded()


class GDimension(Sized):
    """Made with (), (width, height) or another size."""

    _fields = ("width", "height")

    def __init__(self, width: float | GDimension = 0, height: float = 0) -> None:
        is_copy = isinstance(width, GDimension)
        self.width, self.height = to_size("GDimension", width, None if is_copy else height)

    def to_dimension(self) -> tuple[int, ...]:
        return self._rounded()


class GRectangle(Located, Sized):
    """Made with (), (width, height), (x, y, width, height), a point, a size, both, or a copy."""

    _fields = ("x", "y", "width", "height")

    def __init__(self, *values: float | GPoint | GDimension | GRectangle, **named: float) -> None:
        if len(values) == 1 and isinstance(values[0], GPoint):
            values = (*values, 0, 0)
        box = to_box("GRectangle", values, named, "", "width, height")
        self.x, self.y, self.width, self.height = box

    def get_bounds(self) -> GRectangle:
        return GRectangle(self)

    def set_bounds(self, *values: float | GPoint | GDimension | GRectangle, **named: float) -> None:
        self.x, self.y, self.width, self.height = to_box("set_bounds", values, named)

    def grow(self, dx: float, dy: float) -> None:
        """Move every side outward."""
        need_numbers("grow", dx=dx, dy=dy)
        self.set_bounds(self.x - dx, self.y - dy, self.width + 2 * dx, self.height + 2 * dy)

    def is_empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    def contains(self, x: float | GPoint, y: float | None = None) -> bool:
        """The left and top edges are inside; the right and bottom ones are not."""
        x, y = to_point("contains", x, y)
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def intersects(self, other: GRectangle) -> bool:
        """Say whether the two overlap. Touching is not enough."""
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


def to_box(
    call: str, values: tuple[Any, ...], named: dict[str, Any], *shorter_forms: str
) -> tuple[float, float, float, float]:
    """Accept four numbers, or points, sizes and rectangles that amount to four."""
    if not named and len(values) == 4:
        x, y, width, height = values
        try:
            if x * 0.0 <= y * 0.0 <= width * 0.0 <= height * 0.0:
                return x, y, width, height
        except (TypeError, OverflowError):
            pass
    values = tuple(n for value in values for n in (value if isinstance(value, Value) else [value]))
    box = match_form(call, values, named, *shorter_forms, BOX)
    need_numbers(call, **box)
    return box.get("x", 0), box.get("y", 0), box.get("width", 0), box.get("height", 0)


def _need_rectangle(call: str, value: object) -> None:
    if not isinstance(value, GRectangle):
        hint = " Did you mean its get_bounds()?" if hasattr(value, "get_bounds") else ""
        raise refusal(call, "a GRectangle", value, hint)
