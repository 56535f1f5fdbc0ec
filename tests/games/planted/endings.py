"""Winning, losing, crashing, and the constants."""

from tests.games.planted.bug import Bug

BUGS = [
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
