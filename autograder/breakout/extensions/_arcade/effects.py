"""Works out, from what follows each catch, which of the eight power-ups a game has."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot
from statistics import median
from typing import NamedTuple

from autograder.breakout.extensions._arcade.brick_rules import are_neighbours
from autograder.breakout.extensions._arcade.measures import When, steps_between, stride, velocities
from autograder.breakout.extensions._arcade.pilot import Pilot
from autograder.breakout.extensions._arcade.readouts import value_at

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
    story, found = pilot.seen, []
    ends = [capsule.ended for capsule in story.fallers.catches if capsule.ended]
    for capsule, when in zip(story.fallers.catches, ends, strict=True):
        later = [other.ms - 1e-6 for other in ends if other.ms > when.ms]
        before, after = when.ms - 1e-6, min([when.ms + SOON, *later])
        others = sum(abs(other.ms - when.ms) <= TOGETHER for other in ends) - 1
        balls = len(story.balls.at(before))
        upsets = [end for end in story.balls.ends.values() if before < end.ms < after]
        if balls and after <= pilot.ms:
            widths = value_at(story.paddle_widths, before), value_at(story.paddle_widths, after)
            counts = balls, len(story.balls.at(after))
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
    readouts = pilot.seen.readouts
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
    for series in pilot.seen.readouts.numbers.values():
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
    balls = pilot.seen.balls
    ends = [when.ms for when in balls.ends.values() if start <= when.ms <= end + RELOAD]
    is_moving = balls.last_move.ms >= end + RELOAD
    return is_moving and all(balls.at(ms) for ms in ends)


def _volleys(pilot: Pilot) -> list[When]:
    shots = [faller for faller in pilot.seen.fallers.all if faller.source == "paddle"]
    return sorted({s.born for s in shots if s.birthplace.top - s.box.top > 30})


def _speeds(pilot: Pilot, ms: float) -> tuple[float, float] | None:
    """Of the oldest ball. Steering may change its speed, so the paddle must keep out of it."""
    story = pilot.seen
    for ball in story.flights:
        lowest = max((ball.ys[step] for step in steps_between(ball, ms - 100, ms + 150)), default=0)
        if lowest + ball.radius + stride(ball) >= story.paddle_line:
            continue
        before = velocities(ball, ms - 80, ms - 1e-6)
        after = velocities(ball, ms + 100, ms + 130)
        if before and after:
            return max(hypot(*v) for v in before), max(hypot(*v) for v in after)
    return None


def _brick_effects(pilot: Pilot, gap: float) -> Iterator[tuple[str, When]]:
    story = pilot.seen
    breaks = [change for change in story.bricks.changes if change.new is None]
    turns = [knock.when.ms for knock in story.knocks]
    has_blasts = any(brick.first_color == "magenta" for brick in story.bricks.histories)
    shots = [f for f in story.fallers.all if f.source == "paddle" and f.ended]
    shot_frames = {shot.ended.frame for shot in shots if shot.ended}
    ploughed: list[When] = []
    for index, change in enumerate(breaks):
        now = change.when
        if not change.touched or now.frame in shot_frames:
            continue
        batch = [c for c in breaks[max(0, index - 30) : index + 30] if abs(c.when.ms - now.ms) < 1]
        if has_blasts and any(other.old == "cyan" for other in batch):
            continue
        if not story.balls.at(now.ms + SOON):
            continue  # the board was being tidied
        if any(not c.touched and are_neighbours(c.box, change.box, gap) for c in batch):
            yield "fire", now
        if not any(abs(ms - now.ms) <= 50 for ms in turns):
            if ploughed and 0 < now.ms - ploughed[-1].ms < SOON:
                yield "thru", now
            ploughed.append(now)
