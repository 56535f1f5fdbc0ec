"""Colours, and the ways to write one."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from acmgraphics.mistakes.arguments import mistake, need_between, refusal
from acmgraphics.mistakes.attributes import spell_checked
from acmgraphics.mistakes.colors import check_fractions
from acmgraphics.mistakes.spelling import did_you_mean

JAVA_COLORS = {
    "BLACK": (0, 0, 0),
    "DARK_GRAY": (64, 64, 64),
    "GRAY": (128, 128, 128),
    "LIGHT_GRAY": (192, 192, 192),
    "WHITE": (255, 255, 255),
    "RED": (255, 0, 0),
    "ORANGE": (255, 200, 0),
    "YELLOW": (255, 255, 0),
    "GREEN": (0, 255, 0),
    "CYAN": (0, 255, 255),
    "BLUE": (0, 0, 255),
    "MAGENTA": (255, 0, 255),
    "PINK": (255, 175, 175),
}
SHADE = 0.7  # how much of a colour `darker` keeps


class _NamedColors(type):
    if not TYPE_CHECKING:

        def __getattr__(cls, name):
            """Find Color.PURPLE, and Java's other spelling, Color.red."""
            if name.startswith("_"):
                raise AttributeError(name)
            color = _read(name)
            if color is None:
                hint = did_you_mean(name, map(str.upper, _all_names()), "Color.{}")
                error = mistake(AttributeError, f"Color has no colour named {name}.{hint}")
                error.name = None  # or Python adds a guess of its own
                raise error
            return color


@spell_checked
class Color(metaclass=_NamedColors):
    """A colour: a mix of red, green and blue light. Color.RED and the like are ready-made."""

    __slots__ = ("_hex", "_rgba")

    BLACK: ClassVar[Color]
    DARK_GRAY: ClassVar[Color]
    GRAY: ClassVar[Color]
    LIGHT_GRAY: ClassVar[Color]
    WHITE: ClassVar[Color]
    RED: ClassVar[Color]
    ORANGE: ClassVar[Color]
    YELLOW: ClassVar[Color]
    GREEN: ClassVar[Color]
    CYAN: ClassVar[Color]
    BLUE: ClassVar[Color]
    MAGENTA: ClassVar[Color]
    PINK: ClassVar[Color]

    def __init__(self, red: float, green: float, blue: float, alpha: float = 255) -> None:
        """Mix a colour. Each part is from 0 to 255, and an alpha below 255 is see-through."""
        need_between("Color", 0, 255, red=red, green=green, blue=blue, alpha=alpha)
        check_fractions((red, green, blue, alpha))
        self._mix(round(red), round(green), round(blue), round(alpha))

    def _mix(self, red: int, green: int, blue: int, alpha: int = 255) -> Color:
        self._rgba = (red, green, blue, alpha)
        self._hex = "#" + bytes(self._rgba if alpha < 255 else self._rgba[:3]).hex()
        return self

    def get_red(self) -> int:
        """Return how much red is in the colour, from 0 to 255."""
        return self._rgba[0]

    def get_green(self) -> int:
        """Return how much green is in the colour, from 0 to 255."""
        return self._rgba[1]

    def get_blue(self) -> int:
        """Return how much blue is in the colour, from 0 to 255."""
        return self._rgba[2]

    def get_alpha(self) -> int:
        """Return how solid the colour is, from 0 (see-through) to 255."""
        return self._rgba[3]

    def get_rgb(self) -> int:
        """Return the colour as a pixel, 0xAARRGGBB."""
        return int.from_bytes(bytes((self._rgba[3], *self._rgba[:3])), "big")

    def darker(self) -> Color:
        """Return a darker shade of this colour."""
        red, green, blue = (int(part * SHADE) for part in self._rgba[:3])
        return _mixed(red, green, blue, self._rgba[3])

    def brighter(self) -> Color:
        """Return a brighter shade of this colour."""
        # As in Java, a part under 3 is raised first, or it would never get any brighter.
        parts = [part and min(255, int(max(part, 3) / SHADE)) for part in self._rgba[:3]]
        red, green, blue = parts if any(parts) else (3, 3, 3)
        return _mixed(red, green, blue, self._rgba[3])

    def __eq__(self, other: object) -> bool:
        """A colour equals every way of writing it, so that `brick.color == "red"` works."""
        if isinstance(other, str):
            other = _read(other)
        if isinstance(other, tuple):
            return self._rgba in (other, (*other, 255))
        return isinstance(other, Color) and self._rgba == other._rgba

    def __hash__(self) -> int:
        # That of its usual spelling, so that {"red": 7}[brick.color] works too.
        return hash(_JAVA_NAMES.get(self._hex, self._hex))

    def __repr__(self) -> str:
        return f"Color{self._rgba if self._rgba[3] < 255 else self._rgba[:3]}"


def _mixed(*parts: int) -> Color:
    """Make a colour from numbers of our own, which need no checking."""
    return object.__new__(Color)._mix(*parts)


ColorLike = Color | str | tuple[int, ...]

for _name, _rgb in JAVA_COLORS.items():
    setattr(Color, _name, _mixed(*_rgb))

_JAVA_NAMES = {getattr(Color, name)._hex: name.lower() for name in JAVA_COLORS}
_BY_NAME: dict[str, Color] = {
    name.replace("_", "").lower(): getattr(Color, name) for name in JAVA_COLORS
}


def to_color(call: str, value: ColorLike) -> Color:
    if isinstance(value, Color):
        return value
    if isinstance(value, str):
        color = _read(value)
        if color is not None:
            return color
        hint = did_you_mean(value, _all_names(), '"{}"')
        raise refusal(call, 'a colour, such as "red" or "#ff8800"', value, hint, ValueError)
    if isinstance(value, (tuple, list)) and len(value) in (3, 4):
        need_between(
            call, 0, 255, **dict(zip(("red", "green", "blue", "alpha"), value, strict=False))
        )
        return Color(*value)
    raise refusal(call, 'a colour, such as "red" or (255, 136, 0)', value)


@lru_cache(maxsize=512)
def _read(text: str) -> Color | None:
    name = "".join(text.lower().replace("_", "").split()).replace("grey", "gray")
    if name in _BY_NAME:
        return _BY_NAME[name]
    if name.startswith("#"):
        digits = name[1:] if len(name) != 4 else "".join(digit * 2 for digit in name[1:])
    else:
        from acmgraphics.color_names import CSS_COLORS

        digits = CSS_COLORS.get(name, "")
    if len(digits) in (6, 8) and not digits.strip("0123456789abcdef"):
        return _mixed(*bytes.fromhex(digits))
    return None


def _all_names() -> list[str]:
    from acmgraphics.color_names import CSS_COLORS

    return [*CSS_COLORS, *_JAVA_NAMES.values()]
