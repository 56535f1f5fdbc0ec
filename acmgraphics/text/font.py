"""Font names such as "Serif-bold-20", and the size of text in the fonts that come with us."""

from __future__ import annotations

import os
from functools import cache
from math import ceil
from typing import NamedTuple

from acmgraphics.mistakes.arguments import mistake, refusal
from acmgraphics.mistakes.spelling import did_you_mean, one_slip_apart
from acmgraphics.mistakes.warning import warn_of_spelling

FAMILIES = ("Serif", "SansSerif", "Monospaced")
STYLES = ("plain", "bold", "italic", "bolditalic")
MAX_SIZE = 2000

# Any other family is drawn as SansSerif.
_FAMILY_BY_NAME = {
    **dict.fromkeys(("serif", "times", "timesroman", "timesnewroman", "georgia"), "Serif"),
    **dict.fromkeys(
        ("monospaced", "monospace", "courier", "couriernew", "consolas", "dialoginput"),
        "Monospaced",
    ),
}


def font_path(family: str, style: str) -> str:
    """Return the TrueType file for one of FAMILIES in one of STYLES."""
    return os.path.join(os.path.dirname(__file__), "fonts", f"{family}-{style}.ttf")


class Metrics(NamedTuple):
    """The sizes of a font, as fractions of its point size."""

    ascent: float
    descent: float
    line_gap: float
    widths: dict[str, float]

    def width_of(self, text: str) -> float:
        widths = self.widths
        try:
            return sum(map(widths.__getitem__, text))
        except KeyError:  # an accent, or something that a display must borrow from another font
            from acmgraphics.text.clusters import clusters_of, guess_width, is_emoji

            clusters = clusters_of(text)
            return sum(
                widths[one[0]]
                if one[0] in widths and not is_emoji(one)
                else guess_width(one, after)
                for one, after in zip(clusters, [*clusters[1:], " "], strict=False)
            )


@cache
def metrics(family: str, style: str) -> Metrics:
    import json

    with open(font_path(family, style).removesuffix("ttf") + "json", encoding="utf-8") as file:
        table = json.load(file)
    em = table["em"]
    widths: dict[str, float] = {}
    for width, characters in table["characters_by_width"].items():
        widths.update(dict.fromkeys(characters, int(width) / em))
    return Metrics(table["ascent"] / em, table["descent"] / em, table["line_gap"] / em, widths)


class Font(NamedTuple):
    """A label's font. Java's way to write one works too: Font("Serif", Font.BOLD, 20)."""

    family: str
    style: str
    size: int

    # The style's place in STYLES
    PLAIN, BOLD, ITALIC = range(3)  # type: ignore[misc]

    @property
    def ascent(self) -> int:
        """How many pixels the letters may rise above the line that they stand on."""
        return ceil(self.size * metrics(self.family, self.style).ascent)

    @property
    def descent(self) -> int:
        """How many pixels the letters may hang below the line that they stand on."""
        return ceil(self.size * metrics(self.family, self.style).descent)

    @property
    def height(self) -> int:
        """How many pixels one line of text takes, from top to bottom."""
        gap = self.size * metrics(self.family, self.style).line_gap
        return self.ascent + self.descent + round(gap)

    def width_of(self, text: str) -> int:
        """Return how many pixels wide the text is in this font."""
        return round(self.size * metrics(self.family, self.style).width_of(text))

    # Java's FontMetrics

    def get_ascent(self) -> int:
        """Return how many pixels the letters may rise above their line."""
        return self.ascent

    def get_descent(self) -> int:
        """Return how many pixels the letters may hang below their line."""
        return self.descent

    def get_height(self) -> int:
        """Return how many pixels one line of text takes, from top to bottom."""
        return self.height

    def string_width(self, text: str) -> int:
        """Return how many pixels wide the text would be in a label with this font."""
        return self.width_of(text)

    def changed_by(self, name: str | Font) -> Font:
        """Return this font changed by "family-style-size". A missing part, or *, is kept."""
        if isinstance(name, Font):
            styles_by_number: dict[object, str] = dict(enumerate(STYLES))
            name = f"{name.family}-{styles_by_number.get(name.style, name.style)}-{name.size}"
        if not isinstance(name, str):
            raise refusal("set_font", 'text like "Serif-bold-20"', name)
        family, *parts = "".join(name.lower().split()).replace("sans-serif", "sansserif").split("-")
        font = self
        if family not in ("", "*"):
            font = font._replace(family=_FAMILY_BY_NAME.get(family, "SansSerif"))
            _check_family(family, name)
        styles = {part for part in parts if part in STYLES}
        if styles:
            style = "bolditalic" if styles >= {"bold", "italic"} else min(styles)
            font = font._replace(style=style)
        for part in parts:
            if part.isdecimal() and len(part) < 10 and int(part) <= MAX_SIZE:
                font = font._replace(size=int(part))
            elif part not in (*STYLES, "*", ""):
                raise mistake(
                    ValueError,
                    f"set_font needs a style ({', '.join(STYLES)}) or a whole size up to "
                    f"{MAX_SIZE} after the family, but got {part!r} in {name!r}."
                    + did_you_mean(part, STYLES, '"{}"'),
                )
        return font

    def __str__(self) -> str:
        return f"{self.family}-{self.style}-{self.size}"


def _check_family(family: str, name: str) -> None:
    """Any family is legal, as in Java, but some are surely slips."""
    if family in _FAMILY_BY_NAME or family == "sansserif":
        return
    if family[-1].isdecimal() or family in STYLES:
        warn_of_spelling(
            f'set_font reads {name!r} as an unknown family. Write it like "Serif-bold-20".'
        )
    for known in FAMILIES:
        if one_slip_apart(family, known.lower()):
            warn_of_spelling(
                f'set_font does not know the family in {name!r}. Did you mean "{known}"?'
            )


DEFAULT_FONT = Font("SansSerif", "plain", 12)
