"""Bricks of several strengths, and white, cyan and rainbow ones."""

from collections import Counter, defaultdict
from itertools import combinations, zip_longest

from autograder.breakout.extensions._arcade import relaxed
from autograder.breakout.extensions._arcade.brick_rules import (
    STRENGTHS,
    BrickStories,
    is_rainbow,
    kinds_in,
)
from autograder.breakout.extensions._arcade.bricks import History
from autograder.breakout.extensions._arcade.games import (
    DODGING,
    MOST_WORK,
    Clearing,
    Ending,
    clear_wall,
    new_pilot,
    skip_level,
)
from autograder.breakout.extensions._arcade.pilot import Pilot
from autograder.breakout.extensions._arcade.tally import ENOUGH, Tally
from autograder.breakout.extensions.base import Extension
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Unreachable,
    Verdict,
    failed,
    passed,
    unsure,
)

KINDS = (*STRENGTHS, "white", "cyan", "rainbow")
RAINBOW_MS = 11_000  # long enough for a rainbow brick to change twice
SURVEYS = 4
MOST_LEVELS = 4
MOST_GAMES = 8
MARKS_EVERY_MS = 3_000

Marks = dict[History, dict[str, frozenset[object]]]  # what each looked like in each of its colours


def tough_bricks(playtest: Playtest) -> Verdict:
    levels: list[Counter[str]] = []
    for number in range(SURVEYS):  # a wall built by chance may lack a kind now and then
        first, found = _survey(playtest, number)
        levels = [a + b for a, b in zip_longest(levels, found, fillvalue=Counter[str]())]
        kinds = sum(levels, Counter[str]())
        if all(kinds[kind] for kind in KINDS):
            break
    if not kinds:
        raise Unreachable("there are no bricks", [first.game])
    if kinds["pictured"]:
        return unsure("The bricks are pictures, so a person must judge them.", first.moment())
    if missing := [kind for kind in KINDS if not kinds[kind]]:
        if first.game.crash:
            raise Unreachable("the wall could not be watched", [first.game])
        return failed(
            f"The wall has no {' or '.join(missing)} bricks. It should have all seven kinds.",
            "A rainbow brick is one that keeps changing colour. What changes it?"
            if missing == ["rainbow"]
            else "What decides each brick's kind as the wall is built?",
            first.moment(),
        )

    tally, work = Tally(), 0
    for number in range(MOST_GAMES):
        unseen = [kind for kind in KINDS if tally.seen(kind) < ENOUGH]
        if number and (
            work > MOST_WORK / (1 if tally.has_doubts else 5) or not (unseen or tally.has_doubts)
        ):
            break
        skips = max(range(len(levels)), key=lambda i: sum(levels[i][k] > 0 for k in unseen))
        record = _play(playtest, number, skips, tally)
        work += record.pilot.seen.work
        if verdict := tally.fault() or _finish_fault(record):
            return verdict
        if record.pilot.game.crash:
            raise Unreachable("the wall could not be played", [record.pilot.game])
    if unseen := [color for color in STRENGTHS if not tally.kept[color]]:
        return unsure(
            f"The robot never saw a {unseen[0]} brick take a hit. A person should try one.",
            record.pilot.moment(),
        )
    return passed("Bricks weakened, exploded, survived and scored as their colours promised.")


def _survey(playtest: Playtest, number: int) -> tuple[Pilot, list[Counter[str]]]:
    """Count the kinds of brick in each level, until all have been seen."""
    pilot = new_pilot(playtest, "looking at the bricks", 1100 + number)
    levels: list[Counter[str]] = []
    while pilot.resume() and len(levels) < MOST_LEVELS:
        bricks = list(pilot.seen.bricks.standing.values())
        pilot.play(DODGING, RAINBOW_MS, lambda: any(map(is_rainbow, bricks)))  # noqa: B023
        levels.append(kinds_in(bricks))
        if all(any(level[kind] for level in levels) for kind in KINDS) or not skip_level(pilot):
            break
    return pilot, levels


def _play(playtest: Playtest, number: int, skips: int, tally: Tally) -> Clearing:
    pilot = new_pilot(playtest, "wearing down the bricks", 1110 + number)
    story, marks = pilot.seen, Marks()
    for _ in range(skips):
        pilot.resume()
        skip_level(pilot)
    next_look = 0.0

    def look_at_marks() -> None:
        nonlocal next_look
        if pilot.ms >= next_look:
            next_look = pilot.ms + MARKS_EVERY_MS
            for brick in story.bricks.standing.values():
                is_settled = not brick.changes or pilot.ms - brick.changes[-1].when.ms > 600
                if is_settled and brick.color not in marks.setdefault(brick, {}):
                    marks[brick][brick.color] = story.marks_on(brick)

    record = clear_wall(playtest, pilot, DODGING, look_at_marks)
    # A power-up changes every rule.
    end = min([record.when, *(c.ended for c in story.fallers.catches if c.ended)]).ms
    BrickStories(pilot, record.bricks, end, playtest.assignment.constants["BRICK_SEP"]).tally(tally)
    _tally_marks(tally, pilot, marks)
    return record


def _tally_marks(tally: Tally, pilot: Pilot, marks: Marks) -> None:
    usual: defaultdict[str, Counter[object]] = defaultdict(Counter)
    for brick, looks in marks.items():
        if is_rainbow(brick):
            continue
        first = looks.get(brick.first_color)
        for color in STRENGTHS:
            if color == brick.first_color and first:
                usual[color][first] += 1
            elif color in looks and first:
                verdict = failed(
                    f"A brick went from {brick.first_color} to {color}, and nothing else about it "
                    "changed. Its strength should be readable without telling colours apart.",
                    "What could a player who is colour-blind go by? What updates it at a hit?",
                    pilot.moment(brick.changes[0].when, brick.changes[0].box),
                )
                tally.note("new marks", looks[color] != first, verdict)
    for one, other in combinations(usual, 2):
        verdict = failed(
            f"{one.capitalize()} and {other} bricks differ only in colour. Strength should be "
            "readable without telling colours apart.",
            "What could a player who is colour-blind go by: a digit, dots or cracks?",
            pilot.moment(next(iter(marks)).born),
        )
        for _ in range(ENOUGH):  # no accident of play can cause this
            is_unlike = usual[one].most_common(1)[0][0] != usual[other].most_common(1)[0][0]
            tally.note(f"marks {one} {other}", is_unlike, verdict)


def _finish_fault(record: Clearing) -> Verdict | None:
    pilot = record.pilot
    whites = [brick.box for brick in record.bricks if brick.color == "white" and not brick.gone]
    is_boss_next = pilot.seen.ufo.box is not None
    if record.ending is Ending.CLEARED and record.flew_on and whites and not is_boss_next:
        return failed(
            "Only white bricks were left, but play went on. They are not needed to finish.",
            "Which bricks does your count include?",
            pilot.moment(record.when, *whites[:10]),
        )
    return None


EXTENSION = Extension(
    Check("tough_bricks", "Each kind of brick behaves as it should", EXTENSION_STAGE, tough_bricks),
    points=10,
    order=11,
    relaxes=relaxed.judges(
        "bricks_layout",
        "brick_removed_and_bounce",
        "only_bricks_removed",
        "win_ends_game",
        "follows_constants",
    ),
)
