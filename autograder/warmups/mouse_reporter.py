"""A label that shows where the pointer is, and is red while touched. The idea is from CS106A."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from autograder.checking import Player, Playtest, Thing, Verdict, check, unsure
from autograder.checking.player import game_of
from autograder.checking.verdict import Unreachable
from autograder.warmups.common import Sight, Values, WarmUp, nudges
from autograder.watch.shapes import Box

# As shares of the window. No two coordinates are alike, so a mix-up shows.
PLACES = ((0.71, 0.23), (0.33, 0.81), (0.87, 0.62), (0.12, 0.13), (0.56, 0.93))
NUMBER = re.compile(r"\d+(?:\.0+(?!\d))?")
Y_FIRST = re.compile(r"(?is)\by\b.*\bx\b")
ANSWER, PATIENCE = 1.1, 8  # seconds
INSIDE, OUTSIDE = 2, 12  # pixels from the label's edge, past which there is no doubt
MOST_APPROACHES = 4


class Visit(NamedTuple):
    frame: int
    pointer: tuple[int, int]
    labels: list[Thing]  # all that can be read

    @property
    def box(self) -> Box:
        return Box(*self.pointer, *self.pointer)

    @property
    def reporters(self) -> list[Thing]:
        """The labels that show the pointer's x and y, less any that only shadow another."""
        found = [label for label in self.labels if set(_numbers(label.text)) & set(self.pointer)]
        fronts = {label.text: label for label in found}
        whole = [label for label in fronts.values() if self._is_shown_by(label.text)]
        in_order = sorted(fronts.values(), key=lambda label: (round(label.y / 4), label.x))
        is_split = {*self.pointer} <= {n for label in in_order for n in _numbers(label.text)}
        is_one = any({*self.pointer} <= {*_numbers(label.text)} for label in in_order)
        named = all(re.search(r"(?i)\b[xy]\b", label.text) for label in in_order)
        is_ordered = named or self._is_shown_by(" ".join(label.text for label in in_order))
        return whole or (in_order if is_split and is_ordered and not is_one else [])

    def _is_shown_by(self, text: str) -> bool:
        numbers = iter(_numbers(text))
        return all(n in numbers for n in self.pointer[:: -1 if Y_FIRST.search(text) else 1])


Visits = Sight[list[Visit]]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def _watch(playtest: Playtest, changed: Values) -> Visits:
    player = playtest.play(constants=changed)
    player.wait(ANSWER)
    # Not yet, perhaps: there may be a title first, or something to click.
    for nudge in (lambda: None, lambda: player.wait(PATIENCE), *nudges(player)):
        nudge()
        if _visit(player, 0.62 * player.width, 0.4 * player.height).reporters:
            break
    visits = [_visit(player, x * player.width, y * player.height) for x, y in PLACES]
    for across, down in ((0.5, 0.5), (0.2, 0.3), (0.8, 0.7)) if visits[-1].reporters else ():
        for _ in range(MOST_APPROACHES):  # the label changes size with its text
            box = (visits[-1].reporters or visits[len(PLACES) - 1].reporters)[0].box
            x, y = box.left + across * box.width, box.top + down * box.height
            _visit(player, x + 1, y)  # a program may look before it changes the text
            visits.append(_visit(player, x, y))
            if any(_is_touched(visits[-1], label) for label in visits[-1].reporters):
                break
        x_away = box.right + 60 if box.centre_x < player.width / 2 else box.left - 60
        y_away = box.bottom + 30 if box.centre_y < player.height / 2 else box.top - 30
        for at in ((x_away, y), (x, y_away)):
            _visit(player, at[0] + 1, at[1])
            visits.append(_visit(player, *at))
    return Sight(player, visits[0].frame, visits, playtest.assignment.constants | changed)


def _visit(player: Player, x: float, y: float) -> Visit:
    player.move_mouse(x, y)
    player.wait(ANSWER)
    game = game_of(player)
    return Visit(game.seen.frame, game.mouse, player.labels)


def _is_touched(visit: Visit, label: Thing) -> bool:
    (x, y), box = visit.pointer, label.box
    return min(x - box.left, box.right - x, y - box.top, box.bottom - y) >= INSIDE


def _position_faults(sight: Visits) -> Iterator[Verdict]:
    for visit in sight.found[: len(PLACES)]:
        where = f"With the pointer at {visit.pointer}"
        if not visit.labels:
            yield sight.fault(
                f"{where}, no label could be read. There should be one that shows x and y.",
                "Do you add the label to the window? Is its y, the line that it stands on, inside?",
                frame=visit.frame,
            )
        if not visit.reporters:
            label = max(visit.labels[::-1], key=lambda label: len(_numbers(label.text)))
            has_changed = any(other.labels != visit.labels for other in sight.found)
            yield sight.fault(
                f'{where}, the label said "{label.text[:40]}". It should show x, and then y.',
                "" if has_changed else "Which method hears of a move? Does it change the text?",
                label.box,
                frame=visit.frame,
            )
    first, last = sight.found[0], sight.found[len(PLACES) - 1]
    old = [label for label in first.reporters if label in last.labels]
    if any(label.box.gap_to(new.box) == 0 for label in old for new in last.reporters):
        yield sight.fault(
            f'"{old[0].text[:40]}" was still there after the pointer had moved on, so the labels '
            "pile up. Each new position should replace the last.",
            "Do you make a new label for each move? What becomes of the old one?",
            old[0].box,
            frame=last.frame,
        )


def _need_label(sight: Visits) -> None:
    if not all(visit.reporters for visit in sight.found[: len(PLACES)]):
        raise Unreachable("no label shows the pointer's position")


def _blue_faults(sight: Visits) -> Iterator[Verdict]:
    _need_label(sight)
    for number, visit in enumerate(sight.found):
        is_away = all(label.box.gap_to(visit.box) > OUTSIDE for label in visit.labels)
        for label in visit.reporters[-1:] if is_away else ():
            if not label.has_color("blue"):
                yield sight.fault(
                    f"With the pointer at {visit.pointer}, away from the label, the label was "
                    f"{label.color_name}. It should be blue.",
                    "What sets the colour when the pointer is not on the label?"
                    if number < len(PLACES)
                    else "What turns it back? Does your test look at both x and y?",
                    label.box,
                    frame=visit.frame,
                )


def _red_faults(sight: Visits) -> Iterator[Verdict]:
    _need_label(sight)
    visits = sight.found[len(PLACES) :]
    touches = [(v, label) for v in visits for label in v.reporters if _is_touched(v, label)]
    if not touches:
        yield unsure(
            "The label moved away whenever the pointer came near, so it could not be touched. "
            "A person should try it.",
            sight.moment(),
        )
    for visit, label in touches:
        if not label.has_color("red"):
            yield sight.fault(
                f"With the pointer on the label, at {visit.pointer}, the label was "
                f"{label.color_name}. It should be red.",
                "How can you ask a shape whether a point is in it, or the window what is there?",
                label.box,
                frame=visit.frame,
            )


REPORTER = WarmUp(_watch)


@check(stage=1)
def shows_position(playtest: Playtest) -> Verdict:
    """A label shows where the pointer is."""
    return REPORTER.judge(playtest, _position_faults, "The label followed every move.")


@check(stage=1)
def red_when_touched(playtest: Playtest) -> Verdict:
    """The label is red while the pointer touches it."""
    return REPORTER.judge(playtest, _red_faults, "The label was red whenever it was touched.")


@check(stage=1)
def blue_otherwise(playtest: Playtest) -> Verdict:
    """The label is blue the rest of the time."""
    return REPORTER.judge(playtest, _blue_faults, "The label was blue, before and after a touch.")


CHECKS = (
    REPORTER.crash_check(),
    shows_position,
    red_when_touched,
    blue_otherwise,
    REPORTER.constants_check((_position_faults, _red_faults, _blue_faults), lambda _: {}),
)
