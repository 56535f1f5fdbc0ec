"""The display's pacing and its messages, against a stand-in for the page."""

import json

import pytest

from acmgraphics import GCanvas, GOval
from acmgraphics.displays.base import Audio, Input
from acmgraphics.displays.browser.display import LONGEST_WAIT, BrowserDisplay, Page
from acmgraphics.displays.web.messages import Messages
from acmgraphics.runtime.session import Session


class Stage:
    """A ball on a canvas, shown by a display whose clock moves only when it is told to."""

    def __init__(self):
        self.time, self.sent, self.waits, self.batches = 0.0, [], [], []
        canvas, self.ball = GCanvas(), GOval(0, 0, 20, 20)
        canvas.add(self.ball)
        self.scene = canvas._scene
        self.display = BrowserDisplay(Page(lambda m: self.sent.append(json.loads(m)), self.receive))
        self.display.now = lambda: self.time

    def receive(self, milliseconds):
        self.waits.append(milliseconds)
        if self.batches:
            return json.dumps(self.batches.pop(0))
        self.time += max(4, milliseconds) if milliseconds else 0  # as a browser's timers do
        return "[]"

    def animate(self, steps, pause, work=0):
        session = Session(self.display, self.scene, lambda name, event: None)
        for _ in range(steps):
            self.ball.move(1, 0)
            self.time += work
            session.pause(pause)


@pytest.mark.parametrize("pause", [1, 3, 10, 1000 / 60])
def test_coarse_timers_neither_slow_the_game_nor_flood_the_page(pause):
    stage = Stage()
    stage.animate(round(3000 / pause), pause)
    assert stage.time == pytest.approx(3000, abs=5)
    assert 59 <= len(stage.sent) / 3 <= 250


def test_a_game_that_is_always_late_is_still_drawn_and_heard():
    stage = Stage()
    stage.animate(500, pause=0, work=2)
    assert 50 <= len(stage.sent) <= 70
    assert len(stage.waits) >= 50


def test_the_last_move_is_shown_before_a_long_wait():
    stage = Stage()
    stage.animate(7, pause=1)
    stage.animate(1, pause=5000)
    assert stage.sent[-1]["frame"]["changes"][0][1:] == [8, 0]
    assert max(stage.waits) == LONGEST_WAIT


def test_a_key_let_go_while_the_program_reads_a_line_is_not_left_held():
    stage = Stage()
    stage.batches = [[["move", 1, 1], ["key_up", 0, 0, "left"]], [["answer", 0, 0, "Ada"]]]
    assert stage.display.read_line() == "Ada"
    assert stage.display.wait(None) == [Input("key_up", key="left")]


def test_messages_leave_out_what_the_page_knows():
    stage, messages = Stage(), Messages()
    ((number, *_, look),) = messages.frame(stage.scene)["changes"]
    assert look.kind == "oval"
    assert messages.frame(stage.scene) == {}
    stage.ball.move(2, 3)
    assert messages.frame(stage.scene) == {"changes": [[number, 2, 3]]}
    assert "data" in messages.sound(Audio("play", 1, b"RIFF"))
    assert "data" not in messages.sound(Audio("play", 2, b"RIFF"))
