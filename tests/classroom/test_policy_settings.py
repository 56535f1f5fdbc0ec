"""Bonus, marks by hand and lateness, as an assignment file gives them."""

import json

import pytest

from autograder import CheckResult, Result, UsageError, load_assignment
from autograder.data.scoring import Scoring
from autograder.publish.handout.assignment_file import to_toml

POLICY = """\
bonus = ["Sound", "messages"]
bonus_cap = 7
due = 2027-03-05 17:00:00

[by_hand]
Style = 10
"code quality" = 2.5
"présentation" = 1

[late]
per_day = "10 %"
cap = 30
grace_minutes = 15
flat = 5
extensions = { doejane = 2, "an.na" = 2027-03-09 }
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "ours.toml").write_text(text, "utf-8")
        return load_assignment(tmp_path / "ours.toml")

    return load


def test_a_bonus_is_switched_on_and_only_marks_by_hand_raise_the_maximum(load):
    assignment = load(POLICY)
    assert set(assignment.extensions) == set(assignment.scoring.bonus) == {"sound", "messages"}
    assert assignment.scoring.by_hand == {"style": 10, "code_quality": 2.5, "présentation": 1}
    assert assignment.max_score == 113.5
    assert assignment.late.extensions == {"doejane": 2, "an.na": "2027-03-09T23:59:59"}


def test_the_copy_for_students_has_the_policy_and_names_nobody(load):
    assignment = load(POLICY)
    text = to_toml(assignment)
    assert load(text) == assignment
    assert "doejane" not in text


def test_the_due_date_may_stand_in_the_late_table(load):
    assert load("[late]\ndue = 2027-03-05\nper_day = 1").due.day == 5


@pytest.mark.parametrize(
    ("days", "earned", "cost"), [(1, 90, 9), (3, 90, 27), (4, 90, 30), (None, 90, 5), (None, 2, 2)]
)
def test_what_lateness_costs(load, days, earned, cost):
    assert load(POLICY).late.penalty(days, earned) == cost


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('bonus = ["sond"]', "Did you mean sound"),
        ("bonus_cap = 5", "needs a bonus to cap"),
        ("by_hand = 10", "needs to be a table"),
        ("[by_hand]\nstyle = -1", "needs a number above 0"),
        ("[by_hand]\nserve = 1", "already names a check"),
        ("[by_hand]\nComment = 1", "such as comment_mark"),
        ('[by_hand]\n"<b>" = 1', "cannot name a mark"),
        ('[late]\nper_day = "10%"', "needs a deadline"),
        ("[late]\ngrace_minutes = 5", "needs a penalty"),
        ("[late]\nflat = -5", "needs points"),
        ('[late]\nflat = "200%"', "needs points"),
        ("[late]\nperday = 5", "Did you mean per_day"),
        ("[late]\nflat = 5\nextensions = { an.na = 2 }", "Put the name in quotes"),
        ('[late]\nflat = 5\nextensions = { ann = "5/3" }', "ann needs a date"),
    ],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(UsageError, match=message):
        load(text)


def result(**earned):
    checks = tuple(
        CheckResult(name, name, 1, "pass" if points else "fail", points, points or 5, "")
        for name, points in earned.items()
    )
    return Result("a.py", "ours", checks, (), Scoring(("sound", "messages"), 7, {"style": 10}))


def test_a_bonus_that_is_not_earned_is_no_failure():
    plain = result(serve=100, sound=0, messages=0)
    assert (plain.score, plain.max_score, plain.status, plain.fix_next) == (100, 100, "pass", None)


def test_a_bonus_is_capped_and_survives_json():
    keen = result(serve=100, sound=5, messages=5)
    assert (keen.score, keen.max_score) == (107, 100)
    assert Result.from_dict(json.loads(json.dumps(keen.to_dict()))) == keen
