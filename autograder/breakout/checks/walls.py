"""What the ball does at the side walls and the ceiling."""

from bisect import bisect_left
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from autograder.breakout.checks.needs import flights_in, ordinary_games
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
from autograder.watch.contacts import bricks_at, cause_of, depth_in_wall, side_behind
from autograder.watch.flight import Bounce, Flight

NAMES = {"left": "left wall", "right": "right wall", "top": "ceiling"}
SHIVER = 5  # reversals in quick succession
HABIT = 3  # an oddity seen less often than this may be a coincidence of two collisions
BENT = 1.5  # the ratio between the slopes before and after a bounce that is no mirror's


class Rebound(NamedTuple):
    game: Game
    flight: Flight
    bounce: Bounce
    cause: str | None


def wall_bounce(playtest: Playtest) -> Verdict:
    games = ordinary_games(playtest)
    slack = playtest.assignment.tolerances["early_bounce"]
    rebounds = [
        Rebound(game, flight, bounce, cause_of(game.seen, flight, bounce, slack))
        for game, flight in flights_in(games)
        for bounce in flight.bounces
    ]
    at_walls = [rebound for rebound in rebounds if rebound.cause in ("wall", "border")]
    for faults in (
        _crawling(at_walls),
        _sinking(games, playtest.assignment.tolerances["wall_overshoot"]),
        _not_bouncing(games, rebounds),
        _bouncing_off_nothing(rebounds, slack),
        _not_mirrored(at_walls, any_angle=bool(playtest.assignment.rules["own_geometry"])),
    ):
        for verdict in faults:
            return verdict
    if not at_walls:
        raise Unreachable("the ball never reached a wall", games)
    sides = {side_behind(rebound.bounce) for rebound in at_walls}
    unseen = " or the ".join(name for side, name in NAMES.items() if side not in sides)
    note = f" It never reached the {unseen}." if unseen else ""
    return passed(f"The ball bounced off the walls {count_of(len(at_walls), 'time')}.{note}")


def _crawling(at_walls: list[Rebound]) -> Iterator[Verdict]:
    for axis in "xy":
        run: list[Rebound] = []
        for rebound in (r for r in at_walls if r.bounce.axis == axis):
            game, flight, bounce, _ = rebound
            follows = run and run[-1].flight is flight and bounce.step - run[-1].bounce.step <= 3
            run = [*run, rebound] if follows else [rebound]
            if len(run) == SHIVER and flight.ys[bounce.step] < game.seen.paddle_line:
                is_left = flight.xs[bounce.step] < game.seen.window.centre_x
                name = NAMES["top" if axis == "y" else "left" if is_left else "right"]
                yield failed(
                    f"The ball got caught in the {name} and shivered along it, turning round "
                    "again and again. It should bounce once and leave.",
                    f"If the ball is still in the {name} one step after it bounces, what does "
                    f"your code do to v{axis} then?",
                    turn_moment(game, flight, run[1].bounce.step, axis),
                )


def _sinking(games: list[Game], overshoot: float) -> Iterator[Verdict]:
    for game, flight, side, step in _furthest_points(games):
        depth = depth_in_wall(game.seen, flight.box_at(step), side)
        speed = max(flight.speed_near(step + ahead)[side == "top"] for ahead in (-2, 0, 3))
        if depth <= 2 * speed + overshoot:
            continue
        name, edge = NAMES[side], "top" if side == "top" else f"{side} edge"
        has_left = depth > 2 * flight.radius + 2 * speed
        while step and depth_in_wall(game.seen, flight.box_at(step - 1), side) > flight.radius:
            step -= 1
        if has_left:
            yield failed(
                f"The ball went through the {name} and out of the window. It should bounce.",
                f"Which test should notice the {name}? The ball moves several pixels at a time: "
                "is that test true even if the ball never lands exactly on the line?",
                ball_moment(game, flight, step),
            )
        yield failed(
            f"The ball sank {count_of(depth, 'pixel')} into the {name}. It should bounce as soon "
            "as its edge touches.",
            f"A ball's x and y are the top left corner of its box. Where is its {edge}?",
            ball_moment(game, flight, step),
        )


def _not_bouncing(games: list[Game], rebounds: list[Rebound]) -> Iterator[Verdict]:
    """The ball slides along a wall, or stops there, and has never once come away from it."""
    sides = {side_behind(r.bounce) for r in rebounds if r.cause in ("wall", "border")}
    for game, flight, side, step in _furthest_points(games):
        seen = game.seen
        reach = flight.speed_near(step)[side == "top"]
        if side in sides or not step or depth_in_wall(seen, flight.box_at(step), side) < -reach:
            continue
        # If no ball follows, the program may think that it has won.
        has_stopped = flight is not seen.flights[-1] and not seen.was_lost(flight)
        slides = step + 10 < flight.steps and not flight.bounces_near(step, 4)
        if (slides and flight.ys[step] < seen.paddle_line) or (
            has_stopped and seen.wall.standing and step + 2 >= flight.steps
        ):
            yield failed(
                f"The ball reached the {NAMES[side]} and did not bounce back from it.",
                f"What should happen to v{'y' if side == 'top' else 'x'} there?",
                ball_moment(game, flight, step),
            )


def _bouncing_off_nothing(rebounds: list[Rebound], slack: float) -> Iterator[Verdict]:
    for side in (*NAMES, "bottom"):
        turned = [r for r in rebounds if side_behind(r.bounce) == side]
        explained = sum(r.cause in ("wall", "border", "paddle", "floor") for r in turned)
        odd = [r for r in turned if r.cause is None and _is_in_the_open(r, slack)]
        if len(odd) >= HABIT and len(odd) > explained:
            game, flight, bounce, _ = odd[0]
            gap = -depth_in_wall(game.seen, flight.box_at(bounce.step), side)
            yield failed(
                f"The ball turned round in mid-air, {count_of(gap, 'pixel')} from the "
                f"{NAMES.get(side, 'floor')}, with nothing there to hit.",
                "Which of your tests is true at that spot? Which edge of the ball does it look "
                "at, and which size of the window?",
                turn_moment(game, flight, bounce.step, bounce.axis),
            )


def _is_in_the_open(rebound: Rebound, slack: float) -> bool:
    game, flight, bounce, _ = rebound
    seen, ball = game.seen, flight.box_at(bounce.step)
    reach = slack + max(flight.speed_near(bounce.step))
    if bricks_at(seen, flight, bounce.step, slack) or ball.bottom + reach > seen.paddle_line:
        return False
    if any(
        box.gap_to(ball) <= reach and box.height < seen.window.height / 2
        for _, box in bounce.scenery
    ):
        return False
    # A strip along the top may be kept clear for the score.
    is_above_wall = side_behind(bounce) == "top" and ball.top < min(
        (brick.box.top for brick in seen.wall.bricks), default=0
    )
    return not (is_above_wall and any(s.y < ball.top for s in seen.labels))


def _not_mirrored(at_walls: list[Rebound], *, any_angle: bool) -> Iterator[Verdict]:
    for side, name in NAMES.items():
        slopes = [
            (rebound, ratio)
            for rebound in at_walls
            if side_behind(rebound.bounce) == side and (ratio := _slope_ratio(rebound)) is not None
        ]
        low, high = (0, inf) if any_angle else (1 / BENT, BENT)
        bent = [(rebound, ratio) for rebound, ratio in slopes if not low < ratio < high]
        if len(bent) >= HABIT and len(bent) > len(slopes) / 4:
            (game, flight, bounce, _), ratio = bent[0]
            how = "went back the way that it had come" if ratio < 0 else "left at a new angle"
            yield failed(
                f"At the {name}, the ball {how}. It should leave as light leaves a mirror.",
                f"Which one of vx and vy should change at the {name}, and in what way?",
                ball_moment(game, flight, bounce.step),
            )


def _slope_ratio(rebound: Rebound) -> float | None:
    """1 for a mirror. None where something else may have had a hand in the bounce."""
    game, flight, bounce, _ = rebound
    step, span = bounce.step, 4
    if not span < step < flight.steps - span or flight.bricks_removed_near(step, span + 1):
        return None
    ball, reach = flight.box_at(step), (span + 1) * max(flight.speed_near(step)) + 12
    others = ("top",) if bounce.axis == "x" else ("left", "right")
    if ball.bottom + reach > game.seen.paddle_line or bricks_at(game.seen, flight, step, reach):
        return None
    if any(depth_in_wall(game.seen, ball, side) > -reach for side in others):
        return None
    before = (
        flight.xs[step - 1] - flight.xs[step - span],
        flight.ys[step - 1] - flight.ys[step - span],
    )
    after = (
        flight.xs[step + span] - flight.xs[step + 1],
        flight.ys[step + span] - flight.ys[step + 1],
    )
    if min(abs(before[0]), abs(before[1])) < 2:
        return None  # rounding would swamp the slope
    return -(after[0] / before[0]) / (after[1] / before[1]) if after[1] else 0


def _furthest_points(games: list[Game]) -> Iterator[tuple[Game, Flight, str, int]]:
    """For each flight and wall, the step at which the ball was furthest that way, while in play."""
    for game, flight in flights_in(games):
        last_turn = max((b.step for b in flight.bounces if b.axis == "y"), default=0)
        end = len(flight.ys)
        if flight.heading_y > 0:  # below the paddle, a ball may be left to fall where it likes
            end = bisect_left(flight.ys, game.seen.paddle_line + flight.radius, last_turn)
        xs, ys = flight.xs[:end], flight.ys[:end]
        if len(xs) > 2:
            yield game, flight, "left", xs.index(min(xs))
            yield game, flight, "right", xs.index(max(xs))
            yield game, flight, "top", ys.index(min(ys))
