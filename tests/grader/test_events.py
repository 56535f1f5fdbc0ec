"""What the log makes of tiny traces."""

import pytest

from tests.grader.sketch import BALL, BRICKS, PADDLE, Sketch, solid

NINTH = BRICKS[8]


def causes(sketch):
    return [(contact.side, contact.cause) for contact in sketch.log.contacts]


def test_each_bounce_has_its_cause():
    sketch = Sketch().to_brick().fly_and_remove(1, -5, NINTH).fly(1, 5, 53).fly(-1, 5, 5)
    assert causes(sketch) == [("bottom", "paddle"), ("top", "brick"), ("right", "wall")]
    [hit] = sketch.log.hits
    assert (hit.brick.box.left, hit.step, hit.is_late) == (322, 137, False)


@pytest.mark.parametrize(
    "flourish",
    [
        lambda s: s.fly(0, -2, 3).fly(0, 2, 6).fly(0, -2, 3),
        lambda s: s.redraw(BALL, at=(190, 90)).fly(0, 5, 40).rest(50),
        lambda s: s.redraw(BALL, at=(10, 20)).fly(6, 9, 30),
    ],
    ids=["bobs", "drops into place", "glides from a corner"],
)
def test_a_flourish_is_no_part_of_the_serve(flourish):
    [flight] = flourish(Sketch()).fly(-2, 3, 20).seen.flights
    assert (flight.xs[0], flight.steps, flight.bounces) == (200, 20, [])


def test_a_ball_that_turns_at_every_step_was_still_served_from_the_centre():
    sketch = Sketch()
    for dy in (3, -3) * 10:
        sketch.fly(2, dy)
    [flight] = sketch.seen.flights
    assert (flight.xs[0], flight.steps) == (200, 20)


def test_a_lost_ball_that_floats_away_has_not_bounced():
    sketch = Sketch().fly(2, 5, 58).fly(0, -2, 40)
    [flight] = sketch.seen.flights
    assert flight.ended and sketch.seen.was_lost(flight) and causes(sketch) == []


def test_a_ball_that_comes_back_from_the_floor_has():
    assert causes(Sketch().fly(2, 5, 58).fly(1.9, -5, 40).fly(-2, -5, 20))[0] == ("bottom", "floor")


def test_a_squash_is_not_a_bounce():
    sketch = Sketch().to_paddle()
    sketch.redraw(BALL, solid("oval", 26, 14)).redraw(BALL, solid("oval", 20, 20))
    assert causes(sketch.fly(1, -5, 10)) == [("bottom", "paddle")]


@pytest.mark.parametrize("ball_is_shaken", [True, False])
def test_a_shake_of_the_screen_is_taken_out(ball_is_shaken):
    sketch = Sketch().fly(1, 3, 20)
    for dx, dy in ((7, -8), (-7, 8)) * 3:
        own = (BALL, 1 + dx * ball_is_shaken, 3 + dy * ball_is_shaken)
        sketch.frame([own, *((key, dx, dy) for key in (PADDLE, *BRICKS))])
    [flight] = sketch.seen.flights
    assert flight.bounces == [] and len(sketch.seen.wall.standing) == 10
    assert flight.xs[-1] == pytest.approx(226, abs=0.5)


def test_a_ball_that_blinks_flies_on():
    sketch = Sketch().fly(1, 3, 20).frame(changes=[(BALL, None)]).rest(3)
    [flight] = sketch.redraw(BALL, at=(215, 365)).fly(1, 3, 5).seen.flights
    assert (flight.ended, flight.ys[-1]) == (False, 390)


def test_a_brick_that_blinks_goes_once_and_was_hit_at_the_bounce():
    sketch = Sketch().to_brick().fly_and_remove(1, -5, NINTH).fly(1, 5, 5)
    sketch.redraw(NINTH).fly(1, 5, 5).fly_and_remove(1, 5, NINTH).fly(1, 5, 5)
    [hit] = sketch.log.hits
    assert (hit.step, hit.is_late, len(sketch.seen.walls)) == (137, True, 1)


def test_a_brick_that_falls_has_gone_but_a_neighbour_that_wobbles_has_not():
    sketch = Sketch().to_brick().fly(1, -5)
    sketch.frame([(BALL, 1, 5), (NINTH, 0, 3), (BRICKS[7], 0, 2)])
    sketch.frame([(BALL, 1, 5), (NINTH, 0, 3), (BRICKS[7], 0, -2)])
    sketch.frame([(BALL, 1, 5), (NINTH, 0, 3)], repeats=20)
    assert [brick.box.left for brick in sketch.seen.wall.bricks if brick.gone_at] == [322]


def test_a_hole_that_is_filled_after_a_loss_is_a_new_wall():
    sketch = Sketch().to_brick().fly_and_remove(1, -5, NINTH).fly(-1, 5, 100)
    sketch.frame(changes=[(BALL, None)]).redraw(NINTH)
    assert [len(wall.standing) for wall in sketch.seen.walls] == [9, 10]
