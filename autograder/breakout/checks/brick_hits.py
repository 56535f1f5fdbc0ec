"""What happens to the ball, and to the brick, when the two meet."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from autograder.breakout.checks.moments import ball_moment, turn_moment
from autograder.breakout.checks.needs import ABOUT_PLAY, need_bricks, ordinary_play
from autograder.breakout.events.contacts import bricks_at, wall_at
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.hits import LONGEST_LINGER_FRAMES, Hit
from autograder.breakout.events.log import Log
from autograder.breakout.events.story import Story
from autograder.checking.check import check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable, Verdict, count_of, failed, passed
from autograder.watch.shapes import Box

ENOUGH = 2  # faults of one kind: a single one may be a coincidence of two collisions
FADING_FRAMES = 60  # a brick that is still there after this was not merely slow to go
SQUARE_OVERLAP = 3  # pixels

EXPLANATIONS = {
    "through": (
        "The ball flew straight through a brick, and the brick stayed.",
        "After each move, does your code ask what is at each of the ball's four corners?",
    ),
    "stays": (
        "The ball bounced off a brick, but the brick stayed.",
        "Is the shape that you remove the very one that the ball was found to touch?",
    ),
    "phantom": (
        "The ball bounced off a brick that had already gone.",
        "What does your program still remember of a brick once it is off the screen?",
    ),
    "twice": (
        "The ball broke a brick, but a copy of it stayed behind and had to be hit again.",
        "How many times does the code that builds the wall run?",
    ),
    "cancels": (
        "The ball broke two bricks at once and ploughed on without bouncing.",
        "If two corners each find a brick in the same step, how many times does vy change sign?",
    ),
    "ploughs": (
        "The ball broke a brick and ploughed on without bouncing.",
        "What should happen to vy when a brick is removed? Does it happen exactly once?",
    ),
    "sideways": (
        "The ball hit the flat side of a brick, and turned sideways instead of bouncing back.",
        "Which of vx and vy should a brick change?",
    ),
    "halts": (
        "The ball stopped or vanished when it met a brick, and the brick stayed.",
        "Read what your code does once it has found a brick. Which shape does it remove?",
    ),
    "distant": (
        "A brick vanished although the ball was not touching it.",
        "Are the points that you test really the corners of the ball?",
    ),
}


class Fault(NamedTuple):
    kind: str
    game: Game[Story]
    flight: Flight
    step: int
    box: Box


@check(stage=4, doubt=ABOUT_PLAY)
def brick_removed_and_bounce(playtest: Playtest) -> Verdict:
    """A brick that is hit disappears, and the ball bounces."""
    need_bricks(playtest)
    log = playtest.run(ordinary_play)
    if fault := brick_fault(log):
        return fault
    if not log.hits:
        raise Unreachable("the ball never reached a brick", log.games)
    return passed(f"The ball broke {count_of(len(log.hits), 'brick')}, and bounced as it should.")


def brick_fault(log: Log) -> Verdict | None:
    faults = [*_faulty_hits(log), *_idle_bounces(log), *_crossings(log), *_halts(log)]
    counts = Counter(fault.kind for fault in faults)
    for kind, (message, hint) in EXPLANATIONS.items():
        found = [fault for fault in faults if fault.kind == kind]
        if kind == "cancels" and counts["ploughs"] > counts["cancels"]:
            continue
        if kind == "stays" and counts["phantom"] > counts["stays"]:
            continue
        if len(found) >= _needed(kind, found, len(log.hits)):
            _, game, flight, step, box = found[0]
            moment = ball_moment(game, flight, step, box)
            return failed(
                f"{message} That happened {count_of(len(found), 'time')}. A brick that is hit "
                "should disappear, and the ball should bounce.",
                hint,
                turn_moment(game, flight, step, "y", box) if kind == "cancels" else moment,
            )
    return None


def _needed(kind: str, found: list[Fault], broken: int) -> float:
    """Some faults happen now and then in a fair game, and count only as a habit."""
    can_skip_a_row = any(f.flight.speed_near(f.step)[1] > f.box.height for f in found)
    if kind in ("sideways", "phantom", "twice") or (kind == "through" and can_skip_a_row):
        return max(ENOUGH, broken / 5)
    return ENOUGH if broken else 1


def _faulty_hits(log: Log) -> Iterator[Fault]:
    lag, told = _usual_lag(log), set()
    for hit in log.hits:
        game, flight, step, brick, *_ = hit
        if not 3 <= step <= flight.steps - 3 or (flight, step) in told:
            continue
        told.add((flight, step))
        if not hit.is_touching:
            yield Fault("distant", game, flight, step, brick.box)
        elif brick.copy_went_at is not None and flight.frames[step + 2] > brick.copy_went_at:
            yield Fault("twice", game, flight, step, brick.box)
        elif _met_flat_side(flight, step, brick.box) and (kind := _lack_of_bounce(log, hit, lag)):
            yield Fault(kind, game, flight, step, brick.box)


def _usual_lag(log: Log) -> int | None:
    """The steps from a lone brick's removal to its bounce, if the program always takes the same."""
    lags = Counter(
        bounce.step - step
        for _, flight, step, *_ in log.hits
        if log.hits_near(flight, step, 3) == 1
        for bounce in flight.bounces_near(step, 1)
        if bounce.axis == "y"
    )
    return next((lag for lag, count in lags.items() if count >= max(3, 0.9 * lags.total())), None)


def _lack_of_bounce(log: Log, hit: Hit, lag: int | None) -> str | None:
    flight, step = hit.flight, hit.step
    is_pair = log.hits_near(flight, step, 0) > 1
    axes = {bounce.axis for bounce in flight.bounces_near(step, 3)}
    # Deep in the wall, a bounce that is merely near may belong to the next brick.
    is_straight = len({round(flight.velocity_at(step + n)[1], 6) for n in range(-2, 2)}) == 1
    is_plain = is_straight and not log.bricks_linger and log.hits_near(flight, step - 2, 1) == 0
    if lag is not None and (is_pair or is_plain) and not flight.bounces_near(step + lag, 0):
        axes = set()
    if "y" in axes:
        return None
    return "sideways" if axes else "cancels" if is_pair else "ploughs"


def _met_flat_side(flight: Flight, step: int, brick: Box) -> bool:
    """Whether the ball had just come at the brick's top or bottom, well away from the ceiling."""
    dx, dy = flight.velocity_at(step - 1)
    ball = flight.box_at(step - 1)
    if not dy or ball.top < 3 * abs(dy) * (dy < 0):
        return False
    steps = (brick.bottom - ball.top if dy < 0 else brick.top - ball.bottom) / dy
    x = ball.centre_x + dx * steps
    reach = brick.width / 2 + flight.radius - SQUARE_OVERLAP
    return -1 <= steps <= 2 and abs(x - brick.centre_x) <= reach


def _idle_bounces(log: Log) -> Iterator[Fault]:
    """Bounces among the bricks that broke none."""
    patience = LONGEST_LINGER_FRAMES // 2 if log.bricks_linger else FADING_FRAMES
    vanishings = {(each.flight, each.step) for each in log.vanishings if not log.bricks_linger}
    for game, flight, step, axis, _, cause in log.contacts:
        if axis != "y" or cause is not None:
            continue
        seen, frame = game.seen, flight.frames[step]
        has_other_cause = any((flight, step + lag) in vanishings for lag in (-1, 0, 1)) or any(
            other.axis == "x" and min(flight.xs[step], seen.window.right - flight.xs[step]) < 20
            for other in flight.bounces_near(step, 0)
        )
        if has_other_cause or seen.frame <= frame + patience:
            continue
        near = bricks_at(seen, flight, step, 2)
        holes = [b for b in wall_at(seen, frame).bricks if b.gone_at and b.gone_at < frame - 10]
        if holes := [b for b in holes if flight.box_at(step).gap_to(b.box) == 0]:
            yield Fault("phantom", game, flight, step, holes[0].box)
        is_going = any(b.gone_at and b.gone_at <= frame + patience for b in near)
        is_frozen = log.bricks_linger and flight.frames[-1] < frame + patience
        if near and not (is_going or is_frozen):
            yield Fault("stays", game, flight, step, near[0].box)


def _halts(log: Log) -> Iterator[Fault]:
    """Flights that ended at a brick, in a program that never breaks one."""
    for game, flight in () if log.hits else log.flights:
        is_over = (
            flight.ended or game.is_idle or game.seen.frame > flight.frames[-1] + FADING_FRAMES
        )
        if is_over and not game.crash and (near := bricks_at(game.seen, flight, flight.steps, 2)):
            yield Fault("halts", game, flight, flight.steps, near[0].box)


def _crossings(log: Log) -> Iterator[Fault]:
    """Each time that the whole ball crossed a brick and left it standing."""
    hit_at = {hit.brick: hit.flight.frames[hit.step] for hit in log.hits}
    for game, flight in log.flights:
        wall = wall_at(game.seen, flight.frames[0])
        if min(flight.ys) > wall.bottom:
            continue
        turns = [0, *(bounce.step for bounce in flight.bounces if bounce.axis == "y"), flight.steps]
        rows = wall.rows()
        for start, end in pairwise(turns):
            sign = 1 if flight.ys[end] > flight.ys[start] else -1
            for row in rows:
                top, bottom = row[0].box.top - flight.radius, row[0].box.bottom + flight.radius
                near, far = (top, bottom) if sign > 0 else (-bottom, -top)
                if not (sign * flight.ys[start] < near and far < sign * flight.ys[end]):
                    continue
                steps = [
                    bisect_left(flight.ys, edge, start, end, key=lambda y: sign * y)
                    for edge in (near, far)
                ]
                low, high = sorted(flight.xs[step] for step in steps)
                frame = flight.frames[steps[1]]
                for brick in (b for b in row if b.box.left <= low and high <= b.box.right):
                    went = hit_at.get(brick, brick.gone_at)
                    is_dying = log.bricks_linger and flight.frames[-1] - frame < FADING_FRAMES * 5
                    is_standing = (went is None and not is_dying) or (
                        went or 0
                    ) > frame + FADING_FRAMES
                    if is_standing and wall_at(game.seen, frame) is wall:
                        yield Fault("through", game, flight, sum(steps) // 2, brick.box)
