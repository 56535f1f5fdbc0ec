"""Meets the ball with each part of the paddle, and then late, from the side."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from autograder.breakout.robot.aim import predict_landing
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest

# As fractions of the paddle's width, from its centre. Each end is tried until the ball has
# come to it heading outward, which is when only the ball's inner corner touches it.
END_AIM = 0.38
MOST_TRIES = 14
DEPTHS = (6, 9, 14, 23, 28)  # pixels that the ball has sunk past the paddle's top
LUCKY_GAMES = 12  # for a paddle that we cannot move, the ball must come to it


def catching(playtest: Playtest) -> list[Game]:
    untried = {-1, 1}

    def catch_on_an_end(player: Player, _: float) -> Outcome:
        flight, seen = player.flight, player.seen
        outcome = player.catch(
            lambda: flight.heading_y > 0 and flight.ys[-1] > seen.wall.bottom + 30
        )
        if outcome is not Outcome.INTERRUPTED:
            return outcome
        landing = predict_landing(flight, seen, seen.paddle_line)
        has_room = abs(landing.x - seen.window.centre_x) < 0.33 * seen.window.width
        end = landing.heading_x if landing.heading_x in untried else min(untried)
        if has_room and end == landing.heading_x:
            untried.remove(end)
        return player.catch(aim=end * END_AIM)

    tries = takewhile(lambda _: untried, range(MOST_TRIES))
    games = _try_each(playtest, "catching", 200, tries, catch_on_an_end)
    if not any(game.seen.paddle.has_answered for game in games):
        for seed in range(LUCKY_GAMES):
            player = new_player(playtest, "catching", 220 + seed)
            if player.serve():
                player.catch()
            games.append(player.game)
    return games


def side_hits(playtest: Playtest) -> list[Game]:
    return _try_each(playtest, "hitting from the side", 300, DEPTHS, Player.catch_late)


def _try_each(
    playtest: Playtest,
    name: str,
    first_seed: int,
    values: Iterable[float],
    trip: Callable[[Player, float], Outcome],
) -> list[Game]:
    """Make one trip for each value, starting a new game whenever the ball does not come back."""
    games: list[Game] = []
    player = None
    for value in values:
        if player is None:
            player = new_player(playtest, name, first_seed + len(games))
            games.append(player.game)
            if not player.serve():
                player = None
                continue
        if trip(player, value) is Outcome.RETURNED:
            player.game.advance(4)  # to see it leave
        else:
            player = None
    return games
