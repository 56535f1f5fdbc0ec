"""The exported autograder, set up and run as Gradescope's documentation lays it out."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from autograder.classroom.gradescope.harness import grade_submission
from autograder.cli import main
from tests.classroom.downloads import CORRECT, STARTER, write_folder
from tests.classroom.grading import PATIENCE, write_quick_assignment
from tests.support import need

MEMORY_LIMIT = 768 * 10**6
HANGS = "while True:\n    pass\n"
HOARDS = "hoard = [b'x' * 10**7 for _ in range(100)]\n" + CORRECT


def export(root, *options):
    assert main(["export", "gradescope", "--out", str(root / "a.zip"), *map(str, options)]) == 0
    with zipfile.ZipFile(root / "a.zip") as archive:
        archive.extractall(root / "source")
        return {member.filename: member.external_attr >> 16 for member in archive.infolist()}


def submit(root, files):
    for name in ("submission", "results"):
        shutil.rmtree(root / name, ignore_errors=True)
    (root / "results").mkdir()
    write_folder(root, files).rename(root / "submission")


def results(root):
    return json.loads((root / "results" / "results.json").read_bytes())


def test_the_zip_has_gradescopes_scripts_and_no_solution(tmp_path):
    modes = export(tmp_path)
    assert modes["setup.sh"] & modes["run_autograder"] & 0o111 == 0o111
    assert not [name for name in modes if "solution" in name]
    assert "jupyter" not in (tmp_path / "source" / "requirements.txt").read_text()


def test_only_an_earlier_export_is_written_over(tmp_path):
    export(tmp_path)
    export(tmp_path)
    (tmp_path / "a.zip").write_text("mine")
    assert main(["export", "gradescope", "--out", str(tmp_path / "a.zip")]) == 2
    assert (tmp_path / "a.zip").read_text() == "mine"


@pytest.mark.slow
def test_results_are_valid_when_time_runs_out(tmp_path):
    export(tmp_path)
    settings = tmp_path / "source" / "settings.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"seconds": 0}))
    submit(tmp_path, {"breakout.py": HANGS})
    grade_submission(tmp_path)
    assert results(tmp_path)["extra_data"] == {"needs_review": True}
    assert "did not finish" in results(tmp_path)["output"]


def find_python_3_10():
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for python in (shutil.which("python3.10"), *pyenv.glob("versions/3.10.*/bin/python")):
        if python:
            found = subprocess.run(
                [python, "-c", "import sys; print(sys.executable)"], capture_output=True, text=True
            )
            if found.returncode == 0:
                return Path(found.stdout.strip()).resolve()
    return None


@pytest.fixture(scope="module")
def image():
    """Stands for /autograder after setup.sh, which installs from the package index."""
    python = sys.platform == "linux" and find_python_3_10()
    need(python and find_spec("psutil"), "Linux, Python 3.10 and the cluster extra's psutil")
    # setup.sh would ask apt for it, and a test must not change the computer.
    need(subprocess.run([python, "-c", "import ensurepip"]).returncode == 0, "python3-venv")
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        root.chmod(0o755)  # programs are graded as another user
        export(root, "--assignment", write_quick_assignment(root))
        shutil.copy(root / "source" / "run_autograder", root)
        (root / "run_autograder").chmod(0o755)
        (root / "bin").mkdir()
        (root / "bin" / "python3").write_text(f'#!/bin/sh\nexec "{python}" "$@"\n')
        (root / "bin" / "python3").chmod(0o755)
        environment = os.environ | {"PATH": f"{root / 'bin'}:{os.environ['PATH']}"}
        subprocess.run(["bash", root / "source" / "setup.sh"], env=environment, check=True)
        assert (root / "breakout-venv" / "lib" / "python3.10").is_dir()
        yield root


def run_autograder(root, files):
    """Also holds all its processes together to Gradescope's memory limit."""
    import psutil

    submit(root, files)
    deadline, peak = time.monotonic() + PATIENCE, 0
    with psutil.Popen([root / "run_autograder"], cwd=root, env={"PATH": os.defpath}) as process:
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.05)
        with suppress(psutil.NoSuchProcess):
            process.kill()
    assert process.returncode == 0
    assert 0 < peak < MEMORY_LIMIT
    return results(root)


@pytest.mark.slow
def test_a_correct_game_gets_full_marks(image):
    found = run_autograder(image, {"hw5/Breakout (1).py": CORRECT})
    assert found["score"] == 100
    assert [(t["score"], t["max_score"], t["status"]) for t in found["tests"]] == [
        (20, 20, "passed"),
        (80, 80, "passed"),
    ]
    assert "Graded hw5/Breakout (1).py" in found["output"]


@pytest.mark.slow
def test_a_failed_check_has_a_message_and_a_picture(image):
    found = run_autograder(image, {"breakout.py": STARTER})
    (failed,) = [test for test in found["tests"] if test["status"] == "failed"]
    assert (found["score"], failed["output_format"]) == (0, "html")
    assert "brick" in failed["output"].partition("<img")[0]
    picture = re.search(r'data:image/png;base64,([^"]+)', failed["output"])[1]
    assert base64.b64decode(picture).startswith(b"\x89PNG")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "tags"), [(HANGS, ["no_crash", "fail"]), (HOARDS, ["review"])], ids=["hang", "hoard"]
)
def test_a_runaway_program_gets_a_valid_result(image, source, tags):
    found = run_autograder(image, {"breakout.py": source})
    assert (found["score"], found["tests"][0]["tags"]) == (0, tags)


@pytest.mark.slow
def test_the_wrong_kind_of_file_is_marked_for_review(image):
    found = run_autograder(image, {"<b>.docx": ""})
    assert found["extra_data"] == {"needs_review": True}
    assert "no Python program" in found["output"]
