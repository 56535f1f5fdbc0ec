"""Plays the whole program through a scripted display, as a person would through a window."""

from itertools import pairwise

import pytest

from acmgraphics.displays.base import Input
from acmgraphics.displays.headless import HeadlessDisplay
from acmgraphics.hooks import hooks
from solution.arcade.commands import main
from solution.arcade.level_file import standard_levels
from solution.arcade.rules.game import Game
from solution.arcade.settings import PADDLE_WIDTH, WIDTH
from solution.arcade.view.app import ArcadeApp
from tests.arcade.staging import give, make_level


class Desk(HeadlessDisplay):
    """A script yields inputs, or a number of frames to let go by."""

    def __init__(self, script):
        super().__init__()
        self.sounds, self.drawings = 0, {}
        self._script, self._frames = script(self), 0

    @property
    def texts(self):
        looks = (drawing[3] for drawing in self.drawings.values() if drawing)
        return [look.detail[0] for look in looks if look.kind == "text"]

    def draw(self, scene):
        self.drawings |= scene.take_changes()

    def play(self, audio):
        self.sounds += 1

    def wait(self, until):
        if self._frames == 0:
            step = next(self._script, [Input("close")])
            if isinstance(step, list):
                return step
            self._frames = step
        self._frames -= 1
        return super().wait(until)


def tap(key):
    return [Input("key_down", key=key), Input("key_up", key=key)]


@pytest.fixture
def sit_down(monkeypatch):
    def run(script, start):
        finished = []

        def whole(desk):
            yield from script(desk)
            finished.append(True)

        monkeypatch.setattr(hooks, "make_display", lambda: Desk(whole))
        start()
        assert finished

    return run


@pytest.fixture
def app():
    levels = standard_levels()
    return ArcadeApp(lambda: Game(levels, seed=1))


@pytest.mark.parametrize(("left", "right"), [("a", "d"), ("left", "right"), ("A", "D")])
def test_the_paddle_moves_while_a_key_is_down(sit_down, app, left, right):
    def script(desk):
        paddle = app.game.field.paddle
        yield from ([Input("key_down", key=left)], 60)
        assert paddle.x == PADDLE_WIDTH / 2
        yield from ([Input("key_down", key=right)], 10, [Input("key_up", key=right)])
        yield from ([Input("key_up", key=left)], 2)
        x = paddle.x
        yield 10
        assert PADDLE_WIDTH < x == paddle.x < WIDTH / 2

    sit_down(script, app.open)


@pytest.mark.parametrize("launch", [tap("space"), [Input("press", 300, 300)]])
def test_the_ball_rides_the_paddle_until_it_is_launched(sit_down, app, launch):
    def script(desk):
        (ball,) = app.game.field.balls
        yield from ([Input("move", 300, 10)], 30)
        assert (abs(ball.x - 300) < PADDLE_WIDTH / 2, ball.vy) == (True, 0)
        yield from (launch, 2)
        assert ball.vy < 0

    sit_down(script, app.open)


def test_pause_stops_the_game_and_its_clock(sit_down, app):
    def script(desk):
        yield from (tap("space"), 10, tap("p"), 2)
        seconds = app.game.field.seconds
        yield from (tap("s"), 30)
        assert (app.game.field.seconds, "Paused" in desk.texts) == (seconds, True)
        yield from (tap("p"), 5)
        assert app.game.field.seconds > seconds
        assert "Paused" not in desk.texts

    sit_down(script, app.open)


def test_mute_silences_the_game_and_outlasts_a_restart(sit_down, app):
    def script(desk):
        yield from (tap("space"), 2)
        assert desk.sounds == 1
        yield from (tap("m"), tap("r"), tap("space"), 100)
        assert desk.sounds == 1
        yield from (tap("m"), tap("r"), tap("space"), 2)
        assert desk.sounds == 2

    sit_down(script, app.open)


def test_a_held_s_skips_one_level_and_r_starts_again(sit_down, app):
    def script(desk):
        yield from ([Input("key_down", key="s")] * 5, 2)
        assert "Invader" in desk.texts
        yield from (tap("r"), 2)
        assert ("Sunrise" in desk.texts, "Invader" in desk.texts) == (True, False)

    sit_down(script, app.open)


def test_skipping_the_boss_is_no_win(sit_down, app):
    def script(desk):
        yield from (tap("s") * 4, 2)
        assert "Game over" in desk.texts

    sit_down(script, app.open)


def test_score_lives_level_time_and_timers_are_shown(sit_down, app):
    def script(desk):
        yield from (tap("space"), 2)
        app.game.field.points, app.game.field.seconds = 123, 65
        give(app.game, "fast")
        yield 2
        assert {"SCORE", "123", "LIVES", "LEVEL", "TIME", "1:05", "FAST 10"} <= set(desk.texts)

    sit_down(script, app.open)


def test_strength_is_shown_as_a_digit_that_changes_under_three_times_a_second(sit_down):
    app = ArcadeApp(lambda: Game([make_level("?.........")]))

    def script(desk):
        shown = []
        for _ in range(4 * 60):
            yield 1
            (brick,) = app.game.field.wall
            on_brick = [d for d in desk.drawings.values() if d and abs(d[1] - brick.box.top) < 5]
            shown += [look.detail[0] for *_, look in on_brick if look.kind == "text"]
            assert shown[-1] == str(brick.strength)
        assert set(shown) == set("1234")
        assert sum(a != b for a, b in pairwise(shown)) <= 3 * 4

    sit_down(script, app.open)


def test_the_demo_plays_a_level_file_to_its_end(sit_down, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('name = "Mine"\ngrid = "GCGGCGGCGG"', encoding="utf-8")

    def script(desk):
        yield 2
        assert "Mine" in desk.texts
        for _ in range(120):
            if "You win!" not in desk.texts:
                yield 30
        assert "You win!" in desk.texts

    sit_down(script, lambda: main(["demo", str(path), "--seed", "1"]))


def test_a_faulty_level_gets_one_line_and_no_window(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('name = "Mine"\ngrid = "GGGGGGGGGX"', encoding="utf-8")
    with pytest.raises(SystemExit, match="line 2: 'X' is not a kind of brick"):
        main(["play", str(path)])
