"""How the paddle answers the mouse: in open space, and at the walls."""

from collections.abc import Iterator

from autograder.breakout.checks.needs import about, need_paddle
from autograder.breakout.events.contacts import BORDER_LENGTH, borders_in
from autograder.breakout.events.story import PADDLE
from autograder.breakout.robot.habits import Habits
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.probing import Probe, probing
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
)
from autograder.watch.shapes import Box

MOST_COPIES = 4  # look-alikes in the paddle's lane: a shadow, say, or spare paddles for lives
SHORTFALL = 3  # times the position tolerance: no ball fits through a smaller gap at the wall
WALL_HINT = "A paddle's x is its left edge. What should x be when it just touches the {} wall?"

Seen = list[tuple[Probe, Box]]


@check(stage=2, doubt=about(PADDLE))
def paddle_follows(playtest: Playtest) -> Verdict:
    """The paddle follows the mouse from side to side."""
    record = playtest.run(probing)
    game, seen = record.game, [(probe, probe.after) for probe in record.probes if probe.after]
    first = playtest.run(find_cast).game
    has_left = game.trace.ending is not None and game.trace.ending.kind == "exit"
    if not record.habits.steerable and (
        game.crash or first.crash or has_left or not game.seen.has_window
    ):
        raise Unreachable("the program ended first", [game, first])
    if not seen:
        return failed(
            "No paddle appeared near the bottom of the window, even when the mouse moved.",
            "Has it been added to the window, at a y that is inside it?",
            Moment(game, game.seen.frame),
        )
    if not record.habits.steerable:
        probe, box = seen[-1]
        return failed(
            f"The mouse moved from side to side, but the paddle stayed at x = {box.left:.0f}.",
            "Is your handler called when the mouse moves? Does it give the pointer's x to the "
            "paddle that is on the screen?",
            _moment(probe, box),
        )
    if record.habits.drags:
        return failed(
            "The paddle moved only while the mouse button was held down. It should follow the "
            "mouse with no button pressed.",
            "Moving the mouse and dragging it are different events. Which does your handler hear?",
            _moment(*seen[-1]),
        )
    finders = (_tracking_faults, _level_faults, _look_faults)
    fault = first_fault(*(find(playtest, record.habits, seen) for find in finders))
    return fault or passed("The paddle followed the mouse across the window, and kept its height.")


@check(stage=2, doubt=about(PADDLE))
def paddle_clamped(playtest: Playtest) -> Verdict:
    """The paddle goes up to each wall, and no further."""
    need_paddle(playtest, steerable=True)
    record = playtest.run(probing)
    slack = playtest.assignment.tolerances["position"]
    seen = [(p, p.after) for p in record.probes if p.after and p.kind in ("step", "jump")]
    width = record.game.seen.window.width
    if not {0, round(width) - 1} <= {probe.mouse[0] for probe, _ in seen}:
        raise Unreachable("the paddle could not be taken to each wall", playtest.games)
    probe, box = max(seen, key=lambda entry: overhang(entry[1], entry[0].game.seen.window))
    if (out := overhang(box, probe.game.seen.window)) > slack:
        side = "left" if box.left < 0 else "right"
        return failed(
            f"With the mouse at x = {probe.mouse[0]}, {count_of(out, 'pixel')} of the paddle left "
            f"the window on the {side}. All of it should stay inside.",
            WALL_HINT.format(side),
            _moment(probe, box),
        )
    short = [
        (gap, p, b) for p, b in seen if (gap := _shortfall(p, b, record.habits)) > SHORTFALL * slack
    ]
    if short:
        gap, probe, box = max(short, key=lambda entry: entry[0])
        side = "left" if _wanted_centre(probe, record.habits) < box.centre_x else "right"
        if box == probe.before and overhang(box, probe.game.seen.window) >= 0:
            return failed(
                f"Once the paddle had touched a wall, it stayed there, although the mouse went "
                f"to x = {probe.mouse[0]}. It should come away again.",
                "Does your handler test where the paddle is now, or where it is about to go?",
                _moment(probe, box),
            )
        if probe.kind == "jump" and box == probe.before:
            return failed(
                f"When the mouse jumped to x = {probe.mouse[0]}, the paddle stayed where it was, "
                f"{count_of(gap, 'pixel')} short. It should go up to the {side} wall.",
                "A fast mouse skips many pixels. What does your handler do with a position that "
                "would put the paddle outside the window? What could it do instead?",
                _moment(probe, box),
            )
        return failed(
            f"With the mouse at x = {probe.mouse[0]}, the paddle stopped {count_of(gap, 'pixel')} "
            f"short. It should go right up to the {side} wall.",
            WALL_HINT.format(side),
            _moment(probe, box),
        )
    return passed("The paddle went up to each wall and stopped there, even when the mouse jumped.")


def overhang(paddle: Box, window: Box) -> float:
    return max(window.left - paddle.left, paddle.right - window.right)


def _tracking_faults(playtest: Playtest, habits: Habits, seen: Seen) -> Iterator[Verdict]:
    slack = playtest.assignment.tolerances["position"]
    must_centre = playtest.assignment.rules["paddle_centred"]
    for probe, box in seen:
        window, pointer = probe.game.seen.window, probe.mouse[0]
        wanted = _wanted_centre(probe, habits)
        if box == probe.before and overhang(box, window) >= 0:
            continue  # stuck at a wall, which is the other check's to find
        if probe.kind in ("step", "jump"):
            room = min(wanted, window.right - wanted) - box.width / 2
            ahead = abs(box.centre_x - window.centre_x) - abs(wanted - window.centre_x)
            if room > 0 and ahead > SHORTFALL * slack:
                yield failed(
                    f"With the mouse at x = {pointer}, the paddle jumped toward the wall, "
                    f"{count_of(ahead, 'pixel')} ahead. It should stay level with the pointer.",
                    "At what mouse position does the paddle really touch that wall?",
                    _moment(probe, box),
                )
            if room <= 0 or abs(wanted - box.centre_x) > slack:
                continue  # what happens at a wall belongs to the other check
        if abs(box.centre_x - pointer) <= slack + (0 if must_centre else box.width / 2):
            continue
        hint = "A paddle's x is its left edge. How far is that from its middle?"
        if probe.kind == "high":
            hint = "The mouse was high in the window. Should its y matter?"
        elif habits.gain < 0:
            hint = "It moves the opposite way to the mouse. Which x grows as you go right?"
        elif habits.gain != 1 or abs(wanted - box.centre_x) > slack:
            hint = "Does your handler put the paddle at a place, or move it by an amount?"
        part = "Its middle" if must_centre else "It"
        yield failed(
            f"With the mouse at x = {pointer}, the paddle reached from {box.left:.0f} to "
            f"{box.right:.0f}. {part} should be level with the pointer.",
            hint,
            _moment(probe, box),
        )


def _level_faults(playtest: Playtest, _: Habits, seen: Seen) -> Iterator[Verdict]:
    constants, slack = playtest.assignment.constants, playtest.assignment.tolerances["position"]
    first_probe, first = seen[0]
    probe, box = max(seen, key=lambda entry: abs(entry[1].top - first.top))
    if abs(box.top - first.top) > slack:
        yield failed(
            f"As the mouse moved, the paddle went from y = {first.top:.0f} to y = {box.top:.0f}. "
            "It should move only from side to side.",
            "Which y does your handler give the paddle?",
            _moment(probe, box),
        )
    offset, window = constants["PADDLE_Y_OFFSET"], first_probe.game.seen.window
    lines = (window.bottom - offset, constants["HEIGHT"] - offset)
    is_placed = any(first.top - slack <= line <= first.bottom + slack for line in lines)
    if first.top >= window.bottom or not (is_placed or playtest.assignment.rules["own_geometry"]):
        yield failed(
            f"The paddle's top is at y = {first.top:.0f}, in a window {window.height:g} high. "
            f"It should be {count_of(offset, 'pixel')} above the bottom.",
            "y is measured down from the top. What is y at the bottom of the window?",
            _moment(first_probe, first),
        )


def _look_faults(playtest: Playtest, _: Habits, seen: Seen) -> Iterator[Verdict]:
    constants, slack = playtest.assignment.constants, playtest.assignment.tolerances["size"]
    probe, box = seen[-1]
    story = probe.game.seen
    alike = [s for s in story.shown_at(probe.frame) if s.box.gap_to(box) == 0]
    alike = [s for s in alike if s.box.height < 3 * box.height and s.look.kind != "oval"]
    copies = [s for s in story.paddle.tracks if s.role == PADDLE and s.is_solid]
    if len({shape.x for shape in copies}) > MOST_COPIES:
        yield failed(
            f"The paddle left copies of itself behind: there were {len(copies)} on the screen.",
            "Does your handler move the paddle that you have, or make a new one?",
            _moment(probe, box),
        )
    if playtest.assignment.rules["own_geometry"]:
        return
    width, height = constants["PADDLE_WIDTH"], constants["PADDLE_HEIGHT"]
    # It may stretch or lean as it moves.
    probe, box = min(
        seen, key=lambda entry: abs(entry[1].width - width) + abs(entry[1].height - height)
    )
    if max(abs(box.width - width), abs(box.height - height)) > slack:
        yield failed(
            f"The paddle is {box.width:g} wide and {box.height:g} high. "
            f"It should be {width:g} by {height:g}.",
            "Which constants give its size, and do they still have the handout's values?",
            _moment(probe, box),
        )
    if alike and all(s.look.fill is None and s.look.kind == "rect" for s in alike):
        yield failed(
            "The paddle is only an outline. It should be filled.",
            "A new rectangle is hollow. What did you do to make the bricks solid?",
            _moment(probe, box),
        )


def _wanted_centre(probe: Probe, habits: Habits) -> float:
    """Where the paddle would be if there were no walls."""
    return habits.gain * probe.mouse[0] + habits.offset


def _shortfall(probe: Probe, box: Box, habits: Habits) -> float:
    """How far the paddle is from where it should be, on the side away from the wall."""
    seen, wanted = probe.game.seen, _wanted_centre(probe, habits)
    left, right = seen.window.left, seen.window.right
    for shape in borders_in(seen):
        if shape.look.height >= BORDER_LENGTH * seen.window.height:  # a drawn wall
            for edge in (shape.box.left, shape.box.right):
                left = max(left, edge) if edge <= box.left + 1 else left
                right = min(right, edge) if edge >= box.right - 1 else right
    if wanted < seen.window.centre_x:
        return box.left - max(left, wanted - box.width / 2)
    return min(right, wanted + box.width / 2) - box.right


def _moment(probe: Probe, box: Box) -> Moment:
    return Moment(probe.game, probe.frame, (box,), probe.shape_id)
