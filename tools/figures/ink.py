"""Marks drawn over a frame, and the picture of both."""

from collections.abc import Iterable
from math import atan2, cos, sin

from acmgraphics import GCanvas, GLabel
from acmgraphics.painting import render_png
from acmgraphics.scene.drawing import Drawing, Look
from solution.breakout import HEIGHT, WIDTH
from tools.figures.film import Film, Point

GREY = "#7b8491"
NAVY = "#17457a"
CRIMSON = "#c2185b"
BEHIND, IN_FRONT = (-1,), (10**9,)
PIXELS_ACROSS = 800
MARGIN = 12


def picture(
    drawings: Iterable[Drawing], view: tuple[float, float, int, int] = (0, 0, WIDTH, HEIGHT)
) -> bytes:
    """`view` is the left, top, width and height of the part to show."""
    left, top, width, height = view
    moved = [(x - left, y - top, depth, look) for x, y, depth, look in drawings]
    return render_png(moved, width, height, "#ffffff", PIXELS_ACROSS / width)


def dot(at: Point, radius: float, color: str, depth: tuple[int] = IN_FRONT) -> Drawing:
    return at[0] - radius, at[1] - radius, depth, Look("oval", 2 * radius, 2 * radius, None, color)


def ring(at: Point, radius: float, color: str = GREY) -> Drawing:
    look = Look("oval", 2 * radius, 2 * radius, color, None)
    return at[0] - radius, at[1] - radius, IN_FRONT, look


def trail(film: Film, every: int = 3, color: str = GREY) -> list[Drawing]:
    return [dot(frame.ball, 1.6, color, BEHIND) for frame in film[::every]]


def arrow(start: Point, end: Point, thickness: float = 1.5, color: str = NAVY) -> Drawing:
    angle = atan2(end[1] - start[1], end[0] - start[0])
    half, head = thickness / 2, 5 * thickness

    def beside(point: Point, back: float, aside: float) -> Point:
        return (
            point[0] - back * cos(angle) - aside * sin(angle),
            point[1] - back * sin(angle) + aside * cos(angle),
        )

    def edge(side: int) -> list[Point]:
        neck, barb = beside(end, head, side * half), beside(end, head, side * head / 2.5)
        return [beside(start, 0, side * half), neck, barb]

    xs, ys = zip(*edge(1), end, *reversed(edge(-1)), strict=True)
    left, top = min(xs), min(ys)
    points = tuple(part for x, y in zip(xs, ys, strict=True) for part in (x - left, y - top))
    look = Look("path", max(xs) - left, max(ys) - top, None, color, (True, points))
    return left, top, IN_FRONT, look


def words(
    text: str, at: Point, font: str = "SansSerif-16", align: float = 0.5, color: str = NAVY
) -> Drawing:
    """`align` is 0 to start at the point, 0.5 to centre on it and 1 to end at it."""
    label = GLabel(text)
    label.set_font(font)
    label.set_color(color)
    canvas = GCanvas()
    canvas.add(label, at[0] - align * label.width, at[1])
    ((x, y, _, look),) = filter(None, canvas._scene.all_drawings().values())
    return x, y, IN_FRONT, look


def side_by_side(moments: list[list[Drawing]], scale: float) -> bytes:
    """A picture of several whole windows in a row."""
    window = (0.0, 0.0, (-2,), Look("rect", WIDTH, HEIGHT, None, "#ffffff"))
    drawings: list[Drawing] = [
        (x + MARGIN + number * (WIDTH + MARGIN), y + MARGIN, depth, look)
        for number, moment in enumerate(moments)
        for x, y, depth, look in [window, *moment]
    ]
    width = MARGIN + len(moments) * (WIDTH + MARGIN)
    return render_png(drawings, width, HEIGHT + 2 * MARGIN, "#4c5561", scale)
