"""Capsules that fall from broken bricks, and the eight things that they do."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from autograder.breakout.extensions._arcade import relaxed
from autograder.breakout.extensions._arcade.capsule_rules import (
    tally_capsules,
    tally_lives,
    tally_powers,
)
from autograder.breakout.extensions._arcade.effects import (
    NAMES,
    catches_of,
    effects_of,
    shows_countdown,
)
from autograder.breakout.extensions._arcade.games import (
    MINUTE,
    MISSING,
    MOST_WORK,
    new_pilot,
    watch_for_new_wall,
)
from autograder.breakout.extensions._arcade.pilot import Pilot, Tactics
from autograder.breakout.extensions._arcade.tally import Tally
from autograder.breakout.extensions.base import Extension
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
    unsure,
)

BRICKS_TO_PROVE_NONE = 130  # at one drop in ten, chance explains that once in a million
CATCHES_TO_PROVE_MISSING = 130  # likewise, for one kind in eight
# Rules that show only when two catches come together. The robot plays on a little for them.
COINCIDENCES = ("expand", "shrink", "doubling 2", "restart", "survivors")
MOST_GAMES = 60
GAME_MS = 6 * MINUTE
LAST_BRICKS = 0.2  # of the wall: these take long to find, so a new game is quicker


def power_ups(playtest: Playtest) -> Verdict:
    gap = playtest.assignment.constants["BRICK_SEP"]
    tally, seen = Tally(), Counter[str]()
    broken = drops = catches = work = 0
    has_countdown = False
    resizers: dict[str, set[str]] = {"expand": set(), "shrink": set()}  # kinds of capsule
    for number in range(MOST_GAMES):
        # Shrinks undo expands, so to see either of them stack, keep away from the other.
        shunned = resizers["expand" if tally.kept["expand"] else "shrink"]
        is_mixed = resizers["expand"] & resizers["shrink"] or not (
            seen["expand"] and seen["shrink"]
        )
        pilot = _play(playtest, number, tally, frozenset(() if is_mixed else shunned))
        story = pilot.seen
        tally_capsules(tally, pilot)
        tally_powers(tally, pilot)
        if verdict := tally.fault() or next(_paddle_faults(pilot), None):
            return verdict
        if pilot.game.crash:
            raise Unreachable("the power-ups could not be tried", [pilot.game])
        seen.update({name for name, _ in effects_of(pilot, gap)})
        has_countdown = has_countdown or shows_countdown(pilot)
        broken += sum(change.new is None and change.touched for change in story.bricks.changes)
        drops += sum(faller.source == "brick" for faller in story.fallers.all)
        for catch in catches_of(pilot):
            catches += 1
            old, new = catch.widths
            if catch.is_alone and abs(new - old) >= 1:
                resizers["expand" if new > old else "shrink"].add(catch.kind)
        work += pilot.seen.work
        if not drops and broken >= BRICKS_TO_PROVE_NONE:
            return failed(
                f"The ball broke {broken} bricks, and none dropped a power-up.",
                "When a brick breaks, what decides whether it drops one? What then moves it?",
                pilot.moment(),
            )
        is_complete = len(seen) == len(NAMES) and has_countdown
        has_seen_all = all(tally.kept[rule] for rule in COINCIDENCES)
        is_enough = work > MOST_WORK if tally.has_doubts else has_seen_all or work > MOST_WORK / 5
        if is_enough if is_complete else catches >= CATCHES_TO_PROVE_MISSING:
            break
        if work > 3 * MOST_WORK or (number >= 3 and not broken):
            break
    if not broken:
        raise Unreachable("the ball never broke a brick", [pilot.game])
    caught = f"The robot caught {count_of(catches, 'power-up')}"
    if not is_complete:
        missing = ", or ".join(does for name, does in NAMES.items() if not seen[name])
        lack = (
            f"none {missing}" if missing else "no number or bar showed the time that one had left"
        )
        if catches < CATCHES_TO_PROVE_MISSING:
            return unsure(f"{caught}, and {lack}. A person should look for it.", pilot.moment())
        return failed(
            f"{caught}, but {lack}.",
            "Can each of the eight be dropped? What does your code do when that one is caught?"
            if missing
            else "How does a player know that a power-up is about to wear off?",
            pilot.moment(),
        )
    return passed(f"{caught}, and saw all eight at work.")


def _play(playtest: Playtest, number: int, tally: Tally, shuns: frozenset[str]) -> Pilot:
    """Catch every capsule, but let some of the extra balls go. Then lose every life."""
    pilot = new_pilot(playtest, "catching power-ups", 1500 + number)
    wall = pilot.seen.bricks
    if pilot.resume():
        has_new_wall, few = watch_for_new_wall(pilot), LAST_BRICKS * len(wall.standing)
        tactics = Tactics(catches=("brick",), shuns=shuns, balls=2)
        pilot.play(tactics, GAME_MS, lambda: has_new_wall() or len(wall.standing) <= few)
        most = 2 * playtest.assignment.constants["NTURNS"]
        goes_on = pilot.play(
            MISSING, MINUTE, lambda: has_new_wall() or len(pilot.seen.balls.losses) > most
        )
        if not goes_on and not pilot.game.crash and not playtest.assignment.rules["own_geometry"]:
            tally_lives(tally, pilot, playtest.assignment.constants["NTURNS"])
    return pilot


def _paddle_faults(pilot: Pilot) -> Iterator[Verdict]:
    for (_, old), (when, width) in pairwise(pilot.seen.paddle_widths):
        if width > pilot.seen.window.width or width < 4:
            yield failed(
                f"The paddle went from {old:.0f} to {count_of(width, 'pixel')} wide. Its width "
                "should stay within bounds.",
                "What stops the paddle from growing, or shrinking, for ever?",
                pilot.moment(when),
            )


EXTENSION = Extension(
    Check("power_ups", "Broken bricks drop eight kinds of power-up", EXTENSION_STAGE, power_ups),
    points=15,
    order=12,
    relaxes=relaxed.judges(
        "brick_removed_and_bounce",
        "only_bricks_removed",
        "three_turns",
        "win_ends_game",
    ),
)
