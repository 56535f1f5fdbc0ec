"""One slip of each kind in the solution, which must lead to the line that was changed."""

import pytest

from tests.diagnosis.test_causes import slipped
from tests.grader.grading import graded

pytestmark = pytest.mark.slow

# The text in the solution, the slip, and the start of the line to quote.
SLIPS = {
    "a count written as a number": (
        "self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW",
        "self.bricks_left = 100",
        "self.bricks_left = 100",
    ),
    "colours that change with every row": ("row // 2 % len", "row % len", "brick.set_color("),
    "a pause with no brackets": ("self.pause(DELAY)", "self.pause", "self.pause"),
    "a handler for another event": ("def mouse_moved", "def mouse_dragged", "def mouse_dragged"),
    "a paddle that reverses the ball": (
        "self.vy = -abs(self.vy)",
        "self.vy = -self.vy",
        "self.vy = -self.vy",
    ),
    "an attribute that is nearly right": (
        "brick.set_filled(True)",
        "brick.fill = True",
        "brick.fill",
    ),
    "a method that is assigned to": (
        "ball.set_filled(True)",
        "ball.set_filled = True",
        "self.ball.set_",
    ),
    "a pause after its loop": ("    self.pause(DELAY)", "self.pause(DELAY)", "self.pause(DELAY)"),
    "a count that is not kept": ("turns_left -= 1", "turns_left - 1", "turns_left - 1"),
    "the wrong shape removed": ("remove(collider)", "remove(self.ball)", "self.remove(self.ball)"),
    "a coin that cannot fall": ("rgen.next_boolean()", "rgen.next_int(0, 1) == 2", "if rgen"),
    "a count that stops level": (
        "self.bricks_left > 0:\n            self.ball",
        "self.bricks_left >= 0:\n            self.ball",
        "while self.ball.y",
    ),
    "an offset from the top": (
        "HEIGHT - PADDLE_Y_OFFSET",
        "PADDLE_Y_OFFSET",
        "self.add(self.paddle",
    ),
    "a bare alternative": (
        "collider is self.paddle",
        "collider == self.paddle or 1",
        "if collider ==",
    ),
    "min and max changed over": ("max(0, min(x,", "min(0, max(x,", "self.paddle.x = min("),
    "a test the wrong way round": ("self.ball.y <= 0", "self.ball.y >= 0", "if self.ball.y >= 0"),
}


@pytest.mark.parametrize(("old", "new", "line"), SLIPS.values(), ids=SLIPS)
def test_the_first_failure_quotes_the_slip(old, new, line):
    text = slipped(old, new)
    first = graded(text, diagnose=True).fix_next
    assert first.status == "fail"
    assert first.place.code.startswith(line)
    assert first.place.line == text[: slipped(old, "\0").index("\0")].count("\n") + 1
