"""Rules that change the program: the handout, the starter and the checks all follow them."""

import re
from dataclasses import replace

import pytest

from autograder import UsageError, load_assignment
from autograder.data.constants import edit_constants
from autograder.grading.grader import grade
from autograder.publish.handout.student_folder import student_files
from tests.games import chequered
from tests.grader.grading import as_submission, unmet

CHEQUERED = load_assignment("chequered")


def graded(text, assignment=CHEQUERED, only=()):
    points = {name: assignment.points[name] for name in only or assignment.points}
    return grade(as_submission(text), replace(assignment, points=points), diagnose=False)


def test_a_right_program_has_full_marks():
    result = graded(chequered.program())
    assert (unmet(result), result.score) == ({}, 100)


def test_the_classic_solution_loses_a_third_with_this_terms_constants(black_paddle):
    text = edit_constants(black_paddle, CHEQUERED.constants)
    text = re.sub(r"ROW_COLORS = .*", f"ROW_COLORS = {CHEQUERED.rules['row_colors']}", text)
    result = graded(text)
    assert (list(unmet(result)), result.score) == (["bricks_layout", "kicker", "score"], 66)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "check", "words"),
    [
        ('!= "#"', '== "#"', "bricks_layout", "Row 1 has 5 bricks"),
        ("x = left + column", "x = left + (column + row % 2)", "bricks_layout", "Row 2 does not"),
        ("x = left + column", "x = left + column // 2", "bricks_layout", "places 1, 3, 5"),
        ("// ROWS_PER_COLOR", "// 2", "bricks_layout", "three rows each"),
        ("== KICKER_BOUNCE", "== 7", "kicker", "The fourth bounce"),
        ("== KICKER_BOUNCE", "== 3", "kicker", "until the fourth"),
        ("ROW_POINTS[row]", "10 - row", "score", "It should give 20"),
        ("in range(NBRICKS_PER_ROW)", "in range(11)", "follows_constants", "NBRICKS_PER_ROW"),
    ],
)
def test_each_rule_is_checked(old, new, check, words):
    result = graded(chequered.program().replace(old, new), only=[check])
    assert words in unmet(result, "fail")[check]


@pytest.mark.slow
def test_other_rules_can_be_met_too(tmp_path):
    (tmp_path / "a.toml").write_text(
        'based_on = "chequered"\n[constants]\nNBRICK_ROWS = 4\n[rules]\nrows_per_color = 1\n'
        'kicker_bounce = 9\nrow_points = [1, 2.5, 3, 9]\nwall_pattern = ["....##", "#..###"]'
    )
    result = graded(chequered.program(tmp_path / "a.toml"), load_assignment(tmp_path / "a.toml"))
    assert unmet(result) == {}


def test_the_handout_tells_the_rules():
    text = " ".join(student_files(CHEQUERED)["handout.html"].decode().split())
    for words in ("three rows to a colour", "#. .#", "fourth bounce", "20, 5, 5, 10, 3"):
        assert words in text
    assert "seventh" not in text and "higher rows" not in text and "&lt;!--" not in text


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("[rules]\nrows_per_color = 1.5", "whole number"),
        ("[rules]\nkicker_bounce = 40", "from 3 to 12"),
        ('[rules]\nwall_pattern = ["xo"]', "for a brick"),
        ('[rules]\nwall_pattern = ["#", ".."]', "one length"),
        ('[rules]\nwall_pattern = ["#.", ".."]', "row 2 empty"),
        ("[rules]\nrow_points = [1, 2]", "each of the 10 rows"),
        ('[rules]\nrow_points = ["a"]', "a list of numbers"),
        ('based_on = "pyramid"\n[constants]\nBRICKS_IN_BASE = 30', "does not fit"),
        ('based_on = "target"\nextensions = ["sound"]', "has none"),
        ('based_on = "target"\n[constants]\nNTURNS = 2', "no setting called NTURNS"),
    ],
)
def test_what_could_not_be_followed_is_refused(settings, words, tmp_path):
    (tmp_path / "a.toml").write_text(settings)
    with pytest.raises(UsageError, match=words):
        load_assignment(tmp_path / "a.toml")
