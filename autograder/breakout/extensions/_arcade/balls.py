"""Every ball in play: whatever flies and looks like the one that was first served."""

from dataclasses import dataclass, field
from math import hypot
from typing import NamedTuple

from acmgraphics.scene.drawing import Look
from autograder.breakout.extensions._arcade.things import Role, Thing, When
from autograder.watch.shapes import Box

RESTING_MS = 120  # with no move up or down for this long, a ball is not flying
TWIN_DISTANCE = 30  # pixels from a ball, within which a new one may have any colour


class Turn(NamedTuple):
    """A ball has changed direction. It touched something inside `reach`."""

    when: When
    ball: "Ball"
    reach: Box
    is_upward: bool


@dataclass(eq=False)
class Ball:
    thing: Thing
    origin: Box
    started: When
    moved: When
    dx: float = 0  # its latest move
    dy: float = 0
    step_ms: float = 10  # the time between moves
    stride: float = 0  # the longer of its last two moves: a bounce can cut one short
    ended: When | None = None
    fell: bool = False  # it ended by getting past the paddle
    # Each change of velocity: the time, and then pixels a second across and down.
    velocities: list[tuple[float, float, float]] = field(default_factory=list)

    def is_flying(self, now: When) -> bool:
        return self.ended is None and now.ms - self.moved.ms <= RESTING_MS + 2 * self.step_ms

    def velocities_between(self, start_ms: float, end_ms: float) -> list[tuple[float, float]]:
        if self.started.ms > end_ms or self.moved.ms < start_ms:
            return []
        earlier = [entry for entry in self.velocities if entry[0] <= start_ms][-1:]
        during = [entry for entry in self.velocities if start_ms < entry[0] <= end_ms]
        return [(vx, vy) for _, vx, vy in earlier + during]


class Balls:
    def __init__(self, look: Look) -> None:
        self.live: dict[Thing, Ball] = {}
        self.all: list[Ball] = []
        self._look = look
        self._colors = {look.fill or look.outline}

    def flying(self, now: When) -> list[Ball]:
        return [ball for ball in self.live.values() if ball.is_flying(now)]

    def count_at(self, ms: float) -> int:
        return sum(b.started.ms <= ms and (b.ended is None or b.ended.ms > ms) for b in self.all)

    def touch(self, box: Box, slack: float = 2) -> bool:
        return any(
            thing.box.gap_to(box) <= ball.stride + slack for thing, ball in self.live.items()
        )

    def adopt(self, thing: Thing, now: When, *, is_from_brick: bool, may_be_twin: bool) -> bool:
        """Take on a thing that has begun to move up or down, if it is a ball."""
        look, usual = thing.look, self._look
        if look.kind != usual.kind or abs(look.width - usual.width) > 1:
            return False
        if abs(look.height - usual.height) > 1:
            return False
        if thing.color not in self._colors:
            is_twin = may_be_twin and self.touch(thing.birthplace, TWIN_DISTANCE)
            if is_from_brick or thing.is_see_through or (self.live and not is_twin):
                return False
        thing.role = Role.BALL
        self.live[thing] = Ball(thing, thing.box, now, now)
        self.all.append(self.live[thing])
        return True

    def move(self, ball: Ball, dx: float, dy: float, now: When, count: int) -> Turn | None:
        """Note `count` like moves, which end now."""
        turn = None
        turns_x, turns_y = dx * ball.dx < 0, dy * ball.dy < 0
        if turns_x or turns_y:
            # From where it was, as far as one more move could have taken it.
            box, reach = ball.thing.box, ball.stride + 0.5
            left, top = box.left - dx, box.top - dy
            swept = Box(
                left - (reach if turns_x and dx > 0 else 1),
                top - (reach if turns_y and dy > 0 else 1),
                left + box.width + (reach if turns_x and dx < 0 else 1),
                top + box.height + (reach if turns_y and dy < 0 else 1),
            )
            turn = Turn(now, ball, swept, turns_y and dy < 0)
        elapsed = (now.ms - ball.moved.ms) / count
        is_steady = 0 < elapsed <= RESTING_MS
        if is_steady:
            ball.step_ms = elapsed
            velocity = (dx * 1000 / elapsed, dy * 1000 / elapsed)
            latest = ball.velocities[-1][1:] if ball.velocities else (0, 0)
            if abs(velocity[0] - latest[0]) + abs(velocity[1] - latest[1]) > 0.01:
                ball.velocities.append((now.ms, *velocity))
        ball.stride = max(hypot(dx, dy), hypot(ball.dx, ball.dy))
        ball.dx, ball.dy, ball.moved = dx or ball.dx * 1e-9, dy, now
        return turn

    def end(self, ball: Ball, now: When, paddle_top: float) -> None:
        box = ball.thing.box
        ball.ended = now
        ball.fell = ball.dy > 0 and box.bottom - box.height / 4 > paddle_top
        del self.live[ball.thing]
