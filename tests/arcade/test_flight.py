from random import Random

import pytest

from solution.arcade.level_file import NUMBER_LIMITS, standard_levels
from solution.arcade.robot import Robot
from solution.arcade.rules.events import PaddleHit
from solution.arcade.rules.flight import FETCH_SECONDS
from solution.arcade.rules.game import Game
from solution.arcade.rules.paddle import Controls
from solution.arcade.rules.power_ups import FAST_BALL_FACTOR
from solution.arcade.settings import WIDTH
from tests.arcade.staging import SPARE, count, put_ball, run, served

TOP_SPEED = NUMBER_LIMITS["ball_speed"][1] * FAST_BALL_FACTOR


@pytest.mark.parametrize("speed", [TOP_SPEED, 20 * TOP_SPEED])
def test_no_speed_gets_through_one_row_of_bricks_or_the_paddle(speed):
    random = Random(1)
    for _ in range(60):
        game = served(SPARE, "WWWWWWWWWW", ball_speed=speed)
        game.field.paddle.width = WIDTH
        ball = put_ball(game, random.uniform(6, 394), random.uniform(120, 540), 0, 0)
        ball.aim(random.uniform(-1, 1), speed, upward=True)
        for _ in range(40):
            game.step(Controls())
            assert 102 < ball.y <= 554.001
            assert 5.999 <= ball.x <= 394.001


@pytest.mark.parametrize("level", standard_levels(), ids=lambda level: level.name)
def test_a_ball_is_never_inside_anything(level):
    game, robot = Game([level], seed=5), Robot(5, shakiness=20)
    for _ in range(3600):
        game.step(robot.decide(game))
        for ball in game.field.balls:
            solids = game.field.wall.near(ball.box) + game.field.obstacles()
            assert not any(solid.box.overlaps(ball.box) for solid in solids)


def test_a_side_hit_bounces_once():
    game = served()
    ball = put_ball(game, 100, 560, 30, 200)
    assert count(run(game, 0.3, pointer_x=125), PaddleHit) == 1
    assert ball.y < 540


def test_the_paddle_steers():
    slants = []
    for x in (172, 195, 205, 228):
        game = served()
        ball = put_ball(game, x, 550, 0.001, 300)
        run(game, 0.05)
        slants.append(ball.slant)
    assert slants == sorted(slants)
    assert slants[1] < 0 < slants[2]


def test_an_orbit_among_white_bricks_is_jogged():
    game = served("G.........", "WWWWWWWWWW", *[".........."] * 4, "WWWWWWWWW.")
    ball = put_ball(game, 100, 140, 0.001, 300)
    run(game, 4.9)
    assert ball.x == pytest.approx(100, abs=0.1)
    run(game, 1)
    assert abs(ball.slant) >= 0.2


def test_a_caged_ball_is_fetched():
    game = served("G..WWW....", "...W.W....", "...WWW....")
    ball = put_ball(game, 180, 95.5, 100, 300)
    run(game, FETCH_SECONDS + 0.1)
    assert (ball.held_at, game.lives) == (0, 3)
