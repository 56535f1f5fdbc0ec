"""What the arcade checks see in tiny traces."""

import pytest

from acmgraphics.scene.drawing import Look
from autograder.breakout.extensions._arcade.measures import stride
from autograder.breakout.extensions._arcade.story import ArcadeStory
from autograder.sandbox.trace import Frame
from tests.grader.sketch import BALL, BRICKS, LABEL, PADDLE, Sketch, opening_frame, solid

NINTH = BRICKS[8]  # at (322, 100)
NEW = 100


class Arcade(Sketch):
    def __init__(self):
        super().__init__()
        self.seen = ArcadeStory(self.seen.casting)
        self.seen.opens_at = 0
        self.seen.see(opening_frame())

    def add(self, key, x, y, look, *, instead_of=None, moves=()):
        """Made by a line that the cast has not seen."""
        changes = [(key, (x, y, (key,), look))] + ([(instead_of, None)] if instead_of else [])
        self.seen.see(Frame(1, 10, list(moves), changes, [("origin", (("game.py", 99),), [key])]))
        return self


def test_a_brick_keeps_its_history_when_another_line_draws_it_afresh():
    green = solid("rect", 36, 8, "#00ff00")
    game = Arcade().to_brick().add(NEW, 322, 100, green, instead_of=NINTH, moves=[(BALL, 1, -5)])
    seen = game.fly(1, 5, 3).seen
    [change], [knock] = seen.bricks.changes, seen.knocks
    assert (change.old, change.new, change.touched) == ("red", "green", True)
    assert knock.bricks == [(change.brick, "green")]
    assert len(seen.bricks.histories) == len(seen.wall.standing) == len(BRICKS)


def test_a_wall_that_comes_down_loses_no_brick():
    game = Arcade().to_paddle()
    seen = game.frame([(BALL, 1, -5), *((key, 0, 20) for key in BRICKS)]).fly(1, -5, 20).seen
    assert [(drop.distance, drop.bottom) for drop in seen.bricks.drops] == [(20, 128)]
    assert (seen.bricks.changes, seen.wall.bottom, len(seen.paddle_hits)) == ([], 128, 1)


@pytest.mark.parametrize(
    "look",
    [solid("oval", 20, 20, "#0000ff"), solid("rect", 36, 8, "#0000ff")],
    ids=["like the ball", "like a brick"],
)
def test_what_falls_from_a_brick_is_a_capsule_whatever_its_shape(look):
    game = Arcade().to_brick().add(NEW, 322, 106, look, instead_of=NINTH, moves=[(BALL, 1, -5)])
    game.move(PADDLE, 90).move(NEW, 0, 5, frames=89).frame(changes=[(NEW, None)])
    seen = game.seen
    assert [capsule.source for capsule in seen.fallers.catches] == ["brick"]
    assert (len(seen.flights), len(seen.bricks.histories)) == (1, len(BRICKS))


def test_a_turn_is_lost_only_with_the_last_ball():
    game = Arcade().fly(1, 5, 10).add(NEW, 200, 340, solid("oval", 20, 20))
    balls = game.frame([(BALL, 1, 5), (NEW, -1, -1)], repeats=50).seen.balls
    assert (len(game.seen.flights), len(balls.fallen), balls.losses) == (2, 1, [])
    game.move(NEW, -1, 5, frames=60)
    assert (len(balls.fallen), len(balls.losses)) == (2, 1)


def test_a_held_ball_is_carried_without_gaining_speed_or_ending_its_flight():
    game = Arcade().to_paddle().frame([(BALL, -150, 0), (PADDLE, -150, 0)]).rest(50)
    [flight] = game.seen.flights
    assert game.seen.balls.is_held(flight) and not game.seen.balls.flying
    game.fly(1, -5)
    assert game.seen.balls.flying == [flight]
    assert (flight.xs[-1], stride(flight)) == (101, pytest.approx(26**0.5))


def test_a_wider_paddle_from_another_line_is_still_the_paddle():
    game = Arcade().fly(1, 5, 10).add(NEW, 140, 560, solid("rect", 120, 10), instead_of=PADDLE)
    assert [width for _, width in game.seen.paddle_widths] == [60, 120]


def test_a_number_is_followed_from_one_label_to_the_next():
    def label(text):
        return Look("text", 60, 14, "#000000", None, (text, "", "", 12, 11))

    game = Arcade().redraw(LABEL, label("Score: 5"))
    game.add(NEW, 300, 400, label("Score: 15"), instead_of=LABEL)
    [series] = game.seen.readouts.numbers.values()
    assert [value for _, value in series] == [5, 15]
