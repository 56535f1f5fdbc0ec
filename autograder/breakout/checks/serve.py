"""Where each ball starts, and which way it sets off."""

from collections.abc import Iterator

from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import about
from autograder.breakout.events.story import BALL
from autograder.breakout.roles.cast import Cast, find_cast
from autograder.breakout.scenarios.serving import Sample, serving
from autograder.checking.check import check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    count_of,
    failed,
    first_fault,
    passed,
    unsure,
)

NEVER_VERTICAL = 0.95  # pixels a step: the handouts' slowest vx is 1
GAMES_TO_PROVE_BIAS = 20


@check(stage=3, doubt=about(BALL))
def serve(playtest: Playtest) -> Verdict:
    """The ball is served from the centre, downward, at a random angle."""
    cast = playtest.run(find_cast)
    if not cast.has_ball:
        return _explain_no_serve(playtest, cast)
    samples = playtest.run(serving)
    if not samples:
        raise Unreachable("no ball was served", playtest.games)
    finders = (_start_faults, _angle_faults, _chance_faults, _look_faults)
    if fault := first_fault(*(find(playtest, samples) for find in finders)):
        return fault
    if len({sample.velocity[0] > 0 for sample in samples if sample.turn == 0}) < 2:
        raise Unreachable("too few serves could be watched", playtest.games)
    return passed(
        f"All {len(samples)} serves went down from the centre, some left and some right, "
        "and none was near vertical."
    )


def _explain_no_serve(playtest: Playtest, cast: Cast) -> Verdict:
    game, seen = cast.game, cast.game.seen
    for each in playtest.games:
        for frame, problem in each.seen.problems:
            if problem.kind == "unpaused":
                return failed(
                    "The ball made its whole journey between two pauses, so nobody could see it.",
                    "The window is drawn only during a pause. Is there one inside your loop?",
                    Moment(each, frame),
                    problem,
                )
    ending = game.trace.ending
    if game.crash or not seen.has_window or (ending and ending.kind == "exit"):
        raise Unreachable("the program ended first", [game])
    size = 2 * playtest.assignment.constants["BALL_RADIUS"]
    balls = [
        track
        for track in seen.tracks.values()
        if track.look.kind == "oval" and 0.2 * size <= track.look.width <= 4 * size
    ]
    ball = min(balls, key=lambda track: abs(track.look.width - size), default=None)
    if gone := [brick for brick in seen.walls[0].bricks if brick.gone_at]:
        return failed(
            "Bricks vanished, but no ball was in sight. The ball should stay on the screen.",
            "Has the ball been added? What removes shapes, and could it be removing the ball?",
            Moment(game, min(brick.gone_at or 0 for brick in gone), (), ball.id if ball else None),
        )
    if ball is None:
        return failed(
            "No ball was seen in flight, even after a wait and a click.",
            "Is there a round ball, added to the window, and a loop that moves it and pauses?",
            Moment(game, seen.frame),
        )
    if not ball.is_shown and len(ball.runs) > 2:
        return failed(
            "The ball vanished as soon as it began to move.",
            "What removes it? Could the ball be finding itself, where it looks for a brick?",
            Moment(game, ball.changed_at, (ball.box,), ball.id),
        )
    return failed(
        "The ball never set off down the window, even after a wait and a click.",
        "What is meant to start it, and does that code ever run? Is vy ever more than 0?",
        Moment(game, seen.frame, (ball.box,), ball.id),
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
    parts, wanted = (
        playtest.run(find_cast).ball_parts,
        2 * playtest.assignment.constants["BALL_RADIUS"],
    )
    if playtest.assignment.rules["own_geometry"] or flight.ball.look.kind != "oval":
        return
    moment, slack = ball_moment(game, flight, 0), 2 * playtest.assignment.tolerances["size"]
    size = min(  # it may throb, or swell into place
        (2 * flight.radius, flight.ball.usual_look().width), key=lambda each: abs(each - wanted)
    )
    sizes = [part.look.width for part in parts]
    if abs(size - wanted) > slack and min(sizes) < wanted < max(sizes):
        yield unsure(
            f"The ball is drawn in layers, from {min(sizes):.0f} to {max(sizes):.0f} across. "
            f"A person should see whether it is {wanted:g}.",
            moment,
        )
    elif abs(size - wanted) > slack:
        yield failed(
            f"The ball is {count_of(size, 'pixel')} across. It should be {wanted:g}.",
            "An oval wants a width and a height. How do those follow from the radius?",
            moment,
        )
    if all(part.look.fill is None and part.look.kind == "oval" for part in parts):
        yield failed(
            "The ball is only an outline. It should be filled.",
            "A new oval is hollow. What did you do to make the bricks solid?",
            moment,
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
        return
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
