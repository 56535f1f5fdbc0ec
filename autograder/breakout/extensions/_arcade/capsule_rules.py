"""Tallies a game against the rules for how capsules fall, and how power-ups add up."""

from collections import defaultdict
from itertools import pairwise

from autograder.breakout.extensions._arcade.effects import (
    Catch,
    catches_of,
    countdown_jumps,
    firing_spells,
    reload_time,
)
from autograder.breakout.extensions._arcade.fallers import Faller
from autograder.breakout.extensions._arcade.measures import When, last_moved, velocities
from autograder.breakout.extensions._arcade.pilot import Pilot
from autograder.breakout.extensions._arcade.tally import Tally
from autograder.checking.verdict import count_of, failed

LONGEST_SPELL = 60_000  # milliseconds
SMALLEST_CAP = 4  # on the number of balls


def tally_capsules(tally: Tally, pilot: Pilot) -> None:
    """Only kinds that get caught are judged: the rest may be mere rubble."""
    story = pilot.seen
    kinds = {capsule.kind for capsule in story.fallers.catches}
    capsules = [f for f in story.fallers.all if f.source == "brick" and len(velocities(f)) >= 3]
    for capsule in capsules:
        born, box = capsule.born, capsule.birthplace
        if capsule.escaped or _turned_at_side(capsule):
            verdict = failed(
                "A power-up left through the side of the window. It should bounce off the wall.",
                "What turns the ball at a wall? Does anything do the same for a power-up?",
                pilot.moment(capsule.escaped),
            )
            tally.note("walls", capsule.escaped is None, verdict)
        if capsule.kind not in kinds or not capsule.was_caught:
            continue
        downs = [down for _, down in velocities(capsule)]
        gain = sum(b - a for a, b in pairwise(downs) if a * b >= 0)  # a bounce is not gravity
        verdict = failed(
            "A power-up fell at a steady speed. Gravity should make it fall faster and faster.",
            "What changes a power-up's vy from one frame to the next?",
            pilot.moment(born, box),
        )
        tally.note("gravity", gain > 10, verdict)
        _tally_launch(tally, pilot, capsule)


def _turned_at_side(capsule: Faller) -> bool:
    return any(bounce.axis == "x" for bounce in capsule.bounces)


def _tally_launch(tally: Tally, pilot: Pilot, capsule: Faller) -> None:
    """It may take the ball's velocity from before the bounce, or from after."""
    born, (across, down) = capsule.born, velocities(capsule)[0]
    balls = [
        velocity
        for ball in pilot.seen.flights
        for velocity in velocities(ball, born.ms - 60, born.ms + 60)
    ]
    shots = [f.ended for f in pilot.seen.fallers.all if f.source == "paddle"]
    if not balls or born in shots:
        return
    is_alike = any(
        abs(abs(vx) * share - abs(across)) <= 0.1 * abs(vx) + 5
        and abs(abs(vy) * share - abs(down)) <= 0.2 * abs(vy) + 30
        for vx, vy in balls
        for share in (1, 0.8, 0.65, 0.5)  # it need not have a fast ball's boost
    )
    vx, vy = balls[0]
    verdict = failed(
        f"A power-up set off at {abs(across):.0f} pixels a second across and {abs(down):.0f} up or "
        f"down. It should have the ball's velocity: {abs(vx):.0f} and {abs(vy):.0f}.",
        "Where do a new power-up's vx and vy come from?",
        pilot.moment(born, capsule.birthplace),
    )
    tally.note("launch", is_alike, verdict)


def tally_powers(tally: Tally, pilot: Pilot) -> None:
    by_kind: defaultdict[str, list[Catch]] = defaultdict(list)
    for catch in catches_of(pilot):
        by_kind[catch.kind].append(catch)
    for catches in by_kind.values():
        _tally_stacking(tally, pilot, [catch for catch in catches if catch.is_alone])
        _tally_doubling(tally, pilot, [catch for catch in catches if catch.is_alone])
    _tally_firing(tally, pilot)
    _tally_survivors(tally, pilot)
    for when, shown, full in countdown_jumps(pilot):
        verdict = failed(
            f"A power-up was caught again while it was working, and its timer then showed "
            f"{shown:g}. It should start again from {full:g}.",
            "What does a catch do to a timer that is already running?",
            pilot.moment(when),
        )
        tally.note("restart", abs(shown - full) <= 1, verdict)


def _does_one_thing(catches: list[Catch]) -> bool:
    """A game may hide every power-up in the same capsule."""
    resizes = {new > old for c in catches for old, new in [c.widths] if abs(new - old) >= 1}
    return len(resizes) + any(catch.balls[1] > catch.balls[0] for catch in catches) <= 1


def _tally_stacking(tally: Tally, pilot: Pilot, catches: list[Catch]) -> None:
    usual = pilot.seen.paddle_widths[0][1]
    steps = {
        c.widths[1] for c in catches if abs(c.widths[0] - usual) < 0.5 < abs(c.widths[1] - usual)
    }
    if len(steps) != 1 or not _does_one_thing(catches):
        return
    (once,) = steps
    if any(abs(c.widths[0] - usual) < 0.5 and abs(c.widths[1] - usual) < 0.5 for c in catches):
        return  # this capsule does not always resize the paddle
    name, further = ("expand", "wider") if once > usual else ("shrink", "narrower")
    for catch in catches:
        old, new = catch.widths
        if abs(old - once) < 0.5:
            verdict = failed(
                f"A second {name} left the paddle {count_of(new, 'pixel')} wide, after the first "
                f"had made it {once:.0f}. It should get {further} still.",
                "Is the new width worked out from the constant, or from the width that it has now?",
                pilot.moment(catch.when),
            )
            tally.note(name, (new - old) * (once - usual) > 0, verdict)


def _tally_doubling(tally: Tally, pilot: Pilot, catches: list[Catch]) -> None:
    for catch in catches:
        old, new = catch.balls
        if new > old and 2 * old <= SMALLEST_CAP:
            verdict = failed(
                f"The multiplier turned {count_of(old, 'ball')} into {new}. It should double them.",
                "Does your code copy every ball? Does it loop over a list that it is adding to?",
                pilot.moment(catch.when),
            )
            tally.note(f"doubling {old}", new == 2 * old, verdict)


def _tally_firing(tally: Tally, pilot: Pilot) -> None:
    """Shots show just how long a timed power-up lasts."""
    catches, spells = catches_of(pilot), firing_spells(pilot)
    times = [capsule.ended.ms for capsule in pilot.seen.fallers.catches if capsule.ended]
    for spell in spells:
        quiet = [b - a for a, b in pairwise([*(t for t in times if t < spell.end), spell.end])]
        verdict = failed(
            "The paddle was still firing a minute after the last catch. It should wear off.",
            "What counts down a power-up's time, and what happens at zero?",
            pilot.moment(max(c.when for c in catches if c.when.ms < spell.end) if quiet else None),
        )
        if quiet and min(quiet[-1], spell.end - spell.start) > LONGEST_SPELL:
            tally.note("wearing off", False, verdict)
    slack = reload_time(pilot) + 500
    starters = [
        {c.kind for c in catches if -50 <= spell.start - c.when.ms <= slack} for spell in spells
    ]
    kinds = set.intersection(*starters) if starters else set()
    if len(kinds) != 1 or len({catch.kind for catch in catches}) < 4:
        return
    lasts: list[tuple[int, float, When]] = []  # the catches in a spell, and its length after them
    for spell in spells:
        own = [c.when for c in catches if c.kind in kinds]
        own = [when for when in own if spell.start - slack <= when.ms <= spell.end]
        if spell.wore_off and own:
            lasts.append((len(own), spell.end - own[-1].ms, own[-1]))
    usual = min((ms for count, ms, _ in lasts if count == 1), default=None)
    for count, ms, when in lasts:
        if count > 1 and usual is not None:
            verdict = failed(
                f"The shooting paddle lasts {usual / 1000:.0f} seconds. Caught again while it was "
                f"working, it went on for {ms / 1000:.0f}. Its timer should start again.",
                "What does a catch do to a timer that is already running?",
                pilot.moment(when),
            )
            tally.note("restart", abs(ms - usual) <= slack, verdict)


def _tally_survivors(tally: Tally, pilot: Pilot) -> None:
    story = pilot.seen
    fallen, ends = story.balls.fallen, story.balls.ends
    for ball in fallen:
        now = ends[ball].ms
        others = [
            other
            for other in story.flights
            if other is not ball and other.times[1] < now and other.times[-1] >= now - 50
        ]
        if others and not any(other in fallen and other.times[-1] < now + 600 for other in others):
            verdict = failed(
                "One ball fell out while another was still in play, and the turn ended. A life "
                "should be lost only when every ball has gone.",
                "When a ball reaches the floor, what does your code ask about the others?",
                pilot.moment(ends[ball], ball.box_at(-1)),
            )
            goes_on = any(
                o.times[-1] > now + 500 or (not o.ended and story.balls.is_held(o)) for o in others
            )
            if now + 600 < pilot.ms or pilot.game.is_idle:
                tally.note("survivors", goes_on, verdict)


def tally_lives(tally: Tally, pilot: Pilot, lives: float) -> None:
    """For a game that is over."""
    story = pilot.seen
    losses, last = story.balls.losses, max(story.flights, key=last_moved)
    if last in story.balls.fallen and len(story.balls.fallen) > len(losses):
        verdict = failed(
            f"The game ended after {count_of(len(losses), 'turn')} of {lives:g}, because extra "
            "balls had fallen out. A life should be lost only when every ball has gone.",
            "When a ball reaches the floor, what does your code ask about the others?",
            pilot.moment(story.balls.ends[last]),
        )
        tally.note("lives", len(losses) >= lives, verdict)
