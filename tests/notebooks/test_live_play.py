"""Real JupyterLab in Chromium, on a server with no screen, with ipykernel 6 and 7."""

import pytest

from tests.browser_support import chromium  # noqa: F401
from tests.notebooks.playing import BLUE, PLAY, RED, browser_tab, open_with_game, wait_for_pixel  # noqa: F401
from tests.notebooks.running import kinds, text

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[6, 7], ids="ipykernel{}".format)
def lab(request, browser_tab):  # noqa: F811
    return open_with_game(browser_tab, request.param)


def test_a_blocking_loop_is_played_with_mouse_and_keys(lab):
    lab.write(PLAY, "print(game.heard)")
    lab.run(0)
    lab.point_at(200, 100, steps=5)
    wait_for_pixel(lab, 200, 100, RED)
    lab.page.mouse.down()
    lab.page.mouse.up()
    wait_for_pixel(lab, 200, 100, BLUE)
    # To JupyterLab, these keys mean "add a cell" and "delete the cell".
    for key in ("a", "d", "d", "ArrowLeft", "q"):
        lab.page.keyboard.press(key)
    assert kinds(lab.outputs(0)) == ["picture"]
    lab.page.keyboard.type("dd")  # a player does not stop at once
    lab.run(1)
    assert text(lab.outputs(1)) == "[(200, 100), 'a', 'd', 'd', 'left', 'q']\n"
    assert lab.page.evaluate("panel.model.cells.length") == 2


def test_interrupt_stops_the_game_and_the_kernel_carries_on(lab):
    lab.write(PLAY, "print(game.block.x)")
    lab.run(0)
    lab.point_at(70, 50, steps=3)
    wait_for_pixel(lab, 78, 50, RED)
    lab.command("notebook:interrupt-kernel")
    outputs = lab.outputs(0)
    assert kinds(outputs) == ["picture", "error"]
    assert outputs[1]["traceback"] == ["Stopped."]
    lab.run(1)
    assert float(text(lab.outputs(1))) == 60


def test_running_the_cell_again_replaces_the_game(lab):
    lab.write(PLAY)
    lab.run(0)
    lab.point_at(200, 100, steps=3)
    wait_for_pixel(lab, 200, 100, RED)
    lab.page.mouse.move(0, 0)
    lab.page.wait_for_timeout(600)  # any sooner would count as Run All
    lab.run(0)
    wait_for_pixel(lab, 10, 10, RED)
    assert lab.canvas().count() == 1
    lab.point_at(100, 50, steps=3)
    wait_for_pixel(lab, 100, 50, RED)
    lab.page.get_by_role("button", name="Stop", exact=True).click()
    assert kinds(lab.outputs(0)) == ["picture"]


def test_run_all_gets_past_games_that_nobody_plays(lab):
    lab.page.mouse.move(0, 0)
    lab.write("print(1)", PLAY, "print(len(game.heard) > 0)")
    lab.command("notebook:run-all-cells")
    assert text(lab.outputs(2)) == "True\n"
    assert kinds(lab.outputs(1)) == ["picture", "stream"]
    assert "Other cells were run along with this one" in text(lab.outputs(1))


def test_run_all_ends_when_its_last_cell_is_a_game(lab):
    lab.page.mouse.move(0, 0)
    lab.write("print(1)", PLAY)
    lab.command("notebook:run-all-cells")
    assert "This is a recording" in text(lab.outputs(1))


def test_run_all_goes_on_when_its_very_first_cell_is_a_program(lab):
    """The other requests then arrive while it starts, and wait in a different place."""
    lab.write("import time; time.sleep(0.3)\n" + PLAY, "print(1)", "print(2)")
    lab.command("notebook:run-all-cells")
    assert text(lab.outputs(2)) == "2\n"


def test_a_request_that_is_not_a_cell_does_not_turn_a_game_into_a_recording(lab):
    lab.page.mouse.move(0, 0)
    lab.write("import time; time.sleep(0.5)\n" + PLAY)
    lab.run(0)
    lab.page.evaluate("() => { panel.sessionContext.session.kernel.requestCommInfo({}) }")
    lab.canvas()
    from acmgraphics.displays.notebook.live import UNTOUCHED_PATIENCE  # needs IPython

    lab.page.wait_for_timeout(UNTOUCHED_PATIENCE + 500)
    lab.page.get_by_role("button", name="Stop", exact=True).click()
    assert kinds(lab.outputs(0)) == ["picture"]


def test_a_slider_steers_a_running_game(lab):
    lab.write(
        "from ipywidgets import IntSlider\n"
        "slider = IntSlider(0, 0, 200, 100)\n"
        "display(slider)\n"
        "class Slid(Game):\n"
        "    def step(self):\n"
        "        self.block.x = slider.value\n"
        "Slid().start(300, 150)"
    )
    lab.run(0)
    lab.canvas()
    for x in (110, 210):  # the second move is sent only if the first was answered
        lab.page.locator(".noUi-handle").press("ArrowRight")
        wait_for_pixel(lab, x, 10, RED)
    lab.page.get_by_role("button", name="Stop", exact=True).click()
    assert kinds(lab.outputs(0))[-1] == "picture"


def test_the_page_forgets_the_mouse_messages_that_it_sent(lab):
    """Remembering them all is what would slow a long game down."""
    lab.write(PLAY)
    lab.run(0)
    for x in range(20, 220, 10):
        lab.point_at(x, 100)
    wait_for_pixel(lab, 218, 100, RED)
    lab.page.wait_for_function("panel.sessionContext.session.kernel._futures.size <= 2")
    lab.page.keyboard.press("q")
    assert kinds(lab.outputs(0)) == ["picture"]


def test_a_drawing_with_nothing_left_to_do_ends_its_cell(lab):
    lab.write(
        "class Still(GraphicsProgram):\n"
        "    def run(self):\n"
        "        self.add(GOval(50, 50))\n"
        "Still().start(100, 100)"
    )
    lab.run(0)
    assert kinds(lab.outputs(0)) == ["picture"]


def test_a_reload_ends_the_game_and_leaves_its_picture(lab):
    patient = "from acmgraphics.displays.notebook import live\nlive.SILENCE_PATIENCE = 10**9\n"
    lab.write(patient + PLAY, "print(game.block.x)")  # so it is not mere silence that ends it
    lab.run(0)
    lab.point_at(70, 50, steps=3)
    wait_for_pixel(lab, 78, 50, RED)
    lab.save()
    lab.page.mouse.move(0, 0)
    lab.reload()
    lab.page.get_by_text("The game has ended").wait_for()
    lab.run(1)
    assert text(lab.outputs(1))
    lab.page.wait_for_timeout(300)  # any sooner would count as Run All
    lab.run(0)
    lab.point_at(200, 100, steps=3)
    wait_for_pixel(lab, 200, 100, RED)
    lab.page.keyboard.press("q")
    assert kinds(lab.outputs(0)) == ["picture"]
