"""The four capstone checks: on the reference, on a student's download, and on planted bugs."""

import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from autograder import check, load_assignment
from autograder.breakout.extensions import EXTENSIONS
from autograder.checking.playtest import Playtest
from autograder.data.submission import load_submission
from autograder.publish.download.arcade import arcade_files
from tests.support import ROOT, need

pytestmark = pytest.mark.slow

CODED = ["crush", "level_scripts", "level_generator"]

# A generator with no search, unlike the reference: the wall just grows with the difficulty.
STRIPES = '''
from dataclasses import replace
from itertools import count
from random import Random
from solution.arcade.level_file import parse_level
from .proof import verify

def generate(seed, difficulty=5):
    dice = Random(seed)
    rows = ["".join(dice.choice("G.") for _ in range(9)) + "G"] + ["Y" * 10] * int(difficulty / 4)
    return 'grid = """' + "\\n".join(rows) + '"""'

def endless_levels(seed):
    return (replace(parse_level(generate(n, 0)), rules=()) for n in count(seed))
'''

# The capstone, its file, an edit, and words from the verdict.
BUGS = [
    ("crush", "detector.py", "struck, forth + back)", "struck, forth / 2)", "It lands at"),
    ("crush", "detector.py", "max(1, round(limits.seconds / STEP))", "1", "must last"),
    ("crush", "detector.py", "meetings(self.limits.impulse)", "meetings(0)", "paperclip"),
    ("crush", "detector.py", "self._unspent += seconds", "self._unspent += 1 / 240", "0 impacts"),
    ("crush", "squeeze.py", 'weight >= drive else "propulsion"', 'weight >= -1e9 else ""', "bulld"),
    ("level_scripts", "interpreter.py", '"*": operator.mul', '"*": operator.add', "should make"),
    ("level_scripts", "rule.py", "extra.line + error.line - 1", "error.line", "In the file"),
    ("level_scripts", "vocabulary.py", "MAX_NESTING = 8", "MAX_NESTING = 50", "nested"),
    ("level_scripts", "vocabulary.py", '"power-ups": 30', '"power-ups": 300', "100 power-ups"),
    ("level_scripts", "interpreter.py", "self._steps += 1", "pass", "froze"),
    ("level_generator", "__init__.py", "Random(seed)", "Random()", "a second call"),
    ("level_generator", "__init__.py", "int(difficulty / 4)", "0", "clearly more"),
    ("level_generator", "proof.py", "level.row_lines[row]", "row + 1", "was blamed"),
]


def judge(name, path):
    need(name != "crush" or find_spec("pymunk"), "the physics extra")
    with Playtest(load_submission(path), load_assignment(extensions=[name])) as playtest:
        return EXTENSIONS[name].check.judge(playtest)


def download(folder, name):
    for path, content in arcade_files([name]).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    shutil.copy(ROOT / "solution/breakout.py", folder)
    return folder / "solution/capstones" / name


def finished(folder, name):
    home = download(folder, name)
    shutil.copytree(ROOT / "solution/capstones" / name, home, dirs_exist_ok=True)
    if name == "level_generator":
        (home / "__init__.py").write_text(STRIPES)
    return home


@pytest.mark.parametrize("name", CODED)
def test_the_reference_passes(name):
    verdict = judge(name, ROOT / "solution")
    assert verdict.status == "pass", verdict.message


def test_another_generator_passes_even_when_only_the_game_beside_it_is_named(tmp_path):
    finished(tmp_path, "level_generator")
    verdict = judge("level_generator", tmp_path / "breakout.py")
    assert verdict.status == "pass", verdict.message


@pytest.mark.parametrize(("name", "file", "old", "new", "words"), BUGS, ids=[b[4] for b in BUGS])
def test_a_planted_bug_fails_for_its_own_reason(name, file, old, new, words, tmp_path):
    path = finished(tmp_path, name) / file
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    verdict = judge(name, tmp_path)
    assert (verdict.status, bool(verdict.hint)) == ("fail", True), verdict.message
    assert words in verdict.message


@pytest.mark.parametrize("name", CODED)
def test_a_download_has_a_starter_that_fails_its_check_and_its_tests(name, tmp_path):
    download(tmp_path, name)
    verdict = judge(name, tmp_path)
    assert verdict.status == "fail"
    assert "is yours to write" in verdict.message
    assert verdict.problem.file.startswith(f"solution/capstones/{name}/")
    command = [sys.executable, "-m", "pytest", "-qx", "--strict-markers", f"tests/capstones/{name}"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (ran.returncode, "is yours to write" in ran.stdout) == (1, True), ran.stdout


def test_a_download_has_none_of_the_references_working_code():
    given = set(arcade_files(CODED).values())
    references = [path for name in CODED for path in ROOT.glob(f"solution/capstones/{name}/*.py")]
    shared = {path.name for path in references if path.read_bytes() in given}
    assert shared == {"events.py", "errors.py", "vocabulary.py"}


def test_a_plain_game_fails_the_coded_capstones_and_goes_to_the_judges_with_a_replay():
    need(find_spec("pymunk"), "the physics extra")
    result = check(ROOT / "solution/breakout.py", extensions=[*CODED, "contest"])
    statuses = {each.id: each.status for each in result.checks if each.status != "pass"}
    assert statuses == dict.fromkeys(CODED, "fail") | {"contest": "review"}
    assert result["contest"].replay.ball_paths


def test_a_contest_entry_is_recorded_in_place_of_the_classic_game(tmp_path):
    download(tmp_path, "contest")
    (tmp_path / "contest.py").write_text("from solution.arcade.commands import main\nmain([])\n")
    verdict = judge("contest", tmp_path)
    assert (verdict.status, "contest.py" in verdict.message) == ("review", True)
    assert "SCORE" in {label.look.detail[0] for label in verdict.moment.game.seen.labels}
    (tmp_path / "contest.py").write_text("1 / 0\n")
    verdict = judge("contest", tmp_path)
    assert (verdict.status, "ZeroDivisionError" in verdict.message) == ("review", True)
