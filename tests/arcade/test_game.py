import itertools
from dataclasses import replace

import pytest

from solution.arcade.level_file import standard_levels
from solution.arcade.robot import Robot
from solution.arcade.rules.boss import BOSS_LEVEL, FULL_HEALTH, Bomb
from solution.arcade.rules.events import (
    BrickBroken,
    LevelCleared,
    LevelStarted,
    Message,
    PaddleHit,
    WallLowered,
)
from solution.arcade.rules.game import Game, Phase
from solution.arcade.rules.paddle import Controls
from solution.arcade.rules.rule import Rule
from solution.arcade.settings import CELL_HEIGHT, HEIGHT
from tests.arcade.staging import cells, count, make_level, put_ball, rally, run, served, strike

SEALED = ("G.........", "WWWWWWWWWW")


def test_the_robot_finishes_all_four_levels_through_the_controls():
    game, robot, events = Game(standard_levels(), seed=0), Robot(0), []
    for _ in range(60 * 600):
        events += game.step(robot.decide(game))
        if game.is_over:
            break
    assert (game.phase, count(events, LevelCleared)) == (Phase.WON, 4)


def test_a_seed_fixes_the_game():
    def score(seed):
        game = Game(standard_levels(), seed)
        Robot(seed).play(game, max_seconds=15)
        return game.score, [(ball.x, ball.y) for ball in game.field.balls]

    assert score(1) == score(1) != score(2)


def test_three_lost_balls_end_the_game():
    game = served()
    for _ in range(3):
        assert not game.is_over
        put_ball(game, 10, HEIGHT + 20, 1, 300)
        run(game, 0.05, release=True)
    assert (game.phase, game.lives, game.field.balls) == (Phase.LOST, 0, [])


def test_the_wall_falls_a_row_a_hit_from_thirty_seconds_until_the_game_is_lost():
    game = served(*SEALED)
    early = rally(game, 29.9)
    assert count(early, PaddleHit) > 5
    assert count(early, WallLowered) == 0
    bottom, late = game.field.wall.bottom, rally(game, 10)
    assert game.field.wall.bottom == bottom + count(late, PaddleHit) * CELL_HEIGHT > bottom
    rally(game, 60)
    assert (game.phase, game.lives, game.field.is_overrun) == (Phase.LOST, 3, True)


def test_the_wall_takes_along_a_ball_that_it_would_land_on():
    game = served(*SEALED)
    ball = put_ball(game, 200, 110, 30, 300)
    game.field.lower_wall()
    assert ball.box.top >= game.field.wall.bottom


def test_finishing_a_level_starts_the_next_and_keeps_the_score():
    game = Game((make_level() for _ in itertools.count()), seed=1)
    run(game, 0.1, release=True)
    strike(game, 0, 0)
    (started,) = [event for event in run(game, 2) if isinstance(event, LevelStarted)]
    assert (started.number, game.score, game.field.seconds, cells(game)) == (2, 5, 0, {(0, 0)})


def test_skipping_goes_through_the_levels_and_is_counted():
    game, names = Game(standard_levels()), []
    while not game.is_over:
        names.append(game.field.level.name)
        game.skip_level()
    assert (names, game.levels_skipped) == (["Sunrise", "Invader", "Citadel", "Mothership"], 4)


def test_a_rule_hears_events_and_can_answer():
    class Cheer(Rule):
        def notice(self, field, event):
            if isinstance(event, BrickBroken):
                field.announce(Message("Hooray"))

    game = served("G....G....", rules=(Cheer,))
    game.field.break_brick(game.field.wall.at(0, 5))
    assert game.step(Controls())[-1] == Message("Hooray")


@pytest.fixture
def boss_game():
    game = Game([replace(BOSS_LEVEL, drop_chance=0)], seed=1)
    game.step(Controls(release=True))
    put_ball(game, 390, 400, 0.001, -0.001)
    return game


def test_the_ufo_follows_the_paddle_and_keeps_bombing(boss_game):
    (fight,), bombs = boss_game.field.rules, set()
    for x in (60, 340):
        for _ in range(4 * 60):
            boss_game.step(Controls(pointer_x=x))
            bombs.update(fight.bombs)
            fight.bombs.clear()
        assert fight.ufo.x == x
    assert len(bombs) == 3


def test_a_bomb_costs_a_life_and_the_ball_comes_back_on_a_new_paddle(boss_game):
    field = boss_game.field
    old_paddle = field.paddle
    field.rules[0].bombs += [Bomb(200, 545), Bomb(200, 540)]
    run(boss_game, 0.2)
    assert (boss_game.lives, field.is_paddle_destroyed, field.balls) == (2, True, [])
    run(boss_game, 5)
    assert (boss_game.lives, field.is_paddle_destroyed) == (2, False)
    assert field.paddle is not old_paddle
    assert field.balls[0].held_at is not None


def test_the_ufo_raises_shields_that_never_fall_and_its_end_wins(boss_game):
    field, sizes = boss_game.field, []
    field.seconds = 100
    for _ in range(FULL_HEALTH - 1):
        field.rules[0].ufo.recovering = 0
        field.rules[0].ufo.take_hit(field)
        field.announce(PaddleHit(field.balls[0]))
        assert count(boss_game.step(Controls()), WallLowered) == 0
        sizes.append(len(field.wall))
    assert sizes == [0, 0, 10, 10, 10, 20, 20, 20, 30, 30, 30]
    field.rules[0].ufo.recovering = 0
    field.rules[0].ufo.take_hit(field)
    run(boss_game, 2)
    assert boss_game.phase is Phase.WON
