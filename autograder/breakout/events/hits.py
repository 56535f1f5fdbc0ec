"""Works out, for each brick that went, when the ball had hit it."""

from collections.abc import Iterator
from math import copysign
from typing import NamedTuple

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.breakout.events.wall import Brick, Wall
from autograder.checking.game import Game
from autograder.watch.shapes import Box

LONGEST_LINGER_MS, LONGEST_LINGER_FRAMES = 3_000, 600  # a brick may fade for the shorter of these
REACH = 15  # pixels


class Hit(NamedTuple):
    game: Game[Story]
    flight: Flight
    step: int
    brick: Brick
    is_late: bool  # the brick went some time after it
    is_touching: bool = True  # if not, the ball had been nowhere near


def hits_in(game: Game[Story]) -> Iterator[Hit]:
    seen, told = game.seen, set()
    for flight in seen.flights:
        for step, frame, _, brick in flight.removals:
            is_final = brick.gone_at == frame  # or else it blinked, or had a copy behind it
            if (is_final or brick.copy_went_at == frame) and (brick, frame) not in told:
                told.add((brick, frame))
                if hit := _hit_behind(game, flight, step, frame, brick):
                    yield hit


def unbroken(game: Game[Story], wall: Wall, lingers: bool) -> list[Brick]:
    """The bricks that no ball has put an end to. One may still be fading when the game stops."""
    seen = game.seen
    broken = {hit.brick for hit in hits_in(game) if hit.brick.gone_at}
    flights = [flight for flight in seen.flights if flight.frames[-1] >= wall.built_at]
    left = [brick for brick in wall.bricks if brick not in broken]
    ended = [flight for flight in flights if any(r.brick in wall.bricks for r in flight.removals)]
    for flight in ended[-1:] + flights[-1:] if lingers else ():
        since = _linger_start(seen, flight, flight.frames[-1])
        steps = [flight.steps, *(b.step for b in flight.bounces if b.step >= since)]
        left = [b for b in left if not any(flight.is_touching(s, b.box, 1) for s in steps)]
    return left


def could_reach(flight: Flight, step: int, brick: Box, slack: float = REACH) -> bool:
    """Whether the ball was near the brick just now, or would have been after one more move."""
    for each in range(step, max(-1, step - 3), -1):
        ball, (dx, dy) = flight.box_at(each), flight.velocity_at(each)
        across, down = flight.speed_near(each)
        swept = ball.joined_with(ball.moved(copysign(across, dx), copysign(down, dy)))
        if swept.gap_to(brick) <= slack:
            return True
    return False


def _hit_behind(
    game: Game[Story], flight: Flight, step: int, frame: int, brick: Brick
) -> Hit | None:
    seen, box = game.seen, brick.box
    is_flying = frame <= flight.frames[-1] + 2
    is_near = is_flying and could_reach(flight, step, box)
    stirred = [each for each in brick.stirred_at if each < frame]
    if is_near and (not stirred or flight.bounces_near(step, 1)):
        return Hit(game, flight, step, brick, False)

    for earlier in reversed([each for each in seen.flights if each.frames[0] < frame][-3:]):
        since, now = _linger_start(seen, earlier, frame), earlier.step_at(frame)
        turns = [bounce.step for bounce in earlier.bounces if since <= bounce.step <= now]
        turns += [now] if since <= now == earlier.steps else []
        turns = [turn for turn in turns if earlier.is_touching(turn, box, 3)]
        stirs = [earlier.step_at(each) for each in stirred]
        stirs = [stir for stir in stirs if stir >= since and earlier.is_touching(stir, box, 3)]
        stirring_turns = [turn for turn in turns if any(-1 <= s - turn <= 2 for s in stirs)]
        if steps := stirring_turns[-1:] or turns[-1:] or stirs[:1]:
            is_late = frame > earlier.frames[min(steps[0] + 2, earlier.steps)] + 1
            return Hit(game, earlier, steps[0], brick, is_late)
    return Hit(game, flight, step, brick, False, is_near) if is_flying else None


def _linger_start(seen: Story, flight: Flight, frame: int) -> int:
    """The earliest step at which a brick that goes in this frame could have been hit."""
    low, high = max(0, frame - LONGEST_LINGER_FRAMES), frame
    earliest = seen.time_at(frame) - LONGEST_LINGER_MS
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if seen.time_at(middle) >= earliest else (middle + 1, high)
    return flight.step_at(low) + (low > flight.frames[-1])
