"""The kit as it is built and installed, away from the checkout."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from autograder.breakout.extensions import EXTENSIONS
from autograder.publish.handout.pdf import can_make_pdf
from tests.support import ROOT, need

pytestmark = pytest.mark.slow
LITTER = shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "build", "dist", "node_modules")


def test_the_packages_hold_no_answers_and_work_on_their_own(tmp_path):
    """One test, so that the packages are built once however the tests are shared out."""
    need(find_spec("build") and can_make_pdf(), "build and the pdf extra")
    sdist, wheel = build_packages(tmp_path)
    with tarfile.open(sdist) as archive:
        assert_no_answers(
            {m.name.split("/", 1)[1]: archive.extractfile(m).read() for m in archive if m.isfile()}
        )
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        assert_no_answers({name: archive.read(name) for name in archive.namelist()})
        archive.extractall(site)
    assert {path.name for path in site.iterdir() if not path.suffix} == {
        "acmgraphics",
        "autograder",
    }

    def breakout(*arguments):
        # -S leaves out the .pth file through which an editable install finds the checkout.
        libraries = [path for path in sys.path if Path(path).name.endswith("-packages")]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), *libraries])}
        command = [sys.executable, "-S", "-m", "autograder", *map(str, arguments)]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    every_extension = [f"--extension={name}" for name in EXTENSIONS]
    built = breakout("handout", "--out", "term", *every_extension)
    assert built.returncode == 0, built.stderr
    assert (tmp_path / "term" / "handout.pdf").read_bytes().startswith(b"%PDF")
    assert breakout("init", "mine").returncode == 0
    assert breakout("check", "mine", "--stage", 1).returncode == 1
    shutil.copy(ROOT / "solution" / "stages" / "stage1.py", tmp_path / "mine" / "breakout.py")
    assert breakout("check", "mine", "--stage", 1).returncode == 0


def build_packages(folder):
    """Each is built from the whole tree, as it is for an install from a repository."""
    source = shutil.copytree(ROOT, folder / "source", ignore=LITTER)
    command = [sys.executable, "-m", "build", "--sdist", "--wheel", "--no-isolation", str(source)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return next(source.glob("dist/*.tar.gz")), next(source.glob("dist/*.whl"))


def assert_no_answers(files):
    forbidden = {"solution", "tests", "examples", "benchmarks"}
    assert [name for name in files if forbidden & set(name.split("/"))] == []
    # Nor may a copy hide under another name, in a notebook for example.
    solution = (ROOT / "solution" / "breakout.py").read_bytes()
    for line in (b"self.bounce_off_objects()", b"for y in (self.ball.y, self.ball.y + BALL_SIZE)"):
        assert line in solution
        assert [name for name, content in files.items() if line in content] == []
