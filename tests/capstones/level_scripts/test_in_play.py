"""Scripts in the real game, with no window."""

import pytest

from solution.arcade.level_file import LevelError, parse_level
from solution.arcade.robot import Robot
from solution.arcade.rules.events import Message
from solution.arcade.rules.game import Game, Phase
from solution.arcade.rules.paddle import Controls
from solution.capstones.level_scripts import Interpreter, with_script
from solution.capstones.levels import RuleFailed

LEVEL = '''drop_chance = 0
grid = """
G G G G G G G G G G
W . . . G G . . . W
"""
'''


def start(script):
    return Game([with_script(parse_level(f"{LEVEL}script = '''\n{script}'''"), "my.toml")], seed=1)


def messages(events):
    return [event.text for event in events if isinstance(event, Message)]


def test_when_ten_bricks_remain_there_is_a_message_a_power_up_and_a_row():
    game = start("when bricks_left <= 10:\n say 'Ten!'\n drop multi\n add_row 'RRRRRRRRRR'")
    robot, heard = Robot(), []
    while not heard and game.field.seconds < 25:
        heard = messages(game.step(robot.decide(game)))
    assert heard == ["Ten!"]
    assert [capsule.power_up.name for capsule in game.field.capsules] == ["multi"]
    assert [game.field.wall.at(0, column).color for column in range(10)] == ["red"] * 10
    assert len(game.field.wall) == 10 + 10 + 2
    robot.play(game)
    assert game.is_over


def test_rows_and_columns_count_from_one_and_places_off_the_wall_are_ignored():
    game = start(
        "on start:\n add_brick 'M', 4, 10\n add_brick 'M', 999, -5\n blast 50, 50\n blast 1, 1\n"
        "when row == 1 and column == 1: add_points 1000 * bricks_left"
    )
    game.step(Controls())
    assert game.field.wall.at(3, 9).color == "magenta"
    assert game.score == 2 * 5 + 11_000


def test_a_script_can_bring_a_second_wave_after_the_last_brick():
    game = start("when bricks_left == 0: add_row '. . . . Y Y . . . .'")
    for brick in game.field.wall:
        game.field.break_brick(brick)
    game.step(Controls())
    assert (game.phase, len(game.field.wall)) == (Phase.PLAYING, 2)


def test_a_frame_with_no_event_does_not_run_the_script(monkeypatch):
    game = start("when seconds >= 1: say 'Late'")
    game.step(Controls(release=True))
    handled = []
    monkeypatch.setattr(Interpreter, "handle", lambda _, event: handled.append(event))
    for _ in range(30):
        game.step(Controls())
    assert handled == []
    Robot().play(game, max_seconds=5)
    assert "brick_broken" in handled


def test_events_that_set_each_other_off_stop_the_script_but_not_the_game():
    game = start("on start: blast 1, 1\non brick_broken:\n add_brick 'G', 9, 5\n blast 9, 5")
    (failure,) = [event for event in game.step(Controls()) if isinstance(event, RuleFailed)]
    assert (failure.error.line, failure.error.column) == (9, 2)
    Robot().play(game)
    assert game.phase is Phase.WON


@pytest.mark.parametrize(
    ("script", "line", "column"),
    [
        ("script = '''\non start:\n  drop mutli\n'''", 8, 8),
        ('script = "on start: drop mutli"', 6, 26),
        ('script = """on start: drop mutli"""', 6, 28),
        ("script = 5", 6, 0),
    ],
)
def test_an_error_is_placed_in_the_file_not_in_the_script(script, line, column):
    with pytest.raises(LevelError) as caught:
        with_script(parse_level(LEVEL + script), "my.toml")
    assert (caught.value.source, caught.value.line) == ("my.toml", line)
    assert caught.value.column == column
