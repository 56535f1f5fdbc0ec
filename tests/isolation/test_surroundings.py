"""A game that runs on its author's computer is never failed for how ours differs."""

import json
import os
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path

import pytest

import acmgraphics
from autograder import check, load_assignment
from autograder.checking import playtest
from autograder.classroom.batch import make_job
from autograder.classroom.intake.download import open_download
from autograder.classroom.job import choose_settings, run_job
from autograder.cli import main
from autograder.data import belongings
from autograder.sandbox import spawning
from autograder.sandbox.isolation import missing_guards
from tests.support import ROOT, need

SOLUTION = (ROOT / "solution/breakout.py").read_text("utf-8")
PICTURE = (ROOT / "docs/images/library/rect.png").read_bytes()
START = "import os, shelve, shutil\nfrom pathlib import Path\nfrom acmgraphics import GImage\n"
FILES = {
    "data/high.dat": b"7",
    "words.lst": b"word\n" * 400_000,
    "saves/": b"",
    "bg.png": PICTURE,
    "images/Sky.png": PICTURE,
    "logo1.webp": PICTURE,
    "names.txt": "José".encode("cp1252"),
    "cafe\N{COMBINING ACUTE ACCENT}.txt": b"",
}
# Each with the words of the note that it should get.
WORKS_AT_HOME = {
    "assert open('data/high.dat').read() == '7'": "",
    "assert len(open('words.lst').read()) == 2_000_000": "",
    "open('saves/1.txt', 'w').write('1')": "",
    "n = 1; GImage(f'logo{n}.webp')": "",
    "shelve.open('scores')['best'] = 1": "",
    "shutil.copy2('bg.png', 'old.png')": "",
    "os.mkdir('first_run')": "",
    "import getpass; getpass.getuser(), os.getlogin(), os.get_terminal_size()": "",
    "GImage('BG.png')": "BG.png to mean bg.png",
    "GImage('sky.PNG')": "'sky.PNG' to mean 'Sky.png'",
    "assert Path('Data/HIGH.dat').read_text() == '7'": "to mean data/high.dat",
    "open(r'data\\high.dat', 'a').write('8'); assert open('data/high.dat').read() == '78'": "slash",
    "open(os.path.dirname(__file__) + r'\\Saves\\2.txt', 'w'); open('saves/2.txt')": "slashes",
    "assert os.listdir('IMAGES') == ['Sky.png']": "to mean images",
    "open('caf\\xe9.txt')": "The grader took",
    "assert open('names.txt').read() == 'Jos\\xe9'": "not saved as UTF-8",
    "GImage('C:/Users/zoe/Desktop/bg.png')": "A full path",
    "assert os.path.exists('/Users/zoe/game/data/high.dat')": "A full path",
    "open(r'C:\\game\\data\\high.dat')": "A full path",
    "open(Path.home() / 'Desktop' / 'words.lst')": "took ~/Desktop/words.lst to mean words.lst",
    "GImage('art/bg.png')": "from the folder that your program is in",  # an LMS drops folders
    "import pygame; pygame.image.load('BG.png')": "to mean bg.png",
}


def hand_in(folder, line, files=FILES, program="breakout.py"):
    """The solution, after a line of the student's own."""
    for name, content in (files | {program: f"{START}{line}\n{SOLUTION}".encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).mkdir() if name.endswith("/") else (folder / name).write_bytes(content)
    return folder / program


def first_stage(path):
    return check(path, stage=1)


def notes(result):
    return " ".join(note for note in result.warnings if note not in missing_guards())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems forgive without a note")
@pytest.mark.parametrize("line", WORKS_AT_HOME)
def test_what_works_at_home_works_here(line, tmp_path):
    result = first_stage(hand_in(tmp_path, line))
    assert result.status == "pass", result.fix_next.message
    assert WORKS_AT_HOME[line] in notes(result)
    assert bool(WORKS_AT_HOME[line]) == bool(notes(result))


def test_it_all_works_in_every_game_of_a_class_download(tmp_path):
    lines = "\n".join([*WORKS_AT_HOME, "open('../rules.md'); open('src/bg.png')"])
    hand_in(tmp_path / "hw/src", lines)
    (tmp_path / "hw/rules.md").write_text("")
    (tmp_path / "hw/demo.mp4").write_bytes(bytes(2_000_000))
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for path in (tmp_path / "hw").rglob("*"):
            for student in ("ann", "bo"):
                archive.write(path, f"{student}/{path.relative_to(tmp_path)}")
    with open_download(tmp_path / "class.zip") as download:
        outcome = run_job(make_job(download.students[0], choose_settings(None, [])))
    assert outcome.result.score == 100, outcome.result.fix_next.message
    assert "because it is a video, or too big: demo.mp4." in notes(outcome.result)


def test_a_full_path_on_this_computer_reaches_the_copy(tmp_path):
    need(not missing_guards(), "Landlock and seccomp")
    path = str(tmp_path / "data/high.dat")
    line = f"GImage({str(tmp_path / 'bg.png')!r}); open({path!r}, 'w').write('9')"
    assert first_stage(hand_in(tmp_path, line)).status == "pass"
    assert Path(path).read_text() == "7"


@pytest.mark.parametrize(
    "line",
    [
        "open('nothing.txt')",
        "open('high.dat')",
        "open('elsewhere/1.txt', 'w')",
        "GImage('nothing.png')",
        "open('names.txt', encoding='utf-8').read()",
        "import no_such_module",
        "os.path.exists('.best'), os.path.exists('C:/best'), 1 / 0",
        "while True: pass",
        "for _ in iter(int, 1): pass",
        "hoard = []\nwhile True: hoard.append(bytes(50_000_000))",
    ],
)
def test_what_would_stop_it_at_home_still_fails(line, tmp_path, monkeypatch):
    monkeypatch.setattr(playtest, "STUCK_SECONDS", 0.2)
    result = first_stage(hand_in(tmp_path, line).parent)
    assert (result.status, result["no_crash"].status) == ("fail", "fail")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bytearray(600_000_000)", "more memory than the grader allows"),
        ("open('big', 'wb').write(bytes(9_000_000))", "a bigger file"),
        ("[open('bg.png') for _ in range(99)]", "more files open"),
        ("import socket; socket.socket()", "does not allow"),
        ("import subprocess; subprocess.run(['true'])", "does not allow"),
        ("import socket\ntry: socket.socket()\nexcept OSError: exit('offline')", "does not allow"),
        ("import msvcrt", "msvcrt, which Python lacks"),
        ("os.startfile('bg.png')", "only Windows has"),
        ("GImage(r'C:\\Users\\zoe\\other.png')", "outside what was handed in"),
        ("open('../other.txt')", "outside what was handed in"),
        ("open('tsl.sdrow'[::-1])", "not its whole folder"),
    ],
)
def test_a_program_that_we_stopped_goes_to_a_person(line, reason, tmp_path):
    need(not missing_guards(), "Landlock and seccomp")
    result = first_stage(hand_in(tmp_path, line))
    assert {each.status for each in result.checks} == {"review"}
    assert reason in result["no_crash"].message


def test_a_module_that_the_sandbox_cannot_reach_goes_to_a_person(tmp_path, monkeypatch):
    (tmp_path / "course_tools.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    result = first_stage(hand_in(tmp_path / "game", "import course_tools", {}))
    assert "imports course_tools" in result["no_crash"].message
    assert result.status == "review"


def test_long_work_that_ends_is_no_freeze(tmp_path, monkeypatch):
    monkeypatch.setattr(playtest, "STUCK_SECONDS", 0.3)
    line = "import time\nfor _ in range(10**9):\n    if time.process_time() > 0.8: break"
    result = check(hand_in(tmp_path, line, {}), assignment=only("no_crash", "bricks_layout"))
    assert result.status == "pass"


def only(*names):
    assignment = load_assignment()
    for name in set(assignment.points) - set(names):
        del assignment.points[name]
    return assignment


@pytest.mark.parametrize(
    ("line", "status"), [("GImage('bg.png')", "pass"), ("open('words.lst')", "review")]
)
def test_a_file_with_no_room_is_named_and_fails_nobody(line, status, tmp_path, monkeypatch):
    monkeypatch.setattr(belongings, "MAX_TOTAL_BYTES", 1_000_000)
    result = first_stage(hand_in(tmp_path, line).parent)
    assert result.status == status
    assert "Left out of the grader's copy" in notes(result) and "words.lst" in notes(result)


def test_a_lone_file_does_not_bring_its_classmates(tmp_path):
    files = {"bo.py": b"", "grades.csv": b""}
    line = "assert os.listdir() == ['breakout.py']"
    assert first_stage(hand_in(tmp_path, line, files)).status == "pass"


def test_the_standard_library_comes_before_a_backport_beside_the_kit(tmp_path, monkeypatch):
    site = tmp_path / "site-packages"
    site.mkdir()
    (site / "pathlib.py").write_text("from collections import Sequence")
    for package in ("acmgraphics", "autograder"):
        (site / package).symlink_to(import_module(package).__path__[0])
    monkeypatch.setattr(spawning, "kit_folder", lambda: site)
    line = f"import acmgraphics; assert acmgraphics.__file__ != {acmgraphics.__file__!r}"
    assert first_stage(hand_in(tmp_path / "game", line, {})).status == "pass"


def test_every_file_that_hides_a_module_is_named_once(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("autograder.cli.doctor.TRIAL", "")
    hiding = ["acmgraphics.py", "tempfile.py", "heapq.py", "turtle.py", "email/__init__.py"]
    harmless = ["sys.py", "test.py", "code/notes.txt"]
    program = hand_in(tmp_path, "", dict.fromkeys([*hiding, *harmless], b"raise SystemExit"))
    assert main(["doctor", str(program)]) == 1
    reports = [capsys.readouterr().out, notes(first_stage(program)), notes(first_stage(tmp_path))]
    for said in reports:
        assert said.count("hides the real module") == len(hiding)
        assert all(f" {name.partition('/')[0]} hides" in said for name in hiding)


def test_the_kit_itself_does_not_import_a_students_file(tmp_path):
    hand_in(tmp_path, "", {"tempfile.py": b"input()"})
    done = subprocess.run(
        [sys.executable, "-m", "autograder", "check", "breakout.py", "--stage", "1", "--json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        input=b"",
        capture_output=True,
    )
    assert "tempfile.py hides" in json.loads(done.stdout)["warnings"][0]
