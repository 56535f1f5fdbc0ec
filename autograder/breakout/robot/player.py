"""A robot that plays with the mouse alone, knowing only what is on the screen."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise
from math import ceil
from random import Random

from autograder.breakout.events.balls import BLINK_FRAMES
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.breakout.robot.aim import Forecast, far_from, forecast, steps_to_spare
from autograder.breakout.robot.habits import Habits
from autograder.breakout.robot.server import Server, wait_patiently
from autograder.checking.game import Game, never

CLOSE_STEPS = 12  # from the paddle, the last aim is taken
LONGEST_PLAN = 400  # steps
ESCAPE_DISTANCE = 100  # beyond a wall, the ball is not coming back
LONGEST_TRIP = 40  # window heights travelled without reaching the paddle
LONGEST_QUIVER = 400  # steps
SWEEP_STEP = 4  # pixels
RECENT_BOUNCES = 12
ON_THE_END = 3.5  # pixels from the paddle's end


class Outcome(Enum):
    """How a trip of the ball ended."""

    RETURNED = auto()  # it came down, and is rising again
    LOST = auto()
    STOPPED = auto()  # it halted, vanished or jumped while still in play
    ESCAPED = auto()  # through a wall or the ceiling
    TRAPPED = auto()  # it keeps moving, and never comes down
    INTERRUPTED = auto()  # by the caller's `until`


class Player(Server):
    def __init__(self, game: Game[Story], habits: Habits) -> None:
        super().__init__(game, habits)
        self.careful = False  # set by a miss that was not meant
        self._random = Random(game.trace.seed)
        self._wanted: tuple[Flight, float] | None = None  # where the paddle's centre was last sent
        self._heir: tuple[Flight, Flight] | None = None  # a serve, and the ball that outlived it

    @property
    def flight(self) -> Flight:
        """The ball that it is following. There is one once `serve` has succeeded."""
        served = self.serves[-1].flight
        return self._heir[1] if self._heir and self._heir[0] is served else served

    def enter(self) -> None:
        super().enter()
        self.game.drags = self.habits.drags

    def catch(self, until: Callable[[], bool] = never, *, aim: float | None = None) -> Outcome:
        """Follow the ball to the paddle and try to return it.

        `aim` is where on the paddle, from -0.5 at its left end to 0.5 at its right.
        """
        if aim is None:
            aim = self._random.uniform(-1, 1) * (0.1 if self.careful else 0.28)
        outcome = self._trip(lambda x: x - aim * self.paddle_width, until)
        self.careful = self.careful or outcome is Outcome.LOST
        return outcome

    def miss(self, until: Callable[[], bool] = never) -> Outcome:
        """Keep the paddle out of the ball's way for one trip."""
        return self._trip(lambda x: far_from(x, self.seen), until)

    def catch_on_end(self, end: int) -> Outcome:
        """Meet the ball with the very end of the paddle: -1 is the left and 1 the right."""
        offset = end * (self.paddle_width / 2 - ON_THE_END)
        outcome = self._trip(lambda x: x - offset, lambda: self._steps_to(0) <= 4, creep=True)
        return self._keep_level(offset, 8) if outcome is Outcome.INTERRUPTED else outcome

    def catch_late(self, depth: float, end: int = 0) -> Outcome:
        """Let the ball sink this far past the paddle's top, then slide the paddle into it.

        Given an end, the paddle goes only just far enough to touch the ball with that end.
        """
        outcome = self._trip(
            lambda x: far_from(x, self.seen), lambda: self._steps_to(depth) <= 1, creep=True
        )
        if outcome is not Outcome.INTERRUPTED:
            return outcome
        flight = self.flight
        if end:
            return self._keep_level(end * (self.paddle_width / 2 + flight.radius / 4), 8)
        x = flight.xs[-1] + flight.velocity_at(flight.steps)[0] * 4
        return self._trip(lambda _: x, never)

    def rally(self, until: Callable[[], bool] = never, *, trips: int = 1_000) -> Outcome:
        """Keep the ball in play. Gives RETURNED if it is still in play after so many trips."""
        return self._repeat(lambda: self.catch(until), trips)

    def lose_turn(self, *, trips: int = 12) -> Outcome:
        """Gives RETURNED if the ball keeps coming back whatever we do."""
        return self._repeat(self.miss, trips)

    def let_fly(self, steps: int) -> None:
        flight, enough = self.flight, self.flight.steps + steps
        for _ in range(4):  # a step may take several frames
            self.game.advance(_frames_for(flight, enough - flight.steps))

    @property
    def paddle_width(self) -> float:
        paddle = self.seen.paddle.box
        return paddle.width if paddle else 0

    def steer(self, centre: float | None, frames: int) -> None:
        """Send the paddle's centre there, and let so many frames go by."""
        game, habits, paddle = self.game, self.habits, self.seen.paddle.box
        if centre is None or not habits.can_steer:
            game.advance(frames)
            return
        # Some programs ignore a mouse that would push the paddle through a wall.
        margin = self.paddle_width / 2 + 1
        centre = max(margin, min(centre, self.seen.window.right - margin))
        x, wanted, self._wanted = habits.mouse_for(centre), self._wanted, (self.flight, centre)
        is_disobeyed = paddle and wanted and abs(paddle.centre_x - wanted[1]) > 3
        if paddle is not None and abs(paddle.centre_x - centre) < 1:
            game.advance(frames)
        elif paddle and is_disobeyed and wanted and wanted[0] is self.flight and not habits.stops:
            start = habits.mouse_for(paddle.centre_x)  # glide there, as a hand would
            count = max(1, min(200, ceil(abs(x - start) / SWEEP_STEP)))
            path = [start + (x - start) * (index + 1) / count for index in range(count)]
            game.send([game.motion_to(point, habits.mouse_y) for point in path], frames)
        else:
            game.move_mouse(x, habits.mouse_y, frames)

    def _repeat(self, trip: Callable[[], Outcome], trips: int) -> Outcome:
        for _ in range(trips):
            if (outcome := trip()) is not Outcome.RETURNED:
                return outcome
        return Outcome.RETURNED

    def _steps_to(self, depth: float) -> float:
        return forecast(self.flight, self.seen, self.seen.paddle_line + depth).steps

    def _keep_level(self, offset: float, steps: int) -> Outcome:
        """Move the paddle along with the ball, so that they keep this far apart."""
        flight, first_step = self.flight, self.flight.steps
        for _ in range(steps):
            x = flight.xs[-1] + flight.velocity_at(flight.steps)[0]
            self._wanted = None
            self.steer(x - offset, _frames_for(flight, 1))
        return self._trip(lambda _: None, never, first_step=first_step)

    def _trip(
        self,
        place: Callable[[float], float | None],
        until: Callable[[], bool],
        *,
        creep: bool = False,
        first_step: int | None = None,
    ) -> Outcome:
        """`place` turns the ball's landing point into the paddle's centre."""
        flight, seen, travelled = self.flight, self.seen, 0.0
        first_step = flight.steps if first_step is None else first_step
        while not until():
            others = [other for other in seen.balls.in_play if other is not flight]
            outcome = self._outcome(flight, first_step)
            others = [other for other in others if seen.frame - other.frames[-1] < 10]
            if outcome in (Outcome.LOST, Outcome.STOPPED) and any(f.is_extra for f in others):
                flight = next(other for other in others if other.is_extra)
                self._heir, first_step = (self.serves[-1].flight, flight), flight.steps
                continue
            if outcome:
                return outcome
            if travelled > LONGEST_TRIP * seen.window.height or _is_pinned(flight, first_step):
                return Outcome.TRAPPED
            step = flight.steps
            plans = [(forecast(f, seen, seen.paddle_line), f) for f in (flight, *others)]
            landing, next_down = min(plans, key=lambda plan: plan[0].steps)
            target = None if next_down.heading_y < 0 else place(landing.x)
            looks = (self._steps_unwatched(*plan, target, creep) for plan in plans)
            steps = min(LONGEST_PLAN, *looks)
            self.steer(target, _frames_for(flight, max(1, int(steps))))
            travelled += (flight.steps - step) * max(0.5, *flight.speed_near(flight.steps)) + 0.1
        return Outcome.INTERRUPTED

    def _steps_unwatched(
        self, landing: Forecast, flight: Flight, target: float | None, creep: bool
    ) -> float:
        """How far the ball may go before we need to look again. Every look costs time."""
        seen = self.seen
        if flight.is_gathering_speed:
            return min(landing.steps / 2, CLOSE_STEPS)
        is_bold = self.habits.is_prompt and not self.careful
        if flight.heading_y < 0:
            spare = steps_to_spare(flight, seen, seen.paddle_line, careful=self.careful)
            if flight.floor_step or flight.ys[-1] + flight.radius >= seen.paddle_line - 1:
                return min(CLOSE_STEPS, spare * 0.5)  # to see it leave the paddle, or the floor
            return spare * (0.8 if is_bold and not creep else 0.5)
        if flight.bounces and flight.steps - flight.bounces[-1].step <= 1:
            return 1 if creep else 2  # the move that holds a bounce may be a short one
        if creep:
            return landing.steps * 0.8 - 3
        if landing.steps < -2:
            return min(CLOSE_STEPS, 3 - landing.steps)
        is_in_the_open = flight.ys[-1] > seen.wall.bottom
        is_far = target is not None and abs(landing.x - target) > 2 * self.paddle_width
        if is_far and is_in_the_open and is_bold and flight.steps > 3:
            return landing.steps + CLOSE_STEPS  # it is meant to miss
        if landing.steps > CLOSE_STEPS or landing.via_wall or self.careful:
            return landing.steps * (0.9 if is_bold else 0.8 if is_in_the_open else 0.6)
        return max(landing.steps, 0) + 3

    def _outcome(self, flight: Flight, first_step: int) -> Outcome | None:
        seen, game = self.seen, self.game
        last = flight.frames[-1]
        if flight.ended and not seen.was_lost(flight) and seen.wall.standing:
            while flight.ended and not game.is_idle and seen.frame < last + BLINK_FRAMES:
                if seen.balls.is_stirring or seen.flights[-1] is not flight:
                    break
                game.advance(2)  # it may only be blinking
        elif not flight.ended and seen.frame - last > 4 + _frames_for(flight, 1):
            wait_patiently(game, lambda: flight.frames[-1] > last or flight.ended)
            if flight.frames[-1] == last:
                return Outcome.LOST if seen.was_lost(flight) else Outcome.STOPPED
        ball = flight.box_at(-1)
        if ball.top > seen.window.bottom + 2 * flight.speed_near(flight.steps)[1]:
            return Outcome.LOST
        if ball.gap_to(seen.window) > ESCAPE_DISTANCE:
            return Outcome.ESCAPED
        if flight.ended or game.is_idle:
            return Outcome.LOST if seen.was_lost(flight) else Outcome.STOPPED
        if flight.floor_step is None and ball.bottom < seen.paddle_line - 1:
            low = (seen.wall.bottom + 3 * seen.paddle_line) / 4
            for bounce in reversed(flight.bounces[-RECENT_BOUNCES:]):
                if bounce.step < first_step:
                    break
                if bounce.axis == "y" and bounce.heading < 0 and flight.ys[bounce.step] > low:
                    has_left = flight.heading_y < 0 or bounce.step < flight.steps - CLOSE_STEPS
                    return Outcome.RETURNED if has_left else None
        return None


def _is_pinned(flight: Flight, first_step: int) -> bool:
    """Whether it has long quivered at one height."""
    if flight.steps - first_step < LONGEST_QUIVER:
        return False
    heights, step = flight.ys[-LONGEST_QUIVER:], flight.speed_near(flight.steps)[1]
    return max(heights) - min(heights) <= 2 * step


def _frames_for(flight: Flight, steps: int) -> int:
    """Some programs pause more than once for each step."""
    recent = flight.frames[-6:]
    return steps * min((b - a for a, b in pairwise(recent)), default=1)
