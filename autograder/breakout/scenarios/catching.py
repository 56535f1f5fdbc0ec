"""Meets the ball with each very end of the paddle, and then late, from the side."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, repeat, takewhile

from autograder.breakout.events.story import Story
from autograder.breakout.robot.aim import forecast
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.scenarios.probing import new_player, probing
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest

MOST_TRIES = 10
DEPTHS = (6, 9, 14, 23, 28)  # pixels that the ball has sunk past the paddle's top
END_DEPTH = 13
LUCKY_GAMES = 12  # for a paddle that we cannot move, the ball must come to it

Trip = Callable[[Player], Outcome]


def catching(playtest: Playtest) -> list[Game[Story]]:
    if playtest.run(probing).habits.can_steer:
        return _try_each(playtest, "catching", 200, _both_ends(Player.catch_on_end))
    games = []
    for seed in range(LUCKY_GAMES):
        player = new_player(playtest, "catching", 220 + seed)
        if player.serve():
            player.catch()
        games.append(player.game)
    return games


def side_hits(playtest: Playtest) -> list[Game[Story]]:
    """At each depth, and then so that only a corner of the ball is ever inside the paddle."""
    trips: list[Trip] = [partial(Player.catch_late, depth=depth) for depth in DEPTHS]
    ends = _both_ends(lambda player, end: player.catch_late(END_DEPTH, end))
    can_steer = playtest.run(probing).habits.can_steer
    return _try_each(
        playtest, "hitting from the side", 300, chain(trips, ends if can_steer else ())
    )


def _both_ends(meet: Callable[[Player, int], Outcome]) -> Iterator[Trip]:
    """Each is tried when the ball comes down where the paddle has room to be beside it."""
    untried = {-1, 1}

    def trip(player: Player) -> Outcome:
        flight, seen = player.flight, player.seen
        outcome = player.catch(lambda: flight.heading_y > 0 and flight.ys[-1] > seen.wall.bottom)
        if outcome is not Outcome.INTERRUPTED:
            return outcome
        x, dx = forecast(flight, seen, seen.paddle_line).x, flight.speed_near(flight.steps)[0]
        margin, width = flight.radius + 5 * dx, player.paddle_width
        for end in sorted(untried):
            if margin + width * (end > 0) < x < seen.window.right - margin - width * (end < 0):
                untried.remove(end)
                return meet(player, end)
        return player.catch()

    return takewhile(lambda _: untried, repeat(trip, MOST_TRIES))


def _try_each(
    playtest: Playtest, name: str, first_seed: int, trips: Iterable[Trip]
) -> list[Game[Story]]:
    """Make each trip, starting a new game whenever the ball does not come back."""
    games: list[Game[Story]] = []
    player = None
    for trip in trips:
        if player is None:
            player = new_player(playtest, name, first_seed + len(games))
            games.append(player.game)
            if not player.serve():
                player = None
                continue
        if trip(player) is Outcome.RETURNED:
            player.let_fly(4)  # to see it leave
        else:
            player = None
    return games
