"""What a lecturer does in real JupyterLab: steps by keyboard, runs all, saves and reopens."""

import struct
import zlib
from base64 import b64decode

import pytest

from tests.browser_support import chromium  # noqa: F401
from tests.notebooks.playing import PLAY, RED, browser_tab, open_with_game, wait_for_pixel  # noqa: F401
from tests.notebooks.running import kinds, text

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lab(browser_tab):  # noqa: F811
    return open_with_game(browser_tab, 7)


def step_into(lab, *sources):
    """Run the first of these cells with Shift+Enter."""
    lab.page.mouse.move(0, 0)
    lab.write(*sources)
    lab.page.wait_for_timeout(300)  # any sooner after another cell would count as Run All
    lab.page.locator(".jp-Notebook:visible .jp-InputPrompt").first.click()
    lab.page.keyboard.press("Shift+Enter")


def stop(lab):
    lab.page.get_by_role("button", name="Stop", exact=True).click()


def click(lab):
    lab.page.mouse.down()
    lab.page.mouse.up()


def quit_by_key(lab):
    lab.page.keyboard.press("q")
    lab.outputs(0)


@pytest.mark.parametrize(
    ("play", "go_on"),
    [
        (None, "key"),
        (click, "key"),
        (stop, "key"),
        (quit_by_key, "key"),
        (click, "toolbar"),
        (stop, "toolbar"),
    ],
)
def test_the_next_cell_is_run_next_whatever_was_done_to_the_game(lab, play, go_on):
    step_into(lab, PLAY, "print('next')", "print('last')", "")
    lab.point_at(200, 100, steps=3)
    wait_for_pixel(lab, 200, 100, RED)
    if play:
        play(lab)
    lab.page.wait_for_timeout(500)
    if go_on == "key":
        lab.page.keyboard.press("Shift+Enter")
    else:
        lab.page.locator("[data-command='notebook:run-cell-and-select-next']:visible").click()
    assert text(lab.outputs(1)) == "next\n"
    assert kinds(lab.outputs(0)) == ["picture"]
    lab.page.keyboard.press("Shift+Enter")
    assert text(lab.outputs(2)) == "last\n"


def test_a_game_taller_than_the_screen_opens_whole_and_in_sight(lab):
    step_into(lab, "\n" * 50 + "Game().start(400, 1200)", "\n" * 50)
    lab.canvas()
    lab.page.wait_for_function(
        """() => {
            const game = document.querySelector(".acmgraphics-game").getBoundingClientRect();
            const view = panel.content.node.getBoundingClientRect();
            return game.height > 600 && view.top <= game.top && game.bottom <= view.bottom + 1;
        }"""
    )
    stop(lab)
    lab.outputs(0)


def test_a_recording_begins_where_the_program_does(lab):
    lab.page.mouse.move(0, 0)
    lab.write(
        "class Flash(GraphicsProgram):\n"
        "    def run(self):\n"
        "        for color, time in (('red', 1000), ('blue', 3000), ('green', 100)):\n"
        "            self.set_background(color)\n"
        "            self.pause(time)\n"
        "Flash().start(9, 9)",
        "print(1)",
    )
    lab.command("notebook:run-all-cells")
    png = b64decode(lab.outputs(0)[0]["data"]["image/png"])
    middle = 4 * (1 + 3 * 9) + 1 + 3 * 4
    frames = [zlib.decompressobj().decompress(part[4:]) for part in png.split(b"fdAT")[1:]]
    assert [pixels[middle : middle + 3].hex() for pixels in frames] == [
        "ff0000",
        "0000ff",
        "00ff00",
    ]
    delays = [struct.unpack_from(">H", part, 20)[0] for part in png.split(b"fcTL")[1:]]
    assert delays[0] > 500
    lab.outputs(1)


def test_a_loop_with_no_pause_has_a_canvas_a_hint_and_a_stop_that_works(lab):
    step_into(
        lab,
        "class Stuck(Game):\n    def step(self):\n        while True:\n            pass\n"
        "Stuck().start(300, 150)",
        "",
    )
    wait_for_pixel(lab, 10, 10, RED)
    lab.page.get_by_text("keeps running without a pause").wait_for()
    stop(lab)
    outputs = lab.outputs(0)
    assert kinds(outputs) == ["picture", "stream"]
    assert "In a cell, line 3" in text(outputs)


def test_waiting_for_typing_shows_the_canvas_and_is_no_stuck_loop(lab):
    step_into(
        lab,
        "class Ask(Game):\n    def step(self):\n        print(input('? '))\n        self.exit()\n"
        "Ask().start(300, 150)",
        "",
    )
    wait_for_pixel(lab, 10, 10, RED)
    lab.page.wait_for_timeout(3000)
    lab.page.locator(".jp-Stdin-input").fill("Ada")
    lab.page.locator(".jp-Stdin-input").press("Enter")
    assert text(lab.outputs(0)).split() == ["?", "Ada", "Ada"]


def test_sliders_work_when_a_saved_notebook_is_opened_with_a_new_kernel(lab):
    step_into(
        lab,
        "from acmgraphics.sliders import show_with_sliders\n"
        "def blank(width=20, height=10):\n    return GCanvas(width, height)\n"
        "show_with_sliders(blank, width=range(10, 50, 10), height=range(10, 12))",
        "",
    )
    lab.outputs(0)
    lab.save()
    lab.open_file(lab.page.evaluate("panel.context.path"), "installed")
    picture = "document.querySelector('.acmgraphics-sliders img')"
    lab.page.wait_for_function(f"{picture}?.naturalWidth == 20")
    lab.page.locator(".acmgraphics-sliders input").first.press("ArrowRight")
    lab.page.wait_for_function(f"{picture}.naturalWidth == 30")
    open_with_game(lab, 7)
