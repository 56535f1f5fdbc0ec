"""The first game: what is on the screen, and what does it take to get a ball moving?"""

from dataclasses import replace
from math import dist
from typing import NamedTuple

from autograder.breakout.robot.habits import Habits
from autograder.breakout.robot.player import Player
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.watch.ball import NEAR_CENTRE, STILL

BUILDING_FRAMES = 1_000  # a wall may go up brick by brick
WARM_UP_FRAMES = 300
ON_THE_SPOT = 1.5  # pixels


class Opening(NamedTuple):
    game: Game
    has_ball: bool
    habits: Habits


def opening(playtest: Playtest) -> Opening:
    start = _open(playtest, Habits())
    if start.has_ball and not start.habits.title_screen and _is_false_start(playtest, start):
        second = _open(playtest, Habits(false_starts=True))
        return second if second.has_ball else start
    return start


def _open(playtest: Playtest, habits: Habits) -> Opening:
    player = Player(playtest.new_game("the opening"), habits)
    game, seen = player.game, player.seen
    if not player.serve():
        return Opening(game, False, Habits())
    title_screen = False
    if not seen.wall.bricks:
        game.click()
        game.advance(BUILDING_FRAMES)
        title_screen = bool(seen.wall.bricks)
    click_to_begin = player.serves[0].prompts > 0
    habits = replace(habits, click_to_begin=click_to_begin, title_screen=title_screen)
    return Opening(game, True, habits)


def _is_false_start(playtest: Playtest, start: Opening) -> bool:
    """Whether what moved first was no serve: a decoration, or the ball arriving or bobbing."""
    seen = start.game.seen
    flight, centre = seen.flights[-1], (seen.window.centre_x, seen.window.height / 2)
    is_central = dist((flight.xs[0], flight.ys[0]), centre) <= NEAR_CENTRE
    if is_central and abs(flight.velocity_at(2)[0]) > STILL:
        return False
    if not is_central and any(
        shape is not flight.ball and seen.ball.likelihood(shape) and shape.look.kind == "oval"
        for shape in seen.scenery.values()
        if dist((shape.box.centre_x, shape.y + shape.look.height / 2), centre) <= ON_THE_SPOT
    ):
        return True  # the real ball is still waiting

    player = Player(playtest.new_game("waiting for the serve"), start.habits)
    if not player.serve():
        return False
    player.game.advance(WARM_UP_FRAMES)
    flight = player.flight
    turn = flight.bounces[0].step if flight.bounces else flight.steps
    gaps = [dist(point, centre) for point in zip(flight.xs[: turn + 1], flight.ys, strict=False)]
    if is_central:
        return bool(flight.bounces) and max(gaps) <= NEAR_CENTRE and not flight.bounces[0].scenery
    # A ball that merely flies through the centre neither stops nor changes course there.
    return any(
        step == flight.steps or dist(flight.velocity_at(step), flight.velocity_at(step + 1)) > 0.1
        for step, gap in enumerate(gaps)
        if gap <= ON_THE_SPOT
    )
