"""Whole games on the other libraries, and the kinds of fault that real programs have shown."""

import pytest

from tests.adapters.running import unmet

pytestmark = pytest.mark.slow

BROWSER, DESKTOP, PGL = "on_browser_canvas.py", "on_desktop_canvas.py", "on_pgl.py"


@pytest.mark.parametrize("game", ["campy", PGL, BROWSER, DESKTOP])
def test_a_correct_game_passes_every_check(game):
    assert unmet(game) == {}


LEGAL = {
    "a new window for each turn": (
        "campy",
        "three_turns",
        ("board.reset_ball()", "board = Board() if lives else board"),
    ),
    "a small window for high scores": (
        "campy",
        "wall_bounce",
        ("\n\nif __name__", "    type(board.window)(300, 200)\n\n\nif __name__"),
    ),
    "bounces off its score": (
        "campy",
        "only_bricks_removed",
        (
            "            elif thing and",
            "            elif thing is self.score:\n                self.dy = abs(self.dy)\n"
            "            elif thing and",
        ),
        ("self.score, 0, 30", "self.score, 150, 45"),
    ),
    "two walls in one place": (
        BROWSER,
        "only_bricks_removed",
        ("for column in range(10)", "for column in [*range(10)] * 2"),
        ("bricks = 100", "bricks = 200"),
        ("x + 20, y + 20):", "x + 20, y + 20)[::-1]:"),
    ),
    "a new angle at each wall": (
        DESKTOP,
        "wall_bounce",
        ("abs(dx) if left <= 0 else -abs(dx)", "(9 - abs(dx)) * (1 if left <= 0 else -1)"),
        ("if left <= 0 or right >=", "if left <= 0 > dx or dx > 0 and right >="),
        ("random.randint(2.0, 6.0)", "2"),
    ),
    "two bricks and one bounce": (
        BROWSER,
        "brick_removed_and_bounce",
        ("            for thing in", "            before = dy\n            for thing in"),
        ("dy = -dy\n                    break", "dy = -before"),
    ),
}
FAULTY = {
    "a new window after every miss, for ever": (
        "campy",
        "three_turns",
        ("lives -= 1\n                board.reset_ball()", "board = Board()"),
    ),
    "two reversals cancel": (
        BROWSER,
        "brick_removed_and_bounce",
        ("dy = -dy\n                    break", "dy = -dy"),
    ),
    "a side hit removes the paddle": (
        "campy",
        "only_bricks_removed",
        ("if thing is self.paddle:", "if thing is self.paddle and y:"),
    ),
    "a lost ball is left below the window": (
        "campy",
        "only_bricks_removed",
        ('        self.window.remove(getattr(self, "ball", None))\n', ""),
        ("random.randint(2, 5)", "random.uniform(2, 2.3)"),
    ),
    "a click serves a hidden ball after the last turn": (
        PGL,
        "three_turns",
        ("choice([-1, 1]), 6", "choice([-1, 1]), 3"),
        ("not gw.moving and gw.balls and", "not gw.moving and gw.balls >= 0 and"),
        (
            "gw.add(ball, 172, 292)",
            "ball.set_location(172, 292)\n        gw.balls > 0 and gw.add(ball)",
        ),
    ),
    "a click handler takes no event": (
        "campy",
        "no_crash",
        ("def serve(self, mouse)", "def serve(self)"),
    ),
}


@pytest.mark.parametrize("name", LEGAL)
def test_what_a_course_leaves_open_is_not_judged(name):
    game, check, *edits = LEGAL[name]
    assert unmet(game, *edits, only=check) == {}


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_fails_its_check(name):
    game, check, *edits = FAULTY[name]
    assert unmet(game, *edits, only=check) == {check: "fail"}


def test_a_call_that_we_lack_fails_nothing():
    statuses = unmet(DESKTOP, ('set_canvas_title("Breakout")', 'create_button("Go", "top")'))
    assert set(statuses.values()) == {"review"}
