"""What the reference capstones do beyond the tests that students are given."""

import subprocess
import sys
from collections import Counter
from importlib.util import find_spec
from itertools import islice

import pytest

from solution.arcade.commands import main
from solution.arcade.level_file import parse_level
from solution.arcade.robot import Robot
from solution.arcade.rules.game import Game, Phase
from solution.arcade.view.picture import Picture
from solution.capstones.level_generator import endless_levels
from solution.capstones.level_generator.design import design
from solution.capstones.level_generator.reach import sealed_bricks
from tests.support import ROOT, need

VAULT = 'grid = """\n....W.....\n...WGW....\n....W.....\n"""\n'


def test_every_design_is_a_mirrored_picture_with_a_prize_and_nothing_shut_in():
    for seed in range(200):
        level = design(seed, seed % 11)
        assert parse_level(f'grid = """{chr(10).join(level.grid)}"""').grid == level.grid
        assert all(row == row[::-1] for row in level.grid)
        assert "C" in "".join(level.grid)
        assert not sealed_bricks(level.grid)


def test_the_endless_mode_has_no_clock_and_repeats_no_figure_soon():
    levels = list(islice(endless_levels(0), 30))
    figures = [level.name.split()[1] for level in levels]
    assert all(len(set(figures[start : start + 6])) == 6 for start in range(25))
    assert not any(level.rules for level in levels)


def test_verify_reports_a_script_that_breaks_down_and_trusts_one_that_opens_a_way(tmp_path, capsys):
    path = tmp_path / "level.toml"
    path.write_text(VAULT + "script = '''\non serve:\n  add_points 1 % 0\n'''")
    with pytest.raises(SystemExit, match="line 8, column 16: there is no remainder"):
        main(["verify", str(path)])
    path.write_text(VAULT + "script = 'on serve: blast 3, 5'")
    main(["verify", str(path)])
    assert "won 6 of 6" in capsys.readouterr().out


@pytest.mark.parametrize("difficulty", ["11", "-1", "nan", "hard"])
def test_a_difficulty_off_the_scale_is_refused(difficulty, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["generate", "--seed", "1", "--difficulty", difficulty, "--out", str(tmp_path / "a")])
    assert "from 0 to 10" in capsys.readouterr().err


def test_play_reports_a_faulty_script_before_it_opens_a_window(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(VAULT + "script = '''\non start: drop mutli\n'''")
    with pytest.raises(SystemExit, match=r"line 7, column 16: .* Did you mean multi"):
        main(["play", str(path)])


def test_without_pymunk_only_the_crush_mode_is_missing():
    script = (
        "import sys; sys.modules['pymunk'] = None\n"
        "from solution.arcade.commands import main; main(['crush'])"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert "pip install pymunk" in ran.stderr


@pytest.mark.slow
def test_every_kind_of_damage_happens_in_the_scrapyard_and_is_shown():
    need(find_spec("pymunk"), "the physics extra")
    from solution.capstones.crush.mode import GRATE_TOP, SCRAPYARD, Harmed
    from solution.capstones.crush.view import scrapyard_views

    game, robot, views = Game([SCRAPYARD], seed=1), Robot(1), scrapyard_views()
    picture, (yard,) = Picture(views, is_demo=True), game.field.rules
    on_offer = sum(brick.points for brick in game.field.wall)
    causes, words = Counter(), set()
    while not game.is_over and game.field.seconds < 60:
        news = game.step(robot.decide(game))
        causes.update(getattr(e.by, "cause", "impact") for e in news if isinstance(e, Harmed))
        if news:
            picture.show(game, news)
            words |= {label.get_label().split()[0] for label in views[-1]}
        assert all(0 < piece.box.x < 400 and piece.box.y < GRATE_TOP for piece in yard.obstacles())
        assert all(ball.box.top >= yard.press_bottom - 1e-6 for ball in game.field.balls)
    assert game.phase is Phase.WON
    assert set(causes) >= {"impact", "gravity", "propulsion"}
    assert words >= {"impact", "pressed"}
    assert 0 < game.score < on_offer  # what the press broke did not score
