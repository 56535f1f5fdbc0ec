"""Programs that crash, hang, ask for typing, flood or leave."""

import pytest

from autograder.breakout.checks import CHECKS
from autograder.checking import playtest
from autograder.checking.check import Check
from tests.grader.grading import TEXTBOOK, graded, textbook_with, unmet

FIRST_TURN = "        self.wait_for_click()\n"


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(playtest, "STUCK_SECONDS", 0.5)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("print(1 / 0)", "ZeroDivisionError"),
        ("while True: pass", "froze"),
        ("while True: input('Ready? '); self.pause(10)", "wait for typing"),
        ("breakpoint()", "breakpoint"),
        ("exit()", "closed its window"),
        ("self.exit()", "closed its window"),
        ("import os; os._exit(3)", "closed its window"),
        ("self.play_turn()", "RecursionError"),
    ],
)
def test_trouble_is_named_with_its_line_and_earlier_points_are_kept(line, words):
    text = textbook_with(FIRST_TURN, f"        {line}\n{FIRST_TURN}")
    result = graded(text, stage=1)
    assert result["no_crash"].status == "fail"
    assert words in result["no_crash"].message
    assert result["no_crash"].place.code == line or words == "RecursionError"
    assert result.score == result["bricks_layout"].max_points


def test_a_flood_of_printing_is_a_note_that_costs_nothing():
    flood = "        for _ in range(9999): print('debug' * 20)\n"
    result = graded(textbook_with(FIRST_TURN, flood + FIRST_TURN), stage=1)
    assert unmet(result) == {}
    assert any("flood" in warning for warning in result.warnings)


@pytest.mark.parametrize(
    "asking",
    [
        "name = input('Who is playing? ')",
        "level = int(input('Level? '))",
        "while input('Pace (slow/brisk)? ') not in ('slow', 'brisk'): pass",
        "if input('Ready? ') != 'y': raise SystemExit",
        "import sys; sys.stdin.readline()",
    ],
)
def test_a_question_before_the_game_is_answered(asking):
    assert unmet(graded(f"{asking}\n{TEXTBOOK}", only=["no_crash", "paddle_follows"])) == {}


def test_a_question_before_each_turn_is_answered():
    text = textbook_with(FIRST_TURN, "        input('Press Enter to serve')\n")
    assert unmet(graded(text, only=["no_crash", "three_turns"])) == {}


def test_a_password_goes_to_a_person():
    result = graded(f"while input('Password? ') != 'swordfish': pass\n{TEXTBOOK}", stage=2)
    assert {check.status for check in result.checks} == {"review"}


def test_a_syntax_error_fails_one_check_and_blocks_the_rest():
    result = graded(textbook_with("def check_walls(self):", "def check_walls(self)"))
    assert list(unmet(result, "fail", "review")) == ["no_crash"]
    assert result["no_crash"].place.code == "def check_walls(self)"
    assert result["serve"].message == "Not tested, because Python cannot read the program."
    assert result.score == 0


@pytest.mark.parametrize("text", ["", TEXTBOOK.replace("Breakout().start(WIDTH, HEIGHT)", "pass")])
def test_a_program_that_is_never_started_is_told_so(text):
    result = graded(text)
    assert "without opening a window" in result.fix_next.message
    assert result.score == 0


def test_a_crash_at_the_first_brick_keeps_the_points_for_all_that_came_before():
    result = graded(textbook_with("self.remove(collider)", "self.remove(colider)"))
    assert list(unmet(result, "fail", "review")) == ["no_crash"]
    for name in ("paddle_follows", "paddle_clamped", "serve", "wall_bounce", "paddle_bounce"):
        assert result[name].status == "pass"
    assert result["win_ends_game"].message == "Not tested, because the program crashed first."


def test_a_program_with_a_thread_goes_to_a_person_instead_of_failing():
    thread = "        import threading; threading.Thread(target=print).start(); return\n"
    result = graded(textbook_with(FIRST_TURN, thread), stage=3)
    assert result["bricks_layout"].status == "pass"
    assert result["serve"].status == "review"
    assert unmet(result, "fail", "blocked") == {}


def test_a_fault_of_the_graders_own_goes_to_a_person(monkeypatch):
    broken = Check("bricks_layout", "A broken check", 1, lambda _: 1 / 0)
    monkeypatch.setattr("autograder.grading.subjects.CHECKS", (CHECKS[0], broken))
    monkeypatch.delenv("BREAKOUT_DEBUG")
    verdict = graded(TEXTBOOK)["bricks_layout"]
    assert verdict.status == "review"
    assert "no fault of the program's" in verdict.message


def test_a_near_miss_in_a_name_is_a_note_that_costs_nothing():
    result = graded(textbook_with("def mouse_moved(", "def mouseMoved("), stage=1)
    assert unmet(result) == {}
    assert any("Did you mean mouse_moved?" in warning for warning in result.warnings)


def test_a_program_with_none_of_the_constants_goes_to_a_person():
    text = TEXTBOOK
    for name in ("NBRICK_ROWS", "NBRICKS_PER_ROW", "NTURNS", "PADDLE_WIDTH", "BALL_RADIUS"):
        text = text.replace(name, f"my_{name.lower()}")
    assert graded(text, only=["follows_constants"])["follows_constants"].status == "review"
