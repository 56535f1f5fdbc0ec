"""`breakout play` and `breakout replay`, on a display that a script plays."""

import os
import subprocess
import sys

import pytest

from acmgraphics.displays.base import Input
from acmgraphics.displays.headless import HeadlessDisplay
from acmgraphics.hooks import hooks
from autograder.cli import main
from tests.support import ROOT

PROGRAM = """
from campy.graphics.gobjects import GRect
from campy.graphics.gwindow import GWindow
from campy.gui.events.mouse import onmousemoved
from campy.gui.events.timer import pause
window, paddle = GWindow(200, 100), GRect(20, 5)
window.add(paddle)
onmousemoved(lambda event: setattr(paddle, "x", event.x))
print("ready \\x1b[2J")
pause(1000)
"""


class Scripted(HeadlessDisplay):
    """Gives one batch of input at each wait, and keeps what was on show."""

    def __init__(self, *batches):
        super().__init__()
        self.batches, self.drawings, self.seen = list(batches), {}, []

    def draw(self, scene):
        self.drawings = {k: v for k, v in (self.drawings | scene.take_changes()).items() if v}
        self.seen.append((self.now(), list(self.drawings.values())))

    def wait(self, until):
        return (self.batches.pop(0) if self.batches else []) or super().wait(until)


@pytest.fixture
def save(tmp_path):
    def saved(source):
        (tmp_path / "breakout.py").write_text(source)
        return str(tmp_path)

    return saved


def show_on(monkeypatch, *batches):
    display = Scripted(*batches)
    monkeypatch.setattr(hooks, "make_display", lambda: display)
    return display


def test_play_follows_the_mouse_during_a_long_pause(save, monkeypatch, capsys):
    display = show_on(monkeypatch, [], [], [Input("move", 70, 5)])
    assert main(["play", save(PROGRAM)]) == 0
    assert min(time for time, shown in display.seen if shown and shown[0][0] == 70) < 100
    assert display.now() == pytest.approx(1000)
    assert capsys.readouterr().out == "ready \\x1b[2J\n"


def test_play_reports_a_crash_with_its_line(save, monkeypatch, capsys):
    show_on(monkeypatch)
    assert main(["play", save(PROGRAM + "1 / 0")]) == 1
    assert "line 11 of breakout.py. ZeroDivisionError" in capsys.readouterr().err


def test_play_says_how_to_open_a_library_with_its_own_window(save, monkeypatch, capsys):
    show_on(monkeypatch)
    assert main(["play", save("import pygame")]) == 1
    assert "--no-sandbox" in capsys.readouterr().err


def test_play_outside_the_sandbox_can_ask_for_typing(save):
    command = ["-m", "autograder", "play", "--no-sandbox", save(PROGRAM + "print(input() * 2)")]
    done = subprocess.run(
        [sys.executable, *command],
        input="ab\n",
        env=os.environ | {"ACMGRAPHICS_DISPLAY": "headless"},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout.split()[-1]) == (0, "abab")


def captions(display):
    looks = (look for _, shown in display.seen for *_, look in shown)
    return [
        look.detail[0] for look in looks if look.kind == "text" and "Space" not in look.detail[0]
    ]


CRASHES = PROGRAM.replace("pause(1000)", "for _ in range(5): paddle.move(1, 0); pause(10)\n1 / 0")


def test_replay_plays_up_to_the_moment(save, monkeypatch, capsys):
    display = show_on(monkeypatch)
    assert main(["replay", save(CRASHES), "no_crash", "--stage", "1"]) == 0
    assert "ZeroDivisionError" in capsys.readouterr().out
    assert captions(display)[-2:] == ["1 frame before the moment", "The moment"]


def test_replay_jumps_and_steps(save, monkeypatch):
    display = show_on(monkeypatch, *([Input("key_down", key=key)] for key in ("m", "left", "s")))
    main(["replay", save(CRASHES), "--stage", "1"])
    step = "1 frame before the moment"
    assert captions(display)[1:] == ["The moment", step, f"{step}, slowly"]


def test_replay_names_the_check_that_was_meant(save, capsys):
    assert main(["replay", save(""), "no_crush", "--stage", "1"]) == 2
    assert "Did you mean no_crash?" in capsys.readouterr().err
