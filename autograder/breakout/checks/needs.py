"""What several checks need before they can judge. Each `need_` raises Unreachable without it."""

from collections.abc import Iterable, Iterator

from autograder.breakout.scenarios.catching import catching
from autograder.breakout.scenarios.losing import losing
from autograder.breakout.scenarios.opening import opening
from autograder.breakout.scenarios.probing import probing
from autograder.breakout.scenarios.serving import serving
from autograder.breakout.scenarios.winning import winning
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable
from autograder.watch.flight import Flight


def need_ball(playtest: Playtest) -> None:
    start = playtest.run(opening)
    if not start.has_ball:
        raise Unreachable("no ball was served", [start.game])


def need_bricks(playtest: Playtest) -> None:
    game = playtest.run(opening).game
    if not game.seen.wall.bricks:
        raise Unreachable("there are no bricks", [game])


def need_paddle(playtest: Playtest, *, steerable: bool = False) -> None:
    record = playtest.run(probing)
    if record.game.seen.paddle.last_box is None and not any(p.after for p in record.probes):
        raise Unreachable("there is no paddle", [record.game])
    if steerable and not record.habits.steerable:
        raise Unreachable("the paddle does not follow the mouse", [record.game])


def ordinary_games(playtest: Playtest) -> list[Game]:
    """Games with no trick in them, for the checks that watch every bounce. Short ones first."""
    need_ball(playtest)
    served = dict.fromkeys(sample.game for sample in playtest.run(serving))
    return [
        playtest.run(losing).game,
        *playtest.run(catching),
        *served,
        *(game for game in playtest.run(winning).games if not game.seen.wall_has_moved),
    ]


def flights_in(games: Iterable[Game]) -> Iterator[tuple[Game, Flight]]:
    return ((game, flight) for game in games for flight in game.seen.flights)
