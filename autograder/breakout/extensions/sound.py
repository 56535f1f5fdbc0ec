"""A sound starts at each bounce, and when a brick is cleared."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import need_ball
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.log import Log
from autograder.breakout.events.story import Story
from autograder.breakout.extensions.base import Extension
from autograder.breakout.scenarios.winning import winning
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
)

NEAR_STEPS = 2  # a sound this close to a hit belongs to it
LONGEST_RING_MS = 300
MOST_SILENT = 0.1  # of the hits of one kind
LEAST_ON_CUE = 0.25  # of a clip's plays; with fewer at hits, it is music
MOST_NOISY = 0.25  # of the ball's steps, with a sound that belongs to nothing

BRICK, PADDLE = "cleared a brick", "bounced off the paddle"
WALLS = {
    "left": "bounced off the left wall",
    "right": "bounced off the right wall",
    "top": "bounced off the ceiling",
}


class Event(NamedTuple):
    game: Game[Story]
    flight: Flight
    step: int


class Cue(NamedTuple):
    frame: int
    may_ring_until: float  # the program never played this clip again any sooner


def judge(playtest: Playtest) -> Verdict:
    need_ball(playtest)
    games = playtest.run(winning).games
    hits: dict[str, list[Event]] = defaultdict(list)
    log = Log(games, playtest.assignment.tolerances["early_bounce"])
    for kind, event in _hits(log):
        if event.step < event.flight.steps - NEAR_STEPS:  # or we stopped listening too soon
            hits[kind].append(event)
    if not hits:
        raise Unreachable("the ball never hit anything", games)
    if not any(game.seen.sounds for game in games):
        return failed(
            "The game made no sound. One should start at each bounce, and when a brick is cleared.",
            "Where do you make a SoundClip? Where do you call its play method, with brackets?",
            ball_moment(*next(iter(hits.values()))[0]),
        )

    on_cue, strays = _sort_sounds(log)
    off_cue = Counter(clip for clip, _ in strays)
    music = {
        clip for clip, n in off_cue.items() if on_cue[clip] < LEAST_ON_CUE * (on_cue[clip] + n)
    }
    steps = sum(flight.steps for _, flight in log.flights)
    if len(strays) > MOST_NOISY * steps or (strays and set(on_cue) <= music):
        return failed(
            f"A sound started {count_of(len(strays), 'time')} while the ball was flying through "
            "empty space. The sounds should come when it hits something.",
            "Which test has to be true for your program to reach the line that plays the sound?",
            ball_moment(*strays[len(strays) // 2][1]),
        )
    cues = {game: _cues(game, music) for game in games}
    for kind, events in hits.items():
        silent = [event for event in events if not _is_heard(event, cues[event.game])]
        if len(silent) > MOST_SILENT * len(events) and len(silent) >= min(2, len(events)):
            return failed(
                f"The ball {kind} in silence, {len(silent)} of {count_of(len(events), 'time')}. "
                "A sound should start each time.",
                "Find the place in your code where that happens. Does it play a sound?",
                ball_moment(*silent[0]),
            )
    for kind in (PADDLE, BRICK):
        if kind not in hits:
            raise Unreachable(f"the ball never {kind}", games)
    return passed("Sounds started when the ball bounced, and when it cleared a brick.")


def _hits(log: Log) -> Iterator[tuple[str, Event]]:
    for game, flight, step, _, side, cause in log.contacts:
        if cause == "wall" and side in WALLS:
            yield WALLS[side], Event(game, flight, step)
        elif cause == "paddle" and side == "bottom":
            yield PADDLE, Event(game, flight, step)
    for event in dict.fromkeys(Event(*hit[:3]) for hit in log.hits):
        yield BRICK, event


def _sort_sounds(log: Log) -> tuple[Counter[int], list[tuple[int, Event]]]:
    """Count each clip's plays at a hit, and list the plays in empty space."""
    on_cue: Counter[int] = Counter()
    strays = []
    for game, flight in log.flights:
        for frame, action, clip in game.seen.sounds:
            step = flight.step_at(frame)
            is_in_play = NEAR_STEPS < step < flight.steps - NEAR_STEPS
            if action != "play" or not is_in_play or flight.ys[step] > game.seen.window.bottom:
                continue
            if flight.bounces_near(step, NEAR_STEPS) or flight.removals_near(step):
                on_cue[clip] += 1
            else:
                strays.append((clip, Event(game, flight, step)))
    return on_cue, strays


def _cues(game: Game[Story], music: set[int]) -> list[Cue]:
    plays = defaultdict(list)
    for frame, action, clip in game.seen.sounds:
        if action == "play" and clip not in music:
            plays[clip].append(frame)
    cues = []
    for frames in plays.values():
        rest = min((later - earlier for earlier, later in pairwise(frames)), default=inf)
        cues += [Cue(frame, frame + rest) for frame in frames]
    return sorted(cues)


def _is_heard(event: Event, cues: list[Cue]) -> bool:
    """A program may let one sound finish before it starts another."""
    _, flight, step = event
    start, end = flight.frames[max(0, step - NEAR_STEPS)], flight.frames[step + NEAR_STEPS]
    index = bisect_left(cues, (end + 1,))
    if not index:
        return False
    latest = cues[index - 1]
    age = flight.times[step] - flight.times[flight.step_at(latest.frame)]
    return latest.frame >= start or (latest.may_ring_until > start and age <= LONGEST_RING_MS)


EXTENSION = Extension(
    Check("sound", "Bounces and bricks make a sound", EXTENSION_STAGE, judge), points=4, order=1
)
