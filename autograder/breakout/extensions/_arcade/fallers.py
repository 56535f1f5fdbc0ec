"""Whatever else flies: capsules from bricks, shots from the paddle, and bombs."""

from typing import Literal, NamedTuple

from autograder.breakout.extensions._arcade.measures import When, grown, holds
from autograder.watch.paths import Path
from autograder.watch.shapes import Box
from autograder.watch.tracks import Move, Track

FALLER = "faller"
TRIM = "trim"  # a shadow, a tail, a spark, or a part of something else
SMALLEST = 6  # pixels: anything less is a spark, unless it is a shot
Source = Literal["brick", "paddle", "sky"]


class Birth(NamedTuple):
    """Where a thing appeared, or was last put."""

    when: When
    box: Box


class Faller(Path):
    """The path of its largest part."""

    def __init__(self, move: Move, source: Source, birth: Birth, now: When, ms: float) -> None:
        super().__init__(move.track.box.moved(-move.dx, -move.dy), now.frame - 1, now.ms - ms)
        self.extend(move.dx, move.dy, 1, *now, ms)
        self.source = source
        self.born, self.birthplace = birth
        self.box = move.track.box
        self.kind = _summary(move.track)  # the looks of all its parts
        self.escaped: When | None = None  # through a side of the window
        self.landed: When | None = None  # the first time that it touched the paddle
        self.ended: When | None = None
        self.was_caught = False


class Fallers:
    def __init__(self) -> None:
        self.live: dict[Track, Faller] = {}
        self.all: list[Faller] = []
        self.catches: list[Faller] = []  # of capsules

    def adopt(self, move: Move, source: Source, birth: Birth, now: When, ms: float) -> None:
        """Take on a thing that has begun to move up or down. Offer the largest first."""
        track = move.track
        track.role = TRIM
        for other in self.live.values():
            dx, dy = other.velocity_at(other.steps)
            is_along = abs(dx - move.dx) + abs(dy - move.dy) < 1e-6
            if is_along and other.born == birth.when and holds(grown(other.box, 4, 4), track.box):
                other.kind = ",".join(sorted([*other.kind.split(","), _summary(track)]))
                return
        if source == "paddle" or max(track.look.width, track.look.height) >= SMALLEST:
            track.role = FALLER
            self.live[track] = Faller(move, source, birth, now, ms)
            self.all.append(self.live[track])

    def move(
        self, move: Move, count: int, now: When, ms: float, paddle: Box | None, window: Box
    ) -> None:
        faller, box = self.live[move.track], move.track.box
        dx, dy = move.dx + move.widening / 2, move.dy + move.heightening / 2
        faller.extend(dx, dy, count, *now, ms)
        faller.box = box
        if faller.escaped is None and (box.right < 0 or box.left > window.right):
            faller.escaped = now
        if faller.landed is None and paddle and dy > 0 and box.gap_to(paddle) == 0:
            faller.landed = now
        if box.top > window.bottom:
            self.end(move.track, now, None, None)

    def end(self, track: Track, now: When, paddle: Box | None, last_paddle: Box | None) -> None:
        """It may vanish a move before it is seen to touch, and a catch may change the paddle."""
        if (faller := self.live.pop(track, None)) is None:
            return
        dx, dy = faller.velocity_at(faller.steps)
        reach = grown(faller.box, abs(dx) + 1, 2 * abs(dy) + 1)
        faller.ended = now
        faller.was_caught = dy > 0 and any(
            box and reach.gap_to(box) == 0 for box in (paddle, last_paddle)
        )
        if faller.was_caught and faller.source == "brick":
            self.catches.append(faller)


def is_rubble(move: Move, starters: list[Move]) -> bool:
    """Whether it is one of several like pieces that have just flown apart."""
    track = move.track
    ways = {
        (round(other.dx, 3), round(other.dy, 3))
        for other in starters
        if (other.track.look.kind, other.track.color) == (track.look.kind, track.color)
    }
    return len(ways) >= 3


def _summary(track: Track) -> str:
    look = track.look
    return f"{look.kind} {look.outline} {look.fill} {look.width:.0f} {hash(look.detail[:1])}"
