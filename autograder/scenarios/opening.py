"""The first game: what is on the screen, and what does it take to get a ball moving?"""

from typing import NamedTuple

from autograder.play.game import Game
from autograder.play.habits import Habits
from autograder.play.player import Player
from autograder.play.playtest import Playtest

BUILDING_FRAMES = 1_000  # a wall may go up brick by brick


class Opening(NamedTuple):
    game: Game
    has_ball: bool
    habits: Habits


def opening(playtest: Playtest) -> Opening:
    player = Player(playtest.new_game("the opening"), Habits())
    game, seen = player.game, player.seen
    if not player.serve():
        return Opening(game, False, Habits())
    title_screen = False
    if not seen.wall.bricks:
        game.click()
        game.advance(BUILDING_FRAMES)
        title_screen = bool(seen.wall.bricks)
    click_to_begin = player.serves[0].prompts > 0
    return Opening(game, True, Habits(click_to_begin=click_to_begin, title_screen=title_screen))
