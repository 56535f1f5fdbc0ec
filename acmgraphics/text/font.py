"""Font names such as "Serif-bold-20", and approximate sizes of text."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

FAMILIES = {"serif": "Serif", "sansserif": "SansSerif", "monospaced": "Monospaced"}
STYLES = ("plain", "bold", "italic", "bolditalic")


class Font(NamedTuple):
    family: str
    style: str
    size: int

    @property
    def ascent(self) -> int:
        return ceil(self.size * 0.9)

    @property
    def descent(self) -> int:
        return ceil(self.size * 0.2)

    def width_of(self, text: str) -> int:
        return round(len(text) * self.size * 0.55)

    def changed_by(self, name: str) -> Font:
        """Read "family-style-size". A part that is missing or * keeps its value."""
        family, *parts = name.lower().replace(" ", "").split("-")
        font = self
        if family not in ("", "*"):
            font = font._replace(family=FAMILIES.get(family, "SansSerif"))
        for part in parts:
            if part.isdecimal():
                font = font._replace(size=int(part))
            elif part in STYLES:
                font = font._replace(style=part)
            elif part != "*":
                raise ValueError(f"set_font needs a style or a size, but got {part!r}.")
        return font


DEFAULT_FONT = Font("SansSerif", "plain", 12)
