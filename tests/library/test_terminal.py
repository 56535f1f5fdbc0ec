"""The terminal display, in a real pseudo-terminal whose output feeds a terminal emulator."""

import os
import select
import signal
import subprocess
import sys

import pyte
import pytest

from acmgraphics import GCanvas, GLabel, GOval, GRect
from acmgraphics.displays.terminal.cells import codes_between
from acmgraphics.displays.terminal.miniature import Miniature
from tests.library.scripted import environment, eventually, run_python, write_game
from tests.support import ROOT

# Makes the pseudo-terminal the child's own, so that Ctrl-C and resizing send it signals.
LAUNCHER = (
    "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); "
    "os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
)
MODES = ("1049", "1000", "1003", "1006")  # the second screen, and mouse reports


class Terminal:
    def __init__(self):
        self.termios = pytest.importorskip("termios")
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.resize(80, 24)
        self.modes = self.termios.tcgetattr(self.slave)

    def start(self, *arguments):
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
        self.game = subprocess.Popen(
            [sys.executable, "-c", LAUNCHER, *arguments],
            env=environment(ACMGRAPHICS_DISPLAY="terminal", **settings),
            start_new_session=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.slave),
        )

    def resize(self, columns, rows):
        import fcntl
        import struct

        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, self.termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, text):
        os.write(self.master, text.encode())

    def text(self):
        while select.select([self.master], [], [], 0)[0]:
            data = os.read(self.master, 1 << 16)
            self.received += data
            self.stream.feed(data)
        return "\n".join(self.screen.display)

    def wait_for(self, words):
        eventually(lambda: words in self.text())

    def columns_in(self, color, rows):
        self.text()
        cells = ((x, self.screen.buffer[y][x]) for y in rows for x in range(self.screen.columns))
        return sorted({x for x, cell in cells if color in (cell.fg, cell.bg)})

    def finish(self):
        """Check that the terminal is as it was, and return what was written afterwards."""
        eventually(lambda: (self.text(), self.game.poll())[1] is not None)
        self.text()
        sent = self.received.decode()
        assert self.termios.tcgetattr(self.slave) == self.modes
        assert all(sent.rfind(f"\x1b[?{n}l") > sent.rfind(f"\x1b[?{n}h") >= 0 for n in MODES)
        assert not self.screen.cursor.hidden
        return sent.rpartition("\x1b[?1049l")[2]


@pytest.fixture
def terminal():
    terminal = Terminal()
    yield terminal
    terminal.game.kill()
    terminal.game.wait()
    os.close(terminal.master)
    os.close(terminal.slave)


@pytest.mark.slow
def test_the_solution_follows_the_mouse_and_a_resize(terminal):
    terminal.start(ROOT / "solution" / "breakout.py")
    terminal.wait_for("Ctrl-C quits | Breakout")
    assert len(terminal.columns_in("ff0000", range(6))) >= 15
    terminal.send("\x1b[<35;1;10M")
    eventually(lambda: terminal.columns_in("000000", [21])[:4] == [24, 25, 26, 27])
    terminal.resize(120, 50)
    eventually(lambda: len(terminal.columns_in("ff0000", range(12))) >= 45)
    terminal.send("\x03")
    assert terminal.finish() == "" and terminal.game.returncode == 0


@pytest.mark.slow
def test_the_arcade_game_is_played_with_keys(terminal):
    def paddle():
        terminal.text()
        row = [terminal.screen.buffer[21][x] for x in range(80)]
        bright = [
            x for x, c in enumerate(row) if max(c.fg[4:], c.bg[4:]) >= "ff" and c.bg != "default"
        ]
        return sum(bright) / len(bright) if bright else 40

    terminal.start("-m", "solution.arcade")
    terminal.wait_for("space to launch")
    eventually(lambda: terminal.send("a") or paddle() < 32)
    eventually(lambda: terminal.send("d") or paddle() > 47)
    terminal.send(" ")
    eventually(lambda: "space to launch" not in terminal.text())


def test_keys_are_released_clicks_arrive_and_typing_works(terminal, tmp_path):
    methods = """
        def key_pressed(self, event): print("down", event.key)
        def key_released(self, event): print("up", event.key)
        def mouse_clicked(self, event):
            print("hello", input("Name? "), event.x, event.y)
            self.pause(100)
            self.exit()
    """
    terminal.start(write_game(tmp_path, methods=methods))
    terminal.wait_for("Ctrl-C")
    terminal.send("aa\x1b[D ")
    terminal.wait_for("up space")
    terminal.send("\x1b")
    terminal.wait_for("up escape")
    terminal.send("\x1b[<0;40;12M\x1b[<0;40;12m")
    eventually(lambda: terminal.text() and terminal.received.endswith(b"Name? "))
    assert "down a\r\ndown a\r\nup a\r\ndown left\r\nup left\r\n" in terminal.received.decode()
    terminal.send("Ada\n")
    terminal.finish()
    assert b"Ada\r\nhello Ada 202 300\r\n" in terminal.received


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["crash", "stuck", "blocked", "killed"])
def test_the_terminal_is_restored_however_the_program_ends(terminal, tmp_path, ending):
    last = {
        "crash": "1 / 0",
        "stuck": "while True: pass",
        "blocked": "import os; os.read(os.pipe()[0], 1)",
    }
    terminal.start(write_game(tmp_path, "self.pause(50)\n" + last.get(ending, "pass")))
    terminal.wait_for("Ctrl-C")
    if ending == "killed":
        terminal.game.send_signal(signal.SIGTERM)
    elif ending != "crash":
        terminal.send("\x03")
    if ending == "blocked":  # if the first came just after it blocked, it takes a second
        try:
            terminal.game.wait(5)
        except subprocess.TimeoutExpired:
            terminal.send("\x03")
    assert ("ZeroDivisionError" in terminal.finish()) == (ending == "crash")


def test_without_a_terminal_the_message_says_so(tmp_path):
    done = run_python(write_game(tmp_path), ACMGRAPHICS_DISPLAY="terminal")
    assert done.returncode == 1 and "needs a terminal" in done.stderr and done.stdout == ""


def cells_of(canvas, miniature, size=(80, 23)):
    miniature.follow(canvas._scene, *size)
    return miniature.cells()


def filled(shape, color):
    shape.filled, shape.color = True, color
    return shape


def shown(cells):
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed(codes_between({}, cells, True))
    return screen


@pytest.mark.parametrize("size", [(80, 23), (20, 6)])
def test_the_ball_is_always_visible(size):
    canvas, miniature, ball = GCanvas(400, 600), Miniature(), filled(GOval(8, 8), "red")
    canvas.add(ball)
    canvas.add(GLabel("A long line of text that lies in the way of the ball", 20, 300))
    for x in range(0, 400, 40):
        canvas.add(filled(GRect(x, 100, 36, 6), "blue"))
    for step in range(149):
        ball.set_location(392 * step / 148, 4 * step)
        cells = cells_of(canvas, miniature, size).values()
        assert any(b"\xff\0\0" in cell[1:] for cell in cells), ball


def test_only_changed_cells_are_sent():
    canvas, miniature, ball = GCanvas(400, 600), Miniature(), filled(GOval(20, 20), "black")
    canvas.add(ball, 100, 300)
    before = cells_of(canvas, miniature)
    ball.move(30, 30)
    after = cells_of(canvas, miniature)
    screen = shown(before)
    pyte.Stream(screen).feed(codes := codes_between(before, after, True))
    assert screen.buffer == shown(after).buffer
    assert len(codes) < 300 and codes_between(after, after, True) == ""


def test_labels_are_text_that_makes_way_and_cannot_inject_codes():
    canvas = GCanvas(400, 600)
    for text, x, y in (
        ("Score: 12345678", 5, 15),
        ("Lives: 3", 110, 15),
        ("Level 2", 5, 25),
        ("得点", 200, 200),
    ):
        canvas.add(GLabel(text, x, y))
    canvas.add(GLabel("\x1b]0;owned\x07\x9b2J\u202e", 150, 300))
    screen = shown(cells_of(canvas, Miniature()))
    text = "\n".join(screen.display)
    assert all(words in text for words in ("Score: 12345678", "Lives: 3", "Level 2", "得点"))
    assert "?]0;owned??2J " in text and screen.title == ""
