"""Finds the bricks in a drawing: those that are shapes, and those that lines mark out."""

from collections import Counter
from collections.abc import Iterator, Sequence

from autograder.checking import Thing
from autograder.watch.screen import Screen
from autograder.watch.shapes import Box
from autograder.watch.sight import WHITE, color_at, sides_of

MORTAR = 2.5  # pixels by which a brick may be smaller, or larger, than its place
SHADOW = 4.5  # pixels: a copy this near, and behind, is a trimming
ON_LINE = 1.1  # pixels
THIN = 2  # pixels: a rectangle as narrow as this is a line
SAMPLES = 7

Stroke = tuple[float, float, float]  # its level, and where along that it starts and ends


def bricks_in(shapes: Sequence[Thing], size: tuple[float, float], screen: Screen) -> list[Box]:
    """The biggest heap of bricks of this size. With none, of whatever size is commonest."""
    blocks = [shape for shape in shapes if _is_block(shape)]
    sizes = Counter((round(shape.width), round(shape.height)) for shape in blocks)
    found = _of_size(shapes, blocks, size, screen)
    for other, count in sizes.most_common(1):
        if len(found) < 3 <= count:
            found = _of_size(shapes, blocks, other, screen)
    return _biggest_heap(found)


def _is_block(shape: Thing) -> bool:
    is_boxy = shape.kind in ("rectangle", "picture", "polygon")
    if shape.kind == "polygon":  # not a triangle, say
        sides = [(abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1) in sides_of(shape)]
        is_boxy = sum(dx for dx, dy in sides if dy < 0.5) > 1.1 * shape.width
    return is_boxy and min(shape.width, shape.height) > THIN


def _of_size(
    shapes: Sequence[Thing], blocks: list[Thing], size: tuple[float, float], screen: Screen
) -> list[Box]:
    width, height = size
    own = [s for s in blocks if max(abs(s.width - width), abs(s.height - height)) <= MORTAR]
    tried = own[:: len(own) // SAMPLES + 1]
    if 2 * sum(_shows(brick, shapes, screen.background) for brick in tried) < len(tried):
        return []
    filled = {brick.id for brick in own if brick.is_filled}  # a hole among these is no brick
    ruled = _ruled([s for s in shapes if s.id not in filled], width, height, screen)
    bricks: list[Box] = []
    for box in (*(brick.box for brick in reversed(own)), *ruled):
        x, y = box.centre_x, box.centre_y
        if not any(abs(b.centre_x - x) <= SHADOW and abs(b.centre_y - y) <= SHADOW for b in bricks):
            bricks.append(box)
    return bricks


def _shows(brick: Thing, shapes: Sequence[Thing], background: str | None) -> bool:
    """Whether the picture would be any different there without this brick and its like."""
    size = brick.look[:3]
    others = [shape for shape in shapes if shape.look[:3] != size]
    x, y = brick.centre
    return brick.kind == "picture" or any(
        color_at(shapes, *point, background) != color_at(others, *point, background)
        for point in ((x, y), (brick.x, y), (x, brick.y))
    )


def _ruled(shapes: list[Thing], width: float, height: float, screen: Screen) -> Iterator[Box]:
    """Each box of this size that has a line along all four of its sides."""
    # A line along the bottom of the window would not show, so it need not be drawn.
    across: list[Stroke] = [(screen.window.bottom, 0, screen.window.right)]
    down: list[Stroke] = []
    has_fills = any(shape.is_filled for shape in shapes)
    for shape in shapes:
        is_unseen = shape.color == (screen.background or WHITE) and not has_fills
        for (x0, y0), (x1, y1) in () if is_unseen else sides_of(shape):
            if abs(y1 - y0) < 0.5:
                across.append((y0, min(x0, x1), max(x0, x1)))
            elif abs(x1 - x0) < 0.5:
                down.append((x0, min(y0, y1), max(y0, y1)))
    rules, posts = _joined(across), _joined(down)
    for y, start, end in rules:
        below = [rule for rule in rules if abs(rule[0] - y - height) <= ON_LINE]
        xs = [x for x, top, bottom in posts if top <= y + ON_LINE <= y + height <= bottom + ON_LINE]
        for x in xs if below else ():
            has_right = any(abs(other - x - width) <= ON_LINE for other in xs)
            spans = [a <= x + ON_LINE and x + width <= b + ON_LINE for _, a, b in below]
            if has_right and any(spans) and start <= x + ON_LINE and x + width <= end + ON_LINE:
                yield Box(x, y, x + width, y + height)


def _joined(strokes: list[Stroke]) -> list[Stroke]:
    """Join those that continue one another."""
    joined: list[Stroke] = []
    for level, start, end in sorted((round(level), start, end) for level, start, end in strokes):
        if joined and joined[-1][0] == level and start <= joined[-1][2] + 2 * ON_LINE:
            joined[-1] = level, joined[-1][1], max(end, joined[-1][2])
        else:
            joined.append((level, start, end))
    return joined


def _biggest_heap(bricks: list[Box]) -> list[Box]:
    """A few like shapes that lie well away from the rest are decorations."""
    left, heaps = set(bricks), []
    while left:
        heap = [min(left)]
        left.remove(heap[0])
        for brick in heap:
            near = {other for other in left if brick.gap_to(other) < brick.height}
            left -= near
            heap += near
        heaps.append(heap)
    biggest = max(heaps, key=len, default=[])
    return sorted(biggest if len(biggest) > 0.7 * len(bricks) else bricks)
