"""The moments that show what a ball did."""

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.checking.game import Game
from autograder.checking.verdict import Moment
from autograder.watch.shapes import Box


def ball_moment(game: Game[Story], flight: Flight, step: int, *boxes: Box) -> Moment:
    """Mark the ball at this step, and any other boxes."""
    step = max(0, min(step, flight.steps))
    return Moment(game, flight.frames[step], (flight.box_at(step), *boxes), flight.ball.id)


def turn_moment(game: Game[Story], flight: Flight, step: int, axis: str, *boxes: Box) -> Moment:
    """The same, for a ball that was given a wrong speed at this step along the axis "x" or "y"."""
    speed = flight.velocity_at(step + 1)[axis == "y"]
    since = flight.frames[max(0, step - 1)]
    return ball_moment(game, flight, step + 1, *boxes)._replace(speed=(speed, since))
