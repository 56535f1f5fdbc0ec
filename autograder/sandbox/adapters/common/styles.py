"""Colour names and fonts, as the web and Tk know them."""

import re
from functools import lru_cache

from acmgraphics.color_names import CSS_COLORS
from acmgraphics.text.font import DEFAULT_FONT, MAX_SIZE, Font

# With the thirteen names to which our own library gives Java's values.
WEB_COLORS = CSS_COLORS | {
    "black": "000000", "darkgray": "a9a9a9", "gray": "808080", "lightgray": "d3d3d3",
    "white": "ffffff", "red": "ff0000", "orange": "ffa500", "yellow": "ffff00", "green": "008000",
    "cyan": "00ffff", "blue": "0000ff", "magenta": "ff00ff", "pink": "ffc0cb",
}  # fmt: skip
# What campy and pgl take to be Java's.
JAVA_SHADES = {
    "darkgray": "595959", "gray": "999999", "lightgray": "bfbfbf", "orange": "ffc800",
    "pink": "ffafaf",
}  # fmt: skip
SERIF = re.compile(r"times|georgia|garamond|palatino|^serif")
MONOSPACED = re.compile(r"courier|mono|consol|menlo|monaco|fixed")


def plain_color_name(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower()).replace("grey", "gray")


@lru_cache(maxsize=256)
def nearest_font(family: str, size: float, bold: bool = False, italic: bool = False) -> Font:
    """The size is in pixels. Text then measures the same on every computer."""
    family = family.lower().strip("'\" ")
    ours = (
        "Monospaced"
        if MONOSPACED.search(family)
        else "Serif"
        if SERIF.search(family)
        else "SansSerif"
    )
    style = "bold" * bold + "italic" * italic or "plain"
    return Font(ours, style, min(round(abs(size)), MAX_SIZE) or DEFAULT_FONT.size)
