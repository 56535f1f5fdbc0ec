"""Starts a game that a check will play by itself, with the robot at its side."""

from autograder.breakout.events.story import Story
from autograder.breakout.robot.guest import GuestRobot
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.probing import probing
from autograder.checking.playtest import Playtest
from autograder.watch.tracks import Track


class _WholeStory(Story):
    def _is_scenery(self, tracks: list[Track]) -> bool:
        return False  # the check may be about that very scenery


def new_robot(playtest: Playtest, seed: int, constants: dict[str, float]) -> GuestRobot:
    cast, habits = playtest.run(find_cast), playtest.run(probing).habits
    story = _WholeStory(cast.casting.for_other_sizes() if constants else cast.casting)
    game = playtest.new_game_for(story, "as the check plays it", seed, constants=constants)
    bricks = 1 if constants else len(cast.game.seen.walls[0].bricks)
    return GuestRobot(game, habits, cast.doubts, bricks)
