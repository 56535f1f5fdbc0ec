"""The outlines of looks, as lists of points."""

from math import ceil, cos, pi, sin, sqrt

from acmgraphics.scene.drawing import Look

Point = tuple[float, float]


def outline_of(look: Look) -> tuple[list[Point], bool]:
    """Return the points, measured from the top left of the box, and whether they close."""
    if look.kind == "path":
        closed, numbers = look.detail
        return list(zip(numbers[::2], numbers[1::2], strict=False)), closed
    width, height = look.width, look.height
    corner_width, corner_height = look.detail or (width, height)
    rx, ry = min(abs(corner_width), width) / 2, min(abs(corner_height), height) / 2
    steps = min(500, ceil(2 * sqrt(max(rx, ry))) + 1)
    centres = [(width - rx, height - ry), (rx, height - ry), (rx, ry), (width - rx, ry)]
    points = []
    for quarter, (x, y) in enumerate(centres):
        angles = ((quarter + step / steps) * pi / 2 for step in range(steps + 1))
        points += [(x + rx * cos(angle), y + ry * sin(angle)) for angle in angles]
    return points, True


def clipped(points: list[Point], closed: bool, low: Point, high: Point) -> list[Point]:
    """Cut an outline to a box, because pygame is slow or wrong with far-off points."""
    for axis, limit, side in ((0, low[0], 1), (1, low[1], 1), (0, high[0], -1), (1, high[1], -1)):
        inside = [(point[axis] - limit) * side >= 0 for point in points]
        if all(inside):
            continue
        kept = []
        for index, point in enumerate(points):
            if inside[index] != inside[index - 1] and (index or closed):
                before = points[index - 1]
                share = (limit - before[axis]) / (point[axis] - before[axis])
                other = before[1 - axis] + share * (point[1 - axis] - before[1 - axis])
                kept.append((other, limit) if axis else (limit, other))
            if inside[index]:
                kept.append(point)
        points = kept
    return points
