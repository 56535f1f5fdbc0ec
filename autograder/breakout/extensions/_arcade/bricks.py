"""The colours that each brick has had, and the drops of the whole wall."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from autograder.breakout.events.wall import Brick, Walls
from autograder.breakout.extensions._arcade.measures import When
from autograder.data.colors import color_name
from autograder.watch.shapes import Box
from autograder.watch.tracks import Track

if TYPE_CHECKING:
    from autograder.breakout.extensions._arcade.story import ArcadeStory

LONGEST_SLIDE = 15  # pixels in a frame; a brick that goes further has been replaced
NEWBORN = 3  # frames
MOST = 0.8  # of the bricks must move as one for the wall to have moved

Place = tuple[int, int]
Layout = dict[Place, str]


class Change(NamedTuple):
    when: When
    brick: History
    box: Box
    old: str
    new: str | None  # None if it has gone
    touched: bool  # a ball was there


@dataclass(eq=False)
class History:
    """Of one brick, however often it is drawn afresh."""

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


class ArcadeWalls(Walls):
    _scene: ArcadeStory

    def __init__(self, story: ArcadeStory) -> None:
        super().__init__(story, story.balls.touch)
        self.standing: dict[Track, History] = {}
        self.histories: list[History] = []
        self.changes: list[Change] = []
        self.drops: list[Drop] = []

    def layout(self) -> Layout:
        return {_place(brick.box): brick.color for brick in self.standing.values()}

    def near(self, box: Box, since_ms: float) -> list[History]:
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

    def see(self, changed: list[Track], *, in_play: bool) -> list[Brick]:
        moved = [track for track in changed if self._has_moved(track)]
        if moved:
            self._see_moves(changed, moved, in_play=in_play)
            return []
        broken = super().see(changed, in_play=in_play)
        self.settle(rested_for=0)
        standing = self.all[-1].standing
        self._continue_histories({t: self.standing[t] for t in standing if t in self.standing}, 0)
        return [brick for brick in broken if brick.gone_at]

    def _has_moved(self, track: Track) -> bool:
        if (brick := self.standing.get(track)) is None or not track.is_shown:
            return False
        old, new = brick.box, track.box
        return new != old and abs(new.width - old.width) + abs(new.height - old.height) < 0.01

    def _see_moves(self, changed: list[Track], moved: list[Track], *, in_play: bool) -> None:
        """A redrawn wall's tracks get mixed up, so only the places tell what has happened."""
        story = self._scene
        tracks = [t for t in dict.fromkeys([*self.standing, *changed]) if t.is_shown]
        shift = _shift([brick.box for brick in self.standing.values()], [t.box for t in tracks])
        for track in () if shift else moved:
            brick = self.standing[track]
            dx, dy = abs(track.x - brick.box.left), abs(track.y - brick.box.top)
            is_new = story.frame - brick.born.frame <= NEWBORN
            if dy < 1e-6 and dx <= LONGEST_SLIDE:
                brick.box = track.box
            elif in_play and max(dx, dy) <= LONGEST_SLIDE / (1 if is_new else 2):
                tracks.remove(track)  # knocked loose, or a capsule that looks like a brick
                story.begin_afresh(track)
                if is_new:
                    self.histories.remove(self.standing.pop(track))
        self.rearrange([track for track in tracks if story.is_brick_sized(track)])
        self._continue_histories({}, shift)
        if shift > 0:
            bottoms = [b.box.bottom for b in self.standing.values() if b.color != "white"]
            self.drops.append(Drop(story.now, shift, max(bottoms, default=0)))

    def _continue_histories(self, kept: dict[Track, History], shift: float) -> None:
        """A track that is not among those `kept` takes over the history of its place."""
        by_place = {_place(b.box, shift): b for t, b in self.standing.items() if t not in kept}
        self.standing = {}
        for track in self.all[-1].standing:
            color = self._color_of(track)
            if (brick := kept.get(track)) is None:
                if (brick := by_place.pop(_place(track.box), None)) is None:
                    self.histories.append(
                        brick := History(track.box, self._scene.now, color, color)
                    )
                brick.box = track.box
            self.standing[track] = brick
            if color != brick.color:
                self._note(brick, color)
        for brick in by_place.values():
            self._note(brick, None)

    def _note(self, brick: History, color: str | None) -> None:
        is_touched = self._scene.balls.is_near(brick.box)
        change = Change(self._scene.now, brick, brick.box, brick.color, color, is_touched)
        brick.changes.append(change)
        self.changes.append(change)
        brick.color = color or brick.color

    def _color_of(self, track: Track) -> str:
        if track.look.kind == "image":
            return "pictured"
        return _name(track.look.fill or self._scene.background)


def differ(one: Layout, other: Layout) -> bool:
    """Whether these are two walls. A few colours may change by themselves."""
    if one.keys() != other.keys():
        return True
    return sum(one[place] != other[place] for place in one) > len(one) / 4


def row_pitch(bricks: Iterable[History]) -> float | None:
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
