"""Games dressed up as for a contest, and faults that show only now and then."""

import pytest

from autograder import check
from autograder.data.belongings import list_folder
from autograder.data.submission import load_submission
from autograder.grading.grader import choose_assignment, grade
from tests.grader.grading import graded, textbook_with, unmet
from tests.support import ROOT

DRESSED = ROOT / "tests/games/dressed"
RARE = ROOT / "tests/games/rare_faults"


@pytest.mark.slow
@pytest.mark.parametrize("path", list_folder(DRESSED), ids=lambda path: path.stem)
def test_a_dressed_game_gets_full_marks(path):
    assert unmet(check(path)) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "fails"),
    [
        ("classes_menu_pace", "flight.vy > 0 and any(", "any(", "no_sticky_paddle"),
        ("model_cover_sight", "in range(NTURNS):", "in range(NTURNS + 1):", "three_turns"),
        ("model_logo", "self.x >= WIDTH - BALL_RADIUS", "self.x >= WIDTH + 9", "wall_bounce"),
        ("timers_aquarium", "next_boolean() else -speed", "next_boolean() else speed", "serve"),
        ("timers_starship", "min(WIDTH - PADDLE_WIDTH, ", "min(WIDTH, ", "paddle_clamped"),
    ],
)
def test_a_bug_is_found_under_the_decorations(name, old, new, fails):
    text = (DRESSED / f"{name}.py").read_text(encoding="utf-8")
    assert text.count(old) == 1
    verdict = graded(text.replace(old, new), only=[fails])[fails]
    assert verdict.status == "fail" and verdict.replay is not None


def test_a_replay_shows_the_scenery_that_grading_left_out():
    text = (DRESSED / "timers_starship.py").read_text(encoding="utf-8")
    text = text.replace("self.lives -= 1", "self.lives -= 2")
    replay = graded(text, only=["three_turns"])["three_turns"].replay
    stars = [d for d in replay.drawings_at(replay.moment).values() if d[3][1] <= 3]
    assert len(stars) >= 24


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "fails"),
    [
        ("mouse_before_paddle.py", "no_crash"),
        ("one_stacked_brick", "bricks_layout"),
        ("half_size_ball.py", "serve"),
        ("shiver_after_new_vx", "wall_bounce"),
        ("one_corner_small_window", "paddle_bounce"),
        ("sticky_on_the_end", "no_sticky_paddle"),
        ("two_copies_of_vy", "brick_removed_and_bounce"),
        ("hidden_ball_after_win", "win_ends_game"),
    ],
)
def test_a_rare_fault_is_made_to_happen(name, fails):
    program = load_submission(RARE / name)
    result = grade(program, choose_assignment(program, None), diagnose=False)
    assert list(unmet(result, "fail", "review")) == [fails]


@pytest.mark.parametrize(
    ("name", "words"), [("pause_in_seconds.py", "too fast"), ("sleep_ten_seconds.py", "too slow")]
)
def test_a_game_that_nobody_could_play_is_told_so_and_keeps_its_points(name, words):
    result = graded(load_submission(RARE / name), only=["serve"])
    assert unmet(result) == {} and words in result.warnings[0]


@pytest.mark.parametrize(("shapes", "status"), [(1, "fail"), (14, "review")])
def test_a_game_that_is_never_found_goes_to_a_person_only_if_much_is_drawn(shapes, status):
    lines = "".join(
        f"        self.add(GOval({20 * n}, 400, {50 + n}, 50))\n" for n in range(shapes)
    )
    lines += "        while True:\n            self.pause(20)\n"
    result = graded(textbook_with("        self.wait_for_click()\n", lines), stage=3)
    assert result["bricks_layout"].status == result["paddle_follows"].status == "pass"
    assert result["serve"].status == status
