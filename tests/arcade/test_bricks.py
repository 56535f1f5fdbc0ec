from itertools import groupby

import pytest

from solution.arcade.rules.game import Phase
from tests.arcade.staging import SPARE, cells, put_ball, run, served, strike


@pytest.mark.parametrize(
    ("symbol", "colors", "points"),
    [
        ("G", ["green"], 5),
        ("Y", ["yellow", "green"], 10),
        ("R", ["red", "yellow", "green"], 15),
        ("M", ["magenta", "red", "yellow", "green"], 20),
    ],
)
def test_a_brick_steps_down_the_colours_and_pays_by_its_first(symbol, colors, points):
    game = served(SPARE, f".....{symbol}....")
    for color in colors:
        assert (game.field.wall.at(1, 5).color, game.score) == (color, 0)
        assert strike(game, 1, 5).vy > 0
    assert (game.field.wall.at(1, 5), game.score) == (None, points)


def test_white_survives_and_is_not_needed():
    game = served("G....W....")
    for _ in range(30):
        strike(game, 0, 5)
    strike(game, 0, 0)
    assert (cells(game), game.score, game.phase) == ({(0, 5)}, 5, Phase.CLEARED)


def test_cyan_breaks_all_eight_neighbours_and_chains():
    game = served("G..MWM....", "..GMCM....", "...MMC.C..", ".....GG...")
    game.field.hit_brick(game.field.wall.at(1, 4))
    assert cells(game) == {(0, 0), (1, 2), (2, 7)}
    assert game.score == 6 * 20 + 2 * 5 + 2 * 5


def test_rainbow_changes_slowly_until_hit_then_keeps_that_strength():
    game = served(SPARE, ".....?....")
    game.field.new_paddle()
    brick, seen = game.field.wall.at(1, 5), []
    while len(seen) < 240 or brick.strength != 3:
        seen.append(brick.color)
        run(game, 1 / 60)
    assert set(seen) == {"green", "yellow", "red", "magenta"}
    assert min(len(list(frames)) for _, frames in groupby(seen)) > 20

    game.field.hit_brick(brick)
    run(game, 1.2)
    assert brick.strength == 3
    for _ in range(3):
        game.field.hit_brick(brick)
    assert (brick in game.field.wall, game.score) == (False, 20)


def test_a_ball_on_the_crack_hits_only_the_nearer_brick():
    game = served(SPARE, "....GG....")
    ball = put_ball(game, 202, 120, 1, -300)
    run(game, 0.1)
    assert cells(game) == {(0, 0), (1, 4)}
    assert ball.vy > 0
