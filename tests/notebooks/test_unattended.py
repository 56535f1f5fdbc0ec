"""With nobody there, a game plays a demonstration, leaves a picture, and never hangs."""

import re
import struct
from base64 import b64decode

import pytest

from tests.notebooks.running import execute, kinds, text
from tests.support import ROOT

pytestmark = pytest.mark.slow


def program(body):
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    return (
        "class Game(GraphicsProgram):\n    def run(self):\n"
        f"        dot = GOval(9, 9)\n        self.add(dot)\n{lines}Game().start(100, 100)"
    )


CRASH = "from acmgraphics import *\n" + program("1 / 0")
CELLS = {
    "imports": "from acmgraphics import *",
    "breakout": f"%run '{(ROOT / 'solution/breakout.py').as_posix()}'",
    "waits for clicks": program("while True:\n    self.wait_for_click()\n    dot.move(9, 9)"),
    "catches everything": program(
        "while True:\n    try:\n        dot.move(0.1, 0)\n        self.pause(10)\n"
        "    except:\n        pass"
    ),
    "timer": program("Timer(100, lambda: dot.move(1, 1)).start()"),
    "still": program("pass"),
    "crash": program("self.pause(100)\n1 / 0"),
    "mistake": "GRect('wide', 10)",
    "not ours": "import json\njson.loads('{')",
    "helper": "from pathlib import Path\nPath('helper.py').write_text('WORD = \"old\"')\n"
    "Path('game.py').write_text('import helper\\nprint(helper.WORD)')\n%run game.py",
    "edit": "Path('helper.py').write_text('WORD = \"edited\"')",
    "helper again": "%run game.py",
    "crash in a file": f"Path('crash.py').write_text({CRASH!r})\n%run crash.py",
    "result": "import autograder\n"
    f"autograder.check({str(ROOT / 'examples/class/student05.py')!r}, stage=3)",
    "impatience": "from acmgraphics.displays.notebook import display as notebook_display\n"
    "notebook_display.UNATTENDED_SECONDS = 0.5",
    "never pauses": program("while True:\n    dot.move(0, 0)"),
    "never pauses, and catches everything": program(
        "while True:\n    try:\n        while True:\n            dot.move(0, 0)\n"
        "    except:\n        pass"
    ),
    "afterwards": "print('alive')",
}


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    outputs = execute(CELLS.values(), tmp_path_factory.mktemp("cells"), allow_errors=True)
    return dict(zip(CELLS, outputs, strict=True))


def frames_in(output):
    png = b64decode(output["data"]["image/png"])
    return struct.unpack_from(">I", png, png.index(b"acTL") + 4)[0] if b"acTL" in png else 1


@pytest.mark.parametrize("name", ["breakout", "waits for clicks", "catches everything", "timer"])
def test_a_game_leaves_a_film_and_nothing_else(shown, name):
    assert kinds(shown[name]) == ["picture"]
    assert frames_in(shown[name][0]) > 5


def test_a_drawing_leaves_a_still(shown):
    assert list(map(frames_in, shown["still"])) == [1]


def test_a_crash_shows_the_last_picture_and_the_error(shown):
    assert kinds(shown["crash"]) == ["picture", "error"]
    assert shown["crash"][1]["ename"] == "ZeroDivisionError"


@pytest.mark.parametrize("name", ["never pauses", "never pauses, and catches everything"])
def test_a_loop_with_no_pause_is_stopped(shown, name):
    assert "Does every loop have a pause in it?" in text(shown[name])
    assert text(shown["afterwards"]) == "alive\n"


@pytest.mark.parametrize(
    ("name", "line"), [("crash", "1 / 0"), ("crash in a file", "1 / 0"), ("mistake", "'wide'")]
)
def test_an_error_shows_the_students_lines_and_none_of_ours(shown, name, line):
    traceback = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(shown[name][-1]["traceback"]))
    assert line in traceback
    assert not re.search(r"acmgraphics[/\\]|contextlib", traceback)


def test_other_errors_keep_their_frames(shown):
    assert "decoder.py" in "".join(shown["not ours"][-1]["traceback"])


def test_run_reads_an_edited_helper_again(shown):
    assert (text(shown["helper"]), text(shown["helper again"])) == ("old\n", "edited\n")


def test_a_result_is_a_table_with_a_replay(shown):
    data = shown["result"][0]["data"]
    assert "<table" in data["text/html"]
    assert "<breakout-replay " in data["text/html"]
    assert data["text/plain"].startswith("student05.py: 30 of ")
