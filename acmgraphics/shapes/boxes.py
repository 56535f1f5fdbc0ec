"""The boxes around shapes, which hit tests and displays both need."""

from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Part, Reach

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width and height


def box_around(points: list[Point]) -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def reach_of(box: Box, margin: float) -> Reach:
    left, top, width, height = box
    right, bottom = left + width, top + height
    if width < 0:
        left, right = right, left
    if height < 0:
        top, bottom = bottom, top
    margin = float(margin)  # Python compares two floats faster than a float and an int
    return left - margin, top - margin, right + margin, bottom + margin


def path_part(points: list[Point], closed: bool, outline: str | None, fill: str | None) -> Part:
    """Describe lines through points that are measured from the shape's location."""
    left, top, width, height = box_around(points)
    numbers = tuple(number for x, y in points for number in (x - left, y - top))
    return left, top, Look("path", width, height, outline, fill, (closed, numbers))
