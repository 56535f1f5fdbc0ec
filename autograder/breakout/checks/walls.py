"""What the ball does at the side walls and the ceiling."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from math import inf

from autograder.breakout.checks.moments import ball_moment, turn_moment
from autograder.breakout.checks.needs import about, ordinary_play
from autograder.breakout.checks.strays import Stray, strays
from autograder.breakout.events.contacts import Contact, bricks_at, depth_in_wall
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.log import Log
from autograder.breakout.events.story import BALL, Story
from autograder.breakout.scenarios.cornering import cornering, is_at_risk
from autograder.checking.check import check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable, Verdict, count_of, failed, first_fault, passed

NAMES = {"left": "left wall", "right": "right wall", "top": "ceiling"}
SHIVER = 5  # reversals in quick succession
HABIT = 3  # an oddity seen less often than this may be a coincidence of two collisions
BENT = 1.5  # the ratio between the slopes before and after a bounce that is no mirror's


@check(stage=3, doubt=about(BALL))
def wall_bounce(playtest: Playtest) -> Verdict:
    """The ball bounces off the walls and the ceiling."""
    log, assignment = playtest.run(ordinary_play), playtest.assignment
    fault = first_fault(
        shivering(log),
        sinking(log, assignment.tolerances["wall_overshoot"]),
        not_bouncing(log),
        bouncing_off_nothing(log, playtest.run(strays)),
        not_mirrored(log, any_angle=bool(assignment.rules["own_geometry"])),
    )
    if fault is None and is_at_risk(log):
        fault = first_fault(shivering(Log(playtest.run(cornering), log.slack)))
    if fault is not None:
        return fault
    sides = Counter(contact.side for contact in log.contacts if contact.cause == "wall")
    if not sides:
        raise Unreachable("the ball never reached a wall", log.games)
    unseen = " or the ".join(name for side, name in NAMES.items() if side not in sides)
    note = f" It never reached the {unseen}." if unseen else ""
    return passed(f"The ball bounced off the walls {count_of(sides.total(), 'time')}.{note}")


def shivering(log: Log) -> Iterator[Verdict]:
    for axis in "xy":
        run: list[Contact] = []
        for contact in (each for each in log.contacts if each.axis == axis):
            game, flight, step, *_ = contact
            is_left = flight.xs[step] < game.seen.window.centre_x
            side = "top" if axis == "y" else "left" if is_left else "right"
            is_inside = depth_in_wall(game.seen, flight.box_at(step), side) > -1
            if contact.cause != "wall" and not is_inside:
                continue
            follows = run and run[-1].flight is flight and step - run[-1].step <= 3
            run = [*run, contact] if follows else [contact]
            if len(run) == SHIVER and flight.ys[step] < game.seen.paddle_line:
                yield failed(
                    f"The ball got caught in the {NAMES[side]} and shivered along it, turning "
                    "round again and again. It should bounce once and leave.",
                    f"If the ball is still in the {NAMES[side]} one step after it bounces, what "
                    f"does your code do to v{axis} then?",
                    turn_moment(game, flight, run[1].step, axis),
                )


def sinking(log: Log, overshoot: float) -> Iterator[Verdict]:
    for game, flight, side, step in _furthest_points(log):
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


def not_bouncing(log: Log) -> Iterator[Verdict]:
    """The ball slides along a wall, or stops there, and has never once come away from it."""
    sides = {contact.side for contact in log.contacts if contact.cause == "wall"}
    for game, flight, side, step in _furthest_points(log):
        seen = game.seen
        reach = flight.speed_near(step)[side == "top"]
        if side in sides or not step or depth_in_wall(seen, flight.box_at(step), side) < -reach:
            continue
        # If no ball follows, the program may think that it has won.
        has_stopped = flight is not seen.flights[-1] and not seen.was_lost(flight)
        slides = step + 10 < flight.steps and not flight.bounces_near(step, 4)
        slides = slides or (side == "top" and flight.drift > 20)
        if (slides and flight.ys[step] < seen.paddle_line) or (
            has_stopped and seen.wall.standing and step + 2 >= flight.steps
        ):
            yield failed(
                f"The ball reached the {NAMES[side]} and did not bounce back from it.",
                f"What should happen to v{'y' if side == 'top' else 'x'} there?",
                ball_moment(game, flight, step),
            )


def bouncing_off_nothing(log: Log, found: list[Stray]) -> Iterator[Verdict]:
    for side in (*NAMES, "bottom"):
        causes = Counter(contact.cause for contact in log.contacts if contact.side == side)
        looked_at = [stray for stray in found if stray.contact.side == side]
        odd = [s.contact for s in looked_at if s.obstacle is None and _is_high(s.contact, log)]
        is_habit = len(odd) >= max(HABIT, 0.4 * len(looked_at))
        explained = causes["wall"] + causes["paddle"] + causes["floor"]
        if is_habit and causes[None] * len(odd) / len(looked_at) > explained:
            game, flight, step, axis, *_ = odd[0]
            gap = -depth_in_wall(game.seen, flight.box_at(step), side)
            yield failed(
                f"The ball turned round in mid-air, {count_of(gap, 'pixel')} from the "
                f"{NAMES.get(side, 'floor')}, with nothing there to hit.",
                "Which of your tests is true at that spot? Which edge of the ball does it look "
                "at, and which size of the window?",
                turn_moment(game, flight, step, axis),
            )


def not_mirrored(log: Log, *, any_angle: bool) -> Iterator[Verdict]:
    for side, name in NAMES.items():
        slopes = [
            (contact, ratio)
            for contact in log.contacts
            if contact.cause == "wall" and contact.side == side
            if (ratio := _slope_ratio(contact, log)) is not None
        ]
        low, high = (0, inf) if any_angle else (1 / BENT, BENT)
        bent = [(contact, ratio) for contact, ratio in slopes if not low < ratio < high]
        if len(bent) >= HABIT and len(bent) > len(slopes) / 4:
            (game, flight, step, *_), ratio = bent[0]
            how = "went back the way that it had come" if ratio < 0 else "left at a new angle"
            yield failed(
                f"At the {name}, the ball {how}. It should leave as light leaves a mirror.",
                f"Which one of vx and vy should change at the {name}, and in what way?",
                ball_moment(game, flight, step),
            )


def _is_high(contact: Contact, log: Log) -> bool:
    """A turn at the paddle's height is another check's business."""
    game, flight, step, *_ = contact
    reach = log.slack + max(flight.speed_near(step))
    return flight.box_at(step).bottom + reach <= game.seen.paddle_line


def _slope_ratio(contact: Contact, log: Log) -> float | None:
    """1 for a mirror. None where something else may have had a hand in the bounce."""
    game, flight, step, axis, *_ = contact
    span, xs, ys = 4, flight.xs, flight.ys
    if not span < step < flight.steps - span or log.hits_near(flight, step, span + 1):
        return None
    ball, reach = flight.box_at(step), (span + 1) * max(flight.speed_near(step)) + 12
    others = ("top",) if axis == "x" else ("left", "right")
    if ball.bottom + reach > game.seen.paddle_line or bricks_at(game.seen, flight, step, reach):
        return None
    if any(depth_in_wall(game.seen, ball, side) > -reach for side in others):
        return None
    before = xs[step - 1] - xs[step - span], ys[step - 1] - ys[step - span]
    after = xs[step + span] - xs[step + 1], ys[step + span] - ys[step + 1]
    if min(abs(before[0]), abs(before[1])) < 2:
        return None  # rounding would swamp the slope
    return -(after[0] / before[0]) / (after[1] / before[1]) if after[1] else 0


def _furthest_points(log: Log) -> Iterator[tuple[Game[Story], Flight, str, int]]:
    """For each flight and wall, the step at which the ball was furthest that way, while in play."""
    for game, flight in log.flights:
        last_turn = max((b.step for b in flight.bounces if b.axis == "y"), default=0)
        end = len(flight.ys)
        if flight.heading_y > 0:  # below the paddle, a ball may be left to fall where it likes
            end = bisect_left(flight.ys, game.seen.paddle_line + flight.radius, last_turn)
        if flight.removals and not game.seen.walls[0].standing:  # and so it may after the win
            end = min(end, flight.removals[-1].step + 1)
        xs, ys = flight.xs[:end], flight.ys[:end]
        if len(xs) > 2:
            yield game, flight, "left", xs.index(min(xs))
            yield game, flight, "right", xs.index(max(xs))
            yield game, flight, "top", ys.index(min(ys))
