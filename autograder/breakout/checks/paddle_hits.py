"""What the ball does when it comes down to the paddle."""

from autograder.breakout.checks.needs import flights_in, need_ball, need_paddle, ordinary_games
from autograder.breakout.scenarios.catching import side_hits
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    ball_moment,
    count_of,
    failed,
    passed,
    turn_moment,
)
from autograder.watch.contacts import Arrival, arrivals, cause_of
from autograder.watch.flight import Bounce

SHIVER = 4  # reversals in one meeting with the paddle
HABIT = 3
END_MARGIN = 2  # pixels: a ball whose centre is nearer to the paddle's end may fairly be missed

Meeting = tuple[Game, Arrival]


def paddle_bounce(playtest: Playtest) -> Verdict:
    need_ball(playtest)
    need_paddle(playtest)
    games = ordinary_games(playtest)
    meetings = _meetings(playtest, games)
    square = [meeting for meeting in meetings if _is_square(*meeting)]
    returns = [meeting for meeting in square if _was_returned(*meeting)]
    drops = [m for m in square if not _was_returned(*m) and _was_seen_out(*m, bool(returns))]
    # One that bounced and then fell is the sticky paddle's doing, unless it always happens.
    clean_drops = [meeting for meeting in drops if not _at_paddle(*meeting)]
    if clean_drops or len(drops) > len(returns):
        return _explain_drop((clean_drops or drops)[0], len(drops), len(returns))

    slack = playtest.assignment.tolerances["early_bounce"]
    phantoms = [meeting for meeting in meetings if _is_phantom(*meeting, slack)]
    if len(phantoms) >= HABIT:
        game, arrival = phantoms[0]
        gap = arrival.flight.box_at(arrival.step).gap_to(arrival.paddle)
        return failed(
            f"The ball bounced back up although the paddle was {count_of(gap, 'pixel')} away.",
            "Does your test for the paddle look at where the ball is across, as well as down?",
            turn_moment(game, arrival.flight, arrival.reversals[0].step, "y", arrival.paddle),
        )
    if not returns:
        raise Unreachable("the ball never landed on the paddle", games)
    is_strict = not playtest.assignment.rules["own_geometry"]
    sunk = [(game, arrival) for game, arrival in returns if _sinks_in(arrival)]
    if is_strict and sunk:
        game, arrival = sunk[0]
        return failed(
            "The whole ball sank past the top of the paddle before it bounced. It should "
            "bounce as soon as it touches.",
            "Which corners of a falling ball touch the paddle first? Do you look at those?",
            ball_moment(game, arrival.flight, arrival.reversals[0].step, arrival.paddle),
        )
    return passed(f"The paddle sent the ball back up {count_of(len(returns), 'time')}.")


def no_sticky_paddle(playtest: Playtest) -> Verdict:
    need_ball(playtest)
    need_paddle(playtest)
    forced = playtest.run(side_hits)
    meetings = _meetings(playtest, [*forced, *ordinary_games(playtest)])
    for game, arrival in meetings:
        if len(turns := _at_paddle(game, arrival)) >= SHIVER:
            paddle = game.seen.paddle.box_at(arrival.flight.frames[turns[1].step])
            return failed(
                f"The ball got inside the paddle and shivered there, turning round "
                f"{count_of(len(turns), 'time')}. It should bounce once and leave.",
                "After a hit from the side, the ball is still touching the paddle on the next "
                "step. What does your code do to vy then? Which way should the ball always go?",
                turn_moment(game, arrival.flight, turns[1].step, "y", paddle or arrival.paddle),
            )
    need_paddle(playtest, steerable=True)
    if not any(_at_paddle(*meeting) for meeting in meetings):
        raise Unreachable("the ball never bounced off the paddle", forced)
    return passed("The paddle was slid into the ball at several depths, and the ball never stuck.")


def _meetings(playtest: Playtest, games: list[Game]) -> list[Meeting]:
    slack = playtest.assignment.tolerances["early_bounce"]
    return [
        (game, arrival)
        for game, flight in flights_in(games)
        for arrival in arrivals(game.seen, flight, slack)
    ]


def _is_square(game: Game, arrival: Arrival) -> bool:
    """Whether the paddle was under the centre of the ball from just before it landed."""
    flight, step = arrival.flight, arrival.step
    for each in range(max(0, step - 1), min(flight.steps, step + 1) + 1):
        paddle = game.seen.paddle.box_at(flight.frames[each])
        if paddle is None:
            return each >= step  # the hit removed it, which is another check's business
        if abs(flight.xs[each] - paddle.centre_x) > paddle.width / 2 - END_MARGIN:
            return False
    return True


def _at_paddle(game: Game, arrival: Arrival) -> list[Bounce]:
    """The reversals that the paddle, and not the floor, accounts for."""
    flight, found = arrival.flight, []
    for bounce in arrival.reversals:
        ball, speed = flight.box_at(bounce.step), flight.speed_near(bounce.step)[1]
        paddle = game.seen.paddle.box_at(flight.frames[bounce.step]) or arrival.paddle
        is_at_floor = ball.bottom + speed >= game.seen.window.bottom > paddle.top + 3 * speed
        if not is_at_floor and flight.is_touching(bounce.step, paddle, 12):
            found.append(bounce)
    return found


def _was_returned(game: Game, arrival: Arrival) -> bool:
    return arrival.came_back and bool(_at_paddle(game, arrival))


def _was_seen_out(game: Game, arrival: Arrival, paddle_works: bool) -> bool:
    """Whether the game went on for long enough to show that the ball was not coming back."""
    flight = arrival.flight
    last = arrival.reversals[-1].step if arrival.came_back and arrival.reversals else flight.steps
    if flight.ys[last] > arrival.paddle.top + flight.speed_near(last)[1]:
        return True
    return not paddle_works and not game.crash and (flight.ended or game.is_idle)


def _is_phantom(game: Game, arrival: Arrival, slack: float) -> bool:
    if not arrival.came_back or not arrival.reversals:
        return False
    flight, bounce = arrival.flight, arrival.reversals[0]
    ball = flight.box_at(bounce.step)
    near = [box for _, box in bounce.scenery if box.height < game.seen.window.height / 2]
    return (
        cause_of(game.seen, flight, bounce, slack) is None
        and ball.bottom < arrival.paddle.bottom + flight.speed_near(bounce.step)[1]
        and not any(flight.is_touching(bounce.step, box, 2) for box in near)
        and not any(abs(removal.step - bounce.step) <= 2 for removal in flight.removals)
    )


def _sinks_in(arrival: Arrival) -> bool:
    flight, step = arrival.flight, arrival.reversals[0].step
    depth = flight.box_at(step).bottom - arrival.paddle.top
    return depth >= 2 * flight.radius and depth > 3 * flight.speed_near(step)[1]


def _explain_drop(meeting: Meeting, drops: int, returns: int) -> Verdict:
    game, arrival = meeting
    flight, step, paddle = arrival.flight, arrival.step, arrival.paddle
    where = "the paddle"
    if flight.speed_near(step)[1] > paddle.height and returns:
        hint = "The ball moves further in one step than the paddle is thick. Can it jump over it?"
    elif returns:
        side = "left" if flight.xs[step] < paddle.centre_x else "right"
        where = f"the {side} part of the paddle"
        hint = "Which corners of the ball touch the paddle there? Does your code look at each?"
    elif len(arrival.reversals) > 1:
        hint = "It did turn, but then turned back. How many times does one hit change vy?"
    else:
        hint = "Does your code notice the paddle? If so, which sign does vy have afterwards?"
    return failed(
        f"The ball landed on {where} and did not come back up. That happened in {drops} of "
        f"{count_of(drops + returns, 'fair hit')}.",
        hint,
        ball_moment(game, flight, step, paddle),
    )
