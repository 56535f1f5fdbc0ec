import pytest

from solution.arcade.rules.events import PowerUpCaught, ShotFired
from solution.arcade.rules.power_ups import MAX_BALLS, POWER_UPS
from solution.arcade.settings import HEIGHT, WIDTH
from tests.arcade.staging import SPARE, cells, count, give, put_ball, rally, run, served, strike

TIMED = ["fast", "thru", "grab", "fire", "laser"]


def hover(game):
    """Park the ball, so that time can pass."""
    put_ball(game, 390, 400, 0.001, -0.001)


def test_a_drop_starts_with_the_balls_velocity_falls_and_bounces():
    game = served(SPARE, "........G.", drop_chance=1)
    put_ball(game, 335, 112, 200, -250)
    run(game, 1 / 60)
    (capsule,) = game.field.capsules
    assert (capsule.vx, capsule.vy) == pytest.approx((200, -250), abs=6)
    hover(game)
    run(game, 1.5)
    assert capsule.vx == -200
    assert capsule.vy > 0
    assert 0 < capsule.x < WIDTH


@pytest.mark.parametrize("name", POWER_UPS)
def test_only_a_capsule_that_meets_the_paddle_counts(name):
    game = served()
    hover(game)
    game.field.drop(name, 200, 500)
    game.field.drop(name, 20, 500)
    assert count(run(game, 0.9), PowerUpCaught) == 1
    assert game.field.capsules == []


def test_paddle_sizes_stack_within_bounds():
    game, widths = served(), []
    for name in ["expand"] * 5 + ["shrink"] * 7:
        give(game, name)
        widths.append(game.field.paddle.width)
    assert widths == [76, 92, 108, 124, 124, 108, 92, 76, 60, 44, 28, 28]


def test_the_multiplier_doubles_up_to_the_cap():
    game, counts = served(), []
    for _ in range(4):
        give(game, "multi")
        counts.append(len(game.field.balls))
    assert counts == [2, 4, MAX_BALLS, MAX_BALLS]
    assert len({round(ball.vx) for ball in game.field.balls}) == MAX_BALLS


def test_a_life_goes_only_with_the_last_ball():
    game = served()
    give(game, "multi")
    for lives in (3, 2):
        ball = game.field.balls[0]
        ball.y, ball.vy = HEIGHT + 20, 300
        run(game, 1 / 60)
        assert (game.lives, len(game.field.balls)) == (lives, 1)


def test_fast_ball_wears_off():
    game = served()
    give(game, "fast")
    assert game.field.balls[0].speed == pytest.approx(320 * 1.35)
    game.field.active["fast"].seconds_left = 0.5
    rally(game, 0.6)
    assert game.field.balls[0].speed == pytest.approx(320)


def test_thru_ball_ploughs_through_everything():
    game = served(SPARE, ".....M....", ".....W....", ".....R....")
    give(game, "thru")
    ball = put_ball(game, 220, 160, 1, -300)
    run(game, 0.3)
    assert cells(game) == {(0, 0)}
    assert ball.vy < 0


def test_fire_ball_takes_the_neighbours_and_bounces():
    game = served(SPARE, "....WMMG..", ".....W....")
    give(game, "fire")
    assert strike(game, 2, 5).vy > 0
    assert cells(game) == {(0, 0), (1, 7)}


def test_grab_holds_the_ball_until_released_even_after_it_wears_off():
    game = served()
    give(game, "grab")
    ball = put_ball(game, 210, 540, 0.001, 300)
    run(game, 0.2)
    run(game, 11, pointer_x=100)
    assert (round(ball.x), ball.vy, game.field.active) == (110, 0, {})
    run(game, 0.1, release=True)
    assert ball.vx > 0 > ball.vy


def test_the_paddle_fires_without_being_asked():
    game = served(SPARE, "....YY....")
    hover(game)
    give(game, "laser")
    assert count(run(game, 2), ShotFired) == 5
    assert cells(game) == {(0, 0)}


@pytest.mark.parametrize("name", TIMED)
def test_catching_it_again_restarts_the_timer(name):
    game = served()
    give(game, name)
    duration = game.field.active[name].seconds_left
    hover(game)
    run(game, 3)
    assert game.field.active[name].seconds_left == pytest.approx(duration - 3)
    give(game, name)
    assert game.field.active[name].seconds_left == duration
    hover(game)
    run(game, duration + 0.1)
    assert game.field.active == {}


def test_a_new_life_starts_plain():
    game = served()
    for name in POWER_UPS:
        give(game, name)
    give(game, "expand")
    put_ball(game, 10, HEIGHT + 20, 1, 300)
    run(game, 0.1)
    field = game.field
    assert (field.paddle.width, field.ball_speed, field.active, field.shots) == (60, 320, {}, [])
    assert not (field.balls_burn or field.balls_plough or field.paddle.is_sticky)
