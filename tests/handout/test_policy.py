"""A bonus, marks by hand and the late policy, wherever an assignment is handed on."""

import json

import pytest

from autograder import CheckResult, Result, load_assignment
from autograder.classroom.gradescope.results import gradescope_results
from autograder.classroom.job import Outcome
from autograder.cli import main
from autograder.publish.handout.document import fill_blocks
from autograder.publish.handout.sections import read_page
from autograder.publish.nbgrader.contents import course_files
from tests.support import ROOT

POLICY = """\
bonus = ["sound", "messages"]
bonus_cap = 4
due = 2027-03-05
[rules]
partial_credit = true
[by_hand]
style = 6
design_notes = 4
[late]
per_day = "10%"
cap = "30%"
extensions = { doejane = 2 }
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "ours.toml").write_text(POLICY)
    return tmp_path / "ours.toml"


def test_the_handout_gives_the_whole_policy_and_names_nobody(path):
    text = fill_blocks(read_page("assignment.md"), load_assignment(path))
    for words in (
        "| By hand | Design notes, marked by a person | | 4 |\n| | **Total** | | **110** |",
        "(optional: a bonus of",
        "bonuses add at most 4",
        "a share of its points",
        "costs 10% of the points that you earn, up to 30%",
    ):
        assert words in text
    assert "doejane" not in text


def test_a_game_with_no_bonus_still_passes_its_check(path, capsys):
    skipped = sorted(load_assignment().points.keys() - {"bricks_layout"})
    path.write_text(f"skip = {json.dumps([*skipped, 'messages'])}\n{POLICY}")
    assert main(["check", str(ROOT / "solution/breakout.py"), "--assignment", str(path)]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert "Score: 12 out of 12" in said
    assert "up to 6 for style, 4 for design notes" in said


def test_gradescope_is_given_a_bonus_that_is_out_of_nothing(path):
    checks = [CheckResult(name, name, 1, "pass", 5, 5, "") for name in ("serve", "sound")]
    result = Result("a.py", "ours", tuple(checks), scoring=load_assignment(path).scoring)
    results = gradescope_results(Outcome(result), 1)
    assert results["score"] == 9
    assert [test["max_score"] for test in results["tests"]] == [5, 0]
    assert "up to 6 for style" in results["output"]


def test_the_nbgrader_notebook_is_worth_what_the_handout_says(path):
    cells = json.loads(course_files(load_assignment(path))["source/breakout/breakout.ipynb"])[
        "cells"
    ]
    points = {cell["id"]: cell["metadata"]["nbgrader"].get("points") for cell in cells}
    assert (points["extensions"], points["style"], points["by_hand_design_notes"]) == (0, 6, 4)
