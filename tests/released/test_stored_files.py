"""What users stored with a release opens whole today."""

import csv
import json
import zipfile
from pathlib import Path

import pytest

from autograder import Result, load_assignment
from autograder.cli import main
from solution.capstones.levels import load_level

pytestmark = pytest.mark.usefixtures("released")


def column(sheet, key, title):
    with open(sheet, encoding="utf-8-sig", newline="") as file:
        return {row[key]: row[title] for row in csv.DictReader(file)}


def test_a_graded_folder_is_graded_again_with_every_decision_kept():
    assert main(["grade", "class", "--out", "graded", "--gradebook", "export.csv"]) == 0
    scores = {"leeann": "93", "núñezzoë": "88.5", "poeed": "30", "roebo": "40"}
    assert column("graded/grades.csv", "student", "score") == scores
    assert column("graded/grades.csv", "student", "comment")["roebo"] == "Good essay, but no game"
    filled = {"": "20", "101": "18.6", "102": "17.7", "103": "6", "104": "8"}
    assert column("graded/gradebook.csv", "ID", "Breakout (77)") == filled
    assert "seen in person" in Path("graded/overrides.csv").read_text("utf-8")
    assert not list(Path("graded").glob("*-edited-*"))  # it still knows its own sheets
    page = Path("graded/index.html").read_text("utf-8")
    assert all(student in page for student in scores)
    with zipfile.ZipFile("graded/feedback.zip") as archive:
        hers = [archive.read(name) for name in archive.namelist() if "leeann" in name]
    assert any(b"Lovely" in content for content in hers)


@pytest.mark.parametrize(("student", "score"), [("leeann", 100), ("núñezzoë", 87), ("poeed", 30)])
def test_a_result_opens_and_draws_itself(student, score):
    stored = json.loads(Path(f"graded/results/{student}.json").read_bytes())
    result = Result.from_dict(stored)
    assert (result.score, result.status) == (score, stored["status"])
    for before, now in zip(stored["checks"], result.to_dict()["checks"], strict=True):
        replay = before.pop("replay") or {}
        assert before.items() <= now.items()
        assert replay.keys() <= (now["replay"] or {}).keys()
    assert str(score) in result._repr_html_()


@pytest.mark.parametrize("path", ["settings.toml", "student/assignment.toml"])
def test_an_assignment_file_means_what_it_did(path):
    assignment = load_assignment(path)
    assert (assignment.name, assignment.constants["NTURNS"]) == ("Autumn term", 5)
    assert assignment.points["serve"] == 9.5
    assert "win_ends_game" not in assignment.points
    assert sum(assignment.points.values()) == 93.5


@pytest.mark.parametrize("name", ["classic", "campy", "canvas", "pgl"])
def test_a_copy_of_a_preset_has_the_presets_points(name):
    assert load_assignment(f"presets/{name}.toml").points == load_assignment(name).points


def test_levels_open():
    levels = [load_level(str(path)) for path in sorted(Path("levels").iterdir())]
    assert [level.name for level in levels] == ["Sunrise", "Invader", "Citadel", "Ambush"]
    assert [level.ball_speed for level in levels[:3]] == [310, 335, 355]
    assert "script" in levels[3].extras


@pytest.mark.parametrize(
    ("command", "changed"),
    [
        ("gradescope --out gradescope.zip", "gradescope.zip"),
        ("students --out students.zip", "students.zip"),
        ("nbgrader --out course --extension score", "course/source/breakout/assignment.toml"),
        ("web kit/solution/breakout.py --out site", "site/index.html"),
    ],
)
def test_an_export_is_still_known_as_ours(command, changed):
    before = Path(changed).read_bytes()
    assert main(["export", *command.split()]) == 0
    assert Path(changed).read_bytes() != before


def test_a_gradescope_zip_that_was_edited_is_kept():
    with zipfile.ZipFile("gradescope.zip", "a") as archive:
        archive.writestr("ssh_config", "mine")
    assert main(["export", "gradescope", "--out", "gradescope.zip"]) == 2
