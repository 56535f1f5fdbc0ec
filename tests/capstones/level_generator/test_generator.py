"""What a level generator must do. Run with: python -m pytest tests/capstones/level_generator"""

import os
import subprocess
import sys
from functools import cache
from itertools import islice
from pathlib import Path

import pytest

from solution.arcade.commands import main
from solution.arcade.level_file import LevelError, parse_level, standard_levels
from solution.arcade.robot import Robot
from solution.arcade.rules.game import Game, Phase
from solution.capstones.level_generator import endless_levels, generate, verify

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[3]
EASY, HARD = 1, 8
SEALED = '''name = "Vault"
grid = """
. . . . W . . . . .
. . . W G W . . . .
. . . . W . . . . .
G G G G . G G G G G
"""
'''
generated = cache(generate)


def robot_game(level, seed):
    game = Game([level], seed)
    Robot(seed).play(game, max_seconds=300)
    return game


def is_winnable(level):
    return any(robot_game(level, seed).phase is Phase.WON for seed in range(30))


@pytest.mark.parametrize("difficulty", [EASY, HARD])
def test_a_generated_level_is_an_ordinary_file_that_the_robot_can_win(difficulty):
    assert is_winnable(parse_level(generated(1, difficulty)))


def test_other_seeds_give_other_levels():
    assert parse_level(generated(1, EASY)).grid != parse_level(generated(2, EASY)).grid


def test_a_harder_level_takes_the_robot_longer():
    def seconds(difficulty):
        levels = [parse_level(generated(seed, difficulty)) for seed in (1, 2)]
        return sum(robot_game(each, seed).field.seconds for each in levels for seed in (50, 51, 52))

    assert seconds(HARD) > 1.2 * seconds(EASY)


def test_the_command_writes_the_same_file_in_another_run_of_python(tmp_path):
    path = tmp_path / "level.toml"
    words = ["generate", "--seed", "1", "--difficulty", str(EASY), "--out", str(path)]
    environment = os.environ | {"PYTHONHASHSEED": "12345"}  # which changes the order of sets
    command = [sys.executable, "-m", "solution.arcade", *words]
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    assert path.read_text(encoding="utf-8") == generated(1, EASY)


def test_the_command_never_replaces_a_designers_work(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(SEALED, encoding="utf-8")
    with pytest.raises(SystemExit) as caught:
        main(["generate", "--seed", "1", "--difficulty", str(EASY), "--out", str(path)])
    assert caught.value.code
    assert path.read_text(encoding="utf-8") == SEALED


def test_verify_accepts_hand_made_levels_and_rates_the_harder_one_higher():
    sunrise, _, citadel, _ = standard_levels()
    assert 0 <= verify(sunrise).difficulty < verify(citadel).difficulty <= 10


def test_verify_gives_the_line_of_a_brick_that_is_shut_in(tmp_path):
    with pytest.raises(LevelError) as caught:
        verify(parse_level(SEALED))
    assert caught.value.line == 4
    (tmp_path / "vault.toml").write_text(SEALED, encoding="utf-8")
    with pytest.raises(SystemExit, match="line 4"):
        main(["verify", str(tmp_path / "vault.toml")])


def test_a_blast_is_a_way_in():
    verify(parse_level(SEALED.replace("G G G G . G G G G G", ". . . . C . . . . .")))


def test_verify_refuses_a_wall_that_falls_before_it_can_be_cleared():
    text = 'drop_chance = 0\nball_speed = 800\ngrid = """\n' + "MMMMMMMMMM\n" * 16 + '"""'
    with pytest.raises(LevelError) as caught:
        verify(parse_level(text))
    assert 4 <= caught.value.line <= 19


def test_endless_levels_follow_from_the_seed_and_keep_changing():
    def grids(seed):
        return [level.grid for level in islice(endless_levels(seed), 40)]

    assert grids(1) == grids(1) != grids(2)
    assert len(set(grids(1))) >= 30


def test_endless_levels_can_be_finished_however_far_the_player_gets():
    assert all(map(is_winnable, islice(endless_levels(3), 0, 100, 24)))


def test_an_endless_level_takes_little_work():
    """Calls are counted, because a busy computer would spoil a test of time."""
    levels, calls = endless_levels(4), []

    def count(frame, event, argument):
        calls[-1] += event in ("call", "c_call")

    for _ in range(20):
        calls.append(0)
        sys.setprofile(count)
        try:
            next(levels)
        finally:
            sys.setprofile(None)
    assert max(calls) < 100_000  # a sixtieth of a second, on a fast computer
