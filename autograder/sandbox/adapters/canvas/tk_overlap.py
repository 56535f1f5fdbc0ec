"""Tk's idea of which shapes a rectangle overlaps: the ink counts, and an empty inside does not."""

from itertools import pairwise

from autograder.sandbox.adapters.canvas.board import Shape
from autograder.sandbox.adapters.common.items import in_polygon

Area = tuple[float, float, float, float]  # left, top, right, bottom


def half_outline(shape: Shape) -> float:
    if shape.item.outline is None or shape.kind in ("text", "image"):
        return 0
    return float(shape.options.get("width", 1)) / 2


def overlaps(shape: Shape, area: Area) -> bool:
    if not shape.item.visible:
        return False
    left, top, right, bottom = area
    half = half_outline(shape)
    is_hollow = shape.item.fill is None and half > 0
    if shape.kind == "oval":
        return _meets_oval(shape, area, half, is_hollow=is_hollow)
    if shape.kind in ("line", "polygon", "arc"):
        return _meets_path(shape, (left - half, top - half, right + half, bottom + half))
    is_within = (
        left >= shape.left + half
        and top >= shape.top + half
        and right <= shape.right - half
        and bottom <= shape.bottom - half
    )
    return not (is_hollow and is_within) and (
        right > shape.left - half
        and left < shape.right + half
        and bottom > shape.top - half
        and top < shape.bottom + half
    )


def _meets_oval(shape: Shape, area: Area, half: float, *, is_hollow: bool) -> bool:
    left, top, right, bottom = area
    cx, cy = (shape.left + shape.right) / 2, (shape.top + shape.bottom) / 2

    def distance(x: float, y: float, margin: float) -> float:
        """1 on the oval that is larger than the shape by the margin."""
        rx, ry = shape.right - cx + margin, shape.bottom - cy + margin
        return ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 if rx > 0 and ry > 0 else 2

    if is_hollow and all(distance(x, y, -half) < 1 for x in (left, right) for y in (top, bottom)):
        return False
    return distance(min(max(cx, left), right), min(max(cy, top), bottom), half) < 1


def _meets_path(shape: Shape, area: Area) -> bool:
    path = shape.item
    points = [(path.x + x, path.y + y) for x, y in path.corners()]
    if path.closed:
        if in_polygon(path, area[0], area[1]):
            return True
        points += points[:1]
    return any(_crosses(start, end, area) for start, end in pairwise(points))


def _crosses(start: tuple[float, float], end: tuple[float, float], area: Area) -> bool:
    enters, leaves = 0.0, 1.0  # fractions of the way along the segment
    for axis in (0, 1):
        low, high = area[axis] - start[axis], area[axis + 2] - start[axis]
        if step := end[axis] - start[axis]:
            enters = max(enters, min(low / step, high / step))
            leaves = min(leaves, max(low / step, high / step))
        elif not low <= 0 <= high:
            return False
    return enters <= leaves
