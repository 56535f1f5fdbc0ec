"""The ball speeds up on one bounce off the paddle, usually the seventh, and not before."""

from math import hypot
from statistics import median
from typing import NamedTuple

from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import need_ball, need_paddle
from autograder.breakout.events.flight import Flight
from autograder.breakout.extensions._returns import ordinal, return_ball, returns_in
from autograder.breakout.extensions.base import Extension
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    failed,
    passed,
)

SEED = 730
MOST_GAMES = 8
OPINIONS = 3  # games that must all fail: on a paddle that steers, an unlucky hit hides the kick
FASTER = 1.095  # the handout's 10%, less a little for rounding
STEADY = 1.03
FASTER_ACROSS_IF_STEERED = 1.5
# The kicking hit is no further out than earlier ones, so steering alone cannot pass for a kick.
OPENING_AIMS, WIDE_AIM, LAST_AIMS = (0.3, 0.05), 0.35, (0.3, 0.0)
MEASURED_STEPS = 7


class Pace(NamedTuple):
    """In pixels a second, so that a shorter pause counts as well as a longer step."""

    across: float
    down: float

    @property
    def speed(self) -> float:
        return hypot(*self)

    @property
    def slope(self) -> float:
        return self.across / max(self.down, 1e-9)


class Rebound(NamedTuple):
    before: Pace
    after: Pace
    turned: bool  # from left to right, or right to left
    moment: Moment


def judge(playtest: Playtest) -> Verdict:
    need_ball(playtest)
    need_paddle(playtest, steerable=True)
    due = playtest.assignment.rules["kicker_bounce"]
    aims = (*OPENING_AIMS, *(WIDE_AIM * (-1) ** n for n in range(1, due - 2)), *LAST_AIMS)
    games, complaints = [], []
    for seed in range(SEED, SEED + MOST_GAMES):
        player = new_player(playtest, "a long rally", seed)
        games.append(player.game)
        if not player.serve():
            break
        for aim in aims:
            if not return_ball(player, aim):
                break
        flight = player.flight
        rebounds = [
            _rebound(flight, each.reversals[0].step, ball_moment(player.game, flight, each.step))
            for each in returns_in(playtest, player.game, flight)
        ]
        steers = "steering" in playtest.assignment.extensions or any(
            each.turned or each.after.slope * STEADY < each.before.slope
            for each in rebounds[: due - 1]
        )
        verdict = _too_early(rebounds, due, steers) or _judge_kick(rebounds, due, steers)
        if verdict and verdict.status == "pass":
            return verdict
        complaints += [verdict] if verdict else []
        if len(complaints) == OPINIONS:
            break
    if complaints:
        return complaints[0]
    raise Unreachable(f"the ball could not be kept in play for {due} bounces", games)


def _rebound(flight: Flight, step: int, moment: Moment) -> Rebound:
    # The steps next to the bounce are left out: a program may lift the ball clear, or linger.
    before, after = _pace(flight, step - 1 - MEASURED_STEPS), _pace(flight, step + 3)
    turned = flight.velocity_at(step - 1)[0] * flight.velocity_at(step + 2)[0] < 0
    x, room = flight.xs[step], flight.radius + 4 * flight.speed_near(step)[0] + 15
    return Rebound(
        before, after, turned and room < x < moment.game.seen.window.right - room, moment
    )


def _pace(flight: Flight, first: int) -> Pace:
    steps = [max(1, min(first + n, flight.steps)) for n in range(MEASURED_STEPS)]
    gaps = [flight.times[step] - flight.times[step - 1] for step in steps]
    seconds = (median(gaps) or sum(gaps) / len(gaps) or 1) / 1000
    across, down = (median(abs(flight.velocity_at(s)[axis]) for s in steps) for axis in (0, 1))
    return Pace(across / seconds, down / seconds)


def _too_early(rebounds: list[Rebound], due: int, steers: bool) -> Verdict | None:
    for number, (before, after, _, moment) in enumerate(rebounds[: due - 1], start=1):
        # Where the paddle sets the angle, it may trade speed across for speed down, and its
        # first bounce may set a pace of its own.
        keeps_angle = abs(after.slope - before.slope) <= (STEADY - 1) * before.slope
        if number == 1 and not keeps_angle:
            continue
        is_faster = after.speed > STEADY * before.speed
        if steers and not keeps_angle:
            earlier = [rebound.after for rebound in rebounds[: number - 1]]
            is_faster = number > 2 and all(
                after.down > FASTER * pace.down and after.speed > FASTER * pace.speed
                for pace in earlier
            )
        if is_faster:
            return failed(
                f"The ball sped up on the {ordinal(number)} bounce off the paddle, "
                f"{_change(before, after)}. It should keep its speed until the {ordinal(due)}.",
                "What does your count start at, and what adds to it? When do you look at it?",
                moment,
            )
    return None


def _judge_kick(rebounds: list[Rebound], due: int, steers: bool) -> Verdict | None:
    """Nothing means that the rally was too short to tell."""
    if len(rebounds) < due:
        return None
    nth = ordinal(due)
    kick, later = rebounds[due - 1], next(iter(rebounds[due:]), None)
    usual = [rebound.after for rebound in rebounds[: due - 1]] if steers else [kick.before]
    if not _is_kicked(kick.after, usual, steers):
        if later and _is_kicked(later.after, [*usual, later.before], steers):
            return failed(
                f"The ball sped up on the {ordinal(due + 1)} bounce off the paddle. "
                f"It should on the {nth}.",
                f"On the {nth} bounce, what is your count at the moment that you test it?",
                kick.moment,
            )
        happened = f"took the ball {_change(kick.before, kick.after)}"
        if round(kick.before.speed) == round(kick.after.speed):
            happened = f"left the ball at {kick.after.speed:.0f} pixels a second"
        return failed(
            f"The {nth} bounce off the paddle {happened}. It should then be at least 10% "
            "faster than it has been.",
            "Where do you count the bounces? Does the count last from one to the next, and does "
            "anything set the speed again afterwards?",
            kick.moment,
        )
    if later and not _is_kicked(later.before, usual, steers):
        return failed(
            f"The ball sped up on the {nth} bounce off the paddle, but had slowed again when it "
            f"came back, {_change(kick.after, later.before)}. It should stay fast.",
            "What do the walls and the bricks do to vx and vy? Do they set them to a fixed number?",
            later.moment,
        )
    return passed(f"The {nth} bounce took the ball {_change(kick.before, kick.after)}.")


def _is_kicked(pace: Pace, usual: list[Pace], steers: bool) -> bool:
    across = FASTER_ACROSS_IF_STEERED if steers else FASTER
    return (
        all(pace.speed >= FASTER * old.speed for old in usual)
        or all(pace.down >= FASTER * old.down for old in usual)
        or all(pace.across > across * old.across and pace.speed > old.speed for old in usual)
    )


def _change(before: Pace, after: Pace) -> str:
    return f"from {before.speed:.0f} to {after.speed:.0f} pixels a second"


EXTENSION = Extension(
    Check("kicker", "The kicker speeds the ball up, on the right bounce", EXTENSION_STAGE, judge),
    points=3,
    order=4,
)
