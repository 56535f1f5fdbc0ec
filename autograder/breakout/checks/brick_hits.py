"""What happens to the ball, and to the brick, when the two meet."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import copysign
from typing import NamedTuple

from autograder.breakout.checks.needs import flights_in, need_ball, need_bricks, ordinary_games
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    ball_moment,
    count_of,
    failed,
    passed,
    turn_moment,
)
from autograder.watch.contacts import bricks_at, cause_of, wall_at
from autograder.watch.flight import Flight, Removal
from autograder.watch.shapes import Box

ENOUGH = 2  # faults of one kind: a single one may be a coincidence of two collisions
FADING_FRAMES = 60  # a brick may flash or fade for this long after its hit
MOST_IN_ONE_HIT = 6  # more going at once is the board being tidied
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
    "distant": (
        "A brick vanished although the ball was not touching it.",
        "Are the points that you test really the corners of the ball?",
    ),
}


class Fault(NamedTuple):
    kind: str
    game: Game
    flight: Flight
    step: int
    box: Box


def brick_removed_and_bounce(playtest: Playtest) -> Verdict:
    need_bricks(playtest)
    need_ball(playtest)
    games, slack = ordinary_games(playtest), playtest.assignment.tolerances["early_bounce"]
    faults: list[Fault] = []
    broken, lag = 0, _usual_lag(games)
    for game, flight in flights_in(games):
        hits = _hits(flight)
        broken += len(hits)
        faults += _removal_faults(game, flight, hits, slack, lag)
        faults += _bounce_faults(game, flight, slack)
        faults += _crossings(game, flight)
        faults += _second_hits(game, flight)
    counts = Counter(fault.kind for fault in faults)
    for kind, (message, hint) in EXPLANATIONS.items():
        found = [fault for fault in faults if fault.kind == kind]
        if kind == "cancels" and counts["ploughs"] > counts["cancels"]:
            continue
        if len(found) >= _needed(kind, found, broken):
            _, game, flight, step, box = found[0]
            moment = ball_moment(game, flight, step, box)
            if kind == "cancels":
                moment = turn_moment(game, flight, step, "y", box)
            return failed(
                f"{message} That happened {count_of(len(found), 'time')}. A brick that is hit "
                "should disappear, and the ball should bounce.",
                hint,
                moment,
            )
    if not broken:
        raise Unreachable("the ball never reached a brick", games)
    return passed(f"The ball broke {count_of(broken, 'brick')}, and bounced as it should.")


def _needed(kind: str, found: list[Fault], broken: int) -> float:
    """Some faults happen now and then in a fair game, and count only as a habit."""
    can_skip_a_row = any(f.flight.speed_near(f.step)[1] > f.box.height for f in found)
    if kind == "sideways" or (kind == "through" and can_skip_a_row):
        return max(ENOUGH, broken / 5)
    return ENOUGH if broken else 1


def _hits(flight: Flight) -> list[Removal]:
    bricks = [removal for removal in flight.removals if removal.brick]
    together = Counter(removal.frame for removal in bricks)
    return [
        removal
        for removal in bricks
        if together[removal.frame] <= MOST_IN_ONE_HIT and removal.frame <= flight.frames[-1] + 1
    ]


def _usual_lag(games: list[Game]) -> int | None:
    """The steps from a lone brick's removal to its bounce, if the program always takes the same."""
    lags = Counter(
        bounce.step - hit.step
        for _, flight in flights_in(games)
        for hit in _hits(flight)
        if len(flight.bricks_removed_near(hit.step, 3)) == 1
        for bounce in flight.bounces_near(hit.step, 1)
        if bounce.axis == "y"
    )
    return next((lag for lag, count in lags.items() if count >= max(3, 0.9 * lags.total())), None)


def _removal_faults(
    game: Game, flight: Flight, hits: list[Removal], slack: float, lag: int | None
) -> Iterator[Fault]:
    for index, (step, frame, _, box, _) in enumerate(hits):
        if step + 3 > flight.steps or step < 3:
            continue
        if not _could_reach(flight, step, box, slack):
            recent = range(flight.step_at(frame - FADING_FRAMES), step)
            if not any(_could_reach(flight, each, box, slack) for each in recent[::3]):
                yield Fault("distant", game, flight, step, box)
            continue
        axes = {bounce.axis for bounce in flight.bounces_near(step, 3)}
        # Deep in the wall, a bounce that is merely near may belong to the next brick.
        is_pair = len(flight.bricks_removed_near(step, 0)) > 1
        if is_pair and lag is not None and not flight.bounces_near(step + lag, 0):
            axes = set()
        is_repeat = index > 0 and hits[index - 1].step == step
        if "y" in axes or is_repeat or not _met_flat_side(flight, step, box):
            continue
        if "x" in axes:
            yield Fault("sideways", game, flight, step, box)
        elif is_pair:
            yield Fault("cancels", game, flight, step, box)
        else:
            yield Fault("ploughs", game, flight, step, box)


def _could_reach(flight: Flight, step: int, brick: Box, slack: float) -> bool:
    """Whether the ball was near the brick just now, or would have been after one more move."""
    for each in range(step, max(0, step - 3), -1):
        ball, (dx, dy) = flight.box_at(each), flight.velocity_at(each)
        across, down = flight.speed_near(each)
        dx, dy = copysign(across, dx), copysign(down, dy)
        swept = ball.joined_with(
            Box(ball.left + dx, ball.top + dy, ball.right + dx, ball.bottom + dy)
        )
        if swept.gap_to(brick) <= slack + SQUARE_OVERLAP:
            return True
    return False


def _met_flat_side(flight: Flight, step: int, brick: Box) -> bool:
    """Whether the ball had just come at the brick's top or bottom, well away from the ceiling."""
    dx, dy = flight.velocity_at(step - 1)
    ball = flight.box_at(step - 1)
    if not dy or ball.top < 3 * abs(dy):
        return False
    steps = (brick.bottom - ball.top if dy < 0 else brick.top - ball.bottom) / dy
    x = ball.centre_x + dx * steps
    reach = brick.width / 2 + flight.radius - SQUARE_OVERLAP
    return -1 <= steps <= 2 and abs(x - brick.centre_x) <= reach


def _bounce_faults(game: Game, flight: Flight, slack: float) -> Iterator[Fault]:
    seen = game.seen
    for bounce in flight.bounces:
        if bounce.axis != "y" or cause_of(seen, flight, bounce, slack) is not None:
            continue
        near, frame = bricks_at(seen, flight, bounce.step, 2), flight.frames[bounce.step]
        is_fading = any(b.gone_at and b.gone_at <= frame + FADING_FRAMES for b in near)
        has_other_cause = any(abs(r.step - bounce.step) <= 2 for r in flight.removals)
        has_other_cause = has_other_cause or any(
            other.axis == "x" and cause_of(seen, flight, other, 0) == "wall"
            for other in flight.bounces_near(bounce.step, 0)
        )
        has_had_time = seen.frame > frame + FADING_FRAMES
        if near and has_had_time and not is_fading and not has_other_cause:
            yield Fault("stays", game, flight, bounce.step, near[0].box)


def _second_hits(game: Game, flight: Flight) -> Iterator[Fault]:
    for step, frame, shape, box, brick in flight.removals:
        if brick is None and shape.look.kind != "text" and flight.bounces_near(step, 1):
            for twin in wall_at(game.seen, frame).bricks:
                went_apart = twin.gone_at != frame
                is_copy = twin.box == box and twin.shape.look == shape.look
                if went_apart and is_copy and flight.is_touching(step, box, 0):
                    yield Fault("twice", game, flight, step, box)


def _crossings(game: Game, flight: Flight) -> Iterator[Fault]:
    """Each time that the whole ball crossed a brick and left it standing."""
    turns = [0, *(bounce.step for bounce in flight.bounces if bounce.axis == "y"), flight.steps]
    wall = wall_at(game.seen, flight.frames[-1])
    if min(flight.ys) > wall.bottom:
        return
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
            for brick in row:
                is_standing = brick.gone_at is None or brick.gone_at > frame + FADING_FRAMES
                is_crossed = brick.box.left <= low and high <= brick.box.right
                if is_standing and is_crossed and wall_at(game.seen, frame) is wall:
                    yield Fault("through", game, flight, sum(steps) // 2, brick.box)
