"""Reads a game's frames, and hands each drawing to the tracker of its role."""

from typing import NamedTuple

from acmgraphics.scene.drawing import Drawing, Look
from autograder.breakout.extensions._arcade.balls import Ball, Balls, Turn
from autograder.breakout.extensions._arcade.bricks import Brick, Bricks
from autograder.breakout.extensions._arcade.fallers import Fallers, Source, is_rubble
from autograder.breakout.extensions._arcade.readouts import Readouts
from autograder.breakout.extensions._arcade.things import (
    Role,
    Step,
    Thing,
    When,
    grown,
    holds,
    middle_y,
)
from autograder.breakout.extensions._arcade.ufo import Ufo
from autograder.sandbox.trace import Frame
from autograder.watch.shapes import Box

JUMP = 25  # pixels in a frame: further, and a thing has been put there, unless it is that fast
DROP_MS, DROP_DISTANCE = 150, 25  # from the breaking of a brick to the capsule that it drops
EDGE = 15  # pixels: a game may draw a border, or turn the ball a little early
TWIN_MS = 500  # from a catch to the balls that it adds
MUZZLE = 25  # pixels from the paddle to a new shot
NEAR_UFO_MS, NEAR_UFO = 200, 20


class Cast(NamedTuple):
    """How the ball, the paddle and a brick looked in the first game."""

    ball: Look
    paddle: Box
    brick_size: tuple[float, float] | None


class Knock(NamedTuple):
    """A ball has bounced off one of these bricks, or some of them."""

    when: When
    ball: Ball
    bricks: list[tuple[Brick, str]]  # each with the colour that it has afterwards


class Screen:
    def __init__(self, cast: Cast, window: Box) -> None:
        self.now = When(0, 0.0)
        self.window = window
        self.things: dict[int, Thing] = {}
        self.balls = Balls(cast.ball)
        self.bricks = Bricks(cast.brick_size, self.balls.touch)
        self.fallers = Fallers()
        self.readouts = Readouts()
        self.ufo = Ufo()
        self.paddle: Box | None = None
        self.paddle_top, self.paddle_bottom = cast.paddle.top, cast.paddle.bottom
        self.paddle_widths: list[tuple[When, float]] = []  # each new width
        self.paddle_hits: list[Turn] = []
        self.knocks: list[Knock] = []
        self.stray_turns: list[Turn] = []  # with no brick, wall, paddle or UFO there
        self.losses: list[When] = []  # the last ball in play has fallen
        self.ufo_touches: list[When] = []
        self.dents: list[When] = []  # something like a health bar changed at such a touch
        self._paddle_parts: set[Thing] = set()
        self._near_ufo_at = -float("inf")

    def see(self, frame: Frame) -> None:
        for kind, *fields in frame.notes:
            if kind == "window":
                self.window, self.bricks.background = Box(0, 0, *fields[:2]), fields[2]
        # Whatever happens in a run of like frames happens in the first of them.
        self._see_frames(frame, 1)
        if frame.repeats > 1:
            self._see_frames(frame, frame.repeats - 1)

    def marks_on(self, brick: Brick) -> frozenset[tuple[object, ...]]:
        """What a player who sees no colour can see of a brick."""
        box = brick.box
        return frozenset(
            (look.kind, round(look.width), round(look.height), look.detail[:2])
            + (() if thing.is_text else (round(thing.x - box.left), round(thing.y - box.top)))
            for thing in self.things.values()
            if abs(thing.y - box.top) < 2 * box.height and abs(thing.x - box.left) < box.width
            if thing.role not in (Role.BALL, Role.FALLER) and holds(box, thing.box)
            for look in [thing.look]
        )

    def _see_frames(self, frame: Frame, count: int) -> None:
        self.now = now = When(self.now.frame + count, self.now.ms + frame.milliseconds * count)
        steps = []
        for key, dx, dy in frame.moves:
            if thing := self.things.get(key):
                thing.x += dx * count
                thing.y += dy * count
                if thing.role is not Role.TRIM or abs(dy) > JUMP:
                    steps.append(Step(thing, dx, dy))
        new, altered = self._apply(frame.changes, steps) if frame.changes else ([], [])
        last_paddle = self.paddle
        if new or altered or any(step.thing.role is not Role.BALL for step in steps):
            above = [thing for thing in new if thing.y < self.paddle_top - JUMP]
            self.bricks.see(now, above, altered, steps)
            self._find_paddle(new + altered, steps)
        starters = [step for step in steps if not self._follow(step, count, last_paddle)]
        for thing in altered:
            if thing.is_gone:
                self._retire(thing, last_paddle)
        for step in sorted(starters, key=lambda step: -step.thing.area):
            self._cast(step, is_rubble(step, starters))
        if self.ufo.sliders and (ufo := self.ufo.box) and self.balls.touch(ufo, NEAR_UFO):
            self._near_ufo_at = now.ms

    def _apply(
        self, changes: list[tuple[int, Drawing | None]], steps: list[Step]
    ) -> tuple[list[Thing], list[Thing]]:
        """Return the new things, and those that have changed or gone."""
        gone = [self.things.pop(key) for key, new in changes if not new and key in self.things]
        new, altered = [], []
        for key, drawing in changes:
            if drawing is None:
                continue
            thing = self.things.get(key) or _replaced(drawing, gone)
            if thing is None:
                thing = Thing(key, drawing, self.now)
                new.append(thing)
            else:
                self._alter(thing, drawing, steps)
                altered.append(thing)
            self.things[key] = thing
            if thing.is_text:
                self.readouts.read_label(thing, self.now)
        for thing in gone:
            thing.is_gone = True
            is_fixture = thing.role in (Role.UNKNOWN, Role.BRICK) and not thing.is_text
            if is_fixture and self.now.ms - thing.born.ms > 1000:
                self._note_dent(thing)
        return new, altered + gone

    def _alter(self, thing: Thing, drawing: Drawing, steps: list[Step]) -> None:
        old, old_area, old_color = thing.box, thing.area, thing.color
        thing.x, thing.y, thing.depth, thing.look = drawing
        if abs(thing.area - old_area) > 1e-6 and thing.role is not Role.BALL:
            if thing.role is Role.UNKNOWN and not thing.is_text and thing not in self._paddle_parts:
                self.readouts.note_resize(thing, old_area, self.now)
                self._note_dent(thing, is_bar=True)
            return
        dx, dy = thing.box.centre_x - old.centre_x, middle_y(thing.box) - middle_y(old)
        if dx or dy:
            steps.append(Step(thing, dx, dy))
        elif thing.color != old_color and not thing.is_text:
            self._note_dent(thing)

    def _note_dent(self, thing: Thing, *, is_bar: bool = False) -> None:
        """A bar may shrink, or its segments go dark. The UFO's own blink does not count."""
        if self.now.ms - self._near_ufo_at > NEAR_UFO_MS or self.now in self.dents[-1:]:
            return
        ufo = self.ufo.box
        is_apart = not (ufo and holds(ufo, thing.box)) and not self.balls.touch(thing.box)
        if is_bar or (is_apart and thing.role in (Role.UNKNOWN, Role.BRICK)):
            self.dents.append(self.now)

    def _find_paddle(self, changed: list[Thing], steps: list[Step]) -> None:
        parts = self._paddle_parts
        if not changed and not any(step.thing in parts for step in steps):
            return
        parts.update(thing for thing in changed if thing.role is Role.UNKNOWN)
        self._paddle_parts = parts = set(filter(self._is_in_lane, parts))
        self.paddle = None
        if parts:
            self.paddle = body = max(parts, key=lambda part: (part.area, part.id)).box
            for part in parts:
                if part.box.gap_to(body) < 1:
                    self.paddle = self.paddle.joined_with(part.box)
            widths, width = self.paddle_widths, self.paddle.width
            if not widths or abs(widths[-1][1] - width) > 0.01:
                widths.append((self.now, width))

    def _is_in_lane(self, thing: Thing) -> bool:
        box = thing.box
        is_level = abs(box.top - self.paddle_top) < 3 and box.bottom < self.paddle_bottom + JUMP
        return is_level and thing.role is Role.UNKNOWN and not (thing.is_gone or thing.is_text)

    def _follow(self, step: Step, count: int, last_paddle: Box | None) -> bool:
        """Return False for a thing that has just begun to fly, and so needs a role."""
        thing, dx, dy = step
        if thing.role is Role.BRICK or thing in self._paddle_parts:
            return True
        ball = self.balls.live.get(thing)
        if dy and max(abs(dx) if ball else 0, abs(dy)) > max(JUMP, 3 * ball.stride if ball else 0):
            if ball and abs(dy) < JUMP and self.is_held(ball):
                return True  # caught, and carried off in the same frame
            thing.x, thing.y = thing.x - dx, thing.y - dy
            self._retire(thing, last_paddle)
            thing.x, thing.y = thing.x + dx, thing.y + dy
            thing.role, thing.born, thing.birthplace = Role.UNKNOWN, self.now, thing.box
        elif ball is not None:
            if dy:
                self._move_ball(ball, dx, dy, count)
        elif thing.role is Role.FALLER and thing in self.fallers.live:
            self.fallers.move(step, self.now, count, self.paddle, self.window)
        elif thing.role is Role.UNKNOWN:
            is_high = thing.y < self.window.height / 2
            if is_high and (thing in self.ufo.sliders or not dy or self._hovers(step)):
                self.ufo.slide(step, count, self.paddle)
            elif dy:
                return False
        return True

    def _hovers(self, step: Step) -> bool:
        """A UFO may bob, or fly in. It is wider than a ball, and no brick has dropped it."""
        thing = step.thing
        return thing.look.width >= 36 and not thing.is_text and self._source(step) == "sky"

    def is_held(self, ball: Ball) -> bool:
        box, paddle = ball.thing.box, self.paddle
        return paddle is not None and box.gap_to(paddle) < 8 and box.top < paddle.top

    def _move_ball(self, ball: Ball, dx: float, dy: float, count: int) -> None:
        turn, box = self.balls.move(ball, dx, dy, self.now, count), ball.thing.box
        if turn is not None:
            reach = turn.reach
            is_at_side = reach.left <= 0 or reach.right >= self.window.right or reach.top <= 0
            if turn.is_upward and reach.bottom >= self.paddle_top - 2:
                self.paddle_hits.append(turn)
            elif bricks := self.bricks.near(reach, self.now.ms - 2.5 * ball.step_ms):
                if not is_at_side or any(brick.changes for brick in bricks):
                    self.knocks.append(Knock(self.now, ball, [(b, b.color) for b in bricks]))
            elif (ufo := self.ufo.box) and not is_at_side and reach.gap_to(ufo) < 3:
                self.ufo_touches.append(self.now)
            elif grown(reach, EDGE, EDGE).joined_with(self.window) == self.window:
                self.stray_turns.append(turn)
        if dy > 0 and (box.top > self.paddle_bottom or box.bottom >= self.window.bottom):
            self._retire(ball.thing, None)

    def _cast(self, step: Step, is_scrap: bool) -> None:
        thing, source = step.thing, self._source(step)
        caught = self.fallers.catches[-1].ended if self.fallers.catches else None
        may_be_twin = caught is not None and self.now.ms - caught.ms < TWIN_MS
        if self.balls.adopt(
            thing, self.now, is_from_brick=source == "brick", may_be_twin=may_be_twin
        ):
            self._move_ball(self.balls.live[thing], step.dx, step.dy, 1)
        elif thing.is_see_through or is_scrap:
            thing.role = Role.TRIM
        else:
            self.fallers.adopt(step, source, self.now)

    def _source(self, step: Step) -> Source:
        born, place = step.thing.born, step.thing.birthplace
        for change in reversed(self.bricks.changes):
            if change.when.ms < born.ms - DROP_MS:
                break
            could_hide = place.width < 1.5 * change.box.width
            if change.new is None and could_hide and change.box.gap_to(place) < DROP_DISTANCE:
                return "brick"
        is_low = abs(middle_y(place) - self.paddle_top) < MUZZLE + place.height / 2
        return "paddle" if is_low and step.dy < 0 and not step.dx else "sky"

    def _retire(self, thing: Thing, last_paddle: Box | None) -> None:
        if ball := self.balls.live.get(thing):
            self.balls.end(ball, self.now, self.paddle_top)
            if ball.fell and not self.balls.live:
                self.losses.append(self.now)
        elif faller := self.fallers.live.get(thing):
            # A catch may change the paddle in the very frame that shows it.
            paddle = self.paddle or last_paddle
            if paddle and last_paddle and paddle.gap_to(grown(last_paddle, 1, 1)) == 0:
                paddle = paddle.joined_with(last_paddle)
            elif paddle and last_paddle:
                paddle = min(paddle, last_paddle, key=thing.box.gap_to)
            self.fallers.end(faller, self.now, paddle)


def _replaced(drawing: Drawing, gone: list[Thing]) -> Thing | None:
    """Take the thing that a new drawing stands in for: a label's new text, say, or a bar's."""
    x, y, _, look = drawing
    alike = [
        thing
        for thing in gone
        if thing.role is Role.UNKNOWN and thing.look.kind == look.kind
        if abs(thing.y - y) < 1 and abs(thing.look.height - look.height) < 1
        if thing.x - look.width < x < thing.x + thing.look.width
    ]
    if not alike:
        return None
    nearest = min(alike, key=lambda thing: (abs(thing.x - x), thing.color != look.fill))
    gone.remove(nearest)
    return nearest
