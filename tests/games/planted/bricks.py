"""The wall, and what the ball removes."""

from tests.games.planted.bug import Bug

BUGS = [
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
]
