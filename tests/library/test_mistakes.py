"""The wording of errors and warnings."""

import signal
import sys
import warnings

import pytest

import acmgraphics
from acmgraphics import GCompound, GOval, GraphicsProgram, GRect
from acmgraphics.displays.base import Input
from acmgraphics.displays.headless import HeadlessDisplay
from acmgraphics.mistakes import SpellingWarning
from acmgraphics.runtime.missing_pause import NUDGE
from tests.library.scripted import play, run_python, write_game

NAMES = "r = GRect(10, 10); label = GLabel('a'); self.add(r)\n"

ERRORS = {
    "r.move(r.get_x, 1)": "TypeError: move needs a number for dx, but got the method get_x. "
    "Did you mean get_x()?",
    "r.move(1, '2')": "TypeError: move needs a number for dy, but got the text '2'.",
    "r.move(float('nan'), 1)": "ValueError: move needs a number for dx, but got NaN",
    "r.x = float('inf')": "ValueError: GRect needs a number for x, but got infinity.",
    "r.move((-4) ** 0.5, 0)": "move needs a number for dx, but got a complex number",
    "r.width = '3'": "GRect needs a number for width, but got the text '3'.",
    "GOval(1, 2, float('nan'), 4)": "GOval needs a number for width, but got NaN",
    "GOval(1, 2, 3)": "GOval needs (width, height) or (x, y, width, height), but got (1, 2, 3).",
    "self.get_element_at(r.x, r.get_y)": "for y, but got the method get_y. Did you mean get_y()?",
    "self.pause('10')": "pause needs a number for milliseconds, but got the text '10'.",
    "self.pause(-1)": "ValueError: pause needs 0 or more milliseconds, but got -1.",
    "r.get_x + 1": "'method' and 'int'. Did you mean get_x()?",
    "print(r.get_x() < self.get_width)": "Did you mean get_width()?",
    "r.x()": "not callable. Did you mean x with no (), or get_x()?",
    "r.move(1)": "TypeError: move needs (dx, dy), but got 1 value.",
    "r.set_filled()": "TypeError: set_filled needs (filled), but got nothing.",
    "r.get_x(1)": "get_x needs no values, but got 1 value.",
    "GLine(1, 2)": "GLine needs (x0, y0, x1, y1), but got 2 values.",
    "r.set_color(255, 0, 0)": "but got 3 values. Did you mean set_color(Color(...))?",
    "r.set_filled('False')": "set_filled needs True or False, but got the text 'False'.",
    "r.setFillColor('red')": "no attribute 'setFillColor'. Did you mean set_fill_color?",
    "r.set_colour('red')": "no attribute 'set_colour'. Did you mean set_color?",
    "self.getElementAt(1, 1)": "Did you mean get_element_at?",
    "label.set_text('b')": "Did you mean set_label?",
    "label.set_filled(True)": "It has no inside to fill.",
    "label.width = 3": "The width of a GLabel follows from what it shows",
    "r.equals(r)": "Compare with == instead.",
    "self.ball.move(1, 1)": "Nothing has set self.ball yet. Is it set too late, or as ball with no",
    "r.set_color('gren')": "but got the text 'gren'. Did you mean \"green\"?",
    "Color.GREN": "Did you mean Color.GREEN?",
    "Color(300, 0, 0)": "Color needs 0 to 255 for red, but got 300.",
    "label.set_font('Serif-bld-20')": "but got 'bld' in 'Serif-bld-20'. Did you mean \"bold\"?",
    "self.add(GRect)": "add needs a shape, but got the class GRect. Did you mean to make one",
    "self.remove(self.get_element_at(99, 99))": "remove needs a shape, but got None. get_element",
    "g = GCompound(); g.add(g)": "add cannot put a GCompound inside itself.",
    "RandomGenerator.next_double(1.0, 3.0)": "RandomGenerator.get_instance().next_double(...)?",
    "RandomGenerator.next_boolean()": "RandomGenerator.get_instance().next_boolean(...)?",
    "RandomGenerator.get_instance.next_int(6)": "Did you mean get_instance().next_int?",
    "GImage('none.png')": "FileNotFoundError: GImage needs a file that exists, but there is no",
    "GImage('C:/Users/me/ball.png')": "Did you mean 'ball.png', without the folders?",
    "GImage('ball.png')": "'ball.png' is damaged or is not one.",
    "SoundClip('Pap.WAV')": "Did you mean 'Pop.WAV'?",
    "SoundClip('Pop.WAV')": "'Pop.WAV' is damaged or is not one.",
    "Timer(10, self.repaint())": "Leave out the () after the function's name.",
}


def load(folder, body="pass", methods=""):
    path = write_game(folder, NAMES + body, methods, ending="")
    names = {"__name__": "game"}
    exec(compile(path.read_text(), str(path), "exec"), names)
    return names["Game"]()


@pytest.mark.parametrize("line", ERRORS)
def test_an_error_names_the_call_what_it_needs_and_what_it_got(line, tmp_path):
    (tmp_path / "ball.png").write_text("not a picture")
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "Pop.WAV").write_text("not a sound")
    with pytest.raises(Exception) as caught:
        play(load(tmp_path, line))
    assert ERRORS[line] in f"{caught.type.__name__}: {caught.value}"


@pytest.mark.parametrize("line", ["len(5)", "'a'.nothing", "self.run + 1", "self.run(1)"])
def test_an_error_that_is_not_about_the_library_keeps_its_words(line, tmp_path):
    with pytest.raises((TypeError, AttributeError)) as caught:
        play(load(tmp_path, line))
    assert "mean" not in str(caught.value) and "needs" not in str(caught.value)


@pytest.mark.parametrize(
    ("body", "methods", "line", "advice"),
    [
        ("r.filed = True", "", 5, "Did you mean filled?"),
        ("r.fillColor = 'red'", "", 5, "Did you mean fill_color?"),
        ("r.colour = 'red'", "", 5, "Did you mean color?"),
        ("r.set_filled = True", "", 5, "Did you mean set_filled(...)?"),
        ("label.set_font('Serif 20')", "", 5, 'Write it like "Serif-bold-20"'),
        ("pass", "def mouseMoved(self, event): pass", 6, "Did you mean mouse_moved?"),
        ("pass", "def mouse_move(self, event): pass", 6, "Did you mean mouse_moved?"),
        ("pass", "def on_key_down(self, event): pass", 6, "Did you mean key_pressed?"),
        ("pass", "def mouse_moved(self): pass", 6, "Write def mouse_moved(self, event):"),
        ("def mouse_moved(self, event): pass", "", 5, "Indent its def exactly as far as def run."),
    ],
)
def test_a_near_miss_is_a_warning_with_file_and_line(body, methods, line, advice, tmp_path):
    with pytest.warns(SpellingWarning) as caught:
        play(load(tmp_path, body, methods))
    [warning] = caught
    assert advice in str(warning.message)
    assert (warning.filename, warning.lineno) == (str(tmp_path / "game.py"), line)


def test_a_students_own_names_draw_no_warning(tmp_path):
    names = "vx", "weight", "killed", "colors", "color2", "row", "size", "hits", "points", "left"
    body = "; ".join(f"r.{name} = 1" for name in names) + "; self.mouse_move(3)"
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        play(load(tmp_path, body, "def mouse_move(self, x): pass"))
    assert caught == []


def test_a_handler_without_its_event_is_explained_when_it_is_called(tmp_path):
    with pytest.warns(SpellingWarning), pytest.raises(TypeError, match="needs a parameter"):
        play(load(tmp_path, methods="def mouse_moved(self): pass"), [(0, Input("move"))])


def test_a_shape_that_skips_super_is_told_so():
    class Ball(GOval):
        def __init__(self):
            self.vx = 1

    with pytest.raises(AttributeError, match=r"Ball needs its __init__ to call super\(\)"):
        Ball().move(1, 1)


def test_a_program_that_skips_super_just_works():
    class Game(GraphicsProgram):
        def __init__(self):
            self.canvas = self.width = self.title = "mine"

        def run(self):
            self.add(GRect(5, 5))

    assert len(play(Game()).drawings) == 1


def test_a_students_compound_may_note_its_own_size():
    class Paddle(GCompound):
        def __init__(self):
            super().__init__()
            self.width = 60
            self.add(GRect(64, 10))

    assert (Paddle().width, Paddle().get_width(), Paddle().height) == (60, 64, 10)


def test_a_traceback_has_only_the_students_frames_unless_asked(tmp_path):
    game = write_game(tmp_path, NAMES + "r.move(r.get_x, 0)")
    done = run_python(game)
    frames = [line.strip() for line in done.stderr.splitlines() if "File" in line]
    assert frames == [f'File "{game}", line 7, in <module>', f'File "{game}", line 5, in run']
    assert done.stderr.startswith("Traceback") and done.stderr.endswith("Did you mean get_x()?\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert "base.py" in run_python(game, ACMGRAPHICS_TRACEBACK="full").stderr


@pytest.mark.parametrize("ending", ["", "Game().start", "Game.start()", "Game.start(400, 600)"])
def test_a_forgotten_start_is_mentioned(ending, tmp_path):
    assert "Game().start(" in run_python(write_game(tmp_path, ending=ending)).stderr


@pytest.mark.parametrize("name", ["random", "pygame", "typing"])
def test_a_file_that_hides_a_module_is_named(name, tmp_path):
    (tmp_path / f"{name}.py").write_text("")
    done = run_python(
        write_game(tmp_path, "RandomGenerator(); self.save_image('a.png')"), folder=tmp_path
    )
    assert f"Your file {name}.py hides the real module {name}" in done.stderr.splitlines()[-1]


def test_a_loop_that_moves_a_shape_without_a_pause_is_pointed_out(tmp_path):
    done = run_python(write_game(tmp_path, NAMES + "while r.x < 300:\n    r.move(1, 1)"))
    assert "line 5\n    while r.x < 300:" in done.stderr and "self.pause(10)" in done.stderr


def test_importing_only_defines_names():
    done = run_python(
        "-c",
        "import sys, time, threading; before = sys.excepthook, time.sleep\n"
        "from acmgraphics import *\n"
        "canvas = GCanvas(); canvas.add(GLabel('Hello', 5, 20)); canvas.get_element_at(9, 15)\n"
        "SoundClip.tone(440).play()\n"
        "print(before == (sys.excepthook, time.sleep), 'pygame' in sys.modules)",
    )
    assert (done.stdout, done.stderr) == ("True False\n", "")
    assert all(hasattr(acmgraphics, name) for name in acmgraphics.__all__)


@pytest.mark.skipif(sys.platform != "linux", reason="others always have a screen")
def test_with_no_screen_the_message_offers_the_other_displays(tmp_path):
    done = run_python(write_game(tmp_path), ACMGRAPHICS_DISPLAY="")
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "DISPLAY=terminal" in done.stderr and "DISPLAY=headless" in done.stderr


def test_the_watch_for_a_stuck_loop_never_draws_in_the_middle_of_a_drawing():
    def nudge(frame, event, argument):
        if event == "call":
            signal.getsignal(NUDGE)(NUDGE, frame)

    class Game(GraphicsProgram):
        def run(self):
            for x in range(3):
                self.add(GRect(x, 0, 5, 5))
            sys.setprofile(nudge)
            try:
                self.pause(10)
            finally:
                sys.setprofile(None)

    game = Game()
    play(game, display=HeadlessDisplay())
    assert [len(box._node.drawn_ids) for box in game] == [1, 1, 1]
