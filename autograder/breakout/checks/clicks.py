"""Compares two games with the same seed: in one of them, the player clicks in mid-flight."""

from math import dist

from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import ABOUT_PLAY, need_ball
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.log import Log
from autograder.breakout.scenarios.losing import Losing, losing, losing_with_clicks
from autograder.checking.check import check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable, Verdict, count_of, failed, passed

WATCHED_STEPS = 8
PACE_CHANGE = 1.4
HINT = "What does a click do in your program? How could it tell that a ball is already in flight?"


@check(stage=5, doubt=ABOUT_PLAY)
def click_midflight_harmless(playtest: Playtest) -> Verdict:
    """A click does nothing while the ball is in flight."""
    need_ball(playtest)
    control, record = playtest.run(losing), playtest.run(losing_with_clicks)
    game = record.game
    if not record.clicks or not control.turns or (game.crash and not control.game.crash):
        raise Unreachable("the ball was never in flight for long enough", [game])
    flight = record.turns[0].flight
    for _, step in record.clicks:
        effect = _effect(record, flight, step)
        if effect and effect != _effect(control, control.turns[0].flight, step):
            return failed(
                f"A click while the ball was in flight {effect}. It should change nothing.",
                HINT,
                ball_moment(game, flight, step + 3),
            )
    if record.balls_shown > control.balls_shown > 0:
        return failed(
            "A click while the ball was in flight put another ball on the screen. "
            "It should change nothing.",
            HINT,
            ball_moment(game, flight, record.clicks[0][1] + 3),
        )
    if control.ran_out and record.ran_out and len(record.turns) != len(control.turns):
        last = record.turns[-1].flight
        return failed(
            f"With clicks in mid-flight, the player got {count_of(len(record.turns), 'turn')} "
            f"instead of {len(control.turns)}. A click should change nothing.",
            HINT,
            ball_moment(game, last, last.steps),
        )
    for usual, turn in zip(control.turns[1:], record.turns[1:], strict=False):
        if usual.cues and not turn.cues:
            return failed(
                "After a click in mid-flight, the next ball set off by itself. Without that "
                "click, it waits for the player.",
                HINT,
                ball_moment(game, turn.flight, 2),
            )
    return passed("Clicks while the ball was in flight changed nothing.")


def _effect(record: Losing, flight: Flight, step: int) -> str:
    """Say what happened to the ball just after this step, if it did not simply fly on."""
    seen = record.game.seen
    end = min(step + WATCHED_STEPS, flight.steps)
    if step > flight.steps:
        return ""
    if end < step + WATCHED_STEPS and not seen.was_lost(flight):
        return "took it off its path" if flight.ended else "stopped it"
    causes = [
        (contact.step, contact.cause)
        for contact in Log([record.game], 12).contacts
        if contact.flight is flight and step <= contact.step <= step + WATCHED_STEPS
    ]
    if any(cause is None for _, cause in causes):
        return "turned it round"
    end = min([end, *(when - 1 for when, _ in causes)])
    if end <= step or flight.bounces_near(step - 1, 1):
        return ""
    before = flight.velocity_at(step)
    moves = [flight.velocity_at(each) for each in range(step + 1, end + 1)]
    # A ball kept on whole pixels moves unevenly, so allow for what it did before the click.
    wobble = max(dist(before, flight.velocity_at(step - back)) for back in (1, 2))
    is_whole = all(part == round(part) for move in moves for part in move)
    allowed = 1.5 if is_whole else 0.05 + 2 * wobble
    if any(dist(before, move) > allowed for move in moves):
        return "changed its speed or its course"
    start = max(1, step - 3)
    usual = (flight.times[step] - flight.times[start]) / max(1, step - start)
    pace = (flight.times[end] - flight.times[step]) / (end - step)
    if usual and end - step >= 4 and not 1 / PACE_CHANGE < pace / usual < PACE_CHANGE:
        return "made it faster" if pace < usual else "held it up"
    return ""
