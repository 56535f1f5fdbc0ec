"""The bricks: the largest family of like shapes in the upper part of the window."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from autograder.watch.shapes import Box, Shape

LOWEST_BRICK = 0.7  # of the window's height
SAME_PLACE = 3.0  # an outline or a shadow this close to a brick is part of it


@dataclass(eq=False)
class Brick:
    """A place in the wall. Its colour is the one it first had."""

    shape: Shape
    box: Box
    color: str | None
    filled: bool
    gone_at: int | None = None  # the frame


class Wall:
    def __init__(self, bricks: list[Brick]) -> None:
        self.bricks = bricks
        self.standing = {brick.shape.id: brick for brick in bricks}
        self.bottom = max((brick.box.bottom for brick in bricks), default=0.0)

    def rows(self) -> list[list[Brick]]:
        """From the top, each from the left."""
        rows: list[list[Brick]] = []
        for brick in sorted(self.bricks, key=lambda brick: brick.box.top):
            if not rows or brick.box.top - rows[-1][0].box.top > 1:
                rows.append([])
            rows[-1].append(brick)
        return [sorted(row, key=lambda brick: brick.box.left) for row in rows]

    def take_back(self, new: "Wall") -> set[Brick]:
        """If `new` is just what was left of this wall when it was hidden, it stands again."""
        last = max((brick.gone_at or 0 for brick in self.bricks), default=0)
        hidden = {brick.box: brick for brick in self.bricks if brick.gone_at == last}
        is_same = hidden.keys() == {brick.box for brick in new.bricks}
        if self.standing or not is_same or len(hidden) == len(self.bricks):
            return set()
        for twin in new.bricks:
            brick = self.standing[twin.shape.id] = hidden[twin.box]
            brick.shape, brick.gone_at = twin.shape, None
        return set(hidden.values())

    def could_hold(self, shape: Shape) -> bool:
        """Whether a new shape is like the bricks and where they are."""
        if not self.bricks or shape.y > self.bottom:
            return False
        return _is_like(shape, self.bricks[0].box.width, self.bricks[0].box.height)


def find_wall(shapes: Iterable[Shape], window: Box, expected: tuple[float, float]) -> Wall:
    candidates = [
        shape
        for shape in shapes
        if shape.look.kind in ("rect", "image", "path")
        and shape.look.width >= 6
        and 2 <= shape.look.height <= window.height / 8
        and shape.y < window.height * LOWEST_BRICK
    ]
    sizes = Counter((round(shape.look.width), round(shape.look.height)) for shape in candidates)
    if not sizes:
        return Wall([])

    def likelihood(size: tuple[int, int]) -> tuple[bool, bool, int, int]:
        as_high = abs(size[1] - expected[1]) <= 1 and size[0] > size[1] and sizes[size] > 3
        as_asked = abs(size[0] - expected[0]) <= 1 and abs(size[1] - expected[1]) <= 1
        return (
            as_asked and sizes[size] > 3,
            as_high and sizes[size] > 5,
            sizes[size],
            size[0] * size[1],
        )

    size = max(sizes, key=likelihood)
    family = [shape for shape in candidates if _is_like(shape, *size)]
    if len(family) == 1 and size[0] > 0.9 * window.width:
        return Wall([])  # a banner
    family = _without_outliers(family, size[1])
    family.sort(key=lambda shape: (shape.look.fill is not None, shape.depth), reverse=True)
    bricks: list[Brick] = []
    taken: set[tuple[int, int]] = set()
    for shape in family:
        column, row = round(shape.x / SAME_PLACE), round(shape.y / SAME_PLACE)
        if (column, row) not in taken:
            taken.update(product((column - 1, column, column + 1), (row - 1, row, row + 1)))
            filled = shape.look.fill is not None or shape.look.kind == "image"
            bricks.append(Brick(shape, shape.box, shape.color, filled))
    return Wall(bricks[::-1])


def _without_outliers(family: list[Shape], height: float) -> list[Shape]:
    """A few look-alikes well above or below the rest are markers of some kind."""
    bands: list[list[Shape]] = []
    for shape in sorted(family, key=lambda shape: shape.y):
        if not bands or shape.y - bands[-1][-1].y > 3 * height + SAME_PLACE:
            bands.append([])
        bands[-1].append(shape)
    largest = max(bands, key=len)
    return largest if len(largest) > 0.7 * len(family) else family


def _is_like(shape: Shape, width: float, height: float) -> bool:
    look = shape.look
    return (
        look.kind != "text" and abs(look.width - width) <= 1.5 and abs(look.height - height) <= 1.5
    )
