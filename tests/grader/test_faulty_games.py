import pytest

from tests.games.planted import BUGS, source
from tests.games.variations import FAULTY
from tests.grader.grading import graded, unmet

BY_NAME = {bug.name: bug for bug in BUGS}


@pytest.mark.slow
@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_a_planted_bug_fails_its_own_check_and_no_other(bug):
    # A whole grade is dear, so the other checks are run for only the first bugs of each kind.
    is_first = bug in [other for other in BUGS if other.check == bug.check][:2]
    needs_their_games = bug.check == "no_crash"
    result = graded(source(bug), only=() if is_first or needs_their_games else [bug.check])
    assert list(unmet(result, "fail", "review")) == [bug.check]
    assert result[bug.check].status == "fail"
    assert result[bug.check].replay is not None


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTY, ids=lambda fault: fault.name)
def test_a_rarer_fault_is_caught(fault):
    assert graded(fault.submission(), only=[fault.fails])[fault.fails].status == "fail"


@pytest.mark.parametrize(
    ("name", "seen", "asked"),
    [
        ("reverses_on_every_paddle_frame", "shivered", "to vy then?"),
        ("out_of_range_mouse_is_ignored", "170 pixels short", "fast mouse"),
        ("always_serves_to_the_right", "to the right", "other sign?"),
        ("two_bricks_cancel_the_bounce", "two bricks at once", "how many times"),
        ("colours_change_every_row", "red, orange, yellow", "row's number"),
        ("paddle_is_taken_for_a_brick", "paddle vanished", "before it"),
        ("one_turn_too_many", "got 4 turns", "your count"),
    ],
)
def test_a_verdict_says_what_was_seen_and_asks_a_question_but_blames_no_line(name, seen, asked):
    bug = BY_NAME[name]
    verdict = graded(source(bug), only=[bug.check])[bug.check]
    assert seen in verdict.message
    assert asked in verdict.hint and verdict.hint.endswith("?")
    assert verdict.place is None


def test_a_handler_without_its_event_is_blamed_at_its_definition():
    result = graded(source(BY_NAME["click_handler_takes_no_event"]), stage=1)
    assert result["no_crash"].place.code == "def mouse_clicked(self):"


def test_a_replay_marks_the_ball_where_it_is_at_the_moment():
    bug = BY_NAME["reverses_on_every_paddle_frame"]
    replay = graded(source(bug), only=[bug.check])[bug.check].replay
    assert replay.first_frame < replay.moment < replay.last_frame
    [ball] = [d for d in replay.drawings_at(replay.moment).values() if d[3][0] == "oval"]
    assert ball[:2] == pytest.approx(replay.marks[0][:2])


def test_the_same_file_always_gets_the_same_result():
    text = source(BY_NAME["one_draw_allows_a_steep_serve"]) + "\n"
    text = "import random, time\nrandom.seed(time.time())\n" + text
    first, second = (graded(text, only=["serve"]) for _ in range(2))
    assert first["serve"].status == "fail"
    assert first == second
