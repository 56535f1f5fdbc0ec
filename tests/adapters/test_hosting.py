import pytest

from autograder.sandbox.adapters import detect_library
from tests.adapters.running import problems, program, run, started

CAMPY = "from campy.graphics.gwindow import GWindow; w = GWindow()\n"
PGL = "import pgl; w = pgl.GWindow()\n"
CANVAS = "from graphics import Canvas; w = Canvas(9, 9)\n"


@pytest.mark.parametrize(
    ("source", "library"),
    [
        (CAMPY + "import pygame", "campy"),
        (PGL + "def broken(:", "pgl"),
        (CANVAS, "canvas-browser"),
        (CANVAS + "w.mainloop()", "canvas-desktop"),
        ("# import pgl\nimport acmgraphics", None),
        ("import pygame", "pygame"),
    ],
)
def test_detection(source, library):
    assert detect_library(program(source)) == library


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (CAMPY + "w.add_to_region(None, None)", "unsupported"),
        (CAMPY + "from campy.gui.ginteractors import GButton; GButton('Go')", "unsupported"),
        (CAMPY + "import campy.datastructures.grid", "unsupported"),
        (CAMPY + "import tkinter; tkinter.Tk()", "unsupported"),
        (PGL + "from pgl import GTextField", "unsupported"),
        (PGL + "w._canvas.configure()", "unsupported"),
        (CANVAS + "w.create_button('Go')", "unsupported"),
        (CANVAS + "w.move('shape_0', dx=1, dy=1, speed=2)", "unsupported"),
        (CAMPY + "w.get_objct_at(1, 1)", "error"),
        (CAMPY + "w.width = 5", "error"),
        (PGL + "print(w.lives)", "error"),
        (PGL + "w.add(pgl.GRect(None, 5))", "error"),
        (CANVAS + "[].push(1)", "error"),
    ],
)
def test_a_gap_of_ours_is_told_from_a_slip_of_the_students(source, kind):
    with started(source) as game:
        assert set(problems(game)) == {(kind, 2)}


@pytest.mark.parametrize(("name", "kind"), [("shake", "unsupported"), ("wobble", "error")])
def test_a_bundled_pgl_shows_what_exists(name, kind):
    with started(f"{PGL}w.{name}()", pgl="class GWindow:\n    def shake(self): pass") as game:
        assert problems(game) == [(kind, 2)]


def test_a_library_with_no_adapter_is_not_run():
    with started("import pygame\n1 / 0") as game:
        assert problems(game) == [("unsupported", 0)]


@pytest.mark.parametrize("start", [CAMPY, "import acmgraphics\n"])
def test_sound_is_silent(start):
    run(
        start
        + """
import os, subprocess, winsound
from playsound import playsound
from pydub.playback import play
from winsound import *
winsound.PlaySound("gone.wav", winsound.SND_ASYNC | SND_FILENAME); Beep(440, 10)
playsound("gone.mp3", block=False); play(None)
assert os.system("afplay gone.wav &") == 0
subprocess.Popen(["afplay", "gone.wav"]).wait()
"""
    )


def test_stray_imports_and_pygames_mixer_do_no_harm():
    run(
        CAMPY
        + """
from turtle import color, width
from tkinter import *
from PIL.ImageChops import offset
import pygame
pygame.mixer.init(); pygame.mixer.Sound("gone.wav").play()
"""
    )


def test_a_students_own_module_wins_over_a_stand_in():
    run(CAMPY + "import turtle; assert turtle.SPEED == 3", turtle="SPEED = 3")
