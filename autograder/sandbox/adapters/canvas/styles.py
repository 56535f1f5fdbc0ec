"""Reads the colours, fonts and anchors of Tk and of a web page."""

import re
from functools import lru_cache
from typing import Any

from acmgraphics.text.font import Font
from autograder.sandbox.adapters.common.styles import WEB_COLORS, nearest_font, plain_color_name

NAMED = WEB_COLORS | {
    "lightgoldenrod": "eedd82", "lightslateblue": "8470ff", "navyblue": "000080",
    "violetred": "d02090",
}  # fmt: skip
SHADES = {"1": 1, "2": 0.932, "3": 0.804, "4": 0.548}  # of the brightest form, as in "red3"


@lru_cache(maxsize=512)
def read_color(text: str) -> str | None:
    """Return None for no colour at all. Tk's numbered shades come out close, not exact."""
    name = plain_color_name(text)
    if name in ("", "transparent"):
        return None
    if name in NAMED:
        return "#" + NAMED[name]
    if re.fullmatch(r"#(?:[0-9a-f]{3}){1,4}", name):
        step = len(name) // 3
        return "#" + "".join((name[at : at + step] * 2)[:2] for at in range(1, len(name), step))
    if re.fullmatch(r"#[0-9a-f]{8}", name):
        return name
    if match := re.fullmatch(r"rgba?\(([\d.]+),([\d.]+),([\d.]+).*", name):
        return _hex([float(part) for part in match.groups()])
    if match := re.fullmatch(r"gray(\d{1,2}|100)", name):
        return _hex([int(match[1]) * 2.55] * 3)
    if name[:-1] in NAMED and name[-1] in SHADES:
        parts = bytes.fromhex(NAMED[name[:-1]])
        return _hex([part * 255 / (max(parts) or 1) * SHADES[name[-1]] for part in parts])
    if name.startswith("system"):
        return "#d9d9d9"
    raise ValueError(f"there is no colour called {text!r}")


def read_font(font: Any, size: Any = None) -> Font:
    """Take ("Courier", 20, "bold") or "Courier 20 bold". A size of its own may be "20px"."""
    words = " ".join(map(str, font)) if isinstance(font, (tuple, list)) else str(font)
    number = re.search(r"\d+(?:\.\d+)?", words if size is None else str(size))
    words = words.lower()
    return nearest_font(
        words, float(number[0]) if number else 12, "bold" in words, "italic" in words
    )


def anchor_offset(anchor: str, width: float, height: float) -> tuple[float, float]:
    """Find the top left of a box from the point, such as "nw" or "center", that holds it."""
    sides = "" if anchor.lower() == "center" else anchor.lower()
    across = 0 if "w" in sides else 1 if "e" in sides else 0.5
    down = 0 if "n" in sides else 1 if "s" in sides else 0.5
    return -width * across, -height * down


def _hex(parts: list[float]) -> str:
    return "#" + bytes(min(round(part), 255) for part in parts).hex()
