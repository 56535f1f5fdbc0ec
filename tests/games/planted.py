"""Bugs to plant in the correct games, each with the check that must catch it.

The groups start with the faults that are commonest in real students' programs.
"""

from pathlib import Path
from typing import NamedTuple

CORRECT = Path(__file__).parent / "correct"


class Bug(NamedTuple):
    name: str
    check: str
    game: str  # a single-file game in correct/, without ".py"
    edits: list[tuple[str, str]]  # (old, new); each old text must occur exactly once


def source(bug: Bug) -> str:
    """Return the text of the game with the bug in it."""
    text = (CORRECT / f"{bug.game}.py").read_text(encoding="utf-8")
    for old, new in bug.edits:
        if text.count(old) != 1:
            raise ValueError(f"{bug.name}: {old!r} occurs {text.count(old)} times in {bug.game}")
        text = text.replace(old, new)
    return text


BUGS = [
    Bug(
        "reverses_on_every_paddle_frame",
        "no_sticky_paddle",
        "textbook",
        [("self.vy = -abs(self.vy)", "self.vy = -self.vy")],
    ),
    Bug(
        "no_test_that_the_ball_is_falling",
        "no_sticky_paddle",
        "serves_itself",
        [("if dy > 0:\n                    dy *= -1", "dy *= -1")],
    ),
    Bug(
        "sticky_with_a_fast_ball",
        "no_sticky_paddle",
        "globals_no_guard",
        [("yspeed = -7", "yspeed = 0 - yspeed\n            return")],
    ),
    Bug(
        "sticky_on_a_dark_background",
        "no_sticky_paddle",
        "decorated",
        [("vy = -abs(vy)", "vy = -vy")],
    ),
    Bug(
        "out_of_range_mouse_is_ignored",
        "paddle_clamped",
        "textbook",
        [
            (
                "x = max(0, min(x, WIDTH - PADDLE_WIDTH))",
                "if x < 0 or x > WIDTH - PADDLE_WIDTH:\n            return",
            )
        ],
    ),
    Bug(
        "paddle_is_never_clamped",
        "paddle_clamped",
        "loop_in_click_handler",
        [("sorted([0, left, WIDTH - PADDLE_WIDTH])[1]", "left")],
    ),
    Bug(
        "right_limit_forgets_the_paddle_width",
        "paddle_clamped",
        "decorated",
        [(", 0), WIDTH - PADDLE_WIDTH)", ", 0), WIDTH)")],
    ),
    Bug(
        "only_the_right_side_is_clamped",
        "paddle_clamped",
        "two_pauses_and_prints",
        [("        if x < 0:\n            x = 0\n", "")],
    ),
    Bug(
        "paddle_stops_short_of_the_right_wall",
        "paddle_clamped",
        "textbook",
        [
            (
                "x = max(0, min(x, WIDTH - PADDLE_WIDTH))",
                "x = max(0, min(x, WIDTH - 1.5 * PADDLE_WIDTH))",
            )
        ],
    ),
    Bug(
        "always_serves_to_the_right",
        "serve",
        "textbook",
        [("if self.rgen.next_boolean(0.5):\n            self.vx = -self.vx\n        ", "")],
    ),
    Bug("sign_is_computed_but_not_stored", "serve", "decorated", [("vx = -vx", "-vx")]),
    Bug(
        "every_serve_is_the_same",
        "serve",
        "play_again",
        [("random.choice([-1, 1]) * random.uniform(2, 5)", "3")],
    ),
    Bug(
        "one_draw_allows_a_steep_serve",
        "serve",
        "loop_in_click_handler",
        [("choice((1, -1)) * uniform(1.5, 4)", "uniform(-4, 4)")],
    ),
    Bug(
        "one_serve_in_eleven_is_vertical",
        "serve",
        "globals_no_guard",
        [("uniform(2.5, 6) * choice([1, -1])", "choice([-7, -6, -5, -4, -3, 0, 3, 4, 5, 6, 7])")],
    ),
    Bug(
        "half_the_serves_go_up",
        "serve",
        "textbook",
        [("self.vy = 3.0", "self.vy = 3.0 if self.rgen.next_boolean() else -3.0")],
    ),
    Bug(
        "serves_from_the_left_wall",
        "serve",
        "textbook",
        [("self.add(self.ball, WIDTH / 2 - BALL_RADIUS,", "self.add(self.ball, BALL_RADIUS,")],
    ),
    Bug(
        "start_handler_is_misnamed",
        "serve",
        "play_again",
        [("def mouse_pressed(", "def on_click(")],
    ),
    Bug(
        "bricks_are_not_counted",
        "win_ends_game",
        "textbook",
        [("            self.bricks_left -= 1\n", "")],
    ),
    Bug(
        "win_is_noticed_only_after_a_miss",
        "win_ends_game",
        "decorated",
        [("while self.bricks and ball.y < HEIGHT:", "while ball.y < HEIGHT:")],
    ),
    Bug(
        "click_restarts_a_won_game",
        "win_ends_game",
        "loop_in_click_handler",
        [
            ("if self.flying or self.won() or", "if self.flying or"),
            (
                "while not self.won():",
                "won_before = self.won()\n        while won_before or not self.won():",
            ),
        ],
    ),
    # Shows only in a second game: break some bricks, lose, then play again.
    Bug(
        "count_outlives_a_rebuilt_wall",
        "win_ends_game",
        "play_again",
        [
            ("        self.remaining = NBRICK_ROWS * NBRICKS_PER_ROW\n", ""),
            (
                "def run(self):",
                "def run(self):\n        self.remaining = NBRICK_ROWS * NBRICKS_PER_ROW",
            ),
        ],
    ),
    Bug(
        "wins_with_one_brick_left",
        "win_ends_game",
        "serves_itself",
        [
            ("while lives > 0 and count > 0:", "while lives > 0 and count > 1:"),
            ("if count == 0", "if count == 1"),
        ],
    ),
    Bug(
        "counts_rows_plus_columns",
        "win_ends_game",
        "two_pauses_and_prints",
        [("hits == NBRICK_ROWS * NBRICKS_PER_ROW", "hits == NBRICK_ROWS + NBRICKS_PER_ROW")],
    ),
    Bug(
        "paddle_hits_count_as_bricks",
        "win_ends_game",
        "textbook",
        [("self.vy = -abs(self.vy)", "self.vy = -abs(self.vy)\n            self.bricks_left -= 1")],
    ),
    Bug(
        "paddle_snaps_to_the_wall_too_soon",
        "paddle_follows",
        "serves_itself",
        [("elif event.x > WIDTH - PADDLE_WIDTH / 2:", "elif event.x > WIDTH - 2 * PADDLE_WIDTH:")],
    ),
    Bug(
        "paddle_follows_up_and_down_too",
        "paddle_follows",
        "textbook",
        [("set_location(x, self.paddle.get_y())", "set_location(x, e.get_y())")],
    ),
    Bug(
        "paddle_moves_the_opposite_way",
        "paddle_follows",
        "decorated",
        [("max(event.x - PADDLE_WIDTH / 2, 0)", "max(WIDTH - event.x - PADDLE_WIDTH / 2, 0)")],
    ),
    Bug(
        "paddle_moves_only_when_dragged",
        "paddle_follows",
        "textbook",
        [("def mouse_moved(", "def mouse_dragged(")],
    ),
    Bug(
        "paddle_reads_the_mouse_y",
        "paddle_follows",
        "play_again",
        [("min(event.x -", "min(event.y -")],
    ),
    Bug(
        "two_bricks_cancel_the_bounce",
        "brick_removed_and_bounce",
        "loop_in_click_handler",
        [("self.vy = -self.vy\n                    return", "self.vy = -self.vy")],
    ),
    Bug(
        "two_bricks_cancel_in_a_corner_loop",
        "brick_removed_and_bounce",
        "play_again",
        [("self.vy = -self.vy\n                break", "self.vy = -self.vy")],
    ),
    Bug(
        "tests_one_corner_and_removes_another",
        "brick_removed_and_bounce",
        "serves_itself",
        [
            (
                "self.remove(thing)\n                count -= 1",
                "if corner := self.get_element_at(ball.x, ball.y):\n"
                "                    self.remove(corner)\n"
                "                    count -= 1",
            )
        ],
    ),
    Bug(
        "ball_ploughs_through_bricks",
        "brick_removed_and_bounce",
        "textbook",
        [("self.bricks_left -= 1\n            self.vy = -self.vy", "self.bricks_left -= 1")],
    ),
    Bug(
        "bricks_stay_after_a_hit",
        "brick_removed_and_bounce",
        "decorated",
        [("                    self.smash(hit)\n", "")],
    ),
    Bug(
        "colours_change_every_row",
        "bricks_layout",
        "textbook",
        [("row // 2 % len(COLORS)", "row % len(COLORS)")],
    ),
    Bug(
        "colours_go_by_column",
        "bricks_layout",
        "loop_in_click_handler",
        [("names[r // 2 % 5]", "names[c // 2 % 5]")],
    ),
    Bug(
        "wider_gap_runs_off_the_right",
        "bricks_layout",
        "serves_itself",
        [("margin + j * (w + 4)", "margin + j * (w + 6)")],
    ),
    Bug("no_gap_between_rows", "bricks_layout", "decorated", [("70 + 12 * row", "70 + 8 * row")]),
    Bug(
        "bricks_are_not_filled",
        "bricks_layout",
        "textbook",
        [("                brick.set_filled(True)\n", "")],
    ),
    Bug(
        "one_column_is_missing",
        "bricks_layout",
        "decorated",
        [("for col in range(NBRICKS_PER_ROW)", "for col in range(1, NBRICKS_PER_ROW)")],
    ),
    Bug(
        "new_speed_in_the_wall_makes_it_crawl",
        "wall_bounce",
        "serves_itself",
        [
            (
                "(ball.x < 0 and dx < 0) or (ball.x + d > WIDTH and dx > 0)",
                "ball.x < 0 or ball.x + d > WIDTH",
            ),
            ("dx = -dx", "dx = random.uniform(2, 5) * (-1 if dx > 0 else 1)"),
        ],
    ),
    # Shows only when the ball meets a wall and a brick, or the paddle, in the same step.
    Bug(
        "a_hit_masks_the_wall",
        "wall_bounce",
        "serves_itself",
        [
            (
                "if (ball.x < 0 and dx < 0) or (ball.x + d > WIDTH and dx > 0):\n"
                "                dx = -dx\n"
                "            ",
                "",
            ),
            (
                "if ball.y > HEIGHT:",
                "elif ball.x < 0 or ball.x + d > WIDTH:\n"
                "                dx = -dx\n"
                "            if ball.y > HEIGHT:",
            ),
        ],
    ),
    Bug(
        "no_ceiling",
        "wall_bounce",
        "textbook",
        [("        if self.ball.get_y() <= 0:\n            self.vy = abs(self.vy)\n", "")],
    ),
    Bug(
        "wall_is_tested_with_equality",
        "wall_bounce",
        "play_again",
        [("if ball.x <= 0:", "if ball.x == 0:")],
    ),
    Bug(
        "right_wall_forgets_the_ball_size",
        "wall_bounce",
        "two_pauses_and_prints",
        [("if right > WIDTH:", "if left > WIDTH:")],
    ),
    Bug(
        "right_wall_uses_the_height",
        "wall_bounce",
        "decorated",
        [("ball.x >= WIDTH - size", "ball.x >= HEIGHT - size")],
    ),
    Bug(
        "click_starts_a_nested_loop",
        "click_midflight_harmless",
        "loop_in_click_handler",
        [("if self.flying or self.won()", "if self.won()")],
    ),
    Bug(
        "click_draws_a_new_velocity",
        "click_midflight_harmless",
        "play_again",
        [("case State.READY:", "case State.READY | State.PLAYING:")],
    ),
    Bug(
        "click_puts_the_ball_back",
        "click_midflight_harmless",
        "globals_no_guard",
        [
            (
                "def mouse_moved(self, e):",
                "def mouse_clicked(self, e):\n"
                "        if b.y < 600:\n"
                "            b.set_location(190, 290)\n"
                "\n"
                "    def mouse_moved(self, e):",
            )
        ],
    ),
    # What starting a timer on every click does: the speed doubles, then trebles.
    Bug(
        "each_click_adds_another_stepper",
        "click_midflight_harmless",
        "play_again",
        [
            ("def run(self):", "def run(self):\n        self.steppers = 0"),
            (
                "if self.state is State.PLAYING:\n                self.update(self.ball)",
                "for _ in range(self.steppers):\n"
                "                if self.state is State.PLAYING:\n"
                "                    self.update(self.ball)",
            ),
            (
                "self.state = State.PLAYING",
                "self.state = State.PLAYING\n"
                "                self.steppers = 1\n"
                "            case State.PLAYING:\n"
                "                self.steppers += 1",
            ),
        ],
    ),
    Bug(
        "click_freezes_the_ball",
        "click_midflight_harmless",
        "play_again",
        [
            (
                "case State.OVER:",
                "case State.PLAYING:\n"
                "                self.pause(3000)\n"
                "            case State.OVER:",
            )
        ],
    ),
    Bug(
        "score_label_is_taken_for_a_brick",
        "only_bricks_removed",
        "decorated",
        [
            (
                "isinstance(hit, GRect) and hit is not self.sky",
                "isinstance(hit, (GRect, GLabel)) and hit is not self.sky",
            )
        ],
    ),
    Bug(
        "prompt_is_left_in_the_way",
        "only_bricks_removed",
        "loop_in_click_handler",
        [
            ("        self.remove(self.prompt)\n", ""),
            ("self.broken += 1", "self.broken += isinstance(obj, GRect)"),
        ],
    ),
    Bug(
        "paddle_is_taken_for_a_brick",
        "only_bricks_removed",
        "textbook",
        [("self.vy = -abs(self.vy)", "self.vy = -abs(self.vy)\n            self.remove(collider)")],
    ),
    # Shows only when a missed ball falls on the markers, at the bottom left.
    Bug(
        "life_markers_are_taken_for_bricks",
        "only_bricks_removed",
        "decorated",
        [
            (
                "isinstance(hit, GRect) and hit is not self.sky",
                "isinstance(hit, (GRect, GOval)) and hit is not self.sky",
            )
        ],
    ),
    # Shows only when a missed ball lands where an earlier one did.
    Bug(
        "ball_bounces_off_a_dead_ball",
        "only_bricks_removed",
        "textbook",
        [("self.pause(10)\n        self.remove(self.ball)", "self.pause(10)")],
    ),
    Bug(
        "lives_are_not_counted",
        "three_turns",
        "serves_itself",
        [("                lives -= 1\n", "")],
    ),
    Bug(
        "one_turn_too_many", "three_turns", "two_pauses_and_prints", [("turn = 1\n", "turn = 0\n")]
    ),
    Bug("one_turn_too_few", "three_turns", "textbook", [("range(NTURNS)", "range(1, NTURNS)")]),
    Bug(
        "first_miss_ends_the_game",
        "three_turns",
        "globals_no_guard",
        [("pause(25)\n        finish(", "pause(25)\n            finish(")],
    ),
    Bug(
        "click_serves_after_game_over",
        "three_turns",
        "loop_in_click_handler",
        [
            (
                "if self.flying or self.won() or self.misses >= NTURNS:",
                "if self.flying or self.won():",
            )
        ],
    ),
    # After the last life, a paddle in the right place sends the unseen ball into the bricks.
    Bug(
        "invisible_ball_plays_on",
        "three_turns",
        "serves_itself",
        [
            ("while lives > 0 and count > 0:", "while count > 0:"),
            (
                "lives -= 1",
                "lives -= 1\n                if lives == 0:\n                    self.remove(ball)",
            ),
        ],
    ),
    Bug(
        "floor_still_bounces",
        "three_turns",
        "play_again",
        [
            ("self.balls -= 1\n            self.end_turn()", "self.vy = -abs(self.vy)"),
            ("if ball.y > HEIGHT:", "if ball.y + ball.height > HEIGHT:"),
        ],
    ),
    Bug(
        "click_handler_takes_no_event",
        "no_crash",
        "loop_in_click_handler",
        [("def mouse_clicked(self, event):", "def mouse_clicked(self):")],
    ),
    Bug(
        "spare_click_handler_takes_no_event",
        "no_crash",
        "textbook",
        [
            (
                "def mouse_moved(self, e):",
                'def mouse_clicked(self):\n        print("click")\n\n    def mouse_moved(self, e):',
            )
        ],
    ),
    Bug(
        "uses_the_ball_after_deleting_it",
        "no_crash",
        "textbook",
        [
            ("self.remove(self.ball)", "self.remove(self.ball)\n        self.ball = None"),
            (
                "if self.bricks_left == 0:\n                break",
                "if self.bricks_left == 0:\n"
                "                break\n"
                "        self.ball.set_visible(False)",
            ),
        ],
    ),
    Bug(
        "adds_a_number_to_the_losing_message",
        "no_crash",
        "decorated",
        [('"Game over" if', '"Game over: " + self.score if')],
    ),
    Bug(
        "misspelt_name_on_winning",
        "no_crash",
        "two_pauses_and_prints",
        [('print("WINNER")', 'print("WINNER", hitz)')],
    ),
    Bug(
        "anti_stick_has_the_wrong_sign",
        "paddle_bounce",
        "textbook",
        [("self.vy = -abs(self.vy)", "self.vy = abs(self.vy)")],
    ),
    Bug(
        "paddle_only_turns_a_rising_ball",
        "paddle_bounce",
        "serves_itself",
        [("if dy > 0:", "if dy < 0:")],
    ),
    Bug(
        "paddle_reverses_the_wrong_axis",
        "paddle_bounce",
        "decorated",
        [("vy = -abs(vy)", "vx = -vx")],
    ),
    # The ball falls through when only its right side lands on the paddle.
    Bug(
        "only_the_left_corners_are_tested",
        "paddle_bounce",
        "play_again",
        [
            (
                "if other is self.paddle and self.vy > 0:",
                "if other is self.paddle and self.vy > 0 and i == 0:",
            )
        ],
    ),
    Bug(
        "ten_rows_whatever_the_constant",
        "follows_constants",
        "decorated",
        [("for row in range(NBRICK_ROWS)", "for row in range(10)")],
    ),
    Bug(
        "ten_columns_whatever_the_constant",
        "follows_constants",
        "serves_itself",
        [("for j in range(NBRICKS_PER_ROW)", "for j in range(10)")],
    ),
    Bug(
        "three_turns_whatever_the_constant",
        "follows_constants",
        "textbook",
        [("range(NTURNS)", "range(3)")],
    ),
    Bug(
        "paddle_is_always_sixty_wide",
        "follows_constants",
        "play_again",
        [("GRect(PADDLE_WIDTH, 10)", "GRect(60, 10)")],
    ),
    Bug(
        "ball_is_always_twenty_across",
        "follows_constants",
        "serves_itself",
        [("d = BALL_RADIUS * 2", "d = 20")],
    ),
    Bug(
        "win_needs_exactly_a_hundred_bricks",
        "follows_constants",
        "textbook",
        [("self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW", "self.bricks_left = 100")],
    ),
]
