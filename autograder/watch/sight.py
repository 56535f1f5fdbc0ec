"""What a viewer would see at a point, worked out from the shapes: a browser has no painter."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot
from typing import TypeVar

from autograder.watch.shapes import Box, Shape

WHITE = "#ffffff"
PEN = 0.7  # pixels from the middle of an outline to its edge

Point = tuple[float, float]
AnyShape = TypeVar("AnyShape", bound=Shape)


def in_view(shapes: Sequence[AnyShape], window: Box) -> list[AnyShape]:
    """Of shapes from the back to the front, those in the window and not behind a backdrop."""
    shown: list[AnyShape] = []
    for shape in shapes:
        box = shape.box
        if shape.is_solid and shape.look.kind == "rect" and box.joined_with(window) == box:
            shown.clear()
        if shape.opacity > 0 and box.gap_to(window) == 0:
            shown.append(shape)
    return shown


def color_at(shapes: Sequence[Shape], x: float, y: float, background: str | None) -> str:
    """Give "#rrggbb". Text and pictures are looked through."""
    layers = []
    for shape in reversed(shapes):
        if paint := _paint_at(shape, x - shape.x, y - shape.y):
            layers.append(paint)
            if paint[7:] in ("", "ff"):
                break
    color = (background or WHITE)[:7]
    for paint in reversed(layers):
        color = _mixed(paint, color)
    return color


def sides_of(shape: Shape) -> Iterator[tuple[Point, Point]]:
    """The straight sides of a rectangle, a polygon or a line."""
    _, width, height, _, _, detail = shape.look
    if shape.look.kind == "path":
        corners = list(zip(detail[1][::2], detail[1][1::2], strict=False))
        corners += corners[:1] if detail[0] else []
    elif shape.look.kind == "rect":
        corners = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)]
    else:
        corners = []
    return pairwise((shape.x + x, shape.y + y) for x, y in corners)


def _paint_at(shape: Shape, x: float, y: float) -> str | None:
    """The point is measured from the shape's top left."""
    kind, width, height, outline, fill, detail = shape.look
    if not (-PEN <= x <= width + PEN and -PEN <= y <= height + PEN) or kind in ("text", "image"):
        return None
    if kind == "path":
        depth = _depth_in_path(shape, x + shape.x, y + shape.y)
    else:
        arc = (width, height) if kind == "oval" else detail or (0, 0)
        a, b = min(arc[0], width) / 2, min(arc[1], height) / 2
        across, down = min(x, width - x), min(y, height - y)
        depth = min(across, down)
        if a > 0 and b > 0 and across <= a and down <= b:  # in a rounded corner
            depth = (1 - hypot((a - across) / a, (b - down) / b)) * min(a, b)
    if outline and abs(depth) <= PEN:
        return outline
    return fill if depth >= 0 else None


def _depth_in_path(shape: Shape, x: float, y: float) -> float:
    """The distance to its nearest side, which is negative outside it."""
    nearest, is_inside = float("inf"), False
    for (x0, y0), (x1, y1) in sides_of(shape):
        dx, dy = x1 - x0, y1 - y0
        share = max(0, min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
        nearest = min(nearest, hypot(x - x0 - share * dx, y - y0 - share * dy))
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * dx / dy:
            is_inside = not is_inside
    return nearest if is_inside else -nearest


def _mixed(paint: str, behind: str) -> str:
    if paint[7:] in ("", "ff"):
        return paint[:7]
    share = int(paint[7:], 16) / 255
    parts = zip(bytes.fromhex(paint[1:7]), bytes.fromhex(behind[1:]), strict=True)
    return "#" + bytes(round(share * new + (1 - share) * old) for new, old in parts).hex()
