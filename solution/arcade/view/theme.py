"""The colours, and short ways to make a shape in one of them."""

from collections.abc import Iterable
from typing import TypeVar

from acmgraphics import GLabel, GOval, GPolygon, GRect, GRoundRect

Solid = TypeVar("Solid", GRect, GOval, GPolygon, GRoundRect)

INK = "#0b0e24"
TEXT = "#f2f4ff"
DIM_TEXT = "#939bc9"
ACCENT = "#6fb7ff"
DANGER = "#ff5a5f"
FIRE = "#ff9330"
GHOST = "#b79bff"

SKIES = ("#0d1030", "#081c26", "#1a0d2b", "#200b18")  # one for each level, in turn

BRICKS = {
    "green": "#3ddc6e",
    "yellow": "#ffe23d",
    "red": "#ff5454",
    "magenta": "#f561f0",
    "white": "#f0f2f7",
    "cyan": "#33e5f2",
}

POWER_UPS = {
    "expand": "#6fb7ff",
    "shrink": DANGER,
    "multi": "#f2f4ff",
    "fast": "#ff8fb8",
    "thru": GHOST,
    "grab": "#8be9a8",
    "fire": FIRE,
    "laser": "#ffe680",
}


def blend(start: str, end: str, share: float) -> str:
    """Return the colour that is this share of the way from one to the other."""
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def paint(shape: Solid, color: str, outline: str | None = None) -> Solid:
    shape.set_filled(True)
    shape.set_fill_color(color)
    shape.set_color(outline or color)
    return shape


def oval(x: float, y: float, width: float, height: float, color: str) -> GOval:
    """Like the next two, this takes the centre and not the corner."""
    return paint(GOval(x - width / 2, y - height / 2, width, height), color)


def bar(x: float, y: float, width: float, height: float, color: str) -> GRect:
    return paint(GRect(x - width / 2, y - height / 2, width, height), color)


def tile(x: float, y: float, width: float, height: float, color: str, arc: float) -> GRoundRect:
    return paint(GRoundRect(x - width / 2, y - height / 2, width, height, arc), color)


def polygon(points: Iterable[tuple[float, float]], color: str) -> GPolygon:
    shape = GPolygon()
    for x, y in points:
        shape.add_vertex(x, y)
    return paint(shape, color)


class Caption(GLabel):
    """A label that stays centred on its place, whatever it says."""

    def __init__(self, x: float, y: float, font: str, color: str, text: str = "") -> None:
        super().__init__("", x, y)
        self.centre = x
        self.set_font(f"SansSerif-{font}")
        self.set_color(color)
        self.say(text)

    def say(self, text: str) -> None:
        if text != self.get_label():
            self.set_label(text)
            self.x = self.centre - self.width / 2
