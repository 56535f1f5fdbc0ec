"""The commands, a window and the job object, with Windows' own Python."""

import csv
import ctypes
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from pathlib import Path

import pytest

from autograder import check, load_assignment
from autograder.cli import main
from autograder.data.files import long_path

SOLUTION = (Path(__file__).parents[2] / "solution/breakout.py").read_text("utf-8")
# Says where it runs, then waits where Python cannot interrupt it.
HANGS = """import ctypes, os
with open('pid.part', 'w') as file: file.write(str(os.getpid()))
os.rename('pid.part', 'pid')
ctypes.PyDLL('kernel32').Sleep(600_000)
"""
SYNCHRONIZE = 0x100000


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """A current folder and a temporary folder of the test's own."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    for name in ("TMPDIR", "TEMP", "TMP"):
        monkeypatch.setenv(name, str(tmp_path / "temp"))
    skipped = sorted(load_assignment().points.keys() - {"no_crash", "bricks_layout"})
    Path("quick.toml").write_text(f"skip = {json.dumps(skipped)}")
    return tmp_path / "temp"


def running_game(temporary):
    """Wait for HANGS, and return a handle on its process."""
    deadline = time.monotonic() + 120
    while not (found := list(temporary.rglob("pid"))):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    handle = ctypes.windll.kernel32.OpenProcess(SYNCHRONIZE, False, int(found[0].read_text()))
    assert not has_ended(handle, 0)
    return handle


def has_ended(handle, seconds=30):
    return ctypes.windll.kernel32.WaitForSingleObject(handle, seconds * 1000) == 0


def test_a_student_starts_and_earns_full_marks(temporary, capsys):
    assert main(["init", "Zoë's game"]) == 0
    program = Path("Zoë's game/breakout.py")
    assert main(["check", str(program), "--stage", "1", "--report", "report.html"]) == 1
    assert "bricks_layout" in Path("report.html").read_text("utf-8")
    program.with_name("best.txt").write_text("7")
    program.write_text(f"open('/Users/zoe/BEST.txt', 'a').write('8')\n{SOLUTION}", "utf-8")
    capsys.readouterr()
    assert main(["check", str(program), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["score"] == 100
    assert ["A full path" in note for note in result["warnings"]] == [True, False]
    assert "not isolated on Windows" in result["warnings"][1]
    assert list(temporary.iterdir()) == []


def test_a_class_is_graded_with_a_long_path_and_a_sheet_left_open(capsys):
    deep = "bo/" + "a folder with a long name/" * 11
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("zoë/breakout.py", "print(1 / 0)")
        archive.writestr(f"{deep}breakout.py", SOLUTION)
    command = ["grade", "class.zip", "--out", "graded", "--assignment", "quick.toml"]
    assert main(command) == 0
    with open("graded/grades.csv", encoding="utf-8-sig") as sheet:  # held open, as Excel would
        scores = {row["student"]: row["score"] for row in csv.DictReader(sheet)}
        assert scores == {"bo": "17", "zoë": "0"}
        assert main(command) == 2
    said = capsys.readouterr().err
    assert "grades.csv: " in said and "such as Excel, close it" in said and "\\?\\" not in said
    assert main(command) == 0
    assert long_path(Path("graded/programs", deep, "breakout.py")).is_file()


def test_ctrl_c_ends_the_programs_and_leaves_none_behind(temporary):
    Path("class").mkdir()
    for student in ("ann", "bo"):
        Path(f"class/{student}.py").write_text(HANGS)
    games = []

    def interrupt():
        try:
            games.append(running_game(temporary))
        finally:
            signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt).start()
    assert main(["grade", "class", "--out", "graded", "--jobs", "1"]) == 130
    assert has_ended(games[0])
    assert list(temporary.iterdir()) == []


def test_a_program_does_not_outlive_a_grader_that_is_killed(temporary):
    Path("breakout.py").write_text(HANGS)
    with subprocess.Popen([sys.executable, "-m", "autograder", "check", "breakout.py"]) as grader:
        try:
            game = running_game(temporary)
        finally:
            grader.kill()
    assert has_ended(game)


def test_a_program_runs_in_a_job_that_limits_its_memory():
    """Wine keeps no record of the limit, so this looks at what it is asked for."""
    from autograder.sandbox.isolation import job_object

    assert ctypes.sizeof(job_object.Limits) == 144
    assert job_object.Limits.process_memory.offset == 112
    Path("breakout.py").write_text(
        "import ctypes\nanswer = ctypes.c_int()\n"
        "ctypes.windll.kernel32.IsProcessInJob(ctypes.c_void_p(-1), None, ctypes.byref(answer))\n"
        f"assert answer.value\n{SOLUTION}",
        "utf-8",
    )
    assert check("breakout.py", assignment="quick.toml").status == "pass"


def test_a_window_opens_sharp_and_hears_a_click():
    Path("game.py").write_text("""
import ctypes
from acmgraphics import GraphicsProgram, GRect
import pygame

class Game(GraphicsProgram):
    def run(self):
        brick = GRect(10, 10, 50, 50)
        brick.set_filled(True)
        brick.set_color("red")
        self.add(brick)
        self.pause(200)
        awareness = ctypes.c_int()
        ctypes.windll.shcore.GetProcessDpiAwareness(None, ctypes.byref(awareness))
        color = pygame.display.get_surface().get_at((30, 30))[:3]
        print(pygame.display.get_driver(), awareness.value, color)
        window = pygame.display.get_wm_info()["window"]
        for message, buttons in ((0x201, 1), (0x202, 0)):  # the left button, down and up
            ctypes.windll.user32.PostMessageW(window, message, buttons, 30 << 16 | 20)
        self.wait_for_click()
        print("clicked")
        self.exit()

Game().start(200, 100)
""")
    environment = os.environ | {"ACMGRAPHICS_DISPLAY": "window"}
    done = subprocess.run(
        [sys.executable, "game.py"], env=environment, capture_output=True, text=True, timeout=120
    )
    assert done.stdout.splitlines()[-2:] == ["windows 2 (255, 0, 0)", "clicked"], done.stderr
