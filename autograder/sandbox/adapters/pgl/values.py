"""pgl's points, rectangles, colours and fonts."""

from __future__ import annotations

import re
from operator import attrgetter
from typing import Any

from acmgraphics.text.font import Font
from autograder.sandbox.adapters.common.styles import (
    JAVA_SHADES,
    WEB_COLORS,
    nearest_font,
    plain_color_name,
)

_JAVA = WEB_COLORS | JAVA_SHADES | {"green": "00ff00"}
COLOR_TABLE = {name: int(digits, 16) for name, digits in WEB_COLORS.items()} | {
    f"color.{name}": int(digits, 16) for name, digits in _JAVA.items()
}
PIXELS_PER_UNIT = {"px": 1, "pt": 4 / 3, "em": 16}


class _Record:
    """Equal to another of its kind with the same numbers."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __str__(self) -> str:
        return str(tuple(vars(self).values()))


class _Placed:
    _x: float
    _y: float
    x = property(attrgetter("_x"))
    y = property(attrgetter("_y"))

    def get_x(self) -> float:
        return self._x

    def get_y(self) -> float:
        return self._y

    getX, getY = get_x, get_y


class _Sized:
    _width: float
    _height: float
    width = property(attrgetter("_width"))
    height = property(attrgetter("_height"))

    def get_width(self) -> float:
        return self._width

    def get_height(self) -> float:
        return self._height

    getWidth, getHeight = get_width, get_height


class GPoint(_Record, _Placed):
    def __init__(self, x: float = 0, y: float = 0) -> None:
        self._x, self._y = x, y


class GDimension(_Record, _Sized):
    def __init__(self, width: float = 0.0, height: float = 0.0) -> None:
        self._width, self._height = width, height


class GRectangle(_Record, _Placed, _Sized):
    def __init__(self, x: float = 0, y: float = 0, width: float = 0, height: float = 0) -> None:
        self._x, self._y, self._width, self._height = x, y, width, height

    def is_empty(self) -> bool:
        return min(self._width, self._height) <= 0

    def contains(self, x: Any, y: float | None = None) -> bool:
        return in_box(self, *to_point(x, y))

    def add(self, x: Any, y: float | None = None) -> None:
        """Grow to take in the point."""
        x, y = to_point(x, y)
        right, bottom = max(x, self._x + self._width), max(y, self._y + self._height)
        self._x, self._y = min(x, self._x), min(y, self._y)
        self._width, self._height = right - self._x, bottom - self._y


class GState:
    """Holds whatever the program puts in it."""

    def __str__(self) -> str:
        shown = (f"{key}:{value!r}" for key, value in sorted(vars(self).items()) if key[0] != "_")
        return f"GState({', '.join(shown)})"


def in_box(box: Any, x: float, y: float) -> bool:
    """The right and bottom edges do not count."""
    return bool(box.x <= x < box.x + box.width and box.y <= y < box.y + box.height)


def to_point(x: Any, y: Any) -> tuple[Any, Any]:
    if isinstance(x, GPoint):
        return x._x, x._y
    if isinstance(x, dict):
        return x["x"], x["y"]
    return (x[0], x[1]) if isinstance(x, tuple) else (x, y)


def to_box(x: Any, y: Any, width: Any, height: Any) -> tuple[Any, ...]:
    return tuple(vars(x).values()) if isinstance(x, GRectangle) else (x, y, width, height)


def convert_color_to_rgb(name: str) -> int:
    if not isinstance(name, str):
        raise TypeError(f"a colour must be a string, but got {name!r}")
    if name == "":
        return -1
    if name.startswith("#"):
        return int(name[1:], 16)
    if plain_color_name(name) not in COLOR_TABLE:
        raise ValueError(f"pgl has no colour called {name!r}")
    return COLOR_TABLE[plain_color_name(name)]


def convert_rgb_to_color(rgb: int) -> str:
    return f"#{rgb & 0xFFFFFF:06X}"


def read_font(description: str) -> Font:
    """Read "bold 20px 'Helvetica','Arial'" or "Serif-bold-20"."""
    text = description.lower().strip()
    if css := re.search(r"([\d.]+) *(px|pt|em)\b *([^,]*)", text):
        family, size = css[3], float(css[1]) * PIXELS_PER_UNIT[css[2]]
    elif digits := re.search(r"\d+", text):
        family, size = text.split("-")[0], int(digits[0])
    else:
        raise ValueError(f"the font {description!r} has no size")
    return nearest_font(family, size, "bold" in text, "italic" in text)
