"""A robot that keeps any number of balls in play, catching some things and dodging others."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from random import Random
from typing import NamedTuple

from acmgraphics.displays.base import Input
from autograder.breakout.extensions._arcade.balls import Ball
from autograder.breakout.extensions._arcade.fallers import Faller
from autograder.breakout.extensions._arcade.screen import Cast, Screen
from autograder.breakout.extensions._arcade.things import When
from autograder.breakout.robot.habits import Habits
from autograder.checking.game import Game
from autograder.checking.verdict import Moment
from autograder.watch.scene import Scene
from autograder.watch.shapes import Box

# All in milliseconds of the game's own time.
PATIENCE = 6_000  # for a countdown or a message to end
LONGEST_PLAN = 400
LAST_MOMENT = 130  # before a ball lands, nothing else matters
HOLD = 900  # how long a grabbed ball is left on the paddle
MOST_WAITING_FRAMES = 8_000

CLEARANCE = 12  # pixels between the paddle and what it dodges


def never() -> bool:
    return False


@dataclass(frozen=True)
class Tactics:
    catches: tuple[str, ...] = ()  # the sources of the fallers to go for; others are dodged
    shuns: frozenset[str] = frozenset()  # kinds of faller to dodge all the same
    balls: int = 1_000  # how many to keep in play, oldest first
    aims: bool = True  # at bricks, if the game lets the paddle steer
    park: float | None = None  # where to wait, as a share of the window's width


class Landing(NamedTuple):
    ms: float
    x: float
    width: float


class Pilot:
    def __init__(self, game: Game[Scene], habits: Habits, cast: Cast) -> None:
        self.game = game
        self.screen = Screen(cast, game.seen.window)
        self.work = 0  # frames, moves and changes: a measure of cost that no computer alters
        self.holds: list[When] = []  # a ball rested on the paddle until we let it go
        self._habits = habits
        self._random = Random(game.trace.seed)
        self._frames_read = 0
        self._frame_ms = 10.0
        self._aim = (-1, 0.0)  # the paddle hit that it is for, and where on the paddle
        self._read()
        for cue in habits.way_in[:-1]:
            game.wait(cue.wait)
            cue.give(game)
        self._read()

    @property
    def ms(self) -> float:
        return self.screen.now.ms

    @property
    def is_in_play(self) -> bool:
        return not self.game.is_idle and bool(self.screen.balls.flying(self.screen.now))

    def moment(self, when: When | None = None, *marks: Box) -> Moment:
        return Moment(self.game, (when or self.screen.now).frame, marks)

    def click(self) -> None:
        self.game.click()
        self._read()

    def press(self, key: str) -> None:
        self.game.press_key(key, 1)
        self._read()

    def wait(self, ms: float, until: Callable[[], bool] = never) -> None:
        end, last_frame = self.ms + ms, self.screen.now.frame + MOST_WAITING_FRAMES
        while self.ms < end and self.screen.now.frame < last_frame:
            if until() or self.game.is_idle:
                break
            self._advance([], min(end - self.ms, 80))

    def serve(self, until: Callable[[], bool] = never) -> bool:
        """Get a ball moving as a person would, and return whether one is."""

        def is_done() -> bool:
            return self.is_in_play or until()

        self.wait(50 if self._habits.way_in else PATIENCE / 2, is_done)
        for key, patience in (("", 0.2), ("", 0.4), ("", 1), ("space", 0.2), ("enter", 0.2)):
            if is_done():
                break
            self.press(key) if key else self.click()
            self.wait(PATIENCE * patience, is_done)
        return self.is_in_play

    def fly(self, tactics: Tactics, ms: float, until: Callable[[], bool] = never) -> None:
        """Play until the time is up, or no ball is left in play."""
        screen, end = self.screen, self.ms + ms
        last_frame = screen.now.frame + ms + MOST_WAITING_FRAMES  # its pauses may take no time
        while self.ms < end and screen.now.frame < last_frame and not until():
            held = [
                ball
                for ball in screen.balls.live.values()
                if screen.is_held(ball) and (self.game.waiting or not ball.is_flying(screen.now))
            ]
            if held and (self.game.is_idle or self.ms - held[0].moved.ms > HOLD):
                if not self._release(held[0]):
                    return
            elif self.game.is_idle or not (held or self.is_in_play):
                return
            else:
                self._steer(tactics)

    def play(self, tactics: Tactics, ms: float, until: Callable[[], bool] = never) -> bool:
        """Like `fly`, but serving whenever it must. Returns False if the game has ended."""
        end = self.ms + ms
        while self.ms < end and not until():
            if not self.serve(until):
                return until()
            start = self.ms
            self.fly(tactics, end - self.ms, until)
            if self.ms == start and not until():
                return False
        return True

    def _release(self, ball: Ball) -> bool:
        when = self.screen.now
        for release in (self.click, lambda: self.press("space")):
            release()
            self.wait(60, lambda: ball.moved > when)
            if ball.moved > when:
                self.holds.append(when)
                return True
        return False

    def _steer(self, tactics: Tactics) -> None:
        screen = self.screen
        balls = screen.balls.flying(screen.now)
        self._frame_ms = max((ball.step_ms for ball in balls), default=self._frame_ms)
        falling = [(ball, self._landing(ball)) for ball in balls if ball.dy > 0]
        kept = [landing for ball, landing in falling if ball in balls[: tactics.balls]]
        wanted: list[Landing] = []
        unwanted = [landing for _, landing in falling if landing not in kept]
        for faller in screen.fallers.live.values():
            if faller.dy > 0 and faller.thing.y < screen.paddle_bottom:
                is_wanted = faller.source in tactics.catches and faller.kind not in tactics.shuns
                (wanted if is_wanted else unwanted).append(self._landing(faller))
        # A rising ball may be sent back at any moment.
        returns = [self._ms_to_paddle(ball) for ball in balls if ball.dy < 0]
        soonest = min([landing.ms for landing in kept + wanted + unwanted] + returns, default=inf)
        plan = max(0, min(0.6 * soonest, LONGEST_PLAN))
        if returns and min(returns) == soonest and not (kept or wanted or unwanted):
            plan = max(plan, 4 * self._frame_ms)
        x = self._place(tactics, min(kept, default=None), wanted, unwanted, plan)
        paddle, habits = screen.paddle, self._habits
        is_there = paddle is not None and abs(paddle.centre_x - x) < 1.5
        moves = [] if is_there else [self.game.motion_to(habits.mouse_for(x), habits.mouse_y)]
        self._advance(moves, plan)

    def _place(
        self,
        tactics: Tactics,
        ball: Landing | None,
        wanted: list[Landing],
        unwanted: list[Landing],
        plan: float,
    ) -> float:
        paddle, window = self.screen.paddle, self.screen.window
        half = min(paddle.width, window.width - 4) / 2 if paddle else 30
        low, high = half + 1, window.right - half - 1
        x = paddle.centre_x if paddle else window.centre_x
        is_urgent = ball is not None and ball.ms < plan + LAST_MOMENT
        prize = min(wanted, default=None)
        if prize and (ball is None or prize.ms < ball.ms - 3 * self._frame_ms):
            x = prize.x
        elif tactics.park is not None and not is_urgent:
            x = tactics.park * window.width
        elif ball is not None:
            x = ball.x - self._aim_from(ball.x, tactics) * 2 * half
        x = max(low, min(x, high))
        threats = [threat for threat in unwanted if threat.ms < plan + LAST_MOMENT]
        if not threats:
            return x

        def danger(place: float) -> tuple[bool, int, float]:
            misses = is_urgent and ball is not None and abs(place - ball.x) > max(2, half - 3)
            hits = sum(abs(place - t.x) < half + t.width / 2 + CLEARANCE for t in threats)
            return misses, hits, abs(place - x)

        return min([x, high, *range(round(low), round(high), 6)], key=danger)

    def _aim_from(self, x: float, tactics: Tactics) -> float:
        """Where on the paddle to take the next ball, from -0.5 at its left end to 0.5."""
        screen, hits = self.screen, len(self.screen.paddle_hits)
        if self._aim[0] != hits:
            aim = self._random.uniform(-0.3, 0.3)
            boxes = [b.box for b in screen.bricks.standing.values() if b.color != "white"]
            if ufo := screen.ufo.box:
                boxes = [ufo]
            if tactics.aims and boxes and self._random.random() < 0.7:
                target = self._random.choice(boxes)
                slope = (target.centre_x - x) / max(50, screen.paddle_top - target.bottom)
                aim = max(-0.36, min(0.55 * slope + aim / 8, 0.36))
            self._aim = hits, aim
        return self._aim[1]

    def _ms_to_paddle(self, flier: Ball | Faller) -> float:
        height = self.screen.paddle_top - flier.thing.box.bottom
        return max(0, height) / max(abs(flier.dy), 1e-3) * flier.step_ms

    def _landing(self, flier: Ball | Faller) -> Landing:
        box, ms = flier.thing.box, self._ms_to_paddle(flier)
        span = max(1, self.screen.window.width - box.width)
        folded = (box.left + flier.dx * ms / flier.step_ms) % (2 * span)
        return Landing(ms, min(folded, 2 * span - folded) + box.width / 2, box.width)

    def _advance(self, inputs: list[Input], ms: float) -> None:
        self.game.send(inputs, max(1, min(int(ms / self._frame_ms), LONGEST_PLAN)))
        self._read()

    def _read(self) -> None:
        frames = self.game.trace.frames
        for frame in frames[self._frames_read :]:
            self.screen.see(frame)
            self.work += frame.repeats * (1 + len(frame.moves)) + 4 * len(frame.changes)
        self._frames_read = len(frames)
