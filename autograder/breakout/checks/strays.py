"""Looks closely at the turns that no wall, brick or paddle accounts for."""

from typing import NamedTuple

from autograder.breakout.checks.needs import ordinary_play
from autograder.breakout.events.contacts import Contact, bricks_at, wall_at
from autograder.breakout.events.log import Log
from autograder.checking.playtest import Playtest
from autograder.watch.scene import Scene
from autograder.watch.shapes import Shape

MOST_CLOSE_LOOKS = 5  # each plays a game again
BACKDROP = 0.25  # of the window's area: the ball is always touching a shape this big
STEADY_STEPS = 3


class Stray(NamedTuple):
    contact: Contact
    obstacle: Shape | None  # a label or a decoration that the ball had just come up against
    has_vanished: bool = False


def strays(playtest: Playtest) -> list[Stray]:
    """A scenario. Where scenery was left out of a game, a few moments are played again in full."""
    found, looks = [], 0
    for contact in stray_contacts(playtest.run(ordinary_play)):
        game, scene = contact.game, contact.game.seen
        if not scene.hushed:
            found.append(look_at(contact, scene))
        elif (looks := looks + 1) <= MOST_CLOSE_LOOKS:
            frames = contact.flight.frames[max(0, contact.step - 5) : contact.step + 3]
            found.append(look_at(contact, playtest.play_again(game, frames[0], frames[-1]).seen))
    return found


def stray_contacts(log: Log) -> list[Contact]:
    """A brick that is merely near may account for a turn, unless something else went at it."""
    went = {(each.flight, each.step) for each in log.vanishings if not log.bricks_linger}
    return [
        contact
        for contact in log.contacts
        if contact.cause is None and not _is_under_a_score_bar(contact)
        for slack in [2 if (contact.flight, contact.step) in went else log.slack]
        if not bricks_at(contact.game.seen, contact.flight, contact.step, slack)
    ]


def look_at(contact: Contact, scene: Scene) -> Stray:
    game, flight, step, *_ = contact
    ball, earlier = flight.box_at(step), max(0, step - 4)
    reach = 1 + max(flight.speed_near(step)) * (flight.frames[step] == flight.frames[-1])
    largest = BACKDROP * scene.window.width * scene.window.height
    found = []
    for track in scene.tracks.values():
        known = game.seen.tracks.get(track.id)
        shape = track.at(flight.frames[max(0, step - 1)])
        if shape is None or (known and known.role and known.origin == track.origin):
            continue
        # A shadow or a trail is always at the ball, and explains nothing.
        before = track.at(flight.frames[earlier])
        was_apart = before and (flight.box_at(earlier).gap_to(before.box) > 0 or step < 4)
        is_small = shape.look.width * shape.look.height < largest
        if was_apart and is_small and ball.gap_to(shape.box) <= reach:
            is_gone = track.at(flight.frames[min(step + 1, flight.steps)]) is None
            found.append(Stray(contact, shape, is_gone))
    return max(found, key=_weight, default=Stray(contact, None))


def is_clean(contact: Contact) -> bool:
    """Whether the ball kept to its way on both sides of the turn, as it does not in a shake."""
    near = contact.flight.bounces_near(contact.step, STEADY_STEPS)
    return sum(bounce.axis == contact.axis for bounce in near) == 1


def _weight(stray: Stray) -> tuple[bool, bool]:
    return stray.has_vanished, stray.obstacle is not None and stray.obstacle.look.kind == "text"


def _is_under_a_score_bar(contact: Contact) -> bool:
    """A strip along the top may be kept clear for the score."""
    game, flight, step, *_ = contact
    seen, ball, frame = game.seen, flight.box_at(step), flight.frames[step - 1]
    top = min((brick.box.top for brick in wall_at(seen, frame).bricks), default=0)
    if contact.side != "top" or ball.top >= top:
        return False
    labels = [s.box for s in seen.shown_at(frame) if s.look.kind == "text" and s.y < ball.top]
    reach = 1 + max(flight.speed_near(step))
    return bool(labels) and all(flight.box_at(step - 1).gap_to(box) > reach for box in labels)
