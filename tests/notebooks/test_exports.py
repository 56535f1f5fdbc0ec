"""The files that `export nbgrader` and `export students` write."""

import io
import json
import os
import subprocess
import sys
import venv
import zipfile

import pytest

from autograder import UsageError
from autograder.cli import main
from autograder.grading.assignments import load_assignment
from autograder.publish.download import arcade, contents, wheel
from autograder.publish.download.demonstration import load_recording
from autograder.publish.download.secrecy import refuse_finished_game
from tests.browser_support import chromium, open_page  # noqa: F401
from tests.support import ROOT
from tools.record_demonstration import record


def export(kind, out, *options):
    return main(["export", kind, "--out", str(out), *map(str, options)])


def unzipped(data):
    """Return every file by name, those inside a wheel included."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name in [name for name in files if name.endswith(".whl")]:
        files |= unzipped(files[name])
    return files


def points_by_cell(course):
    cells = json.loads((course / "source/breakout/breakout.ipynb").read_bytes())["cells"]
    marks = [cell["metadata"]["nbgrader"] for cell in cells]
    return {mark["grade_id"]: mark["points"] for mark in marks if mark["grade"]}


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    path = tmp_path_factory.mktemp("download") / "class.zip"
    assert export("students", path) == 0
    return path


@pytest.fixture
def without_pdf(monkeypatch):
    monkeypatch.setattr(contents, "can_make_pdf", lambda: False)


def test_the_courses_cells_and_starter_follow_the_assignment(tmp_path):
    settings = tmp_path / "ours.toml"
    settings.write_text(
        'skip = ["paddle_follows", "paddle_clamped"]\n'
        "[constants]\nNTURNS = 5\n[points]\nserve = 0.5\n"
    )
    assert export("nbgrader", tmp_path / "course", "--assignment", settings) == 0
    points = points_by_cell(tmp_path / "course")
    assert (points["stage_3"], points["style"]) == (10.5, 10)
    assert not {"stage_2", "extensions"} & set(points)
    assert "NTURNS = 5" in (tmp_path / "course/source/breakout/breakout.py").read_text()


def test_an_extension_gets_a_cell(tmp_path):
    assert export("nbgrader", tmp_path, "--extension", "score") == 0
    worth = load_assignment(extensions=["score"]).points["score"]
    assert points_by_cell(tmp_path)["extensions"] == worth


def test_a_course_that_was_edited_is_not_overwritten(tmp_path, capsys):
    assert export("nbgrader", tmp_path) == export("nbgrader", tmp_path) == 0
    (tmp_path / "source/breakout/breakout.ipynb").write_text("mine")
    assert export("nbgrader", tmp_path) == 2
    assert "has been edited" in capsys.readouterr().err
    assert (tmp_path / "source/breakout/breakout.ipynb").read_text() == "mine"


def test_the_download_has_what_a_student_needs_and_no_solution(download):
    files = unzipped(download.read_bytes())
    for name in ("README.txt", "handout.html", "demonstration.html"):
        assert f"breakout/{name}" in files
    (built,) = (name.split("/")[1] for name in files if name.endswith(".whl"))
    assert f"pip install {built} " in files["breakout/README.txt"].decode()
    starter = (ROOT / "starter/breakout.py").read_text(encoding="utf-8")
    assert files["breakout/breakout.py"].decode() == starter
    assert not [name for name in files if "solution" in name or name.endswith(".ipynb")]
    for secret in (b"def get_colliding_object", b"self.vy = -abs(self.vy)", b"(posts - 1) * gap"):
        assert not [name for name, data in files.items() if secret in data]


def test_a_solution_in_the_starters_place_is_refused():
    with pytest.raises(UsageError, match="earns 100 of 100 points, so it looks like a solution"):
        refuse_finished_game(ROOT / "solution/breakout.py", load_assignment(), "breakout.py")


def test_only_an_untouched_download_is_replaced(download, tmp_path, without_pdf, capsys):
    path = tmp_path / "copy.zip"
    path.write_bytes(download.read_bytes())
    assert export("students", path) == 0
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("syllabus.txt", "mine")
    assert export("students", path) == export("students", tmp_path / "class") == 2
    errors = capsys.readouterr().err
    assert "has been edited" in errors
    assert "ends in .zip" in errors
    assert "syllabus.txt" in unzipped(path.read_bytes())


def test_with_arcade_adds_that_game_and_no_other_solution(tmp_path, without_pdf):
    assert export("students", tmp_path / "class.zip", "--with", "arcade") == 0
    with zipfile.ZipFile(tmp_path / "class.zip") as archive:
        archive.extractall(tmp_path)
    solution = tmp_path / "breakout/solution"
    assert {path.name for path in solution.iterdir()} <= {"__init__.py", "arcade", "capstones"}
    assert not [path for path in solution.glob("capstones/*") if path.is_dir()]
    script = (
        "import solution.arcade.commands as commands\n"
        "commands.find_commands(), commands.standard_levels()\n"
        "print(commands.__file__)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=solution.parent, capture_output=True)
    assert ran.stdout.decode().strip().endswith(str(solution / "arcade/commands.py")), ran.stderr


def test_an_assigned_capstone_comes_as_its_starter_and_tests(tmp_path, monkeypatch):
    given = [
        "solution/__init__.py",
        "solution/arcade/__main__.py",
        "tests/capstones/conftest.py",
        "tests/capstones/one/test_it.py",
    ]
    held_back = ["one/reference.py", "two/reference.py", "starters/two/stub.py"]
    capstones = [f"solution/capstones/{name}" for name in [*held_back, "starters/one/stub.py"]]
    for name in given + capstones:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(arcade, "CHECKOUT", tmp_path)
    assert set(arcade.arcade_files(["score", "one"])) == {*given, "solution/capstones/one/stub.py"}

    monkeypatch.setattr(arcade, "CHECKOUT", tmp_path / "site-packages")
    with pytest.raises(UsageError, match="from a checkout"):
        arcade.arcade_files([])


def test_the_recording_is_of_todays_solution():
    recording = load_recording()
    assert record(recording.seed) == recording, "run: python -m tools.record_demonstration"


@pytest.mark.slow
def test_the_wheel_installs_and_checks_the_starter(download, tmp_path):
    with zipfile.ZipFile(download) as archive:
        archive.extractall(tmp_path)
    folder, site = tmp_path / "breakout", tmp_path / "site"
    install = ["install", "--no-deps", "--no-index", "--no-compile", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", *install, *folder.glob("*.whl")], check=True)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)

    assert run("-c", "import autograder; print(autograder.__file__)").stdout.startswith(str(site))
    checked = run("-m", "autograder", "check", "breakout.py", "--stage", "1")
    assert (checked.returncode, checked.stderr) == (1, "")
    assert "brick" in checked.stdout
    assert run("-m", "autograder", "init", "fresh").returncode == 0
    assert (
        "Install the whole kit" in run("-m", "autograder", "export", "nbgrader", "--out=x").stderr
    )


@pytest.mark.slow
def test_a_reissued_download_installs_over_the_old_one(tmp_path, monkeypatch):
    venv.create(tmp_path / "student")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "student"]
    for text in (b"first", b"second"):
        monkeypatch.setattr(wheel, "package_files", lambda text=text: {"autograder/a.txt": text})
        name, content = wheel.students_wheel()
        (tmp_path / name).write_bytes(content)
        subprocess.run([*pip, "install", "--no-deps", "--no-index", tmp_path / name], check=True)
        assert [path.read_bytes() for path in tmp_path.rglob("a.txt")] == [text]


@pytest.mark.slow
def test_the_demonstration_plays_to_a_win(download, tmp_path, open_page):  # noqa: F811
    path = tmp_path / "demonstration.html"
    path.write_bytes(unzipped(download.read_bytes())["breakout/demonstration.html"])
    page = open_page()
    page.goto(path.as_uri())
    page.locator("breakout-replay input").press("End")
    drawn = page.evaluate(
        """() => {
            const { clip, index } = document.querySelector("breakout-replay");
            return JSON.stringify(clip.drawingsAt(index));
        }"""
    )
    assert "You win!" in drawn
    assert len(json.loads(drawn)) == 2  # the paddle and the message
    assert (page.errors, page.refused) == ([], [])
