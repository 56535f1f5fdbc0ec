"""Several levels, read from files. Finishing one starts the next, and S skips."""

import re
from collections.abc import Iterator

from autograder.breakout.extensions._arcade import relaxed
from autograder.breakout.extensions._arcade.bricks import differ
from autograder.breakout.extensions._arcade.games import (
    Clearing,
    Ending,
    clearing,
    new_pilot,
    with_files,
)
from autograder.breakout.extensions._arcade.level_files import grids_in, text_files
from autograder.breakout.extensions._arcade.touring import Tour, short_levels, touring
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

DESIGNED_LEVELS = 3


def levels(playtest: Playtest) -> Verdict:
    tour = playtest.run(touring)
    if not tour.walls:
        raise Unreachable("there are no bricks", [tour.pilot.game])
    if len(tour.walls) < DESIGNED_LEVELS:
        return _too_few(tour)
    if text_files(playtest.submission) and not grids_in(playtest.submission):
        return unsure(
            "S skips from level to level, but no grid of characters was found in the text files. "
            "A person should see whether the levels come from them."
        )
    if not grids_in(playtest.submission):
        return failed(
            "No level file came with the program. Each level should be a grid in a text file.",
            'Are the files beside your program, or in a folder whose name it gives, like "levels"?',
            tour.pilot.moment(),
        )
    short = playtest.run(short_levels)
    if short.tour.walls[:1] and not differ(short.tour.walls[0], tour.walls[0]):
        return failed(
            "Rows were taken out of every level file, but the first level looked just the same.",
            "Where do the bricks come from: the file, or your code?",
            short.tour.pilot.moment(),
        )
    # The short levels save time. Only the student's own can count against them.
    verdict = _judge_finish(short.first, short.tour) if short.first else None
    if verdict is None or verdict.status != "pass":
        verdict = _judge_finish(playtest.run(clearing), tour)
    return (
        next(_faulty_file_faults(playtest, tour), verdict) if verdict.status != "fail" else verdict
    )


def _too_few(tour: Tour) -> Verdict:
    if tour.pilot.game.crash:
        raise Unreachable("the levels could not be visited", [tour.pilot.game])
    if len(tour.walls) == 1:
        return failed(
            "Pressing S with a ball in play did not bring a different wall. It should skip to the "
            "next level.",
            "Does your key handler hear the key? What makes your loop leave the level?",
            tour.pilot.moment(tour.last_press),
        )
    return failed(
        f"Pressing S went through only {count_of(len(tour.walls), 'different wall')}. There "
        f"should be at least {DESIGNED_LEVELS}.",
        "How far does one press move your count of levels? Where does that count stop?",
        tour.pilot.moment(tour.last_press),
    )


def _judge_finish(record: Clearing, tour: Tour) -> Verdict:
    pilot, wall = record.pilot, record.next_wall
    moment = pilot.moment(record.when)
    if pilot.game.crash:
        raise Unreachable("the first level could not be finished", [pilot.game])
    if record.ending is Ending.CUT_SHORT:
        return failed(
            f"The first level ended with {count_of(record.left, 'brick')} still standing.",
            "What does your count of bricks start at, when a level has gaps in it?",
            moment,
        )
    if record.ending is not Ending.CLEARED:
        return unsure(
            "The robot could not clear the first level. A person should see whether that starts "
            "the second.",
            moment,
        )
    if wall is None:
        return failed(
            "The first level was cleared, but no other began, even after a click.",
            "What does your count of bricks start at? What happens when it reaches zero?",
            moment,
        )
    same = [number for number, other in enumerate(tour.walls, 1) if not differ(wall, other)]
    if same and 2 not in same:
        return failed(
            f"Clearing the first level led to level {same[0]}. It should lead to level 2.",
            "How many times is your count of levels changed when a level ends?",
            moment,
        )
    return passed(
        f"S went through {len(tour.walls)} levels read from files, and clearing the first started "
        "the second."
    )


def _faulty_file_faults(playtest: Playtest, tour: Tour) -> Iterator[Verdict]:
    """What a program prints is not seen, so one that stops without an error is believed."""
    edits = {grid.name: (grid, *grid.with_fault()) for grid in grids_in(playtest.submission)[::-1]}
    with with_files(playtest, {name: data for name, (_, data, _) in edits.items()}) as copy:
        pilot = new_pilot(playtest, "reading a faulty level", 1220, copy=copy)
        pilot.resume()
    places = {
        str(n) for grid, _, line in edits.values() for n in (line, len(grid.rows), grid.rows[-1])
    }
    crash, hint = (
        pilot.game.crash,
        "Which line are you on when you meet a character you don't know?",
    )
    texts = [label.look.detail[0] for label in pilot.seen.labels]
    said = " ".join([*texts, crash.message if crash else ""])
    if places.intersection(re.findall(r"(?i)(?:(?:line|row)\D{0,9}|\.\w+:)(\d+)", said)):
        return
    edit = "With a stray character put in the last row of each level file,"
    if crash and crash.kind == "error":
        yield failed(
            f"{edit} the program stopped with {crash.message[:120]}. It should name the line.",
            hint,
            problem=crash,
        )
    elif pilot.is_in_play and len(pilot.seen.bricks.layout().keys() ^ tour.walls[0].keys()) <= 1:
        yield failed(
            f"{edit} the game began as if nothing were wrong. It should say which line is faulty.",
            hint,
            pilot.moment(),
        )


EXTENSION = Extension(
    Check("levels", "One level leads to the next", EXTENSION_STAGE, levels),
    points=10,
    order=14,
    relaxes=relaxed.judges("bricks_layout", "win_ends_game", "follows_constants"),
)
