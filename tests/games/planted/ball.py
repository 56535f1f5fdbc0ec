"""The serve, the walls, and clicks in mid-flight."""

from tests.games.planted.bug import Bug

BUGS = [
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
]
