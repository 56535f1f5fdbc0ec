"""campy's colours, fonts, points and rectangles."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import Any, NamedTuple, NoReturn

from autograder.sandbox.adapters.common.styles import (
    JAVA_SHADES,
    WEB_COLORS,
    nearest_font,
    plain_color_name,
)

_OWN = {"sage": "87ae73", "darksage": "598556", "lightsage": "bcecac", "sandybrown": "faa460"}
COLORS = {name: int(digits, 16) for name, digits in (WEB_COLORS | JAVA_SHADES | _OWN).items()}


class CampyException(Exception):
    pass


def error(message: object) -> NoReturn:
    raise CampyException(message)


class GPoint(NamedTuple):
    x: float = 0
    y: float = 0


class GDimension(NamedTuple):
    width: float = 0
    height: float = 0

    def empty(self) -> bool:
        return min(self) <= 0


class GRectangle(NamedTuple):
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    def empty(self) -> bool:
        return min(self.width, self.height) <= 0

    def __contains__(self, point: Any) -> bool:
        return in_box(self, *point)


def in_box(box: Any, x: float, y: float) -> bool:
    """All four edges count."""
    return bool(0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height)


class Pixel:
    def __init__(self, red: int = 0, green: int = 0, blue: int = 0, alpha: int = 255) -> None:
        self.red, self.green, self.blue, self.alpha = red, green, blue, alpha

    def rgb(self) -> tuple[int, int, int]:
        return self.red, self.green, self.blue

    def argb(self) -> tuple[int, int, int, int]:
        return self.alpha, *self.rgb()


class _NamedColors(type):
    def __getattr__(cls, name: str) -> GColor:
        if plain_color_name(name) not in COLORS:
            raise AttributeError(f"type object 'GColor' has no attribute {name!r}")
        return GColor.normalize(name)


class GColor(metaclass=_NamedColors):
    """As in campy, a colour is equal only to itself."""

    def __init__(self, red: int, green: int, blue: int) -> None:
        self.r, self.g, self.b = self._red, self._green, self._blue = self.rgb = red, green, blue
        self._drawn = "#" + bytes(min(max(int(part), 0), 255) for part in self.rgb).hex()
        self.hex = self.name = self._drawn.upper()

    @classmethod
    def normalize(cls, color: Any) -> GColor:
        if isinstance(color, GColor):
            return color
        if isinstance(color, Pixel):
            return cls(*color.rgb())
        if isinstance(color, (tuple, list)) and len(color) == 3:
            return cls(*color)
        number = color
        if isinstance(color, str):
            name = plain_color_name(color)
            is_hex = name.startswith(("#", "0x"))
            number = int(name.removeprefix("#"), 16) if is_hex else COLORS.get(name)
        if not isinstance(number, int):
            raise CampyException(f"{color!r} is not a colour")
        return cls(*(number & 0xFFFFFF).to_bytes(3, "big"))

    @classmethod
    def darken(cls, color: Any) -> GColor:
        return cls(*(int(2 * part / 3) for part in cls.normalize(color)))

    @classmethod
    def brighten(cls, color: Any) -> GColor:
        return cls(*(ceil(part + (255 - part) / 3) for part in cls.normalize(color)))

    def __iter__(self) -> Iterator[int]:
        return iter(self.rgb)


class GFont:
    """A point is a pixel, as on a Mac."""

    def __init__(self, family: str, size: int, weight: bool = False, slant: bool = False) -> None:
        self.family, self.size, self.weight, self.slant = family, size, weight, slant
        self._drawn = nearest_font(family, size, bool(weight), bool(slant))
        # campy gives the ascent for all three, so a label is as high as its ascent.
        self.ascent = self.descent = self.linespace = self._drawn.ascent
        self.fixed = self._drawn.family == "Monospaced"

    @classmethod
    def parse(cls, description: str) -> GFont:
        """Read "family-size", perhaps followed by "-bold" and "-italic"."""
        family, *rest = description.split("-")
        if not 1 <= len(rest) <= 3:
            return cls.default()
        return cls(family, int(rest[0]), "bold" in rest, "italic" in rest)

    @classmethod
    def default(cls) -> GFont:
        return cls("", 13)

    @classmethod
    def system(cls, font_name: str) -> GFont:
        return cls(font_name, 13)

    def measure(self, text: object) -> int:
        return self._drawn.width_of(str(text))

    def __str__(self) -> str:
        return f"{self.family}-{self.size}" + "-bold" * self.weight + "-italic" * self.slant
