"""The times that the paddle cleanly sent the ball back, and the words for counting them."""

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.log import Landing, landings_of
from autograder.breakout.events.story import Story
from autograder.breakout.robot.player import Outcome, Player
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.data.rules import ORDINALS

LEAVING_STEPS = 10


def ordinal(number: int) -> str:
    return ORDINALS[number - 1] if number <= len(ORDINALS) else "next"


def return_ball(player: Player, aim: float) -> bool:
    """Catch the ball, and watch it leave. Returns whether it came back up."""
    if player.catch(aim=aim) is not Outcome.RETURNED:
        return False
    player.let_fly(LEAVING_STEPS)
    return True


def returns_in(playtest: Playtest, game: Game[Story], flight: Flight) -> list[Landing]:
    slack = playtest.assignment.tolerances["early_bounce"]
    return [
        arrival
        for arrival in landings_of(game, flight, slack)
        if arrival.came_back
        and arrival.reversals
        and flight.is_touching(arrival.reversals[0].step, arrival.paddle, slack)
    ]
