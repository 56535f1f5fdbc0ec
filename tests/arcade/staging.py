"""Sets up small scenes in the arcade game's rules."""

from solution.arcade.rules.ball import Ball
from solution.arcade.rules.game import Game
from solution.arcade.rules.level import Level
from solution.arcade.rules.paddle import Controls
from solution.arcade.rules.power_ups import POWER_UPS
from solution.arcade.settings import FRAME_SECONDS

SPARE = "G........."  # a brick out of the way, so that the level does not end


def make_level(*rows, **settings):
    return Level("Test", tuple(rows) or (SPARE,), **{"drop_chance": 0, **settings})


def served(*rows, **settings):
    game = Game([make_level(*rows, **settings)], seed=1)
    game.step(Controls(release=True))
    return game


def put_ball(game, x, y, vx, vy):
    ball = Ball(x, y)
    ball.vx, ball.vy = vx, vy
    game.field.balls = [ball]
    return ball


def run(game, seconds, **controls):
    frames = round(seconds / FRAME_SECONDS)
    return [event for _ in range(frames) for event in game.step(Controls(**controls))]


def rally(game, seconds):
    """Keep the paddle under the lowest ball."""
    events = []
    for _ in range(round(seconds / FRAME_SECONDS)):
        lowest = max(game.field.balls, key=lambda ball: ball.y, default=game.field.paddle)
        events += game.step(Controls(pointer_x=lowest.x))
    return events


def strike(game, row, column):
    """Send a ball into the underside of a brick."""
    box = game.field.wall.at(row, column).box
    ball = put_ball(game, box.x, box.bottom + 8, 1, -300)
    game.step(Controls())
    return ball


def give(game, name):
    POWER_UPS[name]().apply(game.field)


def cells(game):
    return {(brick.row, brick.column) for brick in game.field.wall}


def count(events, kind):
    return sum(isinstance(event, kind) for event in events)
