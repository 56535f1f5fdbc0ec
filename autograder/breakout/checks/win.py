"""Winning: the last brick, and no other, ends the game."""

from autograder.breakout.checks.brick_hits import brick_removed_and_bounce
from autograder.breakout.checks.needs import need_ball, need_bricks, need_paddle
from autograder.breakout.checks.paddle_hits import paddle_bounce
from autograder.breakout.checks.stray_hits import only_bricks_removed
from autograder.breakout.checks.walls import wall_bounce
from autograder.breakout.scenarios.winning import Ending, Winning, bricks_never_hit, winning
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    ball_moment,
    count_of,
    failed,
    passed,
    status_of,
    unsure,
)


def win_ends_game(playtest: Playtest) -> Verdict:
    need_bricks(playtest)
    need_ball(playtest)
    return judge_win(playtest, playtest.run(winning))


def judge_win(playtest: Playtest, record: Winning) -> Verdict:
    game, wall = record.game, record.wall
    seen = game.seen
    if not any(each.seen.has_broken_brick for each in record.games):
        raise Unreachable("the ball never broke a brick", record.games)
    if record.ending is Ending.CLEARED:
        return _judge_aftermath(playtest, record)
    if record.ending is Ending.CUT_SHORT:
        left, flight = bricks_never_hit(game, wall), record.flight
        if flight is None or left == len(wall.bricks):
            raise Unreachable("play stopped before a brick was broken", [game])
        return failed(
            f"The game stopped with {count_of(left, 'brick')} of {len(wall.bricks)} still "
            "standing, and turns in hand. It should go on until the last brick.",
            "What does your count of bricks start at, and when is it set? Does anything but "
            "a brick change it?",
            ball_moment(game, flight, flight.steps),
        )
    need_paddle(playtest, steerable=True)
    if record.ending is Ending.UNPLAYABLE:
        raise Unreachable("the ball could not be kept in play until the last brick", record.games)
    for judge in (wall_bounce, paddle_bounce, brick_removed_and_bounce, only_bricks_removed):
        if status_of(judge, playtest) == "fail":  # a person would do no better than the robot
            raise Unreachable("the ball could not be brought to the last brick", record.games)
    fewest = min(len(each.seen.wall.standing) or len(wall.bricks) for each in record.games)
    return unsure(
        f"In {count_of(len(record.games), 'game')} the robot could not clear the wall: at best, "
        f"{count_of(fewest, 'brick')} stayed. A person should see whether the last brick wins.",
        Moment(game, seen.frame),
    )


def _judge_aftermath(playtest: Playtest, record: Winning) -> Verdict:
    game, flight = record.game, record.flight
    assert flight is not None
    step = flight.step_at(record.frame)
    rebuilt = [frame for frame, _ in game.seen.walls if frame >= record.frame]
    moves = (flight.step_at(rebuilt[0]) if rebuilt else flight.steps) - step
    if moves > playtest.assignment.tolerances["steps_after_win"]:
        return failed(
            "The last brick was broken, but the ball went on flying round the empty board. "
            "The game should end at once.",
            "How does your program know that no bricks are left? Does the loop that moves the "
            "ball ask after every step?",
            ball_moment(game, flight, step),
        )
    if record.served_again is not None:
        return failed(
            "After the last brick was broken, another ball was served on the empty board. "
            "The game should stay over.",
            "What does your program check before it serves? Does it know that the game is won?",
            ball_moment(game, record.served_again, 2),
        )
    return passed(f"The robot broke all {len(record.wall.bricks)} bricks, and the game ended.")
