"""A pyramid of bricks, centred on the bottom edge. The idea is from Stanford's CS106A."""

from collections.abc import Iterator
from itertools import pairwise

from autograder.checking import Playtest, Verdict, check, unsure
from autograder.checking.player import game_of
from autograder.checking.verdict import Unreachable, count_of
from autograder.warmups.bricks import MORTAR, bricks_in
from autograder.warmups.common import Sight, Values, WarmUp
from autograder.warmups.drawing import finished_drawing
from autograder.watch.shapes import Box, box_round
from autograder.watch.sight import color_at

SLACK = 2.1  # pixels: enough for rounding, and for lifting an outline into the window
PEEKING = 2  # pixels of a brick that may be in the window without its being seen

Bricks = Sight[list[Box]]


def _watch(playtest: Playtest, changed: Values) -> Bricks:
    player = playtest.play(constants=changed)
    constants, seen = playtest.assignment.constants | changed, game_of(player).seen
    size = constants["BRICK_WIDTH"], constants["BRICK_HEIGHT"]
    return finished_drawing(
        player,
        constants,
        lambda shapes: bricks_in(
            [s for s in shapes if s.y < seen.window.bottom - PEEKING or s.height <= PEEKING],
            size,
            seen,
        ),
        FINDERS,
    )


def _rows(sight: Bricks) -> list[list[Box]]:
    """From the base up, each from the left."""
    if not sight.found:
        raise Unreachable("there are no bricks")
    rows: list[list[Box]] = []
    for brick in sorted(sight.found, key=lambda brick: -brick.centre_y):
        if not rows or rows[-1][0].centre_y - brick.centre_y > SLACK:
            rows.append([])
        rows[-1].append(brick)
    return [sorted(row) for row in rows]


def _row_faults(sight: Bricks) -> Iterator[Verdict]:
    width, height = sight.constants["BRICK_WIDTH"], sight.constants["BRICK_HEIGHT"]
    base = int(sight.constants["BRICKS_IN_BASE"])
    yield from _doubts(sight)
    if not sight.found:
        hint = "A shape shows only once it is added, inside the window. Can you show one brick?"
        yield sight.fault(
            f"No bricks of {width:g} by {height:g} can be seen. There should be a pyramid.",
            sight.window_hint() or ("" if sight.player.shapes else hint),
        )
    first = _rows(sight)[0][0]
    if max(abs(first.width - width), abs(first.height - height)) > MORTAR:
        yield sight.fault(
            f"The bricks are {first.width:g} wide and {first.height:g} high. They should be "
            f"{width:g} by {height:g}.",
            "In what order does a rectangle take its four numbers?",
            first,
        )
    rows = _rows(sight)
    counts, wanted = [len(row) for row in rows], list(range(base, 0, -1))
    if counts != wanted:
        odd = next((row for row, n in zip(rows, wanted, strict=False) if len(row) != n), rows[-1])
        hint = "How many times does each of your loops go round? Is every row in the window?"
        yield sight.fault(
            f"From the bottom, the rows have {', '.join(map(str, counts[:30]))} in them. The base "
            f"should have {base} bricks, and each row one fewer, up to a single brick.",
            "Does y grow upward or downward?" if counts == wanted[::-1] else hint,
            box_round(odd),
        )
    for row in rows:
        for number, brick in enumerate(row):
            if abs(brick.centre_x - row[0].centre_x - number * width) > SLACK:
                yield sight.fault(
                    f"Along a row, there is a brick every "
                    f"{(brick.centre_x - row[0].centre_x) / number:.3g} pixels. There should be "
                    f"one every {width:g}, so that they just touch.",
                    "How far is it from the corner of one brick to the same corner of the next?",
                    row[number - 1],
                    brick,
                )
    for number, (lower, upper) in enumerate(pairwise(rows), start=1):
        if abs((rise := rows[0][0].centre_y - upper[0].centre_y) - number * height) > SLACK:
            yield sight.fault(
                f"There is a row every {rise / number:.3g} pixels. There should be one every "
                f"{height:g}, so that each rests on the one below.",
                "By how much should y change from one row to the next?",
                lower[0],
                upper[0],
            )


def _has_the_outline(sight: Bricks) -> bool:
    """As when each row is one filled bar, which looks just like bricks of one colour."""
    player, constants = sight.player, sight.constants
    shapes, background = player.shapes, game_of(player).seen.background
    if any(shape.kind == "picture" for shape in shapes):
        return True
    base = int(constants["BRICKS_IN_BASE"])
    for row in range(base):
        y = player.height - (row + 0.5) * constants["BRICK_HEIGHT"]
        reach = (base - row) * constants["BRICK_WIDTH"] / 2
        for side in (-1, 1):
            xs = (player.width / 2 + side * (reach + step) for step in (-SLACK, SLACK))
            if len({color_at(shapes, x, y, background) for x in xs}) == 1:
                return False
    return True


def _doubts(sight: Bricks) -> Iterator[Verdict]:
    if len(sight.found) < 3 and _has_the_outline(sight):
        yield unsure(
            "The drawing may be a pyramid, but the grader could not make out its bricks. A person "
            "should look at it.",
            sight.moment(),
        )


def _centring_faults(sight: Bricks) -> Iterator[Verdict]:
    yield from _doubts(sight)
    for number, row in enumerate(_rows(sight), start=1):
        box = box_round(row)
        left, right = box.left, sight.player.width - box.right
        if abs(left - right) / 2 > SLACK:
            yield sight.fault(
                f"Row {number} from the bottom has {count_of(left, 'pixel')} to its left and "
                f"{right:.0f} to its right. Every row should be centred.",
                sight.window_hint() or "How wide is this row? How much of the window is left over?",
                box,
            )


def _floor_faults(sight: Bricks) -> Iterator[Verdict]:
    yield from _doubts(sight)
    base = box_round(_rows(sight)[0])
    if abs(gap := sight.player.height - base.bottom) > SLACK + 0.5:
        yield sight.fault(
            f"The lowest row is {count_of(abs(gap), 'pixel')} {'above' if gap > 0 else 'past'} "
            "the bottom of the window. It should stand on that edge.",
            sight.window_hint() or "A brick's y is its top. What y puts its bottom on the edge?",
            base,
        )


def _new_values(given: Values) -> Values:
    count = given["BRICKS_IN_BASE"]
    count -= 5 if count > 8 else 1
    return {
        "BRICK_WIDTH": min(given["BRICK_WIDTH"] + 8, given["WIDTH"] // count),
        "BRICK_HEIGHT": min(given["BRICK_HEIGHT"] + 6, given["HEIGHT"] // count),
        "BRICKS_IN_BASE": count,
    }


FINDERS = (_row_faults, _centring_faults, _floor_faults)
PYRAMID = WarmUp(_watch)


@check(stage=1)
def pyramid_rows(playtest: Playtest) -> Verdict:
    """Each row has one brick fewer than the row below."""
    return PYRAMID.judge(playtest, _row_faults, "Each row has one brick fewer, up to a single one.")


@check(stage=1)
def pyramid_centred(playtest: Playtest) -> Verdict:
    """Every row is centred."""
    return PYRAMID.judge(playtest, _centring_faults, "Every row is centred in the window.")


@check(stage=1)
def pyramid_on_floor(playtest: Playtest) -> Verdict:
    """The base stands on the bottom edge."""
    return PYRAMID.judge(playtest, _floor_faults, "The base stands on the bottom of the window.")


CHECKS = (
    PYRAMID.crash_check(),
    pyramid_rows,
    pyramid_centred,
    pyramid_on_floor,
    PYRAMID.constants_check(
        FINDERS, _new_values, needed=("BRICK_WIDTH", "BRICK_HEIGHT", "BRICKS_IN_BASE")
    ),
)
