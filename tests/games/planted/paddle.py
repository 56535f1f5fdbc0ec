"""The paddle: following the mouse, and meeting the ball."""

from tests.games.planted.bug import Bug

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
]
