"""Whatever else flies: capsules from bricks, shots from the paddle, and bombs."""

from dataclasses import dataclass, field
from typing import Literal

from autograder.breakout.extensions._arcade.things import Role, Step, Thing, When, grown, holds
from autograder.watch.shapes import Box

SMALLEST = 6  # pixels: anything less is a spark, unless it is a shot
Source = Literal["brick", "paddle", "sky"]


@dataclass(eq=False)
class Faller:
    thing: Thing  # its largest part
    source: Source
    moved: When
    kind: str  # the looks of all its parts
    dx: float = 0
    dy: float = 0
    step_ms: float = 10
    # Each change of velocity: the time, and then pixels a second across and down.
    velocities: list[tuple[float, float, float]] = field(default_factory=list)
    escaped: When | None = None  # through a side of the window
    landed: When | None = None  # the first time that it touched the paddle
    ended: When | None = None
    was_caught: bool = False


class Fallers:
    def __init__(self) -> None:
        self.live: dict[Thing, Faller] = {}
        self.all: list[Faller] = []
        self.catches: list[Faller] = []  # of capsules

    def adopt(self, step: Step, source: Source, now: When) -> None:
        """Take on a thing that has begun to move up or down. Offer the largest first."""
        thing, look = step.thing, step.thing.look
        thing.role = Role.TRIM
        summary = f"{look.kind} {look.outline} {look.fill} {look.width:.0f} {hash(look.detail[:1])}"
        for other in self.live.values():
            is_along = abs(other.dx - step.dx) + abs(other.dy - step.dy) < 1e-6
            is_inside = holds(grown(other.thing.box, 4, 4), thing.box)
            if is_along and is_inside and other.thing.born == thing.born:
                other.kind = ",".join(sorted([*other.kind.split(","), summary]))
                return
        if source == "paddle" or (max(look.width, look.height) >= SMALLEST):
            thing.role = Role.FALLER
            self.live[thing] = Faller(thing, source, now, summary, step.dx, step.dy)
            self.all.append(self.live[thing])

    def move(self, step: Step, now: When, count: int, paddle: Box | None, window: Box) -> None:
        faller, box = self.live[step.thing], step.thing.box
        elapsed = (now.ms - faller.moved.ms) / count
        if elapsed > 0:
            faller.step_ms = elapsed
            faller.velocities.append((now.ms, step.dx * 1000 / elapsed, step.dy * 1000 / elapsed))
        faller.dx, faller.dy, faller.moved = step.dx, step.dy, now
        if faller.escaped is None and (box.right < 0 or box.left > window.right):
            faller.escaped = now
        if faller.landed is None and paddle and step.dy > 0 and box.gap_to(paddle) == 0:
            faller.landed = now
        if box.top > window.bottom:
            self.end(faller, now, None)

    def end(self, faller: Faller, now: When, paddle: Box | None) -> None:
        """It may vanish a move before it is seen to touch the paddle."""
        reach = grown(faller.thing.box, abs(faller.dx) + 1, 2 * abs(faller.dy) + 1)
        faller.ended = now
        faller.was_caught = faller.dy > 0 and paddle is not None and reach.gap_to(paddle) == 0
        if faller.was_caught and faller.source == "brick":
            self.catches.append(faller)
        del self.live[faller.thing]


def is_rubble(step: Step, starters: list[Step]) -> bool:
    """Whether it is one of several like pieces that have just flown apart."""
    thing = step.thing
    ways = {
        (round(other.dx, 3), round(other.dy, 3))
        for other in starters
        if (other.thing.look.kind, other.thing.color) == (thing.look.kind, thing.color)
    }
    return len(ways) >= 3
