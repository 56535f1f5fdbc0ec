"""Runs a program on a virtual clock with scripted input, or as a student would run it."""

import os
import subprocess
import sys
import textwrap
import time

from acmgraphics.displays.base import Display, Input
from acmgraphics.hooks import hooks
from tests.support import ROOT


class ScriptedDisplay(Display):
    """The script is a list of (time, input). The window closes once nothing more can happen."""

    def __init__(self, script=()):
        self.script = list(script)
        self.time = 0.0
        self.drawings = {}
        self.sounds = []
        self.is_closed = False

    def draw(self, scene):
        self.drawings.update(scene.take_changes())

    def wait(self, until):
        if self.script and (until is None or self.script[0][0] <= until):
            when, action = self.script.pop(0)
            self.time = max(self.time, when)
            return [action]
        if until is None:
            return [Input("close")]
        self.time = max(self.time, until)
        return []

    def now(self):
        return self.time

    def play(self, audio):
        self.sounds.append(audio)

    def close(self):
        self.is_closed = True


def play(program, script=(), display=None):
    display = display or ScriptedDisplay(script)
    before, hooks.make_display = hooks.make_display, lambda: display
    hook = sys.excepthook
    try:
        program.start(400, 600)
    finally:
        hooks.make_display, sys.excepthook = before, hook
    return display


def click(when, x, y):
    return [(when, Input("press", x, y)), (when + 1, Input("release", x, y))]


def environment(**settings):
    """That of a student's shell with no screen, and then these settings."""
    unwanted = ("ACMGRAPHICS_", "SDL_", "DISPLAY", "WAYLAND_", "PYTHONWARNINGS", "FORCE_COLOR")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return {**kept, "PYTHONPATH": str(ROOT), "PYTHON_COLORS": "0", **settings}


def write_game(folder, body="pass", methods="", ending="Game().start(400, 600)"):
    """Write game.py. The body of `run` begins on line 4."""
    indented = [
        textwrap.indent(textwrap.dedent(part).strip("\n"), " " * n)
        for part, n in ((body, 8), (methods, 4))
    ]
    path = folder / "game.py"
    header = "from acmgraphics import *\nclass Game(GraphicsProgram):\n    def run(self):"
    path.write_text("\n".join((header, *indented, ending, "")), encoding="utf-8")
    return path


def run_python(*arguments, folder=None, **settings):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env=environment(**{"ACMGRAPHICS_DISPLAY": "headless", **settings}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )


def eventually(condition, seconds=60):
    """Wait for another process to get somewhere."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result
