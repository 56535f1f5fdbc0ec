"""The marks that figures are made of, and the picture of them. Later marks lie in front."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, cos, dist, sin

from acmgraphics.painting import render_png
from acmgraphics.scene.drawing import Drawing, Look
from acmgraphics.text.font import DEFAULT_FONT

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width and height

BLACK, WHITE = "#000000", "#ffffff"
GREY, PALE, NAVY, CRIMSON = "#7b8491", "#dfe3e9", "#17457a", "#c2185b"
IN_FRONT = (10**9,)
PIXELS_ACROSS = 800
MARGIN = 12
DOT_SPACING = 11
TICK = 4


def picture(marks: Iterable[Drawing], view: Box, pixels_across: int = PIXELS_ACROSS) -> bytes:
    left, top, width, height = view
    moved = [(x - left, y - top, (order,), look) for order, (x, y, _, look) in enumerate(marks)]
    return render_png(moved, round(width), round(height), WHITE, pixels_across / round(width))


def side_by_side(windows: Sequence[list[Drawing]], size: Point, scale: float = 1) -> bytes:
    """A picture of several whole windows in a row."""
    step = size[0] + MARGIN
    view = (-MARGIN, -MARGIN, MARGIN + len(windows) * step, size[1] + 2 * MARGIN)
    marks = [block(view, "#4c5561")]
    for number, window in enumerate(windows):
        for x, y, depth, look in [block((0, 0, *size), WHITE), *window]:
            marks.append((x + number * step, y, depth, look))
    return picture(marks, view, round(view[2] * scale))


def block(box: Box, fill: str | None, outline: str | None = None) -> Drawing:
    return box[0], box[1], IN_FRONT, Look("rect", box[2], box[3], outline, fill)


def dot(at: Point, radius: float, fill: str | None, outline: str | None = None) -> Drawing:
    look = Look("oval", 2 * radius, 2 * radius, outline, fill)
    return at[0] - radius, at[1] - radius, IN_FRONT, look


def ring(at: Point, radius: float, color: str = GREY) -> Drawing:
    return dot(at, radius, None, color)


def polygon(points: Sequence[Point], fill: str | None, outline: str | None = None) -> Drawing:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    corners = tuple(part for x, y in points for part in (x - left, y - top))
    look = Look("path", max(xs) - left, max(ys) - top, outline, fill, (True, corners))
    return left, top, IN_FRONT, look


def along(path: Sequence[Point], spacing: float = DOT_SPACING) -> list[Point]:
    """Evenly spaced points on a path of straight lines."""
    points = []
    for (x0, y0), (x1, y1) in pairwise(path):
        steps = max(1, round(dist((x0, y0), (x1, y1)) / spacing))
        points += [(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps)]
    return points


def trail(path: Sequence[Point], spacing: float = DOT_SPACING) -> list[Drawing]:
    return [dot(point, 1.6, GREY) for point in along(path, spacing)]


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

    return polygon([*edge(1), end, *reversed(edge(-1))], color)


def span_across(left: float, right: float, y: float) -> list[Drawing]:
    """A measuring line, with a tick at each end."""
    ticks = [block((x - 0.5, y - TICK, 1, 2 * TICK), NAVY) for x in (left, right)]
    return [block((left, y - 0.5, right - left, 1), NAVY), *ticks]


def span_down(top: float, bottom: float, x: float) -> list[Drawing]:
    ticks = [block((x - TICK, y - 0.5, 2 * TICK, 1), NAVY) for y in (top, bottom)]
    return [block((x - 0.5, top, 1, bottom - top), NAVY), *ticks]


def pointer(at: Point) -> Drawing:
    outline = [(0, 0), (0, 20), (5, 16), (8, 23), (12, 21), (8.5, 14.5), (14.5, 14.5)]
    return polygon([(at[0] + x, at[1] + y) for x, y in outline], WHITE, BLACK)


def words(
    text: str, at: Point, font: str = "SansSerif-14", align: float = 0.5, color: str = NAVY
) -> Drawing:
    """`align` is 0 to start at the point, 0.5 to centre on it and 1 to end at it."""
    face = DEFAULT_FONT.changed_by(font)
    width = face.width_of(text)
    detail = (text, face.family, face.style, face.size, face.ascent)
    look = Look("text", width, face.height, color, None, detail)
    return at[0] - align * width, at[1] - face.ascent, IN_FRONT, look
