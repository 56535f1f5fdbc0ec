"""A number on the screen goes up with each brick, and by more for the higher rows."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations
from statistics import median
from typing import NamedTuple

from autograder.breakout.checks.needs import need_ball, need_bricks
from autograder.breakout.events.hits import Hit, hits_in
from autograder.breakout.events.story import Story
from autograder.breakout.events.wall import Brick
from autograder.breakout.extensions.base import Extension
from autograder.breakout.scenarios.winning import winning
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    failed,
    passed,
)
from autograder.data.colors import color_name
from autograder.watch.labels import Label, labels_at

NEAR_STEPS = 2
SETTLING_MS = 500  # a score may roll up to its value, or be redrawn on a timer
PILE = 8  # labels in one place
PRICED_COLORS = ("green", "yellow", "red", "magenta")  # of tough bricks
NUMBER = re.compile(r"((?<!\w)-)?(\d{1,15}(?:[,.' \u00a0\u202f]\d{3}(?!\d)){0,4})(\.\d{1,6})?")


class Clearing(NamedTuple):
    """Bricks that went at nearly the same time, and the frames at which to read the score."""

    hits: list[Hit]
    before: int
    soon: int
    later: int


class Reading(NamedTuple):
    value: float
    label: Label


Series = dict[int, Reading]  # one of the numbers on the screen, by frame


def judge(playtest: Playtest) -> Verdict:
    need_bricks(playtest)
    need_ball(playtest)
    games = playtest.run(winning).games
    game, clearings = max(((g, list(_clearings(g))) for g in games), key=lambda pair: len(pair[1]))
    is_tough = "tough_bricks" in playtest.assignment.extensions  # then colour sets a brick's worth
    if is_tough:
        clearings = [clearing for clearing in clearings if _has_a_price(clearing)]
    if not clearings:
        raise Unreachable("the ball never broke a brick", games)
    labels = {frame: labels_at(game.seen, frame) for each in clearings for frame in each[1:]}
    last = clearings[-1].soon
    if complaint := _pile_up(labels[last], Moment(game, last)):
        return complaint

    # Any number may be the score. If none will do, speak of the one that came closest.
    numbers = sorted(
        _numbers(labels),
        key=lambda series: (
            sum(_has_risen(series, clearing, clearings[0]) for clearing in clearings),
            max(reading.value for reading in series.values()),
        ),
        reverse=True,
    )
    if not numbers:
        return failed(
            "While the ball was clearing bricks, no label in the window showed a number. There "
            "should be a score.",
            "Do you add the label to the window? Is its y, the line that it stands on, inside?",
            Moment(game, clearings[0].soon),
        )
    rising = [s for s in numbers if all(_has_risen(s, each, clearings[0]) for each in clearings)]
    if not rising:
        return _explain_no_rise(game, numbers[0], clearings)
    if is_tough:
        return passed("The score went up with every brick that is worth something.")

    rows = _rows(game, clearings)
    asked, row_count = playtest.assignment.rules["row_points"], max(rows.values(), default=1)
    verdicts = [
        _judge_worths(game, gains, asked) if asked else _judge_rows(game, gains, row_count)
        for series in rising
        for settled in (True, False)
        for gains in [_gains(series, clearings, rows, settled)]
    ]
    if not any(verdicts):
        raise Unreachable("the ball never reached the top row", games)
    found = [verdict for verdict in verdicts if verdict]
    return next((verdict for verdict in found if verdict.status == "pass"), found[0])


def _clearings(game: Game[Story]) -> Iterator[Clearing]:
    hits = sorted(hits_in(game), key=_frame_of)
    for flight in game.seen.flights:
        groups: list[list[Hit]] = []
        for hit in (hit for hit in hits if hit.flight is flight):
            if not groups or hit.step - groups[-1][-1].step > 2 * NEAR_STEPS:
                groups.append([])
            groups[-1].append(hit)
        for group in groups:
            soon = group[-1].step + NEAR_STEPS
            # At the very end the score may be taken down, or the wall swept away.
            is_final = group[-1] is hits[-1] and not game.seen.walls[0].standing
            if soon < flight.steps and not is_final:
                later = bisect_left(flight.times, flight.times[soon] + SETTLING_MS)
                steps = max(0, group[0].step - NEAR_STEPS), soon, min(later, flight.steps - 1)
                yield Clearing(group, *(flight.frames[step] for step in steps))


def _frame_of(hit: Hit) -> int:
    return hit.flight.frames[hit.step]


def _has_a_price(clearing: Clearing) -> bool:
    return any(color_name(hit.brick.color) in PRICED_COLORS for hit in clearing.hits)


def _numbers(labels: dict[int, list[Label]]) -> list[Series]:
    """Follow each number through the game, in every way that could tell it from the others."""
    found: dict[Hashable, Series] = defaultdict(dict)
    for frame, shown in labels.items():
        for label in shown:
            matches = list(NUMBER.finditer(label.text))
            names = label.id, NUMBER.sub("#", label.text), ("line", round(label.box.top))
            for index, match in enumerate(matches):
                sign, whole, fraction = match.groups("")
                value = float(sign + re.sub(r"\D", "", whole) + fraction)
                for name in names:
                    for position in (index, index - len(matches)):
                        found[name, position][frame] = Reading(value, label)
    return list(found.values())


def _has_risen(series: Series, clearing: Clearing, first: Clearing) -> bool:
    before = series.get(clearing.before)
    if before is None and clearing is not first:  # the label may wait for the first points
        return False
    old = before.value if before else 0
    return any(f in series and series[f].value > old for f in (clearing.soon, clearing.later))


def _explain_no_rise(game: Game[Story], series: Series, clearings: list[Clearing]) -> Verdict:
    clearing = next(each for each in clearings if not _has_risen(series, each, clearings[0]))
    hit, after = clearing.hits[0], series.get(clearing.later)
    if after and not any(_has_risen(series, each, clearings[0]) for each in clearings):
        return failed(
            "Bricks were cleared, but no number in the window went up: one label still said "
            f'"{after.label.text[:40]}". There should be a score that every brick adds to.',
            "A label does not follow a variable by itself. Where do you change the score's text?",
            Moment(game, _frame_of(hit), (hit.brick.box, after.label.box)),
        )
    shown = f'The label said "{after.label.text[:40]}".' if after else "It was not on the screen."
    hint = "What is that brick worth? Do you change the label after you add to the score?"
    if after is None:
        hint = "What removes the label? Could the ball have taken it for a brick?"
    marks = (hit.brick.box, after.label.box) if after else (hit.brick.box,)
    return failed(
        f"A brick was cleared, but the score did not go up. {shown} Every brick should add to it.",
        hint,
        Moment(game, _frame_of(hit), marks),
    )


def _pile_up(labels: list[Label], moment: Moment) -> Verdict | None:
    numbered = [label for label in labels if NUMBER.search(label.text)]
    for front in numbered[-PILE:]:
        box = front.box
        pile = {x.text for x in numbered if abs(x.box.top - box.top) < 1 and not x.box.gap_to(box)}
        if len(pile) >= PILE:
            return failed(
                f"The score cannot be read: {len(pile)} labels with different numbers lie on top "
                "of each other. Each new number should replace the last.",
                "Do you make a new label each time? What becomes of the old one?",
                moment._replace(marks=(box,), culprit=front.id),
            )
    return None


def _rows(game: Game[Story], clearings: list[Clearing]) -> dict[Brick, int]:
    """Each brick's row, from 1 at the top. A wall may move later, so look early."""
    tops = {
        brick: round(shape.y if shape else brick.box.top)
        for wall in game.seen.walls
        for brick in wall.bricks
        for shape in [brick.track.at(clearings[0].before)]
        if shape or wall.built_at <= clearings[0].before
    }
    heights = sorted(set(tops.values()))
    return {brick: heights.index(top) + 1 for brick, top in tops.items()}


def _gains(
    series: Series, clearings: list[Clearing], rows: dict[Brick, int], settled: bool
) -> dict[int, list[tuple[float, Hit]]]:
    """What each brick that went alone added, by row."""
    gains = defaultdict(list)
    limits = [*(clearing.before for clearing in clearings[1:]), clearings[-1].later]
    for clearing, limit in zip(clearings, limits, strict=True):
        hit, *others = clearing.hits
        end = min(clearing.later, limit) if settled else clearing.soon
        if not others and hit.brick in rows and {clearing.before, end} <= series.keys():
            gain = series[end].value - series[clearing.before].value
            if gain > 0:
                gains[rows[hit.brick]].append((round(gain, 6), hit))
    return gains


def _judge_worths(
    game: Game[Story], gains: dict[int, list[tuple[float, Hit]]], asked: list[float]
) -> Verdict | None:
    """A bonus may come on top now and then, so a row is at fault if it never gives its worth."""
    for row, wanted in enumerate(asked, start=1):
        if row in gains and all(abs(gain - wanted) > 1e-6 for gain, _ in gains[row]):
            gain, hit = min(gains[row], key=lambda each: each[0])
            return failed(
                f"A brick in row {row} from the top gave {gain:g}. It should give {wanted:g}.",
                "When a brick is hit, how can your program tell which row it was in?",
                Moment(game, _frame_of(hit), (hit.brick.box,)),
            )
    if 2 * len(gains) < len(asked):
        return None
    return passed(f"Each brick added what its row is worth, in the {len(gains)} rows compared.")


def _judge_rows(
    game: Game[Story], gains: dict[int, list[tuple[float, Hit]]], row_count: int
) -> Verdict | None:
    """Bonuses may vary what a row gives, so only a row that always gives less is at fault."""
    if row_count == 1:
        return passed("The score went up with every brick.")
    worths = {row: [gain for gain, _ in gains[row]] for row in sorted(gains)}

    def moment(row: int) -> Moment:
        hit = gains[row][0][1]
        return Moment(game, _frame_of(hit), (hit.brick.box,))

    for high, low in combinations(worths, 2):
        if max(worths[high]) < min(worths[low]):
            return failed(
                f"A brick in row {high} from the top gave {worths[high][0]:g}, but one in row "
                f"{low} gave {worths[low][0]:g}. No row should be worth less than a row below it.",
                "Which way do your rows count, and which way does y grow?",
                moment(high),
            )
    if len(worths) < 2:
        return None
    high, low = min(worths), max(worths)
    most, least = median(worths[high]), median(worths[low])
    if most > least:
        return passed(
            f"The score went up with every brick: by {least:g} for row {low}, and by {most:g} for "
            f"row {high}."
        )
    if (high, low) != (1, row_count):
        return None
    return failed(
        f"A brick in the top row gave {most:g}, and one in the bottom row {least:g}. The top row "
        "should be worth more.",
        "When a brick is hit, how can your program tell which row it was in?",
        moment(high),
    )


EXTENSION = Extension(
    Check("score", "A score is shown, and each brick adds its row's worth", EXTENSION_STAGE, judge),
    points=5,
    order=5,
)
