"""The wall: how many bricks, where they are, and their colours."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import mean, median

from autograder.breakout.checks.needs import about
from autograder.breakout.events.story import BRICK, Story
from autograder.breakout.events.wall import Brick
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.winning import winning
from autograder.checking.check import check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    count_of,
    failed,
    first_fault,
    passed,
)
from autograder.data.colors import color_name, could_be
from autograder.data.constants import constants_of
from autograder.data.rules import columns_in, has_gaps, rows_in_words
from autograder.watch.shapes import box_round

FEWEST_OWN_BRICKS = 4
SPARE_HEIGHT = 0.25  # of the window: a program may add a strip for its score
PATTERN_HINT = "For a row and a column, which character of the pattern says if there is a brick?"

Rows = list[list[Brick]]
Fault = tuple[str, str, list[Brick]]  # the message, a hint, and the bricks to mark


@check(stage=1, doubt=about(BRICK))
def bricks_layout(playtest: Playtest) -> Verdict:
    """The wall of bricks is laid out and coloured as asked."""
    return judge_layout(playtest, any_colors=False)


def judge_layout(playtest: Playtest, *, any_colors: bool) -> Verdict:
    game = playtest.run(find_cast).game
    rows = first_rows(game)
    for message, hint, bricks in _count_faults(playtest, game, rows):
        if game.crash:
            raise Unreachable("the wall was never finished", [game])
        return failed(message, _changed_constant(playtest) or hint, _moment(game, bricks))
    finders = (_spacing_faults, _position_faults, *([] if any_colors else [_color_faults]))

    def part(find: Callable[[Playtest, Game[Story], Rows], Iterator[Fault]]) -> Iterator[Verdict]:
        for message, hint, bricks in find(playtest, game, rows):
            yield failed(message, hint, _moment(game, bricks))

    in_pairs = playtest.assignment.rules["rows_per_color"] == 2
    colored = "coloured in pairs" if in_pairs else "coloured as asked"
    rest = " and centred" if any_colors else f", centred and {colored}"
    return first_fault(_stacked_bricks(playtest, rows), *map(part, finders)) or passed(
        f"The wall has {_shape_of(rows)}, evenly spaced{rest}."
    )


def first_rows(game: Game[Story]) -> Rows:
    return game.seen.walls[0].rows()


def _stacked_bricks(playtest: Playtest, rows: Rows) -> Iterator[Verdict]:
    """A brick that lies on another cannot be seen, but it can be felt: it takes two hits."""
    bricks, cast = [brick for row in rows for brick in row], playtest.run(find_cast)
    stacked = sum(bool(brick.copies or brick.copy_went_at) for brick in bricks)
    if not (0 < stacked < len(bricks) / 2 and cast.proofs >= {BRICK}):
        return
    for game in playtest.run(winning).games:
        for brick in game.seen.walls[0].bricks:
            if brick.copy_went_at is not None:
                yield failed(
                    f"The wall has {len(bricks) + stacked} bricks in {len(bricks)} places: one lay "
                    "on top of another, and that place had to be hit twice.",
                    "How many times does your code add a brick? Is one added outside the loops?",
                    Moment(game, brick.copy_went_at, (brick.box,), brick.track.id),
                )


def _count_faults(playtest: Playtest, game: Game[Story], rows: Rows) -> Iterator[Fault]:
    constants, own = playtest.assignment.constants, playtest.assignment.rules["own_geometry"]
    height, width = constants["NBRICK_ROWS"], constants["NBRICKS_PER_ROW"]
    wanted = "a grid of bricks" if own else f"{count_of(height, 'row')} of {width}"
    bricks = [brick for row in rows for brick in row]
    if not bricks:
        is_empty = not game.seen.shapes
        hint = "A shape shows only once it is added to the window. Can you get one brick to show?"
        yield f"No bricks appeared. There should be {wanted}.", hint if is_empty else "", []
    elif has_gaps(playtest.assignment.rules):
        yield from _pattern_faults(playtest, rows)
    elif len({len(row) for row in rows}) > 1:
        shortest, longest = min(rows, key=len), max(rows, key=len)
        yield (
            f"The rows are uneven: one has {count_of(len(longest), 'brick')} and another has "
            f"{len(shortest)}. There should be {wanted}.",
            "Which of a brick's x and y should depend on its row, and which on its column?",
            shortest,
        )
    elif len(bricks) < FEWEST_OWN_BRICKS if own else (len(rows), len(rows[0])) != (height, width):
        is_piled_up = len(game.seen.shapes) >= 2 * len(bricks) + 8
        hint = (
            "Many bricks lie on top of one another. Do both x and y change from brick to brick?"
            if is_piled_up
            else "How many times does each of your loops go round?"
        )
        yield f"The wall has {_shape_of(rows)}. It should have {wanted}.", hint, bricks


def _places(playtest: Playtest, rows: Rows) -> list[list[int]]:
    """The column in which each brick should be. The rows are known to have the right counts."""
    assignment = playtest.assignment
    if not has_gaps(assignment.rules):
        return [list(range(len(row))) for row in rows]
    pattern, columns = assignment.rules["wall_pattern"], assignment.constants["NBRICKS_PER_ROW"]
    return [columns_in(pattern, index, columns) for index in range(len(rows))]


def _pattern_faults(playtest: Playtest, rows: Rows) -> Iterator[Fault]:
    height = playtest.assignment.constants["NBRICK_ROWS"]
    if len(rows) != height:
        message = f"The wall has {count_of(len(rows), 'row')}. It should have {height}."
        yield message, "How many times does each of your loops go round?", rows[-1]
    for index, (row, places) in enumerate(zip(rows, _places(playtest, rows), strict=True)):
        if len(row) != len(places):
            yield (
                f"Row {index + 1} has {count_of(len(row), 'brick')}. In this wall's pattern it "
                f"should have {len(places)}.",
                PATTERN_HINT,
                row,
            )


def _spacing_faults(playtest: Playtest, game: Game[Story], rows: Rows) -> Iterator[Fault]:
    constants, own = playtest.assignment.constants, playtest.assignment.rules["own_geometry"]
    slack = playtest.assignment.tolerances["size"]
    first = rows[0][0]
    width, height = constants["BRICK_WIDTH"], constants["BRICK_HEIGHT"]
    if not own and max(abs(first.box.width - width), abs(first.box.height - height)) > slack:
        yield (
            f"The bricks are {first.box.width:g} wide and {first.box.height:g} high. "
            f"They should be {width:g} by {height:g}.",
            _changed_constant(playtest) or "In what order does a rectangle take its four numbers?",
            [first],
        )
    across, pitch = [], width + constants["BRICK_SEP"]
    for index, (row, places) in enumerate(zip(rows, _places(playtest, rows), strict=True)):
        for (a, b), (one, other) in zip(pairwise(row), pairwise(places), strict=True):
            gap = b.box.left - a.box.right - (other - one - 1) * pitch  # less any empty places
            if (
                has_gaps(playtest.assignment.rules)
                and abs(gap - constants["BRICK_SEP"]) > pitch / 2
            ):
                yield _misplaced(index, places, [a, b])
            across.append((gap, a, b))
    down = [(b[0].box.top - a[0].box.bottom, a[0], b[0]) for a, b in pairwise(rows)]
    for gaps, between in ((across, "bricks in a row"), (down, "rows")):
        if not gaps:
            continue
        sizes = [gap for gap, _, _ in gaps]
        wanted = max(0, median(sizes)) if own else constants["BRICK_SEP"]
        gap, *pair = max(gaps, key=lambda entry: abs(entry[0] - wanted))
        # Rounding may make one gap a pixel out, but not all of them.
        if abs(gap - wanted) > slack or abs(mean(sizes) - wanted) > slack * 0.6:
            yield (
                f"The gap between two {between} is {gap:.3g} pixels. It should be {wanted:.3g}.",
                "How far is it from the corner of one brick to the same corner of the next?",
                [brick for brick in pair if isinstance(brick, Brick)],
            )


def _misplaced(index: int, places: list[int], bricks: list[Brick]) -> Fault:
    wanted = ", ".join(str(place + 1) for place in places)
    message = f"Row {index + 1} does not follow the pattern. Its bricks belong in places {wanted}."
    return message, PATTERN_HINT, bricks


def _position_faults(playtest: Playtest, game: Game[Story], rows: Rows) -> Iterator[Fault]:
    constants, own = playtest.assignment.constants, playtest.assignment.rules["own_geometry"]
    slack, window = playtest.assignment.tolerances["position"], game.seen.window
    is_patterned = has_gaps(playtest.assignment.rules)
    pitch = (constants["BRICK_WIDTH"] + constants["BRICK_SEP"]) * is_patterned
    for index, (row, places) in enumerate(zip(rows, _places(playtest, rows), strict=True)):
        left = row[0].box.left - places[0] * pitch
        right = window.right - row[-1].box.right
        right -= (constants["NBRICKS_PER_ROW"] - 1 - places[-1]) * pitch
        if is_patterned and abs(left - right) / 2 > pitch / 3:
            yield _misplaced(index, places, row)
        if abs(left - right) / 2 > slack or min(left, right) < -2 * slack:
            hint = "How wide is a whole row, gaps included? How much of the window is left over?"
            if not own and window.width != constants["WIDTH"]:
                hint = (
                    f"The window is {window.width:g} wide, not {constants['WIDTH']:g}. "
                    "Where does your program give its size?"
                )
            side = "left" if left < right else "right"
            message = (
                f"The wall runs {count_of(-min(left, right), 'pixel')} off the {side} side."
                if min(left, right) <= -1
                else f"The wall has {count_of(left, 'pixel')} to its left and {right:.0f} to its "
                "right."
            )
            yield f"{message} It should be centred.", hint, row
    if not own and abs(window.height / constants["HEIGHT"] - 1) > SPARE_HEIGHT:
        yield (
            f"The window is {window.height:g} high. It should be {constants['HEIGHT']:g}.",
            "Where does your program give the window's size?",
            [],
        )
    top, wanted = rows[0][0].box.top, constants["BRICK_Y_OFFSET"]
    if not own and abs(top - wanted) > slack:
        yield (
            f"The top of the wall is {count_of(top, 'pixel')} down. It should be {wanted:g}.",
            "What y does your formula give for the very first row?",
            rows[0],
        )


def _color_faults(playtest: Playtest, game: Game[Story], rows: Rows) -> Iterator[Fault]:
    palette: list[str] = playtest.assignment.rules["row_colors"]
    if hollow := [brick for row in rows for brick in row if not brick.filled]:
        yield (
            f"{count_of(len(hollow), 'brick')} showed only as outlines. They should be filled.",
            "A new rectangle is hollow. What tells it to be solid?",
            hollow[:1],
        )
    if rows[0][0].track.look.kind == "image":
        return  # a picture has no one colour
    colors = {brick: _usual_color(game, brick) for row in rows for brick in row}
    names = [color_name(colors[row[0]]) for row in rows]
    band = playtest.assignment.rules["rows_per_color"]
    count = rows_in_words(band)
    wanted = f"{count} each of {', '.join(palette)}" if palette else f"{count} of each colour"
    for index, row in enumerate(rows):
        name = palette[index // band % len(palette)] if palette else names[index]
        odd = [brick for brick in row if color_name(colors[brick]) != names[index]]
        if odd and not all(could_be(colors[brick], name) for brick in row):
            yield (
                f"Row {index + 1} has both {names[index]} and {color_name(colors[odd[0]])} "
                "bricks. Each row should be one colour.",
                "Which loop's variable chooses the colour?",
                odd[:1],
            )
        is_like_above = index > 0 and colors[row[0]] == colors[rows[index - 1][0]]
        if palette:
            repeats = (
                index % band == 0
                and is_like_above
                and name != palette[(index // band - 1) % len(palette)]
            )
            is_right = could_be(colors[row[0]], name) and not repeats
        else:
            is_right = names[index] == names[index - 1] if index % band else not is_like_above
        if not is_right:
            hint = (
                "Is the colour that you set the one that fills the brick?"
                if len(set(names)) == 1
                else "Rows 0 and 1 share a colour, and so do rows 2 and 3. " * (band == 2)
                + "What sum turns a row's number into its colour's number?"
            )
            in_bands = all(name == names[n - n % band] for n, name in enumerate(names))
            yield (
                f"From the top, the rows are {', '.join(names)}. There should be {wanted}.",
                "" if in_bands and band > 1 and len(set(names)) > 1 else hint,
                row,
            )


def _usual_color(game: Game[Story], brick: Brick) -> str | None:
    """As it mostly was in play: bricks may fade in, or glint."""
    since = next((flight.frames[0] for flight in game.seen.flights), game.seen.frame - 1)
    until = min([*brick.stirred_at, brick.gone_at or game.seen.frame + 1]) - 1
    look = brick.track.usual_look(since, until) if since < until else brick.track.look
    return look.fill or look.outline


def _changed_constant(playtest: Playtest) -> str:
    own, given = constants_of(playtest.submission), playtest.assignment.constants
    for name in ("NBRICK_ROWS", "NBRICKS_PER_ROW", "BRICK_HEIGHT", "BRICK_SEP", "WIDTH"):
        if own.get(name, given[name]) != given[name]:
            return f"Your {name} is {own[name]:g}, not {given[name]:g}. Did you change it to test?"
    return ""


def _shape_of(rows: Rows) -> str:
    if len({len(row) for row in rows}) > 1:
        return f"{count_of(sum(map(len, rows)), 'brick')} in {count_of(len(rows), 'row')}"
    return f"{count_of(len(rows), 'row')} of {count_of(len(rows[0]), 'brick')}"


def _moment(game: Game[Story], bricks: list[Brick]) -> Moment:
    frame = next((flight.frames[0] for flight in game.seen.flights), game.seen.frame)
    if not bricks:
        return Moment(game, frame)
    box = box_round(brick.box for brick in bricks)
    return Moment(game, frame, (box,), bricks[-1].track.id)
