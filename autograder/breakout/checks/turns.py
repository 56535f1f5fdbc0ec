"""Losing: each miss ends a turn, and the last turn ends the game."""

import re

from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import ABOUT_PLAY, need_ball
from autograder.breakout.events.contacts import WALLS, bricks_at, depth_in_wall
from autograder.breakout.robot.player import Outcome
from autograder.breakout.scenarios.losing import Losing, losing
from autograder.checking.check import check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
)
from autograder.data.constants import constants_of

# Where a course leaves the number of turns to the student, it is read from a name like these.
DECLARED_TURNS = re.compile(
    r"(?i)\b\w*(?:li[fv]e|turn|ball|attempt|tries|chance|round|heart)\w*\s*(?::\s*int\s*)?=\s*(\d+)\b"
)


@check(stage=5, doubt=ABOUT_PLAY)
def three_turns(playtest: Playtest) -> Verdict:
    """A miss costs a turn, and the turns run out."""
    need_ball(playtest)
    record = playtest.run(losing)
    game, turns = record.game, len(record.turns)
    allowed, wanted = _allowed_turns(playtest)
    if not turns or (game.crash and (turns not in allowed or record.outcome is not Outcome.LOST)):
        raise Unreachable("no ball was served", [game])
    if record.outcome is not Outcome.LOST:
        return _explain_unfinished_turn(record)

    should = f"There should be {count_of(wanted, 'turn')}."
    if not record.ran_out:
        return failed(
            f"After {count_of(turns - 1, 'lost ball')}, yet another was served. {should}",
            "What counts the turns? Is it changed at each miss, and looked at before each serve?",
            ball_moment(game, record.turns[min(wanted, turns - 1)].flight, 2),
        )
    if turns > wanted and turns not in allowed:
        return failed(
            f"The player got {count_of(turns, 'turn')}. {should}",
            _changed_constant(playtest)
            or "Follow your count by hand. What is it when the last turn should have been used?",
            ball_moment(game, record.turns[wanted].flight, 2),
        )
    if turns not in allowed:
        return _explain_too_few(playtest, record, should)
    if record.ghost_hit is not None:
        frame, box = record.ghost_hit
        return failed(
            "After the last turn, bricks went on breaking with no ball in sight.",
            "Taking the ball off the screen does not stop it. What ends your loop?",
            Moment(game, frame, (box,)),
        )
    return passed(f"The player got {count_of(turns, 'turn')}, and then no more balls were served.")


def _allowed_turns(playtest: Playtest) -> tuple[set[int], int]:
    """The numbers that are accepted, and the one to name in a message."""
    wanted = int(playtest.assignment.constants["NTURNS"])
    if not playtest.assignment.rules["own_geometry"]:
        return {wanted}, wanted
    declared = {
        int(match[1])
        for text in playtest.submission.sources.values()
        for match in DECLARED_TURNS.finditer(text)
        if not re.search(r"(?i)radius|size|speed|diam|width|height|vel|_d?[xy]\b", match[0])
    }
    return {wanted} | {number for number in declared if number > 1}, wanted


def _explain_unfinished_turn(record: Losing) -> Verdict:
    game, flight = record.game, record.turns[-1].flight
    seen = game.seen
    if record.outcome is Outcome.RETURNED:
        for bounce in flight.bounces:
            depth = depth_in_wall(seen, flight.box_at(bounce.step), "bottom")
            if bounce.axis == "y" and depth > -flight.speed_near(bounce.step)[1] - 12:
                return failed(
                    "The ball bounced off the floor. A miss should end the turn.",
                    "The floor was a wall while you built the game. What should it do now?",
                    ball_moment(game, flight, bounce.step),
                )
    ball, reach = flight.box_at(-1), max(flight.speed_near(flight.steps)) + 2
    is_at_something = (
        any(depth_in_wall(seen, ball, side) > -reach for side in WALLS)
        or ball.bottom + reach > seen.paddle_line
        or flight.removals_near(flight.steps)
        or bricks_at(seen, flight, flight.steps, 2)
    )
    if record.outcome is Outcome.STOPPED and not is_at_something:
        return failed(
            f"The turn ended in mid-air, with the ball at y = {flight.ys[-1]:.0f}. It should go "
            f"on until the ball reaches the floor, at y = {seen.window.bottom:g}.",
            "What keeps your loop going? Which part of that is no longer true there?",
            ball_moment(game, flight, flight.steps),
        )
    raise Unreachable("the ball could not be made to reach the floor", [game])


def _explain_too_few(playtest: Playtest, record: Losing, should: str) -> Verdict:
    game, turns, last = record.game, len(record.turns), record.turns[-1].flight
    moment = ball_moment(game, last, last.step_at(record.lost_at))
    if record.restarted and turns == 1:
        return failed(
            "After one miss, the whole wall came back. The bricks should stay as they are from "
            "one turn to the next.",
            "Which parts of your set-up belong to a game, and which to a turn?",
            moment,
        )
    hint = "Follow your count by hand. How many times does the serving code run?"
    if last.ball.is_shown and last.ball.y > 1.5 * game.seen.window.bottom:
        hint = "The ball went on falling below the window. What should notice that it has gone?"
    return failed(
        f"After {count_of(turns, 'lost ball')}, no other was served, even after a click. {should}",
        _changed_constant(playtest) or hint,
        moment,
    )


def _changed_constant(playtest: Playtest) -> str:
    wanted = playtest.assignment.constants["NTURNS"]
    own = constants_of(playtest.submission).get("NTURNS", wanted)
    return "" if own == wanted else f"Your NTURNS is {own:g}. Did you change it to test?"
