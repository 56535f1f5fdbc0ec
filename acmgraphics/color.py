"""Colours, and the ways to write one."""

from __future__ import annotations

import re
from typing import ClassVar

from acmgraphics.mistakes.arguments import describe, need_numbers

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


class Color:
    """A mix of red, green and blue, each from 0 to 255."""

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

    def __init__(self, red: int, green: int, blue: int, alpha: int = 255) -> None:
        parts = {"red": red, "green": green, "blue": blue, "alpha": alpha}
        need_numbers("Color", **parts)
        for name, value in parts.items():
            if not 0 <= value <= 255:
                raise ValueError(f"Color needs 0 to 255 for {name}, but got {value}.")
        self._rgba = tuple(round(value) for value in parts.values())
        self._hex = "#" + bytes(self._rgba if alpha < 255 else self._rgba[:3]).hex()

    def get_red(self) -> int:
        return self._rgba[0]

    def get_green(self) -> int:
        return self._rgba[1]

    def get_blue(self) -> int:
        return self._rgba[2]

    def get_alpha(self) -> int:
        return self._rgba[3]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Color) and self._rgba == other._rgba

    def __hash__(self) -> int:
        return hash(self._rgba)

    def __repr__(self) -> str:
        return f"Color{self._rgba if self._rgba[3] < 255 else self._rgba[:3]}"


ColorLike = Color | str | tuple[int, ...]

for _name, _rgb in JAVA_COLORS.items():
    setattr(Color, _name, Color(*_rgb))

_BY_NAME = {name.replace("_", "").lower(): getattr(Color, name) for name in JAVA_COLORS}


def to_color(call: str, value: ColorLike) -> Color:
    if isinstance(value, Color):
        return value
    if isinstance(value, (tuple, list)) and len(value) in (3, 4):
        return Color(*value)
    if isinstance(value, str):
        name = re.sub(r"[\s_]", "", value).lower()
        if name in _BY_NAME:
            named: Color = _BY_NAME[name]
            return named
        if re.fullmatch(r"#([0-9a-f]{2}){3,4}", name):
            return Color(*bytes.fromhex(name[1:]))
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f'{call} needs a colour, such as "red", but got {describe(value)}.')
