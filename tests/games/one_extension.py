"""The classic solution with just one extension added, in right ways and in wrong ones."""

from typing import NamedTuple

from tests.support import ROOT


class Game(NamedTuple):
    extension: str
    name: str
    edits: list[tuple[str, str]]  # (old, new), in order; each old text must occur exactly once
    complaint: str = ""  # part of the message that a wrong game must get

    def __str__(self):
        return f"{self.extension}-{self.name}"

    def source(self):
        text = (ROOT / "solution" / "breakout.py").read_text(encoding="utf-8")
        for old, new in self.edits:
            assert text.count(old) == 1, f"{self}: {old!r} occurs {text.count(old)} times"
            text = text.replace(old, new)
        return text.replace("from acmgraphics import ", "from acmgraphics import SoundClip, ")


def after(line, *added):
    """Add lines to the block that the line is in."""
    return line, "\n".join([line, *(" " * _indent(line) + new for new in added)])


def _indent(line):
    return len(line) - len(line.lstrip())


TOP = "BALL_SIZE = 2 * BALL_RADIUS"
START = "        self.add_paddle()"
SERVE = "        self.vy = 3.0"
GET_READY = "self.pause(1000)"
MOVE = "            self.ball.move(self.vx, self.vy)"
LEFT = "            self.vx = abs(self.vx)"
RIGHT = "            self.vx = -abs(self.vx)"
CEILING = "            self.vy = abs(self.vy)"
PADDLE = "            self.vy = -abs(self.vy)"
BRICK = "            self.bricks_left -= 1"
TURN_OVER = "            turns_left -= 1"
VERDICT = 'self.announce("You win!" if self.bricks_left == 0 else "Game over")'
ONLY_RECTANGLES = (
    "                if collider is not None:",
    " " * 16 + "if type(collider) is GRect:",
)
PLACE = "(self.ball.x + BALL_RADIUS - self.paddle.x) / PADDLE_WIDTH"  # from 0 to 1

EVERY_HIT = (LEFT, RIGHT, CEILING, PADDLE, BRICK)


def sound(*lines, play="BEEP.play()"):
    return [after(TOP, "BEEP = SoundClip.tone(440, 40)"), *(after(line, play) for line in lines)]


def messages(opening="Move the mouse, and click to serve", hide="self.remove(self.note)"):
    return [
        after(START, f"self.note = GLabel({opening!r}, 100, 250)", "self.add(self.note)"),
        (GET_READY, f"self.wait_for_click(); {hide}"),
        ONLY_RECTANGLES,
    ]


def steering(*lines):
    return [after(PADDLE, f"place = {PLACE}", *lines)]


def kicker(*lines, when="self.hits == 7"):
    return [
        after(SERVE, "self.hits = 0", "self.delay = DELAY"),
        ("self.pause(DELAY)", "self.pause(self.delay)"),
        ("if collider is self.paddle:", "if collider is self.paddle and self.vy > 0:"),
        ("elif collider is not None:", "elif collider not in (None, self.paddle):"),
        after(PADDLE, "self.hits += 1", f"if {when}:", *(f"    {line}" for line in lines)),
    ]


SHOW = 'self.board.set_label(f"Score: {self.score}")'


def score(worth="10 - row", show=SHOW, first="Score: 0", at="10, 590"):
    return [
        after(
            START, f"self.score, self.board = 0, GLabel({first!r}, {at})", "self.add(self.board)"
        ),
        after("                self.add(brick)", f"brick.worth = {worth}"),
        after(BRICK, "self.score += collider.worth", show),
        ONLY_RECTANGLES,
    ]


DOUBLE = "self.vx, self.vy = 2 * self.vx, 2 * self.vy"
AIM = after(PADDLE, f"self.vx = 8 * ({PLACE} - 0.5)")
RANDOM = "RandomGenerator.get_instance()"
NEW_BOARD = 'self.board = GLabel(f"{self.score} point" + "s" * (self.score > 1), 10, 590)'

RIGHT_GAMES = [
    Game("sound", "one_beep", sound(*EVERY_HIT)),
    Game(
        "sound",
        "a_new_pitch_each_time",
        sound(*EVERY_HIT, play="SoundClip.tone(300 + 5 * self.bricks_left, 20).play()"),
    ),
    Game(
        "sound",
        "a_tune_and_a_fanfare_for_each_serve",
        [
            *sound(*EVERY_HIT, SERVE, TURN_OVER),
            after(START, "self.beat, self.drum = 0, SoundClip.tone(80, 40)"),
            after(MOVE, "self.beat += 1", "if self.beat % 25 == 0: self.drum.play()"),
        ],
    ),
    Game(
        "sound",
        "lets_each_beep_finish",
        [
            *sound(*EVERY_HIT, play="if self.quiet > 10: self.quiet = 0; BEEP.play()"),
            after(START, "self.quiet = 0"),
            after(MOVE, "self.quiet += 1"),
        ],
    ),
    Game("messages", "one_label", messages()),
    Game("messages", "moved_out_of_sight", messages(hide="self.note.x = -500")),
    Game("messages", "painted_out", messages(hide="self.note.color = 'white'")),
    Game(
        "messages",
        "a_title_screen_before_the_wall",
        [
            (
                "        self.add_bricks()\n",
                "        self.announce('Click!'); self.wait_for_click(); self.remove_all()\n"
                "        self.add_bricks()\n",
            ),
            (
                "        self.paddle.x = max",
                "        if hasattr(self, 'paddle'): self.paddle.x = max",
            ),
            (GET_READY, "self.wait_for_click(); self.pause(2000)"),
        ],
    ),
    Game(
        "messages",
        "a_late_verdict_that_goes_again",
        [
            *messages(),
            (VERDICT, f"self.pause(2000); {VERDICT}; self.pause(3000); self.remove_all()"),
        ],
    ),
    Game(
        "messages",
        "game_over_either_way",
        [*messages(), ('"You win!"', '"Game over: gagn\u00e9"')],
    ),
    Game("steering", "in_proportion", [AIM]),
    Game(
        "steering",
        "only_at_the_ends",
        steering(
            "if place < 0.2: self.vx = -abs(self.vx)", "if place > 0.8: self.vx = abs(self.vx)"
        ),
    ),
    Game("steering", "by_halves", steering("self.vx = 2 if place > 0.5 else -2")),
    Game("steering", "very_gently", steering("self.vx = place - 0.5")),
    Game("kicker", "doubles_vx", kicker("self.vx *= 2")),
    Game(
        "kicker",
        "counts_every_touch",
        [
            after(START, "self.hits = 0"),
            after(PADDLE, "self.hits += 1", "if self.hits == 7: self.vx *= 2"),
        ],
    ),
    Game("kicker", "raises_vy_a_little", kicker("self.vy *= 1.2")),
    Game("kicker", "shortens_the_pause", kicker("self.delay = 7")),
    Game(
        "kicker", "on_every_later_bounce", kicker("self.delay *= 0.85", when="7 <= self.hits < 12")
    ),
    Game(
        "kicker", "doubles_vx_after_steering", [*kicker("self.vx *= 2", when="self.hits > 6"), AIM]
    ),
    Game(
        "kicker",
        "with_random_rebounds",
        [*kicker("self.vy *= 1.6"), after(PADDLE, f"self.vx = {RANDOM}.next_double(-3, 3)")],
    ),
    Game("score", "by_row", score()),
    Game("score", "two_values", score(worth="5 if row < 2 else 1")),
    Game(
        "score",
        "a_new_label_with_new_words",
        score(show=f"self.remove(self.board); {NEW_BOARD}; self.add(self.board)", first=""),
    ),
    Game(
        "score",
        "among_other_numbers",
        score(
            worth="250 * (10 - row)",
            show='self.board.text = f"{100 - self.bricks_left}/100 bricks, {self.score:09,}"',
            first="0/100 bricks, 0,000,000",
        ),
    ),
    Game(
        "score",
        "rolls_up_to_its_value",
        [
            *score(show="pass"),
            after(START, "self.shown = 0"),
            after(
                MOVE, "self.shown += self.shown < self.score", "self.board.text = str(self.shown)"
            ),
        ],
    ),
    Game("score", "a_point_for_each_catch", [*score(), after(PADDLE, "self.score += 1", SHOW)]),
]

WRONG_GAMES = [
    Game("sound", "plain", [], "made no sound"),
    Game("sound", "play_is_never_called", sound(*EVERY_HIT, play="BEEP.play"), "made no sound"),
    Game("sound", "silent_bricks", sound(LEFT, RIGHT, CEILING, PADDLE), "brick"),
    Game("sound", "silent_paddle", sound(LEFT, RIGHT, CEILING, BRICK), "paddle"),
    Game("sound", "silent_right_wall", sound(LEFT, CEILING, PADDLE, BRICK), "right wall"),
    Game("sound", "silent_ceiling", sound(LEFT, RIGHT, PADDLE, BRICK), "ceiling"),
    Game("sound", "on_every_move", sound(MOVE), "empty space"),
    Game("messages", "plain", [], "no words"),
    Game("messages", "no_instructions", messages(opening=""), "no words"),
    Game("messages", "instructions_stay", messages(hide="pass"), "still there"),
    Game(
        "messages",
        "serves_after_a_wait",
        [*messages(), ("self.wait_for_click()", "self.pause(5000)")],
        "first ball",
    ),
    Game(
        "messages",
        "waits_only_once",
        [
            *messages(hide="self.remove(self.note); self.waited = True"),
            ("self.wait_for_click()", "hasattr(self, 'waited') or self.wait_for_click()"),
        ],
        "second ball",
    ),
    Game("messages", "no_word_of_a_win", [*messages(), ('"You win!"', '""')], "was won"),
    Game(
        "messages",
        "asks_for_a_serve_after_a_loss",
        [*messages(), after(TURN_OVER, "self.add(self.note)"), ('"Game over"', '""')],
        "was lost",
    ),
    Game(
        "messages",
        "only_the_number_differs",
        [*messages(), (VERDICT, 'self.announce(f"The end: {self.bricks_left}")')],
        "same words",
    ),
    Game("steering", "plain", [], "end of the paddle"),
    Game("steering", "backwards", steering("self.vx = 8 * (0.5 - place)"), "end of the paddle"),
    Game("steering", "left_only", steering("if place < 0.3: self.vx = -2"), "right end"),
    Game(
        "steering",
        "the_ends_always_reverse",
        steering("if not 0.25 < place < 0.75: self.vx = -self.vx"),
        "end of the paddle",
    ),
    Game("steering", "measured_from_the_corner", steering("self.vx = 4 * place"), "left end"),
    Game("steering", "random", steering(f"self.vx = {RANDOM}.next_double(-3, 3)"), "end of"),
    Game("kicker", "plain", [], "seventh"),
    Game("kicker", "one_early", kicker(DOUBLE, when="self.hits == 6"), "sixth"),
    Game("kicker", "one_late", kicker(DOUBLE, when="self.hits == 8"), "eighth"),
    Game("kicker", "on_every_bounce", kicker("self.delay *= 0.9", when="True"), "first"),
    Game("kicker", "sideways_on_every_bounce", kicker("self.vx *= 1.3", when="True"), "until the"),
    Game("kicker", "too_slight", kicker("self.vy *= 1.03"), "10%"),
    Game("kicker", "a_longer_pause", kicker("self.delay = 20"), "seventh"),
    Game("kicker", "steering_alone", [AIM], "seventh"),
    Game(
        "kicker",
        "a_brick_undoes_it",
        [*kicker("self.vy *= 2"), ("self.vy = -self.vy", "self.vy = 3 if self.vy < 0 else -3")],
        "slowed",
    ),
    Game("score", "plain", [], "no label"),
    Game("score", "below_the_window", score(at="10, 630"), "no label"),
    Game(
        "score",
        "the_label_vanishes",
        [*score(), after(PADDLE, "if self.score > 20: self.remove(self.board)")],
        "not on the screen",
    ),
    Game("score", "never_shown_again", score(show="pass"), "no number in the window went up"),
    Game(
        "score",
        "one_brick_behind",
        score(show='self.board.text = f"Score: {self.score - collider.worth}"'),
        "did not go up",
    ),
    Game("score", "bottom_row_is_free", score(worth="9 - row"), "did not go up"),
    Game("score", "every_row_alike", score(worth="10"), "top row"),
    Game("score", "upside_down", score(worth="row + 1"), "below it"),
    Game("score", "two_colours_swapped", score(worth="[9, 5, 7, 3, 1][row // 2]"), "below it"),
    Game("score", "labels_pile_up", score(show=f"{NEW_BOARD}; self.add(self.board)"), "on top of"),
]
