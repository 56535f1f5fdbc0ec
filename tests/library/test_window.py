"""A real window under Xvfb, with real mouse and key events from xdotool."""

import os
import shutil
import subprocess
import sys

import pytest

from acmgraphics.painting.toolkit import pygame
from tests.library.scripted import environment, eventually, write_game
from tests.support import ROOT, need

pytestmark = pytest.mark.slow

PADDLE_ROW = 565
BLACK, RED, WHITE = (0, 0, 0), (255, 0, 0), (255, 255, 255)

# Sends what a window manager would when the close button is clicked, once told to on stdin.
CLOSE_BUTTON = """
import sys, threading, pygame
def press():
    sys.stdin.readline()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
threading.Thread(target=press, daemon=True).start()
Game().start(400, 600)
"""


class Desktop:
    def __init__(self, name, folder):
        self.folder = folder
        self.environment = environment(
            DISPLAY=name,
            SDL_VIDEO_WINDOW_POS="0,0",
            SDL_AUDIODRIVER="none",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
        )
        self.game = None

    def start(self, path):
        self._output = self.folder / "output.txt"
        with self._output.open("w") as file:
            self.game = subprocess.Popen(
                [sys.executable, "-u", path],
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=file,
                stderr=file,
                text=True,
            )
        self.window = self.xdotool(
            "search", "--sync", "--onlyvisible", "--pid", self.game.pid
        ).split()[0]

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=60)

    def output(self):
        return self._output.read_text()

    def screen(self):
        """Xvfb keeps its pixels at the end of a file."""
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-500 * 700 * 4 :]
        surface = pygame.image.frombytes(pixels, (500, 700), "BGRA")
        return lambda x, y: tuple(surface.get_at((x, y)))[:3]

    def paddle(self):
        color = self.screen()
        xs = [x for x in range(400) if color(x, PADDLE_ROW) == BLACK]
        return (xs[0], xs[-1]) if xs else None

    def close_window(self):
        self.game.communicate("\n", timeout=60)
        return self.game.returncode


@pytest.fixture
def desktop(tmp_path):
    need(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    reading, writing = os.pipe()
    options = f"-displayfd {writing} -screen 0 500x700x24 -nolisten tcp -noreset -nocursor -fbdir"
    server = subprocess.Popen(
        ["Xvfb", *options.split(), tmp_path], pass_fds=[writing], stderr=subprocess.DEVNULL
    )
    os.close(writing)
    with open(reading) as number:
        desktop = Desktop(f":{number.readline().strip()}", tmp_path)
    yield desktop
    if desktop.game:
        desktop.game.kill()
        desktop.game.communicate()
    server.terminate()
    server.wait()


def test_the_solution_is_played_with_a_real_mouse(desktop):
    desktop.start(ROOT / "solution" / "breakout.py")
    assert "Geometry: 400x600" in desktop.xdotool("getwindowgeometry", desktop.window)
    eventually(lambda: desktop.screen()(20, 74) == RED)
    assert desktop.screen()(20, 182) == (0, 255, 255)

    def gaps():
        color = desktop.screen()
        return sum(color(20 + 40 * column, 182) == WHITE for column in range(10))

    def chase_ball():
        # Aiming at where the serve will land needs only one good look, however slow this test is.
        color = desktop.screen()
        dark = [
            (x, y) for y in range(340, 550, 4) for x in range(0, 400, 4) if color(x, y) == BLACK
        ]
        if dark:
            x, y = (sum(part) / len(dark) for part in zip(*dark, strict=True))
            landing = abs(190 + (x - 200) * 250 / (y - 300))
            desktop.xdotool("mousemove", round(10 + min(landing, 760 - landing)) % 400, 400)
        return gaps()

    assert gaps() == 0
    eventually(chase_ball)  # the paddle has sent the ball up to the wall
    for x, ends in ((100, (70, 130)), (2, (0, 60)), (398, (340, 399))):
        desktop.xdotool("mousemove", x, 400)
        eventually(lambda ends=ends: desktop.paddle() == ends)
    assert desktop.game.poll() is None and desktop.output() == ""


def test_clicks_drags_and_keys_arrive_and_no_sound_device_is_no_trouble(desktop, tmp_path):
    methods = """
        def mouse_clicked(self, event): print("clicked", event.x, event.y, event.get_button())
        def mouse_released(self, event): print("released")
        def key_typed(self, event): print("typed", event.get_key_char())
        def key_released(self, event): print("up", event.key)
    """
    body = "SoundClip.tone(440).play(); self.pause(50); print('ready')"
    desktop.start(write_game(tmp_path, body, methods, CLOSE_BUTTON))
    eventually(desktop.output)
    wobble = "mousemove 50 50 mousedown 1 mousemove 52 53 mouseup 1"
    drag = "mousedown 1 mousemove 200 200 mouseup 1"
    desktop.xdotool(
        *f"windowfocus --sync {desktop.window} {wobble} {drag} click 4 key a Left".split()
    )
    eventually(lambda: "up left" in desktop.output())
    assert desktop.close_window() == 0
    lines = desktop.output().splitlines()
    assert lines[:5] == ["ready", "released", "clicked 52 53 1", "released", "typed a"]
    assert lines[-2:] == ["up a", "up left"]


def test_a_loop_that_never_pauses_is_shown_named_and_can_be_closed(desktop, tmp_path):
    body = """
        self.set_background("red")
        while True:
            try:
                self.get_element_at(1, 1)
            except:
                pass
    """
    desktop.start(write_game(tmp_path, body, ending=CLOSE_BUTTON))
    eventually(lambda: desktop.screen()(5, 5) == RED)
    eventually(lambda: "without a pause" in desktop.output())
    assert "line 5\n    while True:" in desktop.output()
    assert desktop.close_window() == 0 and "Traceback" not in desktop.output()


@pytest.mark.parametrize(
    ("wait", "answer"),
    [("input('name?')", "Ann"), ("breakpoint()", "c"), ("sys.stdin.read(1)", "")],
)
def test_the_window_shows_at_a_prompt_before_the_first_pause(wait, answer, desktop, tmp_path):
    body = f"import sys; self.set_background('red'); {wait}\nprint('went on'); self.exit()"
    desktop.start(write_game(tmp_path, body))
    eventually(lambda: desktop.screen()(5, 5) == RED)
    desktop.game.communicate(answer + "\n", timeout=60)
    assert desktop.output().endswith("went on\n") and "pause" not in desktop.output()


def test_the_window_can_be_closed_at_a_prompt(desktop, tmp_path):
    ending = CLOSE_BUTTON.replace(
        "sys.stdin.readline()", "while not os.path.exists(FLAG): time.sleep(0.05)"
    )
    ending = f"import os, time; FLAG = {str(tmp_path / 'close')!r}{ending}"
    desktop.start(write_game(tmp_path, "input('name?'); print('went on')", ending=ending))
    eventually(desktop.output)
    (tmp_path / "close").touch()
    assert (desktop.game.wait(60), desktop.output()) == (0, "name?")
