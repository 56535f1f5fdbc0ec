"""What was written against a release keeps working."""

import csv
import json
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from autograder.cli import main
from tests.notebooks.running import need_teach
from tests.notebooks.test_nbgrader import nbgrader

pytestmark = pytest.mark.usefixtures("released")


def test_every_public_name_is_still_there():
    for package, names in json.loads(Path("names.json").read_bytes()).items():
        module = import_module(package)
        assert [name for name in names if name not in module.__all__] == []
        assert [name for name in names if not hasattr(module, name)] == []


def test_every_command_and_flag_is_still_there(capsys):
    for line in Path("flags.txt").read_text().splitlines():
        command, flags = line.split(":")
        with pytest.raises(SystemExit, match="0"):
            main([*command.split(), "--help"])
        assert set(flags.split()) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


@pytest.mark.slow
def test_a_student_folder_shows_each_check_in_pytest():
    buggy = Path("class/núñezzoë_102_9002_breakout.py").read_text("utf-8")
    Path("student/breakout.py").write_text(buggy.replace("NTURNS = 3", "NTURNS = 5"), "utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    said = subprocess.run(command, cwd="student", capture_output=True, text=True).stdout
    assert re.findall(r"FAILED \S+\[(\w+)\]", said) == ["paddle_clamped", "serve"], said
    assert "2 failed, 11 passed" in said


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Object of type .* not in session")
def test_an_nbgrader_course_is_graded(released, monkeypatch):
    need_teach()
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(released / "home"))
    monkeypatch.delenv("ACMGRAPHICS_DISPLAY", raising=False)
    monkeypatch.chdir("course")
    nbgrader("generate_assignment", "breakout")
    work = shutil.copytree("release/breakout", "submitted/zoe/breakout")
    shutil.copy(released / "class/núñezzoë_102_9002_breakout.py", f"{work}/breakout.py")
    nbgrader("autograde", "breakout")
    nbgrader("export")
    with open("grades.csv", encoding="utf-8") as file:
        [row] = csv.DictReader(file)
    assert (float(row["score"]), float(row["max_score"])) == (87, 116)
