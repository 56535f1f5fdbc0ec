"""A robot that plays with the mouse alone, knowing only what is on the screen."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from math import ceil
from random import Random
from typing import NamedTuple

from autograder.breakout.robot.aim import Landing, far_from, predict_landing, steps_to_spare
from autograder.breakout.robot.habits import Habits
from autograder.checking.game import Game
from autograder.watch.flight import Flight

# A program may count down before it serves. We wait this long, in its own time, before clicking.
PATIENCE_MS = 6_000
PATIENCE_FRAMES = 200
MOST_PATIENCE_FRAMES = 8_000
BRIEF_PATIENCE_FRAMES = 3  # once we know that a click is wanted

CLOSE_STEPS = 12  # from the paddle, the last aim is taken
LONGEST_PLAN = 400  # frames
ESCAPE_DISTANCE = 150  # beyond a wall, the ball is not coming back
LONGEST_TRIP = 40  # window heights travelled without reaching the paddle
SWEEP_STEP = 4  # pixels


class Outcome(Enum):
    """How a trip of the ball ended."""

    RETURNED = auto()  # it came down, and is rising again
    LOST = auto()
    STOPPED = auto()  # it halted, vanished or jumped while still in play
    ESCAPED = auto()  # through a wall or the ceiling
    TRAPPED = auto()  # it keeps moving, and never comes down
    INTERRUPTED = auto()  # by the caller's `until`


class Serve(NamedTuple):
    flight: Flight
    frame: int
    prompts: int  # the clicks and keys that it took


def never() -> bool:
    return False


class Player:
    def __init__(self, game: Game, habits: Habits) -> None:
        self.game = game
        self.seen = game.seen
        self.habits = habits
        game.drags = habits.drags
        if habits.false_starts:
            self.seen.ball.serving_area = self.seen.window
        self.serves: list[Serve] = []
        self.careful = False  # set by a miss that was not meant
        self._random = Random(game.trace.seed)
        self._wanted: float | None = None  # where the paddle's centre was last sent

    @property
    def flight(self) -> Flight:
        """The latest flight. There is one once `serve` has succeeded."""
        return self.serves[-1].flight

    def serve(self, *, expect_click: bool = False, insist: bool = True, wary: bool = False) -> bool:
        """Get a ball moving, by waiting and then by clicking. Returns whether one is.

        `wary` is for when no ball is due: it also feels for one that cannot be seen.
        """
        is_first = not self.serves
        if is_first and self.habits.title_screen:
            self.game.advance(BRIEF_PATIENCE_FRAMES)
            self.game.click()
        start = self.seen.frame
        eager = expect_click or (is_first and self.habits.click_to_begin)
        for prompts, _ in enumerate(self._prompts(insist, wary)):
            if flight := self._await_motion(start, brief=eager and not prompts):
                self.serves.append(Serve(flight, self.seen.frame, prompts))
                self._wanted = None
                return True
            if self.game.is_over:
                break
        return False

    def catch(self, until: Callable[[], bool] = never, *, aim: float | None = None) -> Outcome:
        """Follow the ball to the paddle and try to return it.

        `aim` is where on the paddle, from -0.5 at its left end to 0.5 at its right.
        """
        if aim is None:
            aim = self._random.uniform(-1, 1) * (0.1 if self.careful else 0.28)
        outcome = self._trip(lambda x: x - aim * self._paddle_width(), until)
        self.careful = self.careful or outcome is Outcome.LOST
        return outcome

    def miss(self, until: Callable[[], bool] = never) -> Outcome:
        """Keep the paddle out of the ball's way for one trip."""
        return self._trip(lambda x: far_from(x, self.seen), until)

    def catch_late(self, depth: float) -> Outcome:
        """Let the ball sink this far past the paddle's top, then slide the paddle into it."""
        flight = self.flight

        def is_deep() -> bool:
            landing = predict_landing(flight, self.seen, self.seen.paddle_line + depth)
            return landing.steps <= 1

        outcome = self._trip(lambda x: far_from(x, self.seen), is_deep, creep=True)
        if outcome is not Outcome.INTERRUPTED:
            return outcome
        x = flight.xs[-1] + flight.velocity_at(flight.steps)[0] * 4
        return self._trip(lambda _: x, never)

    def rally(self, until: Callable[[], bool] = never, *, trips: int = 1_000) -> Outcome:
        """Keep the ball in play. Gives RETURNED if it is still in play after so many trips."""
        return self._repeat(lambda: self.catch(until), trips)

    def lose_turn(self, *, trips: int = 12) -> Outcome:
        """Gives RETURNED if the ball keeps coming back whatever we do."""
        return self._repeat(self.miss, trips)

    def _repeat(self, trip: Callable[[], Outcome], trips: int) -> Outcome:
        for _ in range(trips):
            if (outcome := trip()) is not Outcome.RETURNED:
                return outcome
        return Outcome.RETURNED

    def _prompts(self, insist: bool, wary: bool) -> Iterator[None]:
        """Does each thing that a person would try, in turn, starting with nothing."""
        yield None
        for click in range(3 if insist else 2):
            self.game.click()
            if wary and self.serves and not click:
                self._cover_the_floor()
            yield None
        if not insist:
            return
        for key in ("space", "enter"):
            self.game.press_key(key)
            yield None
        if not self.serves:  # there may be a button to press
            shapes = [s for s in self.seen.scenery.values() if s.look.kind in ("text", "oval")]
            for box in [shape.box for shape in shapes[:8]]:
                self.game.move_mouse(box.centre_x, (box.top + box.bottom) / 2)
                self.game.click()
                yield None

    def _cover_the_floor(self) -> None:
        """The click may have served a ball that is not shown. If the paddle meets it, bricks go."""
        game, seen = self.game, self.seen
        reach = self._paddle_width() + 2 * self.flight.radius
        start, places = seen.frame, ceil(seen.window.width / max(reach, 20))
        for frame in range(PATIENCE_FRAMES):
            is_shown = seen.ball.flight is not None and seen.ball.flight.frames[-1] > start
            if game.is_idle or is_shown or self.habits.hands_off or not self.habits.steerable:
                break
            centre = (frame % places + 0.5) * seen.window.width / places
            game.move_mouse(self.habits.mouse_for(centre), self.habits.mouse_y, 1)

    def _await_motion(self, since: int, *, brief: bool) -> Flight | None:
        game, seen = self.game, self.seen
        frame, time, looks = seen.frame, seen.time, 0
        while True:
            flight = seen.ball.flight
            is_moving = flight is not None and flight.steps >= 2 and flight.frames[-2] > since
            if flight is not None and is_moving and flight.box_at(-1).top < seen.window.bottom:
                return flight
            waited = seen.frame - frame
            is_stirring = flight is not None and flight.steps == 1 and waited < PATIENCE_FRAMES
            if game.is_idle or waited >= MOST_PATIENCE_FRAMES:
                return None
            if brief and waited >= BRIEF_PATIENCE_FRAMES and not is_stirring:
                return None
            if waited >= PATIENCE_FRAMES and seen.time - time >= PATIENCE_MS:
                return None
            looks += 1
            if looks < 12:
                game.advance(BRIEF_PATIENCE_FRAMES if brief else PATIENCE_FRAMES, until_change=True)
            else:  # something else keeps moving, or the wait is long
                game.advance(4)
                game.advance(PATIENCE_FRAMES, until_change=True)

    def _trip(
        self, place: Callable[[float], float], until: Callable[[], bool], *, creep: bool = False
    ) -> Outcome:
        """`place` turns the ball's landing point into the paddle's centre."""
        flight, seen = self.flight, self.seen
        first_step, travelled = flight.steps, 0.0
        while not until():
            if outcome := self._outcome(flight, first_step):
                return outcome
            if travelled > LONGEST_TRIP * seen.window.height:
                return Outcome.TRAPPED
            step = flight.steps
            landing = predict_landing(flight, seen, seen.paddle_line)
            target = None if flight.heading_y < 0 else place(landing.x)
            frames = max(1, int(min(self._steps_unwatched(landing, creep), LONGEST_PLAN)))
            if seen.frame - flight.frames[-1] > 4:
                self.game.advance(PATIENCE_FRAMES, until_change=True)  # the ball is resting
            else:
                self._steer(target, frames)
            travelled += (flight.steps - step) * max(0.5, *flight.speed_near(flight.steps))
        return Outcome.INTERRUPTED

    def _steps_unwatched(self, landing: Landing, creep: bool) -> float:
        """How far the ball may go before we need to look again. Every look costs time."""
        flight, seen = self.flight, self.seen
        if flight.is_gathering_speed:
            return min(landing.steps / 2, CLOSE_STEPS)
        is_bold = self.habits.is_prompt and not self.careful
        if flight.heading_y < 0:
            spare = steps_to_spare(flight, seen, seen.paddle_line, careful=self.careful)
            if flight.box_at(-1).bottom >= seen.paddle_line - 1:
                return min(CLOSE_STEPS, spare * 0.5)  # to see it leave the paddle
            return spare * (0.8 if is_bold and not creep else 0.5)
        if flight.bounces and flight.steps - flight.bounces[-1].step <= 1:
            return 1 if creep else 2  # the move that holds a bounce may be a short one
        if creep and landing.steps < CLOSE_STEPS:
            return landing.steps - 2
        if landing.steps < -2:
            return min(CLOSE_STEPS, 3 - landing.steps)
        if landing.steps > CLOSE_STEPS or landing.via_wall or self.careful:
            is_in_the_open = flight.ys[-1] > seen.wall.bottom
            return landing.steps * (0.9 if is_bold else 0.8 if is_in_the_open else 0.6)
        return max(landing.steps, 0) + 3

    def _outcome(self, flight: Flight, first_step: int) -> Outcome | None:
        seen, ball = self.seen, flight.box_at(-1)
        if ball.top > seen.window.bottom + 2 * flight.speed_near(flight.steps)[1]:
            return Outcome.LOST
        if ball.gap_to(seen.window) > ESCAPE_DISTANCE:
            return Outcome.ESCAPED
        rested = seen.frame - flight.frames[-1]
        has_halted = rested >= MOST_PATIENCE_FRAMES or (
            rested >= PATIENCE_FRAMES and seen.time - flight.times[-1] >= PATIENCE_MS
        )
        if flight.ended or self.game.is_idle or has_halted:
            return Outcome.LOST if seen.was_lost(flight) else Outcome.STOPPED
        if flight.heading_y < 0 and ball.bottom < seen.paddle_line - 1:
            for bounce in reversed(flight.bounces):
                if bounce.step < first_step:
                    break
                is_low = flight.ys[bounce.step] > (seen.wall.bottom + 3 * seen.paddle_line) / 4
                if bounce.axis == "y" and bounce.heading < 0 and is_low:
                    return Outcome.RETURNED
        return None

    def _steer(self, centre: float | None, frames: int) -> None:
        game, habits, paddle = self.game, self.habits, self.seen.paddle.box
        if centre is None or habits.hands_off or not habits.steerable:
            game.advance(frames)
            return
        # Some programs ignore a mouse that would push the paddle through a wall.
        margin = self._paddle_width() / 2 + 1
        centre = max(margin, min(centre, self.seen.window.right - margin))
        x, wanted, self._wanted = habits.mouse_for(centre), self._wanted, centre
        if paddle is not None and abs(paddle.centre_x - centre) < 1.5:
            game.advance(frames)
        elif (
            paddle and wanted is not None and abs(paddle.centre_x - wanted) > 3 and not habits.stops
        ):
            # The last move was not obeyed, so glide there as a hand would.
            start = habits.mouse_for(paddle.centre_x)
            count = max(1, min(200, ceil(abs(x - start) / SWEEP_STEP)))
            path = [start + (x - start) * (index + 1) / count for index in range(count)]
            game.send([game.motion_to(point, habits.mouse_y) for point in path], frames)
        else:
            game.move_mouse(x, habits.mouse_y, frames)

    def _paddle_width(self) -> float:
        paddle = self.seen.paddle.box
        return paddle.width if paddle else 0
