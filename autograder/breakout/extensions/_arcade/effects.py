"""Works out, from what follows each catch, which of the eight power-ups a game has."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot
from statistics import median
from typing import NamedTuple

from autograder.breakout.extensions._arcade.brick_rules import are_neighbours
from autograder.breakout.extensions._arcade.pilot import Pilot
from autograder.breakout.extensions._arcade.readouts import value_at
from autograder.breakout.extensions._arcade.things import When

NAMES = {
    "expand": "made the paddle wider",
    "shrink": "made the paddle narrower",
    "multi": "added balls",
    "fast": "made the ball faster",
    "thru": "let the ball plough through bricks",
    "grab": "made the paddle hold the ball until a click",
    "fire": "made the ball break a brick's neighbours too",
    "shoot": "made the paddle keep firing",
}
SOON = 400  # milliseconds for an effect to show
TOGETHER = 60  # milliseconds between two catches whose effects cannot be told apart
FASTER = 1.08
RELOAD = 2_500  # milliseconds: with a longer silence, the firing has stopped


class Catch(NamedTuple):
    when: When
    kind: str  # what the capsule looked like
    is_alone: bool  # nothing else happened that could explain what follows
    widths: tuple[float, float]  # of the paddle, before and after
    balls: tuple[int, int]
    speeds: tuple[float, float] | None  # None if a bounce got in the way


class Spell(NamedTuple):
    """A timed power-up at work."""

    start: float
    end: float
    wore_off: bool  # and was not cut short by the end of a turn


def catches_of(pilot: Pilot) -> list[Catch]:
    screen, found = pilot.screen, []
    ends = [capsule.ended for capsule in screen.fallers.catches if capsule.ended]
    for capsule, when in zip(screen.fallers.catches, ends, strict=True):
        later = [other.ms - 1e-6 for other in ends if other.ms > when.ms]
        before, after = when.ms - 1e-6, min([when.ms + SOON, *later])
        others = sum(abs(other.ms - when.ms) <= TOGETHER for other in ends) - 1
        balls = screen.balls.count_at(before)
        upsets = [
            ball for ball in screen.balls.all if ball.ended and before < ball.ended.ms < after
        ]
        if balls and after <= pilot.ms:
            widths = value_at(screen.paddle_widths, before), value_at(screen.paddle_widths, after)
            counts = balls, screen.balls.count_at(after)
            is_alone = not others and not upsets
            found.append(
                Catch(when, capsule.kind, is_alone, widths, counts, _speeds(pilot, when.ms))
            )
    return found


def effects_of(pilot: Pilot, gap: float) -> Iterator[tuple[str, When]]:
    """Each sighting of a power-up at work."""
    catches = catches_of(pilot)
    for catch in catches:
        (old, new), speeds = catch.widths, catch.speeds
        if abs(new - old) >= 1 and catch.balls[1] > 0:
            yield "expand" if new > old else "shrink", catch.when
        if catch.balls[1] > catch.balls[0]:
            yield "multi", catch.when
        if speeds and speeds[1] >= FASTER * speeds[0]:
            yield "fast", catch.when
    if not catches:
        return
    first = catches[0].when
    yield from (("grab", when) for when in pilot.holds if when > first)
    yield from (("shoot", when) for when in _volleys(pilot)[2:] if when > first)
    yield from ((name, when) for name, when in _brick_effects(pilot, gap) if when > first)


def firing_spells(pilot: Pilot) -> list[Spell]:
    spells: list[Spell] = []
    for when in _volleys(pilot):
        if spells and when.ms - spells[-1].end <= RELOAD:
            spells[-1] = spells[-1]._replace(end=when.ms)
        else:
            spells.append(Spell(when.ms, when.ms, False))
    return [spell._replace(wore_off=_plays_on(pilot, spell.start, spell.end)) for spell in spells]


def reload_time(pilot: Pilot) -> float:
    gaps = [b.ms - a.ms for a, b in pairwise(_volleys(pilot)) if b.ms - a.ms <= RELOAD]
    return median(gaps) if gaps else RELOAD


def shows_countdown(pilot: Pilot) -> bool:
    """Whether some number or bar ran steadily down, after a catch had set it going."""
    readouts = pilot.screen.readouts
    starts = [catch.when.ms for catch in catches_of(pilot)]
    for series in (*readouts.numbers.values(), *readouts.bars.values()):
        falls = [when.ms for (_, a), (when, b) in pairwise(series) if b < a]
        for a, b, c in zip(falls, falls[1:], falls[2:], strict=False):
            is_steady = 0 < b - a <= 1_500 and abs((c - b) - (b - a)) <= 0.1 * (b - a) + 1
            if is_steady and any(0 <= a - start <= 3_000 for start in starts):
                return True
    return False


def countdown_jumps(pilot: Pilot) -> Iterator[tuple[When, float, float]]:
    """For a catch of a power-up whose timer is running: what the timer showed then, and at first.

    A timer is a number that appears or jumps at one catch, and falls by one every second.
    """
    catches = [catch for catch in catches_of(pilot) if catch.is_alone]
    for series in pilot.screen.readouts.numbers.values():
        for index, (start, full) in enumerate(series):
            is_set = index == 0 or series[index - 1][1] <= 1
            first = next((c for c in catches if 0 <= start.ms - c.when.ms <= 50), None)
            if not is_set or first is None or full < 3:
                continue
            again = next((c for c in catches if c.kind == first.kind and c.when > start), None)
            if again and 2_000 < again.when.ms - start.ms < (full - 1) * 1000:
                expected = full - (again.when.ms - start.ms) / 1000
                is_timer = abs(value_at(series, again.when.ms - 1e-6) - expected) <= 1
                if is_timer and _plays_on(pilot, start.ms, again.when.ms):
                    yield again.when, value_at(series, again.when.ms + 100), full


def _plays_on(pilot: Pilot, start: float, end: float) -> bool:
    """Whether one ball or another was in play throughout, and for a while after."""
    balls = pilot.screen.balls
    ends = [b.ended.ms for b in balls.all if b.ended and start <= b.ended.ms <= end + RELOAD]
    is_moving = any(ball.moved.ms >= end + RELOAD for ball in balls.all)
    return is_moving and all(balls.count_at(ms) for ms in ends)


def _volleys(pilot: Pilot) -> list[When]:
    shots = [faller for faller in pilot.screen.fallers.all if faller.source == "paddle"]
    return sorted({s.thing.born for s in shots if s.thing.birthplace.top - s.thing.y > 30})


def _speeds(pilot: Pilot, ms: float) -> tuple[float, float] | None:
    """Of the oldest ball. Steering may change its speed, so the paddle must keep out of it."""
    screen = pilot.screen
    for ball in screen.balls.all:
        hits = (hit.when.ms for hit in screen.paddle_hits if hit.ball is ball)
        if any(-100 <= hit - ms <= 150 for hit in hits):
            continue
        before = ball.velocities_between(ms - 80, ms - 1e-6)
        after = ball.velocities_between(ms + 100, ms + 130)
        if before and after:
            return max(hypot(*v) for v in before), max(hypot(*v) for v in after)
    return None


def _brick_effects(pilot: Pilot, gap: float) -> Iterator[tuple[str, When]]:
    screen = pilot.screen
    breaks = [change for change in screen.bricks.changes if change.new is None]
    turns = [knock.when.ms for knock in screen.knocks]
    has_blasts = any(brick.first_color == "magenta" for brick in screen.bricks.all)
    shots = [f for f in screen.fallers.all if f.source == "paddle" and f.ended]
    shot_frames = {shot.ended.frame for shot in shots if shot.ended}
    ploughed: list[When] = []
    for index, change in enumerate(breaks):
        now = change.when
        if not change.touched or now.frame in shot_frames:
            continue
        batch = [c for c in breaks[max(0, index - 30) : index + 30] if abs(c.when.ms - now.ms) < 1]
        if has_blasts and any(other.old == "cyan" for other in batch):
            continue
        if not screen.balls.count_at(now.ms + SOON):
            continue  # the board was being tidied
        if any(not c.touched and are_neighbours(c.box, change.box, gap) for c in batch):
            yield "fire", now
        if not any(abs(ms - now.ms) <= 50 for ms in turns):
            if ploughed and 0 < now.ms - ploughed[-1].ms < SOON:
                yield "thru", now
            ploughed.append(now)
