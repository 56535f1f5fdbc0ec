"""Bugs to plant in the correct games, each with the check that must catch it."""

from tests.games.planted import ball, bricks, endings, paddle
from tests.games.planted.bug import Bug, source

__all__ = ["BUGS", "Bug", "source"]

BUGS = [*paddle.BUGS, *ball.BUGS, *bricks.BUGS, *endings.BUGS]
