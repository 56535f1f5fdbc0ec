"""Exported sites, played in Chromium. Each start of Pyodide takes seconds, so tests are long."""

import shutil
import wave

import pytest

from acmgraphics.painting import render_png
from acmgraphics.painting.images import convert
from tests.browser_support import PHONE
from tests.support import ROOT
from tests.web.pixels import color_at

pytestmark = pytest.mark.slow

CLASSIC = ROOT / "solution" / "breakout.py"
# As a phone's camera writes it: "turn this picture upside down".
EXIF = bytes.fromhex(
    "ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00030000 00000000"
)
NO_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
NOTE_SOUNDS = """
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        heard.push(this.buffer.duration);
        start.call(this);
    };
"""
FOLLOW_THE_BALL = """setInterval(() => {
    const ball = [...renderer.drawings.values()].find((d) => d.kind == "oval");
    if (ball) send(["move", Math.round(ball.x + 10), 300, "", 1]);
    else for (const kind of ["press", "release"]) send([kind, 200, 300, "", 1]);
}, 20)"""


@pytest.fixture
def probe(tmp_path):
    folder = shutil.copytree(ROOT / "tests/web/programs/probe", tmp_path / "probe")
    (folder / "images").mkdir()
    (folder / "images" / "green.png").write_bytes(render_png([], 40, 40, "#00ff00"))
    (folder / "blue.bmp").write_bytes(convert(render_png([], 40, 40, "#0000ff"), ".bmp"))
    (folder / "damaged.png").write_bytes(b"not a picture")
    top_half = (0, 0, (0,), ("rect", 48, 16, None, "#000000", ()))
    photo = convert(render_png([top_half], 48, 32, "#ffffff"), ".jpg")
    (folder / "photo.jpg").write_bytes(photo[:2] + EXIF + photo[2:])
    with wave.open(str(folder / "beep.wav"), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x70\x90" * 1000)
    return folder / "probe.py"


def open_game(open_page, url, **options):
    page = open_page(**options)
    page.add_init_script(NOTE_SOUNDS)
    page.goto(url)
    page.wait_for_selector("canvas:visible, #notice:visible")
    assert page.locator("canvas").is_visible(), page.locator("#output").inner_text()
    return page


def on_page(page, x, y):
    """Where the middle of a pixel of the game is."""
    box = page.locator("canvas").bounding_box()
    scale = box["width"] / page.evaluate("renderer.width")
    return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale


def printed(page, text):
    page.wait_for_function("text => output.textContent.includes(text)", arg=text)
    return page.locator("#output").text_content()


def wait_for_drawing(page, condition):
    page.wait_for_function(f"[...renderer.drawings.values()].some((d) => {condition})")


def test_the_classic_game_plays(publish, open_page):
    page = open_game(open_page, publish(CLASSIC))
    assert page.title() == "Breakout"
    assert not page.get_by_role("progressbar").is_visible()
    page.mouse.move(*on_page(page, 100, 300))
    wait_for_drawing(page, "d.width == 60 && d.x == 70")
    assert color_at(page.locator("canvas"), 100, 565) == "#000000"
    assert color_at(page.locator("canvas"), 20, 74) == "#ff0000"
    wait_for_drawing(page, "d.kind == 'oval' && d.y > 350")
    assert (page.errors, page.refused) == ([], [])


def test_the_extended_game_serves_at_a_click_and_sounds_its_bounces(publish, open_page):
    page = open_game(open_page, publish(ROOT / "solution" / "extended.py"))
    wait_for_drawing(page, "d.detail[0] == 'Click to serve.'")
    page.mouse.click(*on_page(page, 200, 300))
    page.evaluate(FOLLOW_THE_BALL)
    page.wait_for_function("heard.length")
    assert (page.errors, page.locator("#output").text_content()) == ([], "")


def test_the_arcade_game_finds_its_levels_and_answers_to_keys(publish, open_page, capsys):
    page = open_game(open_page, publish(ROOT / "solution" / "arcade"))
    assert "needs the desktop" not in capsys.readouterr().out
    wait_for_drawing(page, "/launch/.test(d.detail[0])")
    page.keyboard.press("Space")
    page.wait_for_function("heard.length")
    page.keyboard.press("p")
    wait_for_drawing(page, "/paused/i.test(d.detail[0])")
    assert (page.errors, page.locator("#output").text_content()) == ([], "")


def test_media_mouse_keys_typing_and_errors(publish, open_page, probe):
    page = open_game(open_page, publish(probe))
    assert page.title() == "The probe"
    assert "pixel 0xff00ff00" in printed(page, "'damaged.png' is damaged")
    wait_for_drawing(page, "d.x == 300")
    page.evaluate("renderer.settled()")
    colors = [color_at(page.locator("canvas"), x, 104) for x in (120, 220, 320)]
    assert colors == ["#00ff00", "#000000", "#0000ff"]

    page.keyboard.press("ArrowLeft")
    printed(page, "pressed left\nreleased left")
    page.mouse.click(*on_page(page, 30, 40))
    printed(page, "moved 30 40\nclicked 30 40")
    page.wait_for_function("heard.length")
    assert page.evaluate("heard") == [pytest.approx(0.25, abs=0.01)]

    page.keyboard.press("i")
    page.get_by_label("Your answer").fill("<b>Zoë</b>")
    page.keyboard.press("Enter")
    printed(page, "Name? <b>Zoë</b>\nHello, <b>Zoë</b>")

    page.keyboard.press("e")
    error = printed(page, "needs the desktop")
    assert "ZeroDivisionError: division by zero" in error
    assert "No module named 'numpy'" in error and "micropip" not in error
    assert 'helper.py", line 2, in divide\n    return top / bottom' in error
    assert "launch.py" not in error and "runpy" not in error
    page.get_by_text("The program stopped with an error.").wait_for()
    assert (page.errors, page.refused) == ([], [])


def test_a_phone_without_jspi_plays_and_survives_an_endless_loop(
    publish, open_page, probe, tmp_path
):
    url = publish(probe)
    for script in (tmp_path / "site" / "page.js", tmp_path / "site" / "worker.js"):
        script.write_bytes(NO_JSPI.encode() + script.read_bytes())
    page = open_game(open_page, url, **PHONE)
    printed(page, "pixel 0xff00ff00")
    wait_for_drawing(page, "d.x == 300")
    page.touchscreen.tap(195, 300)
    printed(page, "clicked")
    box = page.locator("canvas").bounding_box()
    assert box["x"] >= 0 and box["x"] + box["width"] <= 390 and box["y"] + box["height"] <= 740
    assert box["width"] > 350
    assert page.evaluate("renderer.paint(), canvas.width") == pytest.approx(3 * box["width"], abs=2)

    # A sliding finger moves the mouse, because that is what a paddle follows.
    fingers = page.context.new_cdp_session(page)
    x, y = on_page(page, 300, 500)
    for kind, across in (("touchStart", x - 150), ("touchMove", x)):
        fingers.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": across, "y": y}]}
        )
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert printed(page, " 300 500").count("clicked") == 1

    page.get_by_role("button", name="f", exact=True).tap()
    page.get_by_text("a loop that never calls pause").wait_for()
    assert 0 < len(printed(page, "flood\n")) <= 30_000
    assert page.get_by_role("button", name="Start again").is_visible()
    assert page.errors == []


def test_a_site_that_cannot_start_says_why(publish, open_page, tmp_path):
    url, page = publish(CLASSIC), open_page()
    page.goto((tmp_path / "site" / "index.html").as_uri())
    page.get_by_text("cannot run this game straight from a folder").wait_for()

    page.route("**/worker.js?*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(url)  # with a worker that never gets anywhere
    assert page.get_by_role("progressbar").is_visible()
    page.unroute_all()

    (tmp_path / "site" / "pyodide" / "pyodide.asm.wasm").unlink()
    page.goto(url)
    page.get_by_text("could not be loaded").wait_for()
    printed(page, "pyodide.asm.wasm: the server answered 404")

    page.add_init_script(NO_JSPI + "delete Navigator.prototype.serviceWorker")
    page.goto(url)
    page.get_by_text("This browser cannot run the game").wait_for()
