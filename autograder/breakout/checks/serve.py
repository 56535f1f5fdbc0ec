"""Where each ball starts, and which way it sets off."""

from collections.abc import Iterator

from autograder.breakout.checks.needs import flights_in
from autograder.breakout.scenarios.opening import opening
from autograder.breakout.scenarios.serving import Sample, serving
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    ball_moment,
    count_of,
    failed,
    passed,
)

NEVER_VERTICAL = 0.95  # pixels a step: the handouts' slowest vx is 1
GAMES_TO_PROVE_BIAS = 20
UNPLAYABLE_MS = 150


def serve(playtest: Playtest) -> Verdict:
    start = playtest.run(opening)
    if not start.has_ball:
        return _explain_no_serve(start.game)
    samples = playtest.run(serving)
    if not samples:
        raise Unreachable("no ball was served", playtest.games)
    for find in (_start_faults, _angle_faults, _chance_faults, _look_faults):
        for verdict in find(playtest, samples):
            return verdict
    return passed(
        f"All {len(samples)} serves went down from the centre, some left and some right, "
        "and none was near vertical."
    )


def pace_warnings(games: list[Game]) -> list[str]:
    """The length of the pause is not graded, but a slip in its unit deserves a word."""
    for game, flight in flights_in(games):
        steps = min(flight.steps, 20)
        fallen = abs(flight.ys[steps] - flight.ys[1])
        if steps >= 10 and fallen:
            crossing = (flight.times[steps] - flight.times[1]) * game.seen.window.height / fallen
            note = (
                f"The ball would cross the window in {crossing / 1000:.2f} seconds, too fast for a "
                "person to play. Is your pause in the right unit?"
            )
            return [note] if crossing < UNPLAYABLE_MS else []
    return []


def _explain_no_serve(game: Game) -> Verdict:
    seen = game.seen
    for frame, problem in seen.problems:
        if problem.kind == "unpaused":
            return failed(
                "The ball made its whole journey between two pauses, so no player could see it.",
                "The window is drawn only during a pause. Is there one inside your loop?",
                Moment(game, frame),
                problem,
            )
    if (
        game.crash
        or not seen.has_window
        or (game.trace.ending and game.trace.ending.kind == "exit")
    ):
        raise Unreachable("the program ended first", [game])
    balls = [s for s in seen.scenery.values() if s.look.kind == "oval" and seen.ball.likelihood(s)]
    if not balls:
        return failed(
            "No ball was seen in flight, even after a wait and a click.",
            "Is there a round ball, added to the window, and a loop that moves it and pauses?",
            Moment(game, seen.frame),
        )
    return failed(
        "The ball never set off down the window, even after a wait and a click.",
        "What is meant to start it, and does that code ever run? Is vy ever more than 0?",
        Moment(game, seen.frame, (balls[0].box,), balls[0].id),
    )


def _start_faults(playtest: Playtest, samples: list[Sample]) -> Iterator[Verdict]:
    slack = playtest.assignment.tolerances["serve_position"]
    for game, flight, turn in samples:
        window, (dx, dy) = game.seen.window, flight.speed_near(2)
        x, y = flight.xs[0], flight.ys[0]
        # The first move may be made before the ball is first shown.
        if abs(x - window.centre_x) > slack + dx or abs(y - window.height / 2) > slack + dy:
            yield failed(
                f"{_name(turn)} started from ({x:.0f}, {y:.0f}). It should start from the centre, "
                f"({window.centre_x:g}, {window.height / 2:g}).",
                "What puts the ball back before a new turn?"
                if turn
                else "Which x and y does the ball have when it is added?",
                ball_moment(game, flight, 0),
            )


def _look_faults(playtest: Playtest, samples: list[Sample]) -> Iterator[Verdict]:
    game, flight, _ = samples[0]
    look, radius = flight.ball.look, playtest.assignment.constants["BALL_RADIUS"]
    if playtest.assignment.rules["own_geometry"] or look.kind != "oval":
        return
    size, slack = 2 * flight.radius, playtest.assignment.tolerances["size"]
    # So many take the radius for the diameter, and play a fair game, that it is let pass.
    if abs(size - 2 * radius) > 2 * slack and abs(size - radius) > slack:
        yield failed(
            f"The ball is {count_of(size, 'pixel')} across. It should be {2 * radius:g}.",
            "An oval wants a width and a height. How do those follow from the radius?",
            ball_moment(game, flight, 0),
        )
    if look.fill is None and len(game.seen.scenery) <= 2:  # or it may be a ring round a ball
        yield failed(
            "The ball is only an outline. It should be filled.",
            "A new oval is hollow. What did you do to make the bricks solid?",
            ball_moment(game, flight, 0),
        )


def _angle_faults(playtest: Playtest, samples: list[Sample]) -> Iterator[Verdict]:
    if upward := [sample for sample in samples if sample.velocity[1] <= 0]:
        yield failed(
            f"{len(upward)} of {len(samples)} serves went up. Every serve should go down.",
            "y grows downward. Which sign must vy have as each turn begins?",
            _moment(upward[0], "y"),
        )
    slope = playtest.assignment.tolerances["serve_slope"]
    steep = [s for s in samples if abs(s.velocity[0]) < min(NEVER_VERTICAL, slope * s.velocity[1])]
    if steep:
        worst = min(steep, key=lambda sample: abs(sample.velocity[0]))
        dx, dy = worst.velocity
        yield failed(
            f"{len(steep)} of {len(samples)} serves went almost straight down: one moved "
            f"{abs(dx):.2g} across for every {dy:.2g} down. No serve should be that steep.",
            "What gives vx its value, and is vx used when the ball moves?"
            if len(steep) == len(samples)
            else "Which values can your vx take? How could you choose its size and its side apart?",
            _moment(worst),
        )


def _chance_faults(playtest: Playtest, samples: list[Sample]) -> Iterator[Verdict]:
    firsts = [sample for sample in samples if sample.turn == 0]
    if len({sample.velocity[0] > 0 for sample in firsts}) == 2:
        later = [sample for sample in samples if sample.turn > 0]
        is_one_sided = len({sample.velocity[0] > 0 for sample in later}) == 1
        if is_one_sided and len({sample.game for sample in later}) >= GAMES_TO_PROVE_BIAS:
            side = "right" if later[0].velocity[0] > 0 else "left"
            yield failed(
                f"After a miss, all {len(later)} serves went to the {side}. "
                "They should go either way.",
                "Is vx chosen in the same way for a later serve as for the first?",
                _moment(later[0]),
            )
        return
    if len(firsts) < GAMES_TO_PROVE_BIAS:
        raise Unreachable("too few serves could be watched", playtest.games)
    dx = firsts[0].velocity[0]
    games, side = count_of(len(firsts), "game"), "right" if dx > 0 else "left"
    if all(abs(sample.velocity[0] - dx) < 1e-6 for sample in firsts):
        yield failed(
            f"In {games}, the first serve was always the same: to the {side}, with a vx of "
            f"{dx:.2g}. It should go left or right at random.",
            "Where does chance come into vx? Does that line run before the first serve?",
            _moment(firsts[0]),
        )
    yield failed(
        f"In {games}, the first serve always went to the {side}. It should go either way.",
        "Can your vx ever have the other sign? What would toss a coin for it?",
        _moment(firsts[0]),
    )


def _name(turn: int) -> str:
    return f"Ball number {turn + 1}" if turn else "The ball"


def _moment(sample: Sample, axis: str = "x") -> Moment:
    game, flight, _ = sample
    earlier = [each.frames[-1] for each in game.seen.flights if each.frames[0] < flight.frames[0]]
    speed = sample.velocity[axis == "y"]
    moment = ball_moment(game, flight, 2)
    return moment._replace(speed=(speed, max(earlier, default=0))) if speed else moment
