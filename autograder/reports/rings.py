"""Where the rings go that mark a replay's culprits."""

MARK_GAP = 6  # pixels between a culprit and its ring; the same as in assets/marks.js


def merged(marks: list[list[float]]) -> list[list[float]]:
    """Give neighbours one ring: a ring for each would hide the very place where they meet."""
    boxes: list[list[float]] = []
    for box in marks:
        while other := next((other for other in boxes if _are_near(box, other)), None):
            boxes.remove(other)
            box = [*map(min, box[:2], other[:2]), *map(max, box[2:], other[2:])]
        boxes.append(box)
    return boxes


def _are_near(one: list[float], other: list[float]) -> bool:
    reach = 2 * MARK_GAP
    return all(a[i] - b[i + 2] < reach for a, b in ((one, other), (other, one)) for i in (0, 1))
