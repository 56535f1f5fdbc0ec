"""Winning: the last brick, and no other, ends the game."""

from autograder.breakout.checks.brick_hits import brick_removed_and_bounce
from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import ABOUT_PLAY, need_ball, need_bricks, need_paddle
from autograder.breakout.checks.paddle_hits import paddle_bounce
from autograder.breakout.checks.stray_hits import only_bricks_removed
from autograder.breakout.checks.walls import wall_bounce
from autograder.breakout.events.story import BALL
from autograder.breakout.scenarios.winning import Ending, Winning, winning
from autograder.checking.check import check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
    unsure,
)

SHORTEST_FALL = 8  # frames


@check(stage=5, doubt=ABOUT_PLAY)
def win_ends_game(playtest: Playtest) -> Verdict:
    """The last brick ends the game."""
    need_bricks(playtest)
    need_ball(playtest)
    return judge_win(playtest, playtest.run(winning))


def judge_win(playtest: Playtest, record: Winning) -> Verdict:
    game, wall, flight = record.game, record.wall, record.flight
    if not any(each.seen.has_broken_brick for each in record.games):
        raise Unreachable("the ball never broke a brick", record.games)
    if record.ending is Ending.CLEARED:
        fault = aftermath_fault(record, playtest.assignment.tolerances["steps_after_win"])
        return fault or passed(
            f"The robot broke all {len(wall.bricks)} bricks, and the game ended."
        )
    if record.ending is Ending.CUT_SHORT:
        if flight is None or record.bricks_left == len(wall.bricks):
            raise Unreachable("play stopped before a brick was broken", [game])
        return failed(
            f"The game stopped with {count_of(record.bricks_left, 'brick')} of {len(wall.bricks)} "
            "still standing, and turns in hand. It should go on until the last brick.",
            "What does your count of bricks start at, and when is it set? Does anything but "
            "a brick change it?",
            ball_moment(game, flight, flight.step_at(record.frame)),
        )
    need_paddle(playtest, steerable=True)
    if record.ending is Ending.UNPLAYABLE:
        raise Unreachable("the ball could not be kept in play until the last brick", record.games)
    for other in (wall_bounce, paddle_bounce, brick_removed_and_bounce, only_bricks_removed):
        if other.status_in(playtest) == "fail":  # a person would do no better than the robot
            raise Unreachable("the ball could not be brought to the last brick", record.games)
    fewest = min(len(each.seen.wall.standing) or len(wall.bricks) for each in record.games)
    return unsure(
        f"In {count_of(len(record.games), 'game')} the robot could not clear the wall: at best, "
        f"{count_of(fewest, 'brick')} stayed. A person should see whether the last brick wins.",
        Moment(game, game.seen.frame),
    )


def aftermath_fault(record: Winning, allowed_steps: float) -> Verdict | None:
    game, flight = record.game, record.flight
    assert flight is not None
    step = flight.step_at(record.frame)
    rebuilt = [wall.built_at for wall in game.seen.walls if wall.built_at >= record.frame]
    last = flight.step_at(rebuilt[0]) if rebuilt else flight.steps
    if last - step > allowed_steps and _flies_on(record, step, last):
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
    if not rebuilt and len(frames := _comebacks(record)) >= 2:
        return failed(
            "After the last brick was broken, the ball played on unseen: it came back to the "
            "centre, vanished at a click, and came back again. The game should stay over.",
            "Taking the ball off the screen does not stop it. What ends your loop?",
            Moment(game, frames[0]),
        )
    return None


def _flies_on(record: Winning, step: int, last: int) -> bool:
    """A ball that keeps its pace is still in play. One that does not is taking a bow."""
    assert record.flight is not None
    flight = record.flight
    across, down = flight.speed_near(step)
    speeds = [flight.velocity_at(each) for each in range(step + 3, min(last, step + 20))]
    kept = sum(abs(abs(dy) - down) <= 0.3 * down + 0.5 for _, dy in speeds)
    return kept >= 0.7 * len(speeds) and (across == 0 or any(dx for dx, _ in speeds))


def _comebacks(record: Winning) -> list[int]:
    """The frames in which a ball came back to the centre, well after a click had taken it away."""
    game, window = record.game, record.game.seen.window
    clicks = [frame for frame, action in game.trace.inputs if action.kind == "press"]
    comings, goings = [], []
    for track in game.seen.tracks.values():
        for frame, *_, look in track.runs if track.role == BALL else ():
            shape, was_shown = track.at(frame), track.at(frame - 1) is not None
            if frame > record.frame and look is None:
                goings.append(frame)
            elif frame > record.frame and shape and not was_shown:
                is_central = abs(shape.box.centre_y - window.centre_y) < 45
                comings += [frame] * is_central
    taken = [frame for frame in goings if any(0 <= frame - click <= 5 for click in clicks)]
    if len(goings) > len(taken) + 2:
        return []  # it blinks
    return [
        back
        for frame in taken
        if (back := min((c for c in comings if c > frame), default=0))
        if back - frame >= SHORTEST_FALL
    ]
