"""The paddle, labels and decorations must not be taken for bricks."""

from collections import defaultdict
from collections.abc import Iterator

from acmgraphics.scene.drawing import Look
from autograder.breakout.checks.moments import turn_moment
from autograder.breakout.checks.needs import ABOUT_PLAY, forced_hits, ordinary_play
from autograder.breakout.checks.strays import Stray, is_clean, strays
from autograder.breakout.events.contacts import bricks_at
from autograder.breakout.events.log import Log, Vanishing
from autograder.breakout.events.story import BALL, PADDLE, PADDLE_PIECE
from autograder.checking.check import check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Moment, Unreachable, Verdict, failed, first_fault, passed
from autograder.watch.shapes import Box

PLAYS_ON = 3  # steps: what goes as a turn or the game ends was tidied away, not hit
HABIT = 3
NO_REBOUNDS = ", and bounced off no label or decoration."
HINT = "The ball can touch things that are not bricks. How does your code tell a brick from those?"


@check(stage=4, doubt=ABOUT_PLAY)
def only_bricks_removed(playtest: Playtest) -> Verdict:
    """Nothing but a brick is treated as a brick."""
    log = playtest.run(ordinary_play)
    vanishings = [*log.vanishings, *playtest.run(forced_hits).vanishings]
    # Other courses' handouts do not say that the ball must pass through a score.
    is_strict = not playtest.assignment.rules["own_geometry"]
    if fault := first_fault(
        removed_pieces(vanishings),
        obstacles(playtest.run(strays), may_bounce=not is_strict),
        wiped_labels(log),
    ):
        return fault
    if not log.hits and not any(
        each.cause is None and bricks_at(each.game.seen, each.flight, each.step, 2)
        for each in log.contacts
    ):
        raise Unreachable("the ball never hit a brick", log.games)
    return passed("The ball removed nothing but bricks" + (NO_REBOUNDS if is_strict else "."))


def removed_pieces(vanishings: list[Vanishing]) -> Iterator[Verdict]:
    """The paddle, or an earlier ball."""
    for game, flight, step, frame, shape, role in vanishings:
        if not role or step + PLAYS_ON > flight.steps or not flight.is_touching(step, shape.box, 1):
            continue
        seen, moment = game.seen, Moment(game, frame, (shape.box,), shape.id)
        is_for_good = not any(box for when, box in seen.paddle.history if 0 <= when - frame < 60)
        is_over_it = shape.box.left <= flight.xs[step] <= shape.box.right
        is_hit = bool(flight.bounces_near(step, 1)) or (is_over_it and flight.ys[step] < shape.y)
        if role in (PADDLE, PADDLE_PIECE) and is_for_good and is_hit:
            yield failed(
                "The paddle vanished when the ball hit it. Only bricks should be removed.",
                "What does your code check before it removes the thing that the ball touched?",
                moment,
            )
        has_turned = any(bounce.axis == "y" for bounce in flight.bounces_near(step, 1))
        if role == BALL and shape.box.bottom > seen.window.bottom and has_turned:
            yield failed(
                "The ball bounced off an earlier ball, which was still lying below the window.",
                "What becomes of a ball once its turn is over?",
                moment,
            )


def obstacles(found: list[Stray], *, may_bounce: bool) -> Iterator[Verdict]:
    """Among stars or snow, one turn in the open may meet something by chance. Most cannot."""
    found = [stray for stray in found if stray.contact.axis == "y"]
    met = [stray for stray in found if stray.obstacle is not None]
    for contact, shape, has_vanished in met:
        assert shape is not None
        game, flight, step, *_ = contact
        if has_vanished:
            yield failed(
                f"The ball hit {shape.describe()}, which vanished as if it were a brick.",
                HINT,
                Moment(game, flight.frames[step], (shape.box,), shape.id),
            )
        is_habit = len(met) >= max(2, 0.6 * len(found)) or shape.look.kind == "text"
        if is_habit and is_clean(contact) and not may_bounce:
            yield failed(
                f"The ball bounced off {shape.describe()}, as if it were a brick.",
                HINT,
                turn_moment(game, flight, step, "y", shape.box),
            )


def wiped_labels(log: Log) -> Iterator[Verdict]:
    """A label that goes, with no bounce, when the ball first touches it and at no other time.

    One that goes the same number of steps into every turn goes by the clock.
    """
    fates: dict[tuple[Look, Box], list[Vanishing]] = defaultdict(list)
    for each in log.vanishings:
        if each.shape.look.kind == "text" and 0 < each.step <= each.flight.steps - PLAYS_ON:
            fates[each.shape.look, each.shape.box].append(each)
    for (_, box), found in fates.items():
        is_always_hit = all(
            flight.box_at(step).gap_to(box) == 0 < flight.box_at(max(0, step - 3)).gap_to(box)
            and not log.hits_near(flight, step)
            for _, flight, step, *_ in found
        )
        if is_always_hit and len(found) >= HABIT and any(each.step > 1 for each in found):
            game, _, _, frame, shape, _ = found[0]
            yield failed(
                f"The ball touched {shape.describe()}, and it vanished.",
                HINT,
                Moment(game, frame, (box,), shape.id),
            )
