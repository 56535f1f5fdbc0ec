"""A player who keeps any number of balls in play, catching some things and dodging others."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from autograder.breakout.extensions._arcade.measures import USUAL_STEP_MS, When, step_ms
from autograder.breakout.extensions._arcade.story import ArcadeStory
from autograder.breakout.robot.aim import forecast, steps_to_spare
from autograder.breakout.robot.cues import CLICK, SPACE, Cue, Option
from autograder.breakout.robot.habits import Habits
from autograder.breakout.robot.player import LONGEST_PLAN, Player
from autograder.checking.game import MOST_WAITING_FRAMES, Game, never
from autograder.checking.verdict import Moment
from autograder.watch.paths import Path
from autograder.watch.shapes import Box

# All in milliseconds of the game's own time.
LONGEST_UNWATCHED = 400
LAST_MOMENT = 130  # before a ball lands, nothing else matters
HOLD = 900  # how long a grabbed ball is left on the paddle
RELEASE = 60  # for it to set off again

CLEARANCE = 12  # pixels between the paddle and what it dodges
MOST_FALSE_STARTS = 3
ONWARD = re.compile(r"(?i)\b(next|continue|ready|launch|serve|go|ok)\b")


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


class Pilot(Player):
    seen: ArcadeStory

    def __init__(self, game: Game[ArcadeStory], habits: Habits, lives: float) -> None:
        super().__init__(game, habits)
        self.holds: list[When] = []  # a ball rested on the paddle until we let it go
        self._lives = lives
        self._step_ms = USUAL_STEP_MS
        self._aim = (-1, 0.0)  # the paddle hit that it is for, and where on the paddle

    @property
    def ms(self) -> float:
        return self.seen.time

    @property
    def is_in_play(self) -> bool:
        return not self.game.is_idle and bool(self.seen.balls.flying)

    def moment(self, when: When | None = None, *marks: Box) -> Moment:
        return Moment(self.game, (when or self.seen.now).frame, marks)

    def resume(self, until: Callable[[], bool] = never) -> bool:
        """Serve, unless a ball is flying already. Returns whether one is."""
        # Any other key of the way in may mean something else by now, as S does.
        usual = [SPACE if cue.keys == SPACE.keys else CLICK for cue in self.habits.way_in[-1:]]
        for _ in range(MOST_FALSE_STARTS):
            if self.serves and (self.is_in_play or until()):
                break
            is_due = len(self.seen.balls.losses) < self._lives
            if not self.serve(hurry=usual if self.serves else (), insist=is_due, until=until):
                break
        return bool(self.serves) and self.is_in_play

    def fly(self, tactics: Tactics, ms: float, until: Callable[[], bool] = never) -> None:
        """Play until the time is up, or no ball is left in play."""
        seen, balls, end = self.seen, self.seen.balls, self.ms + ms
        last_frame = seen.frame + ms + MOST_WAITING_FRAMES  # its pauses may take no time
        while self.serves and self.ms < end and seen.frame < last_frame and not until():
            flying = [] if self.game.is_idle else balls.flying
            held = [f for f in balls.in_play if f not in flying and balls.is_held(f)]
            if held and (self.game.is_idle or self.ms - held[0].times[-1] > HOLD):
                if not self._release(held[0]):
                    return
            elif held or flying:
                self._take_aim(tactics)
            else:
                return

    def play(self, tactics: Tactics, ms: float, until: Callable[[], bool] = never) -> bool:
        """Like `fly`, but serving whenever it must. Returns False if the game has ended."""
        end = self.ms + ms
        while self.ms < end and not until():
            if not self.resume(until):
                return until()
            start = self.ms
            self.fly(tactics, end - self.ms, until)
            if self.ms == start and not until():
                return False
        return True

    def _attempts(self, hurry: Sequence[Cue], insist: bool) -> Iterator[tuple[Cue | None, float]]:
        for cue, wait in super()._attempts(hurry, insist):
            yield cue, wait
            if cue and cue.place:  # a button brings the next level, which must still be served
                yield from ((usual, wait) for usual in hurry)

    def _options(self) -> Iterator[Option]:
        """Once under way, it takes no button or key that might skip a level or begin again."""
        return (each for each in super()._options() if not self.serves or ONWARD.search(each.name))

    def _release(self, ball: Path) -> bool:
        when = self.seen.now
        for cue in (CLICK, SPACE):
            cue.give(self.game)
            if self.game.wait(RELEASE, lambda: ball.frames[-1] > when.frame):
                self.holds.append(when)
                return True
        return False

    def _take_aim(self, tactics: Tactics) -> None:
        seen, balls = self.seen, self.seen.balls.flying
        self._step_ms = max(map(step_ms, balls), default=self._step_ms)
        kept: list[Landing] = []
        wanted: list[Landing] = []
        unwanted: list[Landing] = []
        returns: list[float] = []  # a rising ball may be sent back at any moment
        for number, ball in enumerate(balls):
            if ball.heading_y < 0:
                spare = steps_to_spare(ball, seen, seen.paddle_line, careful=True)
                returns.append(max(0, spare) * step_ms(ball))
            else:
                (kept if number < tactics.balls else unwanted).append(self._landing(ball))
        for faller in seen.fallers.live.values():
            if faller.heading_y > 0 and faller.box.top < seen.paddle_bottom:
                is_wanted = faller.source in tactics.catches and faller.kind not in tactics.shuns
                landing = self._landing(faller, faller.box.height)
                (wanted if is_wanted else unwanted).append(landing)
        soonest = min([landing.ms for landing in kept + wanted + unwanted] + returns, default=inf)
        plan = min(0.6 * soonest, LONGEST_UNWATCHED)
        if returns and not (kept or wanted or unwanted):
            plan = max(plan, 4 * self._step_ms)
        x = self._place(tactics, min(kept, default=None), wanted, unwanted, plan)
        self.steer(x, max(1, min(int(plan / self._step_ms), LONGEST_PLAN)))

    def _place(
        self,
        tactics: Tactics,
        ball: Landing | None,
        wanted: list[Landing],
        unwanted: list[Landing],
        plan: float,
    ) -> float:
        paddle, window = self.seen.paddle.box, self.seen.window
        half = min(paddle.width, window.width - 4) / 2 if paddle else 30
        low, high = half + 1, window.right - half - 1
        x = paddle.centre_x if paddle else window.centre_x
        is_urgent = ball is not None and ball.ms < plan + LAST_MOMENT
        prize = min(wanted, default=None)
        if prize and (ball is None or prize.ms < ball.ms - 3 * self._step_ms):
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
        story, hits = self.seen, len(self.seen.paddle_hits)
        if self._aim[0] != hits:
            aim = self._random.uniform(-0.3, 0.3)
            boxes = [b.box for b in story.bricks.standing.values() if b.color != "white"]
            if ufo := story.ufo.box:
                boxes = [ufo]
            if tactics.aims and boxes and self._random.random() < 0.7:
                target = self._random.choice(boxes)
                slope = (target.centre_x - x) / max(50, story.paddle_line - target.bottom)
                aim = max(-0.36, min(0.55 * slope + aim / 8, 0.36))
            self._aim = hits, aim
        return self._aim[1]

    def _landing(self, path: Path, height: float | None = None) -> Landing:
        """Without a height, the thing is round."""
        line = self.seen.paddle_line + (0 if height is None else path.radius - height / 2)
        steps, x, *_ = forecast(path, self.seen, line)
        return Landing(max(0, steps) * step_ms(path), x, 2 * path.radius)
