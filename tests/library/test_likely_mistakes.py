"""What the library says at once about a program that is legal but will not work."""

import textwrap
import warnings

import pytest

from acmgraphics import GraphicsProgram
from acmgraphics.displays.base import Input
from acmgraphics.mistakes import LikelyMistake
from tests.library.scripted import play, run_python, write_game

# The line to fix is marked HERE. Each text is the body of a class named Game.
MISTAKES = {
    "a flag named pause": (
        """
        def run(self):
            self.pause = False  # HERE
            self.pause(10)
        """,
        "Your variable pause hides the method pause",
    ),
    "a flag whose harm comes later": (
        """
        def run(self):
            self.exit = False  # HERE
        def mouse_clicked(self, event):
            self.exit()
        """,
        "Your variable exit hides",
    ),
    "a shape named exit": (
        """
        def run(self):
            self.exit = GRect(5, 5)  # HERE
            self.exit()
        """,
        "Your variable exit hides",
    ),
    "a flag in the class": (
        """
        pause = False  # HERE
        def run(self):
            self.pause(10)
        """,
        "Your variable pause hides",
    ),
    "a flag named run": (
        """
        def __init__(self):
            self.run = True  # HERE
        def run(self):
            pass
        """,
        "Your variable run hides",
    ),
    "a time named start": (
        """
        def __init__(self):
            self.start = 0  # HERE
        def run(self):
            pass
        """,
        "Your variable start hides",
    ),
    "a variable named as a handler": (
        """
        def run(self):
            pass
        def mouse_moved(self, event):
            self.mouse_moved = event.x  # HERE
        """,
        "Your variable mouse_moved hides",
    ),
    "a speed named move": (
        """
        def run(self):
            self.ball = GOval(5, 5)
            self.ball.move = 3  # HERE
            self.ball.move(1, 1)
        """,
        "Your variable move hides",
    ),
    "an own start": (
        """
        def run(self):
            pass
        def start(self):  # HERE
            self.speed = 3
        """,
        "Your method start hides the library's own start",
    ),
    "an own pause": (
        """
        def run(self):
            self.pause(10)
        def pause(self):  # HERE
            self.paused = True
        """,
        "Your method pause hides",
    ),
    "an own pause that takes the call quietly": (
        """
        def run(self):
            self.pause(10)
        def pause(self, paused):  # HERE
            self.paused = paused
        """,
        "Your method pause hides",
    ),
    "an own add": (
        """
        def run(self):
            self.score = 0
            self.add(GRect(5, 5))
        def add(self, points):  # HERE
            self.score += points
        """,
        "Your method add hides",
    ),
    "an own remove that calls itself": (
        """
        def run(self):
            self.remove(GRect(5, 5))
        def remove(self, brick):  # HERE
            self.remove(brick)
        """,
        "Your method remove hides",
    ),
    "a shape's own move": (
        """
        class Ball(GOval):
            def move(self):  # HERE
                self.move(1, 1)
        def run(self):
            self.Ball(5, 5).move()
        """,
        "Your method move hides",
    ),
    "a shape's own contains, which the library calls": (
        """
        class Ball(GOval):
            def contains(self, other):  # HERE
                return False
        def run(self):
            self.add(self.Ball(5, 5))
            self.get_element_at(1, 1)
        """,
        "Your method contains hides",
    ),
    "an init with a parameter": (
        """
        def init(self, level):  # HERE
            pass
        def run(self):
            pass
        """,
        "start calls init with no values",
    ),
    "the starter's stub left in": (
        '''
        def run(self):
            pass
        def mouse_moved(self, event):
            self.x = event.x
        def mouse_moved(self, event):  # HERE
            """Runs each time the mouse moves."""
        ''',
        "mouse_moved is defined twice. This one replaces the one on line 5",
    ),
    "run twice": (
        """
        def run(self):
            print(1)
        def run(self):  # HERE
            print(2)
        """,
        "run is defined twice",
    ),
    "main for run": (
        """
        def helper(self):
            pass
        def main(self):  # HERE
            self.helper()
        def mouse_moved(self, event):
            pass
        """,
        "Nothing calls main: start calls a method named run, and Game has none.",
    ),
    "a loop that init never calls": (
        """
        def init(self):
            pass
        def animate(self):  # HERE
            self.pause(10)
        """,
        "Nothing calls animate",
    ),
    "run inside another method": (
        """
        def __init__(self):
            def run(self):  # HERE
                pass
        """,
        "Indent this def",
    ),
    "fractions for a colour": (
        """
        COLOURS = [(1.0, 0.6, 0.0), (0.0, 1.0, 0.0)]  # HERE
        def run(self):
            for colour in self.COLOURS:
                GRect(5, 5).color = colour
        """,
        "from 0 to 255, not from 0 to 1, so (1, 0.6, 0) is all but black",
    ),
    "ones for a colour": (
        """
        def run(self):
            Color(red=1, green=0, blue=0)  # HERE
        """,
        "so (1, 0, 0) is all but black",
    ),
    "a rainbow from colorsys": (
        """
        def run(self):
            import colorsys
            for row in range(10):
                Color(*colorsys.hsv_to_rgb(row / 10, 1, 1))  # HERE
        """,
        "from 0 to 255",
    ),
    "a fraction for alpha": (
        """
        def run(self):
            Color(255, 0, 0, 0.5)  # HERE
        """,
        "An alpha is from 0 to 255",
    ),
}

CORRECT = {
    "names that hide nothing that is needed": """
        def run(self):
            import time
            self.start, self.exit, self.pause = time.time(), GRect(5, 5), False
            self.run = True
            pause(10)
        def remove(self, points):
            pass
        """,
    "methods that extend ours": """
        def start(self, *size):
            super().start(*size)
        def run(self):
            self.add(GRect(5, 5))
            self.pause(10)
        def add(self, shape):
            GraphicsProgram.add(self, shape)
        def pause(self, milliseconds):
            super().pause(2 * milliseconds)
        """,
    "methods that find another way": """
        def run(self):
            self.add(GRect(5, 5))
            self.pause(1)
        def add(self, shape):
            self.get_gcanvas().add(shape)
        def pause(self, seconds):
            pause(1000 * seconds)
        """,
    "a program that neither draws nor animates": """
        def run(self):
            self.pause(self.add(1, 2) > 2)
        def add(self, a, b):
            return a + b
        def pause(self, is_paused):
            self.is_paused = is_paused
        """,
    "a pause button": """
        def run(self):
            self.pause()
        def pause(self):
            self.paused = True
        """,
    "a flag for a handler that is not there, and one that is switched off": """
        def run(self):
            self.mouse_pressed = False
        def mouse_moved(self, event):
            self.mouse_moved = None
        """,
    "a stub that is replaced": """
        def run(self):
            pass
        def mouse_moved(self, event):
            "Fill this in."
        def mouse_moved(self, event):
            self.x = event.x
        """,
    "a choice of handlers": """
        def run(self):
            pass
        if True:
            def mouse_moved(self, event): print(1)
        else:
            def mouse_moved(self, event): print(2)
        """,
    "only handlers": """
        def mouse_clicked(self, event):
            self.dot()
        def dot(self):
            self.add(GOval(5, 5))
        """,
    "only init": """
        def init(self):
            self.add(GOval(5, 5))
        def unused(self):
            pass
        """,
    "a picture made in __init__": """
        def __init__(self):
            self.add(GOval(5, 5))
        """,
    "fades and gradients": """
        LEVEL = [[1, 0, 0], [1, 1, 1]]
        def run(self):
            for step in range(2000):
                Color(step / 10, step / 20, 0)
                Color(0, 0, 200 - step / 10, 200 - step / 10)
            for step in range(256):
                Color(step, 0, 0).darker()
            Color(0, 0, 0), Color(0.0, 0.0, 0.0, 0), Color(2, 2, 2).darker()
            GRect(5, 5).color = "#010001"
        """,
}


def warnings_from(body, folder):
    path = folder / "game.py"
    source = "from acmgraphics import *\nclass Game(GraphicsProgram):\n"
    source += textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    path.write_text(source)
    names, error = {"__name__": "game"}, None
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            exec(compile(source, str(path), "exec"), names)
            play(names["Game"](), [(0, Input("move", 1, 1)), (1, Input("move", 2, 2))])
        except (TypeError, RecursionError) as crash:
            error = crash
    return [one for one in caught if issubclass(one.category, LikelyMistake)], source, error


@pytest.mark.parametrize("name", MISTAKES)
def test_a_likely_mistake_is_one_warning_at_the_line_to_fix(name, tmp_path):
    body, words = MISTAKES[name]
    [warning], source, _ = warnings_from(body, tmp_path)
    assert words in str(warning.message)
    assert warning.filename == str(tmp_path / "game.py")
    assert "# HERE" in source.splitlines()[warning.lineno - 1]


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_program_is_left_in_peace(name, tmp_path):
    caught, _, error = warnings_from(CORRECT[name], tmp_path)
    assert ([str(one.message) for one in caught], error) == ([], None)


def test_the_crash_itself_leads_to_the_line(tmp_path):
    *_, error = warnings_from(MISTAKES["a flag named pause"][0], tmp_path)
    assert "not callable. Look at line 4 of game.py. Your variable pause hides" in str(error)


def test_a_file_whose_run_has_another_name_is_told_so(tmp_path):
    game = write_game(tmp_path)
    game.write_text(game.read_text().replace("def run", "def main"))
    assert "game.py:3: LikelyMistake: Nothing calls main" in run_python(game).stderr


def test_a_class_with_nothing_to_run_is_told_so():
    class Game(GraphicsProgram):
        pass

    with pytest.warns(LikelyMistake, match="The window will stay empty"):
        play(Game())
