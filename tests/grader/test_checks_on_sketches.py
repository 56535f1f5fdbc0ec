"""Each way of judging a log, on a tiny trace that is at fault and on one that is not."""

import pytest

from autograder.breakout.checks import brick_hits, paddle_hits, stray_hits, strays, walls
from tests.grader.sketch import BRICKS, LABEL, PADDLE, Sketch

NINTH = BRICKS[8]


def fair_play():
    return Sketch().to_brick().fly_and_remove(1, -5, NINTH).fly(1, 5, 53).fly(-1, 5, 30)


def to_right_wall():
    return Sketch().fly(5, 1, 38)


def to_label():
    return Sketch().fly(4, 3, 30)


def shivering(sketch, *moves):
    for dx, dy in moves * 3:
        sketch.fly(dx, dy)
    return sketch


def looked_at(log):
    return [strays.look_at(contact, contact.game.seen) for contact in strays.stray_contacts(log)]


def obstacles(log):
    return stray_hits.obstacles(looked_at(log), may_bounce=False)


def brick_faults(log):
    return filter(None, [brick_hits.brick_fault(log)])


def twice(make):
    """One fault at a brick may be a coincidence."""
    log = make().log
    log.games += make().log.games
    return type(log)(log.games, log.slack)


FAULTS = [
    ("shivered along", walls.shivering, lambda: shivering(to_right_wall(), (-1, 1), (1, 1))),
    (
        "sank 15 pixels",
        lambda log: walls.sinking(log, 2),
        lambda: to_right_wall().fly(5, 1, 3).fly(-5, 1, 9),
    ),
    ("went through", lambda log: walls.sinking(log, 2), lambda: to_right_wall().fly(5, 1, 20)),
    ("did not bounce", walls.not_bouncing, lambda: to_right_wall().fly(0, 1, 30)),
    ("did not come back", paddle_hits.dropped_balls, lambda: Sketch().to_paddle().fly(1, 5, 12)),
    (
        "turning round 6",
        paddle_hits.shivers,
        lambda: shivering(Sketch().to_paddle(), (1, -5), (1, 5)),
    ),
    (
        "whole ball sank",
        lambda log: paddle_hits.late_bounces(log.landings),
        lambda: Sketch().to_paddle().fly(1, 5, 5).fly(1, -5, 20),
    ),
    (
        "ploughed on",
        brick_faults,
        lambda: Sketch().to_brick().fly_and_remove(1, -5, NINTH).fly(1, -5, 9),
    ),
    ("the brick stayed", brick_faults, lambda: Sketch().to_brick().fly(1, -5).fly(-1, 5, 70)),
    ("straight through", brick_faults, lambda: Sketch().to_brick().fly(1, -5, 12).rest(70)),
    (
        "not touching",
        brick_faults,
        lambda: Sketch().fly(1, 3, 20).fly_and_remove(1, 3, NINTH).fly(1, 3, 9),
    ),
    ("bounced off the label", obstacles, lambda: to_label().fly(4, -3, 9)),
    (
        "which vanished",
        obstacles,
        lambda: Sketch().fly(4, 3, 29).fly_and_remove(4, 3, LABEL).fly(4, -3, 9),
    ),
    (
        "paddle vanished",
        lambda log: stray_hits.removed_pieces(log.vanishings),
        lambda: Sketch().move(PADDLE, 50).fly(1, 5, 49).fly_and_remove(1, 5, PADDLE).fly(1, -5, 9),
    ),
]


@pytest.mark.parametrize(("words", "judge", "make"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_a_fault_is_named_with_a_moment_and_fair_play_is_not(words, judge, make):
    verdict = next(iter(judge(twice(make))))
    assert verdict.status == "fail" and words in verdict.message
    assert 0 < verdict.moment.frame <= verdict.moment.game.seen.frame
    assert list(judge(twice(fair_play))) == []
