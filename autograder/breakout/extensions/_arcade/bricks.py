"""The bricks, known by their places: a program may redraw any of them at any time."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from autograder.breakout.extensions._arcade.things import Role, Step, Thing, When, holds
from autograder.data.colors import color_name
from autograder.watch.shapes import Box

FAMILY = 4  # this many like bars that appear together are bricks, whatever their size
SAME_SIZE = 1.5  # pixels
LONGEST_SLIDE = 15  # pixels in a frame; a brick that goes further has been replaced
MOST = 0.8  # of the bricks must move as one for the wall to have moved

Place = tuple[int, int]
Layout = dict[Place, str]


class Change(NamedTuple):
    when: When
    brick: "Brick"
    box: Box
    old: str
    new: str | None  # None if it has gone
    touched: bool  # a ball was there


@dataclass(eq=False)
class Brick:
    thing: Thing
    box: Box
    born: When
    first_color: str
    color: str
    changes: list[Change] = field(default_factory=list)

    @property
    def gone(self) -> When | None:
        return self.changes[-1].when if self.changes and self.changes[-1].new is None else None


class Drop(NamedTuple):
    """The whole wall has come down."""

    when: When
    distance: float
    bottom: float  # afterwards, of the bricks that are not white


class Bricks:
    def __init__(self, size: tuple[float, float] | None, is_touched: Callable[[Box], bool]) -> None:
        self.standing: dict[Thing, Brick] = {}
        self.all: list[Brick] = []
        self.changes: list[Change] = []
        self.drops: list[Drop] = []
        self.background: str | None = None
        self._sizes = [size] if size else []
        self._is_touched = is_touched

    def layout(self) -> Layout:
        return {_place(brick.box): brick.color for brick in self.standing.values()}

    def near(self, box: Box, since_ms: float) -> list[Brick]:
        """The bricks that overlap the box, with any that have done so since that time."""
        bricks = list(self.standing.values())
        for change in reversed(self.changes):
            if change.when.ms < since_ms:
                break
            if change.new is None:
                bricks.append(change.brick)
        return [
            brick
            for brick in bricks
            if brick.box.top <= box.bottom and brick.box.bottom >= box.top
            if brick.box.left <= box.right and brick.box.right >= box.left
        ]

    def see(self, now: When, new: list[Thing], altered: list[Thing], steps: list[Step]) -> None:
        """`altered` holds the things that have gone, too."""
        arrivals = self._brick_sized(new) if new else []
        moved = [step for step in steps if step.thing in self.standing]
        if arrivals or moved:
            self._rearrange(now, arrivals, moved)
            altered = list(self.standing)
        for thing in altered:
            if brick := self.standing.get(thing):
                self._note(now, brick, self._color_of(thing) if self._is_solid(thing) else None)

    def _rearrange(self, now: When, arrivals: list[Thing], moved: list[Step]) -> None:
        things = [thing for thing in self.standing if self._is_solid(thing)]
        before = list(self.standing.values())
        shift = _shift([brick.box for brick in before], [t.box for t in things + arrivals])
        if not shift:
            for thing, dx, dy in moved:
                if not dy and abs(dx) <= LONGEST_SLIDE:
                    self.standing[thing].box = thing.box
                elif max(abs(dx), abs(dy)) <= LONGEST_SLIDE / 2 and thing in things:
                    things.remove(thing)  # knocked loose, or a capsule that looks like a brick
                    thing.role, thing.born = Role.UNKNOWN, now
        by_place = {_place(brick.box, shift): brick for brick in before}
        self.standing = {}
        for thing in things + arrivals:
            brick = by_place.pop(_place(thing.box), None)
            if brick is None:
                if any(holds(other.box, thing.box) for other in self.standing):
                    thing.role = Role.TRIM
                    continue
                color = self._color_of(thing)
                brick = Brick(thing, thing.box, now, color, color)
                self.all.append(brick)
            brick.thing, brick.box, thing.role = thing, thing.box, Role.BRICK
            self.standing[thing] = brick
        for brick in by_place.values():
            if now.frame - brick.born.frame <= 3 and brick.thing.role is Role.UNKNOWN:
                self.all.remove(brick)  # it never was one
            else:
                self._note(now, brick, None, is_listed=False)
        if shift > 0:
            bottoms = [b.box.bottom for b in self.standing.values() if b.color != "white"]
            self.drops.append(Drop(now, shift, max(bottoms, default=0)))

    def _note(self, now: When, brick: Brick, color: str | None, *, is_listed: bool = True) -> None:
        if color == brick.color:
            return
        change = Change(now, brick, brick.box, brick.color, color, self._is_touched(brick.box))
        brick.changes.append(change)
        self.changes.append(change)
        if color is not None:
            brick.color = color
        elif is_listed:
            self.standing.pop(brick.thing).thing.role = Role.TRIM

    def _brick_sized(self, things: list[Thing]) -> list[Thing]:
        """In an order that puts a brick before its outline, shadow or highlight."""
        bars = [thing for thing in things if thing.look.kind in ("rect", "image", "path")]
        sizes = Counter((round(bar.look.width), round(bar.look.height)) for bar in bars)
        for (width, height), count in sizes.items():
            is_bar = count >= FAMILY and width >= 15 and 5 <= height <= width
            if is_bar and not self._is_known(width, height):
                self._sizes.append((width, height))
        bars = [bar for bar in bars if self._is_solid(bar)]
        bars.sort(key=lambda bar: (bar.area, bar.look.fill is not None, bar.depth), reverse=True)
        return bars

    def _is_known(self, width: float, height: float) -> bool:
        return any(
            abs(width - w) <= SAME_SIZE and abs(height - h) <= SAME_SIZE for w, h in self._sizes
        )

    def _is_solid(self, thing: Thing) -> bool:
        look = thing.look
        is_painted_out = look.outline == self.background and look.fill in (None, self.background)
        if thing.is_gone or (is_painted_out and look.kind != "image"):
            return False
        return self._is_known(look.width, look.height)

    def _color_of(self, thing: Thing) -> str:
        if thing.look.kind == "image":
            return "pictured"
        return _name(thing.look.fill or self.background)


def differ(one: Layout, other: Layout) -> bool:
    """Whether these are two walls. A few colours may change by themselves."""
    if one.keys() != other.keys():
        return True
    return sum(one[place] != other[place] for place in one) > len(one) / 4


def row_pitch(bricks: Iterable[Brick]) -> float | None:
    tops = sorted({round(brick.box.top, 1) for brick in bricks})
    return min((b - a for a, b in pairwise(tops) if b - a > 2), default=None)


@lru_cache(maxsize=256)
def _name(color: str | None) -> str:
    name = color_name(color)
    return "white" if name == "gray" else name  # on a white window, grey has to do


def _place(box: Box, shift: float = 0) -> Place:
    # The odd fraction keeps halves and thirds of a pixel away from the edge of the rounding.
    return round(box.left + 0.07), round(box.top + shift + 0.07)


def _shift(before: list[Box], after: list[Box]) -> float:
    """How far the wall has moved down as a whole, if it has."""
    if not before or not after:
        return 0
    places = {_place(box) for box in after}
    if all(_place(box) in places for box in before) and len(after) != len(before):
        return 0
    for edge in (max, min):
        shift = edge(box.top for box in after) - edge(box.top for box in before)
        matches = sum(_place(box, shift) in places for box in before)
        if abs(shift) > 0.01 and matches >= MOST * max(len(before), len(places) * MOST):
            return shift
    return 0
