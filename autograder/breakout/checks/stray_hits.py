"""The paddle, labels and decorations must not be taken for bricks."""

from collections import defaultdict
from collections.abc import Iterator

from acmgraphics.scene.drawing import Look
from autograder.breakout.checks.needs import flights_in, need_ball, ordinary_games
from autograder.breakout.scenarios.catching import side_hits
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Moment, Unreachable, Verdict, failed, passed, turn_moment
from autograder.watch.contacts import bricks_at, cause_of, wall_at
from autograder.watch.flight import Flight, Removal
from autograder.watch.shapes import Box

PLAYS_ON = 3  # steps: what goes as a turn or the game ends was tidied away, not hit
HABIT = 3
BACKDROP = 0.25  # of the window's area: the ball is always touching a shape this big
NO_REBOUNDS = ", and bounced off no label or decoration."
HINT = "The ball can touch things that are not bricks. How does your code tell a brick from those?"


def only_bricks_removed(playtest: Playtest) -> Verdict:
    need_ball(playtest)
    games, slack = ordinary_games(playtest), playtest.assignment.tolerances["early_bounce"]
    # Other courses' handouts do not say that the ball must pass through a score.
    is_strict = not playtest.assignment.rules["own_geometry"]
    for find in (_removals, _rebounds) if is_strict else (_removals,):
        for game, flight in flights_in([*games, *playtest.run(side_hits)]):
            for verdict in find(game, flight, slack):
                return verdict
    for verdict in _wiped_labels(games):
        return verdict
    if not any(game.seen.has_broken_brick for game in games):
        has_met_brick = any(
            bricks_at(game.seen, flight, bounce.step, 2)
            for game, flight in flights_in(games)
            for bounce in flight.bounces
            if cause_of(game.seen, flight, bounce, slack) is None
        )
        if not has_met_brick:
            raise Unreachable("the ball never hit a brick", games)
    return passed("The ball removed nothing but bricks" + (NO_REBOUNDS if is_strict else "."))


def _removals(game: Game, flight: Flight, slack: float) -> Iterator[Verdict]:
    for removal in flight.removals:
        step, frame, shape, box, brick = removal
        if brick or step + PLAYS_ON > flight.steps or not flight.is_touching(step, box, 1):
            continue
        if any(box == other.box for other in wall_at(game.seen, frame).bricks):
            continue  # one of two bricks in the same place
        moment = Moment(game, frame, (box,), shape.id)
        if _was_paddle(game, removal):
            yield failed(
                "The paddle vanished when the ball hit it. Only bricks should be removed.",
                "What does your code check before it removes the thing that the ball touched?",
                moment,
            )
        causes = [
            cause_of(game.seen, flight, bounce, 0)
            for bounce in flight.bounces_near(step, 1)
            if bounce.axis == "y"
        ]
        is_lost_ball = shape.look == flight.ball.look and box.bottom > game.seen.window.bottom
        if is_lost_ball and "floor" in causes:
            yield failed(
                "The ball bounced off an earlier ball, which was still lying below the window.",
                "What becomes of a ball once its turn is over?",
                moment,
            )
        if None in causes and not bricks_at(game.seen, flight, step, 2):
            yield failed(
                f"The ball hit {shape.describe()}, which vanished as if it were a brick.",
                HINT,
                moment,
            )


def _wiped_labels(games: list[Game]) -> Iterator[Verdict]:
    """A label that goes, with no bounce, when the ball first touches it and at no other time."""
    fates: dict[tuple[Look, Box], list[tuple[Game, Flight, Removal]]] = defaultdict(list)
    for game, flight in flights_in(games):
        for removal in flight.removals:
            if removal.shape.look.kind == "text" and 0 < removal.step <= flight.steps - PLAYS_ON:
                fates[removal.shape.look, removal.box].append((game, flight, removal))
    for (_, box), found in fates.items():
        is_always_hit = all(
            flight.box_at(step).gap_to(box) == 0 < flight.box_at(max(0, step - 3)).gap_to(box)
            and not flight.bricks_removed_near(step)
            for _, flight, (step, *_) in found
        )
        game, _, removal = found[0]
        if is_always_hit and len(found) >= HABIT:
            yield failed(
                f"The ball touched {removal.shape.describe()}, and it vanished.",
                HINT,
                Moment(game, removal.frame, (box,), removal.shape.id),
            )


def _was_paddle(game: Game, removal: Removal) -> bool:
    paddle = game.seen.paddle
    before = paddle.box_at(removal.frame - 1)
    is_same = before is not None and abs(before.width - removal.box.width) < 1
    is_in_lane = before is not None and abs(before.top - removal.box.top) < 1
    return is_same and is_in_lane and paddle.box_at(removal.frame + PLAYS_ON) is None


def _rebounds(game: Game, flight: Flight, slack: float) -> Iterator[Verdict]:
    seen = game.seen
    largest = BACKDROP * seen.window.width * seen.window.height
    for bounce in flight.bounces:
        if bounce.axis != "y" or not bounce.scenery or cause_of(seen, flight, bounce, slack):
            continue
        if bricks_at(seen, flight, bounce.step, slack):
            continue
        ball = flight.box_at(bounce.step)
        for shape, box in bounce.scenery:
            is_solid = box.width * box.height < largest
            # A shadow or a trail is always at the ball, and explains nothing.
            was_apart = flight.box_at(max(0, bounce.step - 4)).gap_to(box) > 0 or bounce.step < 4
            is_still = shape.box == box or shape.look.kind == "text"
            if is_solid and is_still and was_apart and ball.gap_to(box) <= 1:
                yield failed(
                    f"The ball bounced off {shape.describe()}, as if it were a brick.",
                    HINT,
                    turn_moment(game, flight, bounce.step, "y", box),
                )
