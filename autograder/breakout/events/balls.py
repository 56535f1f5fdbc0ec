"""Tells a ball's flights from its flourishes.

A ball may drop into place, bob while it waits, or float away when it is lost. So a journey counts
as play only once it has shown itself to be: it is served from the centre, or it meets something,
or it comes down toward the paddle.
"""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING

from autograder.breakout.events.flight import Flight, Removal
from autograder.breakout.events.wall import Brick
from autograder.watch.paths import STILL, own_motion
from autograder.watch.shapes import Box, box_round
from autograder.watch.tracks import Move, Track

if TYPE_CHECKING:
    from autograder.breakout.events.story import Story

SHORTEST_JUMP = 55.0  # a longer move is the ball being put somewhere, unless it is that fast
NEAR_CENTRE = 45.0  # pixels
SERVE_LENGTH = 30.0  # pixels
SHORTEST_REST = 150  # milliseconds
TOUCH = 12.0  # pixels, beyond one move
FAR_OUTSIDE = 150  # pixels beyond the window: it is not coming back
LOW = 0.72  # of the way down to the paddle
BLINK_FRAMES = 40
HEALING = 0.05  # pixels a step, by which a misread shake is put right


class Journey:
    """What is needed to follow one ball, beside its flight."""

    def __init__(self, flight: Flight, fidgets: bool) -> None:
        self.flight = flight
        self.fidgets = fidgets  # it has been going to and fro on the spot
        self.owed_x = 0.0  # some programs show the move across before the move down
        self.offset: tuple[float, float] | None = None  # set once a move has had to be corrected


class Balls:
    """Follows the tracks that have the role of a ball."""

    def __init__(self, story: Story) -> None:
        self.flights: list[Flight] = []
        self.journeys: dict[Track, Journey] = {}  # by each ball's first part
        self._followers: set[Track] = set()  # its other parts
        self._vanished: Flight | None = None
        self._story = story

    @property
    def in_play(self) -> list[Flight]:
        line, flights = self._story.paddle_line, (each.flight for each in self.journeys.values())
        return [f for f in flights if f.is_play and f.ys[-1] - f.radius < line]

    @property
    def is_stirring(self) -> bool:
        """Whether a ball has begun a journey that may turn out to be play."""
        return any(
            not (each.flight.is_play or each.fidgets)
            and self._story.frame - each.flight.frames[-1] < 5
            for each in self.journeys.values()
        )

    def touch(self, box: Box) -> bool:
        return any(_touches(each.flight, box) for each in self.journeys.values())

    def see(self, moves: list[Move], jolt: tuple[float, float], count: int, ms: float) -> None:
        for move in moves:
            if move.track in self._followers:
                continue
            journey = self.journeys.get(move.track)
            dx, dy = move.dx, move.dy
            if move.widening or move.heightening or jolt != (0, 0):
                dx, dy = self._own_motion(move, jolt, journey.flight if journey else None)
            if journey is None:
                if abs(dy) < STILL or max(abs(dx), abs(dy)) > SHORTEST_JUMP:
                    continue  # it is being carried on the paddle, or put in its place
                journey = self._begin(move, moves, dx * count, dy * count, count)
            if (dx, dy) != (move.dx, move.dy) and journey.offset is None:
                start, ball = journey.flight.box_at(-1), move.track
                journey.offset = start.left - (ball.x - move.dx), start.top - (ball.y - move.dy)
            self._step(journey, dx, dy, count, ms)

    def see_breaks(self, bricks: list[Brick]) -> None:
        """Put each brick down to the nearest ball."""
        flights = [each.flight for each in self.journeys.values()]
        for brick in bricks:
            able = [f for f in flights if f.is_play or _touches(f, brick.box)] or self.flights[-1:]
            if flight := min(able, key=lambda f: f.box_at(-1).gap_to(brick.box), default=None):
                flight.removals.append(Removal(flight.steps, self._story.frame, brick.box, brick))
                flight.floor_step = None
                if not flight.is_play:
                    self._admit(flight)

    def lose_sight(self, track: Track) -> None:
        if journey := self.journeys.get(track):
            self._end(journey.flight)
            self._vanished = journey.flight

    def find_again(self, track: Track) -> None:
        """A ball that only blinked, or was swapped for a new one, flies on."""
        flight, story = self._vanished, self._story
        if not (flight and flight.is_play and story.wall.standing) or track in self.journeys:
            return
        gap, box = story.frame - flight.frames[-1], track.box
        dx, dy = box.centre_x - flight.xs[-1], box.centre_y - flight.ys[-1]
        speed = max(*flight.speed_near(flight.steps), 0.1)
        is_in_reach = gap <= BLINK_FRAMES and max(abs(dx), abs(dy)) <= (gap + 1) * speed
        is_served = dist((box.centre_x, box.centre_y), self._centre) < 2
        if is_in_reach and not is_served and not story.was_lost(flight):
            flight.ended, flight.ball, flight.parts[0], self._vanished = False, track, track, None
            self.journeys[track] = Journey(flight, False)
            self._followers.update(flight.parts[1:])
            if abs(dy) > STILL:
                count = max(1, min(gap, round(max(abs(dx), abs(dy)) / speed)))
                ms = (story.time - flight.times[-1]) / count
                flight.extend(dx / count, dy / count, count, story.frame, story.time, ms)
                # A brick that went in this frame was noted before the ball was seen to get here.
                flight.removals = [
                    each._replace(step=flight.steps) if each.frame == story.frame else each
                    for each in flight.removals
                ]

    @property
    def _centre(self) -> tuple[float, float]:
        return self._story.window.centre_x, self._story.window.centre_y

    def _own_motion(
        self, move: Move, jolt: tuple[float, float], flight: Flight | None
    ) -> tuple[float, float]:
        if flight is not None and flight.steps:
            return own_motion(move, jolt, flight.speed_near(flight.steps))
        # With no speed to go by, take it to be shaken if the paddle is.
        story, paddle = self._story, self._story.paddle.shape
        if paddle and paddle.changed_at == story.frame and dist(paddle.last_move, jolt) < 1e-3:
            move = move._replace(dx=move.dx - jolt[0], dy=move.dy - jolt[1])
        return own_motion(move, (0, 0), (0, 0))

    def _begin(self, move: Move, moves: list[Move], dx: float, dy: float, count: int) -> Journey:
        """Shapes that set off together, touching one another, are one ball."""
        parts, box = [move.track], move.track.box
        alongside = [
            other.track
            for other in moves
            if other is not move and other.track not in self.journeys
            if abs(other.dx - move.dx) + abs(other.dy - move.dy) < 1e-6
        ]
        while joining := [part for part in alongside if part.box.gap_to(box) < 1]:
            alongside = [part for part in alongside if part not in joining]
            parts += joining
            box = box_round(part.box for part in parts)
        self._followers.update(parts[1:])
        self._story.bricks.settle(rested_for=1)
        return self._set_off(parts, box.moved(-dx, -dy), count, fidgets=False)

    def _set_off(self, parts: list[Track], start: Box, count: int, *, fidgets: bool) -> Journey:
        frame = self._story.frame - count
        flight = Flight(parts, start, frame, self._story.time_at(frame))
        flight.is_from_centre = dist((flight.xs[0], flight.ys[0]), self._centre) <= NEAR_CENTRE
        journey = self.journeys[flight.ball] = Journey(flight, fidgets)
        return journey

    def _step(self, journey: Journey, dx: float, dy: float, count: int, ms: float) -> None:
        flight, story = journey.flight, self._story
        if max(abs(dx), abs(dy)) > SHORTEST_JUMP and max(abs(dx), abs(dy)) > 2.5 * max(
            flight.speed_near(flight.steps)
        ):
            self._end(flight)
            return
        if abs(dy) < STILL:
            journey.owed_x += dx * count
            flight.drift += abs(dx) * count
            return
        if not flight.is_play and flight.steps:
            journey = self._reconsider(journey, dx, dy, count, ms)
            flight = journey.flight
        if flight.is_play and dy < 0 < flight.heading_y and self._is_past_paddle(flight):
            flight.floor_step = flight.floor_step or flight.steps
        if journey.offset is not None:
            dx, dy = _healed(journey, dx, dy, count)
        if journey.owed_x:
            frame, time = story.frame - count + 1, story.time - ms * (count - 1)
            flight.extend(dx + journey.owed_x, dy, 1, frame, time, ms)
            journey.owed_x, flight.drift, count = 0, 0, count - 1
        if count:
            flight.extend(dx, dy, count, story.frame, story.time, ms)

        if not flight.is_play and self._looks_like_play(flight):
            self._admit(flight)
        if flight.floor_step is not None:
            self._judge_floor(flight, flight.floor_step)
        elif not -FAR_OUTSIDE < flight.ys[-1] < story.window.bottom + FAR_OUTSIDE:
            self._end(flight)

    def _reconsider(self, journey: Journey, dx: float, dy: float, count: int, ms: float) -> Journey:
        """Begin afresh if this move shows that what came before it was a flourish."""
        flight, story = journey.flight, self._story
        old_dx, old_dy = flight.velocity_at(flight.steps)
        has_veered = dist((dx, dy), (old_dx, old_dy)) > 1
        has_turned = dx * flight.heading_x < 0 or dy * flight.heading_y < 0
        if has_turned and self._has_met_something(flight):
            self._admit(flight)
            return journey
        gap = story.time - ms * (count - 1) - flight.times[-1]
        is_slower = gap > 4 * (flight.times[-1] - flight.times[-2]) and flight.steps > 1
        has_rested = gap > SHORTEST_REST and (is_slower or (has_veered and not has_turned))
        has_arrived = has_veered and dist((flight.xs[-1], flight.ys[-1]), self._centre) < 1.5
        is_mirrored = bool(dx) and _is_mirrored((old_dx, old_dy), (dx, dy))
        # A faulty ball may turn at every step too, but it keeps on across the window.
        is_jitter = journey.fidgets or (
            dx * old_dx < 0 and bool(flight.bounces_near(flight.steps, 3))
        )
        is_fidget = has_turned and (is_jitter or not is_mirrored)
        if not (has_rested or has_arrived or is_fidget):
            return journey
        start = flight.box_at(-1).moved(journey.owed_x, 0)
        return self._set_off(flight.parts, start, count, fidgets=is_fidget and not has_rested)

    def _looks_like_play(self, flight: Flight) -> bool:
        story, y = self._story, flight.ys[-1]
        if flight.steps < 2 or flight.distance(0, -1) < SERVE_LENGTH:
            return False
        is_slanted = abs(flight.xs[-1] - flight.xs[0]) > 0.1 * abs(y - flight.ys[0])
        if flight.is_from_centre and (
            (is_slanted and (y > flight.ys[0] or bool(flight.bounces)))
            or flight.box_at(-1).gap_to(story.window) > 0
        ):
            return True
        if story.is_erratic and is_slanted and flight.ys[0] < story.paddle_line:
            return True
        low = story.paddle_line * (LOW if flight.ys[0] < LOW * story.paddle_line else 1)
        is_coming_down = flight.heading_y > 0 and min(flight.ys) + SERVE_LENGTH / 2 < low < y
        is_oddity = not is_slanted and not flight.is_from_centre and bool(self.flights)
        return is_coming_down and not is_oddity

    def _has_met_something(self, flight: Flight) -> bool:
        """Whether a wall, a brick or the paddle accounts for a turn here."""
        story, ball = self._story, flight.box_at(-1)
        if flight.distance(0, -1) < SERVE_LENGTH:
            return False
        if any(_touches(flight, brick.box) for brick in story.wall.standing.values()):
            return True
        if min(flight.ys) > LOW * story.paddle_line:
            return False  # a dead ball may do as it likes down there
        edge = min(ball.left, ball.top, story.window.right - ball.right)
        paddle = story.paddle.box
        return abs(edge) < TOUCH or (paddle is not None and _touches(flight, paddle))

    def _is_past_paddle(self, flight: Flight) -> bool:
        paddle = self._story.paddle.box or self._story.paddle.last_box
        is_low = flight.ys[-1] + flight.radius > self._story.paddle_line
        return is_low and not (paddle and flight.is_touching(flight.steps, paddle, TOUCH))

    def _judge_floor(self, flight: Flight, step: int) -> None:
        """A ball that turns at the floor is lost, unless it really bounces back into play."""
        if flight.steps < step + 4:
            return
        if not _is_mirrored(flight.speed_near(step - 1), flight.velocity_at(step + 4)):
            self._end(flight)
        elif min(flight.ys[step:]) < 0.55 * self._story.window.bottom:
            flight.floor_step = None

    def _admit(self, flight: Flight) -> None:
        story, began = self._story, flight.frames[0]
        flight.is_extra = any(
            other.frames[-1] > began + 1 and other.ys[other.step_at(began)] < story.paddle_line
            for other in self.flights[-20:]
            if not (other.ended and other.frames[-1] <= began)
        )
        story.bricks.begin_play()
        flight.is_play = True
        self.flights.append(flight)

    def _end(self, flight: Flight) -> None:
        if flight.floor_step is not None:
            flight.cut(flight.floor_step)
            flight.floor_step = None
        flight.ended = True
        del self.journeys[flight.ball]
        self._followers.difference_update(flight.parts)
        if flight.is_play:
            self._story.bricks.last_loss = self._story.frame


def _touches(flight: Flight, box: Box) -> bool:
    x, y, reach = flight.xs[-1], flight.ys[-1], flight.radius + 2 * SHORTEST_JUMP
    is_about = box.left - reach < x < box.right + reach and box.top - reach < y < box.bottom + reach
    return is_about and flight.is_touching(flight.steps, box, 3)


def _is_mirrored(before: tuple[float, float], after: tuple[float, float]) -> bool:
    def is_alike(old: float, new: float) -> bool:
        is_rounded = old == round(old) and new == round(new) and bool(new)
        return abs(abs(old) - abs(new)) <= 0.15 * abs(old) + is_rounded

    return all(map(is_alike, before, after))


def _healed(journey: Journey, dx: float, dy: float, count: int) -> tuple[float, float]:
    assert journey.offset is not None
    flight, box = journey.flight, journey.flight.box_at(-1)
    errors = (
        (flight.ball.x + journey.offset[0] - box.left - journey.owed_x) / count - dx,
        (flight.ball.y + journey.offset[1] - box.top) / count - dy,
    )
    across, down = (
        max(-HEALING, min(error, HEALING)) if abs(move) > 2 * HEALING else 0
        for error, move in zip(errors, (dx, dy), strict=True)
    )
    return dx + across, dy + down
