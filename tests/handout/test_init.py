"""`breakout init`."""

import re
import runpy
import shutil
import subprocess
import sys

import pytest

from autograder import load_assignment
from autograder.cli import main
from tests.support import ROOT


def init(folder, *options):
    return main(["init", str(folder), *map(str, options)])


def test_a_new_folder_gets_the_starter_the_handout_and_the_tests(tmp_path, capsys):
    folder = tmp_path / "my work" / "breakout"
    assert init(folder) == 0
    names = {path.name for path in folder.iterdir()}
    assert names == {"breakout.py", "handout.html", "test_breakout.py"}
    starter = (ROOT / "starter" / "breakout.py").read_text(encoding="utf-8")
    assert (folder / "breakout.py").read_text(encoding="utf-8") == starter
    assert "breakout check breakout.py --stage 1" in capsys.readouterr().out


def test_work_is_kept_and_what_is_missing_comes_back(tmp_path, capsys):
    init(tmp_path)
    (tmp_path / "breakout.py").write_bytes(b"# mine")
    (tmp_path / "handout.html").unlink()
    assert init(tmp_path) == 0
    assert (tmp_path / "breakout.py").read_bytes() == b"# mine"
    assert (tmp_path / "handout.html").exists()
    assert re.search(r"breakout.py +kept", capsys.readouterr().out)


def test_a_file_is_not_taken_for_a_folder(tmp_path, capsys):
    (tmp_path / "breakout.py").write_bytes(b"# mine")
    assert init(tmp_path / "breakout.py") == 2
    assert "is a file" in capsys.readouterr().err
    assert (tmp_path / "breakout.py").read_bytes() == b"# mine"


@pytest.mark.parametrize("own", ["WIDTH = 500\nNBRICK_ROWS = 6", "BRICK_WIDTH = 30.5"])
def test_the_starter_has_the_terms_constants(own, tmp_path):
    path = tmp_path / "term.toml"
    path.write_text(f'[constants]\n{own}\n[rules]\nrow_colors = ["blue"]', encoding="utf-8")
    assert init(tmp_path / "s", "--assignment", path, "--extension", "sound") == 0
    assignment = load_assignment(tmp_path / "s" / "assignment.toml")
    assert assignment == load_assignment(path, extensions=["sound"])
    names = runpy.run_path(str(tmp_path / "s" / "breakout.py"))
    assert {name: names[name] for name in assignment.constants} == assignment.constants
    assert names["ROW_COLORS"] == ["blue"]
    assert "--assignment assignment.toml" in names["__doc__"]


@pytest.mark.slow
def test_pytest_shows_each_check(tmp_path):
    init(tmp_path, "--extension", "sound")
    shutil.copy(ROOT / "solution" / "breakout.py", tmp_path)
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", str(tmp_path)]
    run = subprocess.run(command, cwd=tmp_path.parent, capture_output=True, text=True)
    outcomes = dict(re.findall(r"test_breakout\[(\w+)\] (PASSED|FAILED)", run.stdout))
    assert outcomes == dict.fromkeys(load_assignment().points, "PASSED") | {"sound": "FAILED"}
    assert "made no sound" in run.stdout
