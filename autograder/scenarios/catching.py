"""Meets the ball with each part of the paddle, and then late, from the side."""

from collections.abc import Callable, Sequence

from autograder.play.game import Game
from autograder.play.player import Outcome, Player
from autograder.play.playtest import Playtest
from autograder.scenarios.probing import new_player

AIMS = (0.0, -0.4, 0.4, -0.4, 0.4)  # as fractions of the paddle's width, from its centre
DEPTHS = (6, 9, 14, 23, 28)  # pixels that the ball has sunk past the paddle's top
LUCKY_GAMES = 24  # for a paddle that we cannot move, the ball must come to it


def catching(playtest: Playtest) -> list[Game]:
    games = _try_each(playtest, "catching", 200, AIMS, lambda player, aim: player.catch(aim=aim))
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
    values: Sequence[float],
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
