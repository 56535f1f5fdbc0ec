"""What several checks need before they can judge. Each `need_` raises Unreachable without it."""

from collections.abc import Callable

from autograder.breakout.events.log import Log
from autograder.breakout.events.story import BALL, BRICK, PADDLE
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.catching import catching, side_hits
from autograder.breakout.scenarios.losing import losing
from autograder.breakout.scenarios.probing import probing
from autograder.breakout.scenarios.serving import serving
from autograder.breakout.scenarios.winning import winning
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable


def about(*roles: str) -> Callable[[Playtest], str]:
    """The doubt of a check that rests on these roles."""

    def doubt(playtest: Playtest) -> str:
        doubts = playtest.run(find_cast).doubts
        return next((doubts[role] for role in roles if role in doubts), "")

    return doubt


ABOUT_PLAY = about(BALL, PADDLE, BRICK)


def need_ball(playtest: Playtest) -> None:
    cast = playtest.run(find_cast)
    if not cast.has_ball:
        raise Unreachable("no ball was served", [cast.game])


def need_bricks(playtest: Playtest) -> None:
    game = playtest.run(find_cast).game
    if not game.seen.walls[0].bricks:
        raise Unreachable("there are no bricks", [game])


def need_paddle(playtest: Playtest, *, steerable: bool = False) -> None:
    record = playtest.run(probing)
    if record.game.seen.paddle.last_box is None and not any(p.after for p in record.probes):
        raise Unreachable("there is no paddle", [record.game])
    if steerable and not record.habits.steerable:
        raise Unreachable("the paddle does not follow the mouse", [record.game])


def ordinary_play(playtest: Playtest) -> Log:
    """A scenario: games with no trick in them, for the checks that watch every bounce."""
    need_ball(playtest)
    games = [
        playtest.run(losing).game,
        *playtest.run(catching),
        *(sample.game for sample in playtest.run(serving) if sample.game.trace.name == "serving"),
        *(game for game in playtest.run(winning).games if not game.seen.walls[0].has_moved),
    ]
    return Log(dict.fromkeys(games), playtest.assignment.tolerances["early_bounce"])


def forced_hits(playtest: Playtest) -> Log:
    """A scenario: games in which the paddle is slid into the ball."""
    return Log(playtest.run(side_hits), playtest.assignment.tolerances["early_bounce"])
