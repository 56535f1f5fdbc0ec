"""Each end of the paddle sends the ball to its own side, whichever way it was going."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import need_ball, need_paddle
from autograder.breakout.events.log import Landing
from autograder.breakout.events.story import Story
from autograder.breakout.extensions._returns import return_ball, returns_in
from autograder.breakout.extensions.base import Extension
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    failed,
    passed,
    unsure,
)

SEED = 710
MOST_GAMES, TRIPS_PER_GAME = 10, 12
ENOUGH = 3  # hits of each kind: a ball that leaves at random must not pass by luck
# Places on the paddle are fractions of its width, from its centre.
END_BEGINS = 0.3
AIMS = (0.4, 0.44, 0.37)
SETTLING_STEPS = 2
SIDES = {-1: "left", 1: "right"}
KINDS = tuple(product(SIDES, SIDES))  # the end of the paddle, and the way the ball was going


class Hit(NamedTuple):
    game: Game[Story]
    arrival: Landing
    end: int
    came: int  # -1 is to the left, 1 to the right, and 0 straight
    went: int


def judge(playtest: Playtest) -> Verdict:
    need_ball(playtest)
    need_paddle(playtest, steerable=True)
    games: list[Game[Story]] = []
    hits: list[Hit] = []
    while len(games) < MOST_GAMES and not _is_settled(hits):
        player = new_player(playtest, "aiming with the paddle", SEED + len(games))
        games.append(player.game)
        for trip in range(TRIPS_PER_GAME if player.serve() else 0):
            counts = _tally(hits)
            end = min(KINDS, key=lambda kind: counts[kind])[0] * (-1 if trip % 4 == 3 else 1)
            start = player.flight.steps
            if not return_ball(player, end * AIMS[trip % len(AIMS)]):
                break
            returns = returns_in(playtest, player.game, player.flight)
            hits += filter(None, (_at_end(player.game, r) for r in returns if r.step > start))
            if _is_settled(hits):
                break

    if wrong := next((hit for hit in hits if hit.went != hit.end), None):
        return _explain(wrong)
    if not hits:
        raise Unreachable("the ball never bounced off an end of the paddle", games)
    # The telling hits are those that must turn the ball round.
    for end, side in SIDES.items():
        if not any(hit.end == end != hit.came for hit in hits):
            return unsure(
                f"The robot could not get the {side} end of the paddle under a ball that was "
                f"moving {SIDES[-end]}. A person should try it."
            )
    return passed(f"In {len(hits)} hits, each end of the paddle sent the ball to its own side.")


def _tally(hits: list[Hit]) -> Counter[tuple[int, int]]:
    return Counter((hit.end, hit.came or hit.end) for hit in hits)


def _is_settled(hits: list[Hit]) -> bool:
    counts = _tally(hits)
    return any(h.went != h.end for h in hits) or all(counts[kind] >= ENOUGH for kind in KINDS)


def _at_end(game: Game[Story], arrival: Landing) -> Hit | None:
    """Keep a hit only if it was beyond doubt on one end, with no wall to interfere."""
    flight, step = arrival.flight, arrival.reversals[0].step
    if len(arrival.reversals) > 1 or step + SETTLING_STEPS > flight.steps:
        return None
    places = []
    for each in (step - 1, step):  # a program may look before its move or after it
        paddle = game.seen.paddle.box_at(flight.frames[each]) or arrival.paddle
        places.append((flight.xs[each] - paddle.centre_x) / paddle.width)
    end = _sign(places[-1])
    came, went = (flight.velocity_at(step + n)[0] for n in (-1, SETTLING_STEPS))
    ball, room = flight.box_at(step), (SETTLING_STEPS + 1) * max(abs(came), abs(went)) + 15
    is_by_wall = ball.left < room or ball.right > game.seen.window.right - room
    if is_by_wall or min(end * place for place in places) < END_BEGINS or abs(places[-1]) > 0.5:
        return None
    return Hit(game, arrival, end, _sign(came), _sign(went))


def _sign(number: float) -> int:
    return (number > 1e-6) - (number < -1e-6)


def _explain(hit: Hit) -> Verdict:
    side, arrival = SIDES[hit.end], hit.arrival
    came = f"moving to the {SIDES[hit.came]}" if hit.came else "falling straight down"
    went = f"to the {SIDES[hit.went]}" if hit.went else "straight up"
    hint = f"What does vx come to for a hit on the {side} end? Which sign should it have?"
    if hit.went == hit.came:
        hint = "Does anything compare the ball's centre with the paddle's, and then set vx?"
    return failed(
        f"The ball was {came}, landed on the {side} end of the paddle, and bounced {went}. "
        f"That end should always send it to the {side}.",
        hint,
        ball_moment(hit.game, arrival.flight, arrival.reversals[0].step, arrival.paddle),
    )


EXTENSION = Extension(
    Check("steering", "Where the ball meets the paddle sets its direction", EXTENSION_STAGE, judge),
    points=4,
    order=3,
)
