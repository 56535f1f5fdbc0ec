"""After thirty seconds, each paddle hit brings the wall down a row."""

from collections.abc import Iterator
from itertools import pairwise

from autograder.breakout.extensions._arcade import relaxed
from autograder.breakout.extensions._arcade.boss_fight import approach, first_approach
from autograder.breakout.extensions._arcade.bricks import Drop, row_pitch
from autograder.breakout.extensions._arcade.games import (
    MINUTE,
    new_pilot,
    skip_level,
    watch_for_new_wall,
)
from autograder.breakout.extensions._arcade.measures import When, last_moved, stride
from autograder.breakout.extensions._arcade.pilot import Pilot, Tactics
from autograder.breakout.extensions._arcade.tally import Tally
from autograder.breakout.extensions.base import Extension
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
    unsure,
)

GRACE_MS, LEEWAY_MS = 30_000, 3_000
ATTEMPTS = 6
CROWDED = 90  # pixels between the wall and the paddle: any less, and hits are hard to count
FEWEST_HITS = 4
GENTLE = Tactics(aims=False)


def falling_wall(playtest: Playtest) -> Verdict:
    tally, is_settled = Tally(), False
    for attempt in range(ATTEMPTS):
        pilot = new_pilot(playtest, "waiting for the wall", 1300 + attempt)
        if not pilot.resume() or not pilot.seen.bricks.standing:
            raise Unreachable("there are no bricks", [pilot.game])
        round_ = _Round(pilot)
        round_.play(tally)
        for verdict in (*round_.early_falls(), tally.fault(), *round_.bad_endings()):
            if verdict is not None:
                return verdict
        if pilot.game.crash:
            raise Unreachable("the wall never arrived", [pilot.game])
        if is_settled := round_.has_arrived() and tally.kept["hit"] >= FEWEST_HITS:
            break
    for verdict in _later_levels(playtest):
        return verdict
    if not is_settled:
        return unsure(
            "The robot could not keep a game going until the wall reached the paddle. A person "
            "should see whether that loses the game.",
            pilot.moment(),
        )
    return passed(
        "After 30 seconds each paddle hit lowered the wall a row, until the game was lost."
    )


class _Round:
    """One level. Its clock may start when the wall is built, or count only time in flight."""

    def __init__(self, pilot: Pilot) -> None:
        self.pilot, self.seen = pilot, pilot.seen
        bricks = list(self.seen.bricks.standing.values())
        self.built = min(brick.born for brick in bricks)
        self.served = self.seen.now
        self.height = bricks[0].box.height
        self.pitch = row_pitch(bricks) or 2 * self.height
        self.has_new_wall = watch_for_new_wall(pilot)
        self.goes_on = True

    @property
    def drops(self) -> list[Drop]:
        return [drop for drop in self.seen.bricks.drops if drop.when > self.served]

    def play(self, tally: Tally) -> None:
        pilot, wall = self.pilot, self.seen.bricks

        def is_done() -> bool:
            is_past = bool(wall.drops) and wall.drops[-1].bottom > self._too_low
            is_fixed = len(self._late_hits()) > 2 * FEWEST_HITS and not self.drops
            return self.has_new_wall() or not wall.standing or is_past or is_fixed

        self.goes_on = pilot.play(GENTLE, 10 * MINUTE, is_done)
        for hit, after in pairwise(self._late_hits()):
            drops = [d for d in self.drops if hit.ms - 60 <= d.when.ms < after.ms - 60]
            earlier = [d.bottom for d in self.drops if d.when.ms < after.ms]
            if self.seen.paddle_line - max(earlier, default=0) < CROWDED:
                break
            distance = sum(drop.distance for drop in drops)
            did = f"came down {count_of(distance, 'pixel')}" if distance else "stayed where it was"
            verdict = failed(
                f"The paddle hit the ball {(hit.ms - self.built.ms) / 1000:.0f} seconds into the "
                f"level, and the wall {did}. It should come down one row: {self.pitch:g} pixels.",
                "How far is it from one row's top to the next? How often does your code move it?"
                if distance
                else "What counts the time? What does a paddle hit do after 30 seconds?",
                pilot.moment(hit),
            )
            is_prompt = bool(drops) and drops[0].when.ms - hit.ms < 300
            tally.note("hit", self.height - 0.5 <= distance <= self.pitch + 1.5, verdict)
            if drops:
                verdict = failed(
                    "The wall came down while the ball was far from the paddle. Only a paddle hit "
                    "should lower it.",
                    "Where in your loop is the wall moved?",
                    pilot.moment(drops[0].when),
                )
                tally.note("cause", is_prompt, verdict)

    def early_falls(self, level: str = "the level") -> Iterator[Verdict]:
        for drop in self.drops:
            if drop.when.ms - self.built.ms < GRACE_MS - LEEWAY_MS:
                yield failed(
                    f"The wall came down {(drop.when.ms - self.built.ms) / 1000:.0f} seconds into "
                    f"{level}. It should stay put for 30.",
                    "When does your clock start, and how much time is one trip round your loop?",
                    self.pilot.moment(drop.when),
                )

    def bad_endings(self) -> Iterator[Verdict]:
        pilot, drops = self.pilot, self.drops
        if not drops or self.has_new_wall() or pilot.game.crash:
            return
        last = drops[-1]
        if last.bottom > self._too_low:
            pilot.fly(GENTLE, 1_000)
            if (pilot.is_in_play or pilot.resume(self.has_new_wall)) and not self.has_new_wall():
                yield self._went_on(last.when)
        elif self._stopped_at(last) and self.seen.paddle_line - last.bottom > CROWDED:
            if last.bottom and not self._whites_have_arrived():
                yield failed(
                    f"The game ended with the wall still "
                    f"{count_of(self.seen.paddle_line - last.bottom, 'pixel')} above the paddle.",
                    "Which bricks does your test look at? Could one of them have been removed?",
                    pilot.moment(last.when),
                )
        elif not self.goes_on:
            # A ball was served, or flew on, after the wall had reached the paddle.
            arrived = next((d for d in drops if d.bottom > self.seen.paddle_bottom), None)
            flown = self.seen.balls.last_move.ms
            if arrived and flown - arrived.when.ms > 2_000:
                yield self._went_on(arrived.when)

    def has_arrived(self) -> bool:
        return bool(self.drops) and self._stopped_at(self.drops[-1])

    def _went_on(self, when: When) -> Verdict:
        return failed(
            "The wall reached the paddle, but play went on. The game should be lost.",
            "After the wall moves, what looks at its lowest brick? Does that end every turn?",
            self.pilot.moment(when),
        )

    @property
    def _too_low(self) -> float:
        return self.seen.paddle_bottom + self.pitch

    def _stopped_at(self, drop: Drop) -> bool:
        """Whether play ended there for good. A click may since have begun another game."""
        story = self.seen
        # The last hit may end the game with no fall, or before the ball is seen to turn.
        end = max(last_moved(ball) for ball in story.flights if ball.frames[1] <= drop.when.frame)
        last = max(story.flights, key=last_moved)
        hit = max([drop.when, *(hit for hit in story.paddle_hits if hit.frame <= end.frame)])
        is_at_paddle = abs(last.box_at(-1).bottom - story.paddle_line) < 2 * stride(last)
        has_halted = end.ms - hit.ms < 700 or is_at_paddle
        was_missed = any(loss > drop.when for loss in story.balls.losses)
        was_won = all(
            brick.color == "white"
            or (brick.gone and (brick.gone.frame < end.frame or brick.changes[-1].touched))
            for brick in story.bricks.histories
            if brick.born <= self.served
        )
        return (
            has_halted and not (was_missed or was_won) and (not self.goes_on or self.has_new_wall())
        )

    def _whites_have_arrived(self) -> bool:
        bottoms = (
            b.box.bottom for b in self.seen.bricks.histories if not b.gone or b.color == "white"
        )
        return self.seen.paddle_line - max(bottoms, default=0) <= CROWDED

    def _late_hits(self) -> list[When]:
        """Paddle hits after 30 seconds of flight, when every way of counting agrees."""
        balls = [ball for ball in self.seen.flights if ball.frames[-1] > self.served.frame]
        waits = sum(max(0, b.times[1] - a.times[-1]) for a, b in pairwise(balls))
        start = self.served.ms + waits + GRACE_MS + LEEWAY_MS
        # With a power-up about, there may be several balls, or one that is held.
        end = min((c.ended.ms for c in self.seen.fallers.catches if c.ended), default=1e18)
        return [hit for hit in self.seen.paddle_hits if start < hit.ms < end]


def _later_levels(playtest: Playtest) -> Iterator[Verdict]:
    extensions = playtest.assignment.extensions
    if "levels" in extensions:
        pilot = new_pilot(playtest, "waiting for the second wall", 1320)
        if pilot.play(GENTLE, GRACE_MS + 2 * LEEWAY_MS) and pilot.resume():
            pressed = pilot.seen.now
            if skip_level(pilot) and pilot.is_in_play and pilot.seen.bricks.standing:
                round_ = _Round(pilot)
                round_.built = pressed
                pilot.play(GENTLE, GRACE_MS / 3)
                yield from round_.early_falls("the second level")
    if "boss" in extensions and playtest.run(first_approach).has_ufo:
        skips = playtest.run(first_approach).levels
        pilot = approach(playtest, "dawdling under the boss", 1330, skips).pilot
        story, start = pilot.seen, pilot.seen.now
        pilot.play(Tactics(aims=False, park=0), 2 * GRACE_MS, lambda: story.ufo.box is None)
        drops = [drop for drop in story.bricks.drops if drop.when > start]
        hits = [hit.ms for hit in story.paddle_hits]
        if len(drops := [d for d in drops if any(abs(d.when.ms - ms) < 60 for ms in hits)]) >= 2:
            yield failed(
                "The boss's shield came down at each paddle hit. On that level it should stay.",
                "How does your code know which level it is on?",
                pilot.moment(drops[0].when),
            )


EXTENSION = Extension(
    Check("falling_wall", "The wall comes down on a slow player", EXTENSION_STAGE, falling_wall),
    points=5,
    order=13,
    relaxes=relaxed.judges("win_ends_game"),
)
