"""What the ball does when it comes down to the paddle."""

from collections.abc import Iterator

from autograder.breakout.checks.moments import ball_moment, turn_moment
from autograder.breakout.checks.needs import (
    ABOUT_PLAY,
    forced_hits,
    need_ball,
    need_paddle,
    ordinary_play,
)
from autograder.breakout.checks.strays import Stray, strays
from autograder.breakout.events.log import Landing, Log
from autograder.checking.check import check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    count_of,
    failed,
    first_fault,
    passed,
)
from autograder.watch.paths import Bounce

SHIVER = 4  # reversals in one meeting with the paddle
HABIT = 3
END_MARGIN = 2  # pixels: a ball whose centre is nearer to the paddle's end may fairly be missed


@check(stage=4, doubt=ABOUT_PLAY)
def paddle_bounce(playtest: Playtest) -> Verdict:
    """The paddle sends the ball back up."""
    need_ball(playtest)
    need_paddle(playtest)
    log = playtest.run(ordinary_play)
    returns = [each for each in log.landings if _is_square(each) and _was_returned(each)]
    is_strict = not playtest.assignment.rules["own_geometry"]
    if fault := first_fault(
        dropped_balls(log),
        phantom_hits(log, playtest.run(strays)),
        late_bounces(returns if is_strict else []),
    ):
        return fault if returns else fault._replace(credit=0)
    if not returns:
        raise Unreachable("the ball never landed on the paddle", log.games)
    return passed(f"The paddle sent the ball back up {count_of(len(returns), 'time')}.")


@check(stage=4, doubt=ABOUT_PLAY)
def no_sticky_paddle(playtest: Playtest) -> Verdict:
    """The ball never sticks to the paddle."""
    need_ball(playtest)
    need_paddle(playtest)
    forced = playtest.run(forced_hits)
    if fault := first_fault(shivers(forced)) or first_fault(shivers(playtest.run(ordinary_play))):
        return fault
    need_paddle(playtest, steerable=True)
    if not any(map(_at_paddle, [*forced.landings, *playtest.run(ordinary_play).landings])):
        raise Unreachable("the ball never bounced off the paddle", forced.games)
    return passed("The paddle was slid into the ball at several depths, and the ball never stuck.")


def shivers(log: Log) -> Iterator[Verdict]:
    for landing in log.landings:
        if len(turns := _at_paddle(landing)) >= SHIVER:
            game, flight, step = landing.game, landing.flight, turns[1].step
            paddle = game.seen.paddle.box_at(flight.frames[step]) or landing.paddle
            yield failed(
                f"The ball got inside the paddle and shivered there, turning round "
                f"{count_of(len(turns), 'time')}. It should bounce once and leave.",
                "After a hit from the side, the ball is still touching the paddle on the next "
                "step. What does your code do to vy then? Which way should the ball always go?",
                turn_moment(game, flight, step, "y", paddle),
            )


def dropped_balls(log: Log) -> Iterator[Verdict]:
    square = list(filter(_is_square, log.landings))
    returns = sum(map(_was_returned, square))
    drops = [
        each for each in square if not _was_returned(each) and _was_seen_out(each, returns > 0)
    ]
    # One that bounced and then fell is the sticky paddle's doing, unless it always happens.
    clean_drops = [landing for landing in drops if not _at_paddle(landing)]
    if not clean_drops and len(drops) <= returns:
        return
    game, flight, step, paddle, reversals, _ = (clean_drops or drops)[0]
    where = "the paddle"
    if flight.speed_near(step)[1] > paddle.height and returns:
        hint = "The ball moves further in one step than the paddle is thick. Can it jump over it?"
    elif returns:
        side = "left" if flight.xs[step] < paddle.centre_x else "right"
        where = f"the {side} part of the paddle"
        hint = "Which corners of the ball touch the paddle there? Does your code look at each?"
    elif len(reversals) > 1:
        hint = "It did turn, but then turned back. How many times does one hit change vy?"
    else:
        hint = "Does your code notice the paddle? If so, which sign does vy have afterwards?"
    yield failed(
        f"The ball landed on {where} and did not come back up. That happened in {len(drops)} of "
        f"{count_of(len(drops) + returns, 'fair hit')}.",
        hint,
        ball_moment(game, flight, step, paddle),
    )


def phantom_hits(log: Log, found: list[Stray]) -> Iterator[Verdict]:
    excused = {(s.contact.flight, s.contact.step) for s in found if s.obstacle is not None}
    unexplained = {(c.flight, c.step) for c in log.contacts if c.cause is None and c.axis == "y"}
    phantoms = [
        (landing, turn)
        for landing in log.landings
        for turn, *_ in (landing.reversals[:1] if landing.came_back else ())
        if (landing.flight, turn) in unexplained - excused
        if landing.flight.box_at(turn).bottom
        < landing.paddle.bottom + landing.flight.speed_near(turn)[1]
    ]
    if len(phantoms) >= max(HABIT, len(excused)):
        (game, flight, step, paddle, *_), turn = phantoms[0]
        gap = flight.box_at(step).gap_to(paddle)
        yield failed(
            f"The ball bounced back up although the paddle was {count_of(gap, 'pixel')} away.",
            "Does your test for the paddle look at where the ball is across, as well as down?",
            turn_moment(game, flight, turn, "y", paddle),
        )


def late_bounces(returns: list[Landing]) -> Iterator[Verdict]:
    for game, flight, _, paddle, reversals, _ in returns:
        step = reversals[0].step
        depth = flight.box_at(step).bottom - paddle.top
        if depth >= 2 * flight.radius and depth > 3 * flight.speed_near(step)[1]:
            yield failed(
                "The whole ball sank past the top of the paddle before it bounced. It should "
                "bounce as soon as it touches.",
                "Which corners of a falling ball touch the paddle first? Do you look at those?",
                ball_moment(game, flight, step, paddle),
            )


def _is_square(landing: Landing) -> bool:
    """Whether the paddle was under the centre of the ball from just before it landed."""
    game, flight, step, *_ = landing
    for each in range(max(0, step - 1), min(flight.steps, step + 1) + 1):
        paddle = game.seen.paddle.box_at(flight.frames[each])
        if paddle is None:
            return each >= step  # the hit removed it, which is another check's business
        if abs(flight.xs[each] - paddle.centre_x) > paddle.width / 2 - END_MARGIN:
            return False
    return True


def _at_paddle(landing: Landing) -> list[Bounce]:
    """The reversals that the paddle, and not the floor, accounts for."""
    seen, flight, found = landing.game.seen, landing.flight, []
    for bounce in landing.reversals:
        ball, speed = flight.box_at(bounce.step), flight.speed_near(bounce.step)[1]
        paddle = seen.paddle.box_at(flight.frames[bounce.step]) or landing.paddle
        is_at_floor = ball.bottom + speed >= seen.window.bottom > paddle.top + 3 * speed
        if not is_at_floor and flight.is_touching(bounce.step, paddle, 12):
            found.append(bounce)
    return found


def _was_returned(landing: Landing) -> bool:
    return landing.came_back and bool(_at_paddle(landing))


def _was_seen_out(landing: Landing, paddle_works: bool) -> bool:
    """Whether the game went on for long enough to show that the ball was not coming back."""
    game, flight, _, paddle, reversals, came_back = landing
    last = reversals[-1].step if came_back and reversals else flight.steps
    if flight.ys[last] > paddle.top + flight.speed_near(last)[1]:
        return True
    return not paddle_works and not game.crash and (flight.ended or game.is_idle)
