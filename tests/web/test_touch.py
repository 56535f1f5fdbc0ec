"""A game that was written from the handout, played with thumbs and from the margins."""

import pytest

from tests.browser_support import PHONE
from tests.web.test_site import on_page, open_game, printed, wait_for_drawing

pytestmark = pytest.mark.slow

GAME = """
from acmgraphics import *

FINISH, HANG = "f", "h"

class Game(GraphicsProgram):
    def run(self):
        self.paddle, self.last = GRect(170, 560, 60, 10), None
        self.add(self.paddle)
        while self.last != FINISH:
            self.pause(10)
            if self.last == HANG:
                for number in range(3000):
                    print("line", number)
                while True:
                    pass

    def mouse_moved(self, event):
        self.paddle.x = event.x - 30

    def mouse_pressed(self, event):
        print("pressed at", event.x)

    def key_pressed(self, event):
        self.last = event.key

Game().start(400, 600)
"""


def test_thumbs_margins_playing_again_and_output_before_a_hang(publish, open_page, tmp_path):
    (tmp_path / "game.py").write_text(GAME, encoding="utf-8")
    page = open_game(open_page, publish(tmp_path / "game.py"), **PHONE)
    screen = page.context.new_cdp_session(page)

    def touch(kind, **thumbs):
        points = [
            dict(zip("xy", on_page(page, x, 500), strict=True), id=len(name))
            for name, x in thumbs.items()
        ]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def paddle_goes_to(x):
        wait_for_drawing(page, f"d.width == 60 && d.x == {x - 30}")

    touch("Start", left=100)
    page.wait_for_timeout(800)
    touch("Move", left=150)
    paddle_goes_to(150)
    # The other thumb takes over while the first is still down, and keeps on once it has gone.
    touch("Start", left=150, right=350)
    touch("Move", left=150, right=300)
    paddle_goes_to(300)
    touch("End", left=150)
    touch("Move", right=250)
    paddle_goes_to(250)
    # A tap beside the steering thumb is a click, and the only one so far.
    touch("Start", right=250, left=50)
    touch("End", left=50)
    assert printed(page, "pressed at 50") == "pressed at 50\n"
    paddle_goes_to(250)
    touch("End")

    assert page.get_by_role("button", name="Play again").count() == 0
    page.get_by_role("button", name="f", exact=True).tap()
    with page.expect_navigation():
        page.get_by_role("button", name="Play again").tap()
    page.wait_for_selector("canvas:visible")
    paddle_goes_to(200)

    page.set_viewport_size({"width": 1000, "height": 600})
    page.mouse.move(3, 300)
    paddle_goes_to(0)
    page.mouse.click(990, 300)
    paddle_goes_to(399)
    printed(page, "pressed at 399")

    page.keyboard.press("h")
    page.get_by_text("a loop that never calls pause").wait_for()
    assert printed(page, "line 2999").endswith("line 2998\nline 2999\n")
    assert page.errors == []
