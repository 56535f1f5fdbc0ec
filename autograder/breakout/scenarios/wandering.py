"""Keeps the mouse moving from the moment that the window opens, as a real hand does."""

from dataclasses import replace

from autograder.breakout.events.story import Story
from autograder.breakout.robot.player import Player
from autograder.breakout.roles.cast import find_cast
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest

MOVES_PER_PAGE = 4
FRAMES_PER_MOVE = 5


def wandering(playtest: Playtest) -> Game[Story]:
    """A handler may be called before the shapes that it uses have been made."""
    cast = playtest.run(find_cast)
    game = playtest.new_game_for(cast.new_story(), "moving the mouse early", 90)
    x, y = game.mouse
    for cue in (None, *cast.habits.way_in):
        if cue is not None:
            Player(game, replace(cast.habits, way_in=(cue,))).enter()
            game.advance(2)  # no hand is quicker than the pause in which a click is heard
        for move in range(MOVES_PER_PAGE):
            game.move_mouse(x + 2 * (move % 2 == 0), y, FRAMES_PER_MOVE * (move > 0))
    return game
