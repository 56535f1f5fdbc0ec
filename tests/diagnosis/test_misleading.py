"""Programs whose first symptom is far from their slip. Each must lead to the real cause."""

import pytest

from autograder.data.submission import load_submission
from autograder.grading.grader import choose_assignment, grade
from tests.support import ROOT

FOLDER = ROOT / "tests/games/misleading"

# The name, the last stage to grade, the cause, the start of its line, and words of what was seen.
CASES = [
    ("backdrop_hides_corners", 4, "incomplete_test", "if thing is not None", "`self.sky`"),
    ("ball_finds_itself", 4, "wrong_amount", "d = BALL_RADIUS", "`d` was always 10"),
    ("ball_made_in_loop", 3, "wrong_loop", "self.make_ball()", "inside the loop on line 40"),
    ("breakpoint_left_in", 1, "breakpoint", "breakpoint()", "debugger"),
    ("colours_as_fractions", 1, "colour_fractions", "ROW_COLORS =", "0 to 255"),
    ("corners_for_size", 1, "corner_for_size", "self.solid(GRect(left", "100 times"),
    ("freeze_blamed_on_constants", 1, "endless_loop", "while hit is not None", "this loop"),
    ("grect_arg_order", 1, "swapped", "brick = GRect(BRICK_WIDTH", "`x` ranged from 2 to 362"),
    ("helper_lacks_import", 1, "missing_import", "return GRect", "Each file needs its own import"),
    ("hidden_bricks", 4, "hidden_not_removed", "hit.set_visible(False)", "still in the window"),
    ("if_not_elif", 4, "if_for_elif", "if thing != None", "`thing` was `self.paddle`"),
    ("local_paddle", 2, "lost_self", "paddle = GRect", "`self.paddle`"),
    ("local_vx", 3, "lost_self", "vx = -self.vx", "new variable that ends with this method"),
    ("missing_parens", 1, "not_called", "self.make_bricks", "not called"),
    ("missing_self_call", 1, "lost_self", "make_bricks()", "belongs to an object"),
    ("move_not_set_location", 2, "move_for_place", "self.paddle.move(", "shifts a shape"),
    ("no_run_method", 1, "never_called", "def main(self)", "Nothing ever calls `main`"),
    ("one_brick_reused", 1, "wrong_loop", "brick = GRect(0, 0", "ran once"),
    ("own_pause", 1, "hidden_method", "self.pause = False", "already the name of a method"),
    ("own_start", 1, "hidden_method", "def start(self)", "takes its place"),
    ("quote_is_a_copy", 4, "reversed_again", "self.dy = -self.dy", "-7, 7, -7"),
    ("quote_is_the_y_line", 2, "missing_limit", "self.paddle.x =", "within the window"),
    ("start_without_size", 2, "window_size", "Game().start()", "400 by 600"),
    ("starter_stub_left", 2, "defined_twice", "def mouse_moved(self, event: M", "line 59"),
    ("wide_paddle_left_in", 2, "changed_constant", "PADDLE_WIDTH = 400", "60 in the assignment"),
    ("x_not_reset", 1, "wrong_loop", "x = left", "before the loop on line 45"),
]


def submission_of(name):
    return load_submission(FOLDER / name if (FOLDER / name).is_dir() else FOLDER / f"{name}.py")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "stage", "cause", "line", "seen"), CASES, ids=lambda each: each)
def test_the_first_failure_quotes_the_real_cause(name, stage, cause, line, seen):
    submission = submission_of(name)
    first = grade(submission, choose_assignment(submission, None), stage=stage).fix_next
    assert (first.cause, first.place.code[: len(line)]) == (cause, line)
    assert seen in first.seen
    assert first.question.endswith("?")


@pytest.mark.slow
def test_two_slips_each_get_their_own_line():
    submission = submission_of("quote_is_the_move")
    result = grade(submission, choose_assignment(submission, None))
    assert result["three_turns"].place[:2] == ("breakout.py", 12)
    assert result["click_midflight_harmless"].place[:2] == ("board.py", 40)
