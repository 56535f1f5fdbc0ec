"""Steps a pymunk space, and reports the impacts and crushes in it."""

from math import isfinite

from pymunk import Body, Space

from .contacts import Contacts
from .events import Crush, Impact, Limits
from .squeeze import Blame, measure

# The solver's forces depend on its step, so the step must not depend on the frame rate.
STEP = 1 / 240
# A squeeze has to last, so ten looks a second are enough to find it.
STEPS_PER_LOOK = 24
# A load may be shared, so a contact with this part of the limit makes its bodies suspects.
SUSPECT_SHARE = 1 / 4


class DamageDetector:
    """Call advance() in place of space.step(). The space's collision handlers stay yours."""

    def __init__(self, space: Space, limits: Limits | None = None) -> None:
        self.space = space
        self.limits = limits or Limits()
        self._contacts = Contacts(space)
        self._thrusts: dict[Body, tuple[float, float]] = {}
        self._steps = 0
        self._unspent = 0.0
        self._squeezed_since: dict[int, int] = {}  # a body's id -> a step

    def propel(self, body: Body, force: tuple[float, float]) -> None:
        """Push a body until further notice. (pymunk forgets body.force after one step.)"""
        self._thrusts[body] = force

    def advance(self, seconds: float) -> list[Impact | Crush]:
        """Let one frame of any length pass, and return what happened in it, in order."""
        if not (isfinite(seconds) and seconds >= 0):
            raise ValueError(f"advance: seconds must be zero or more, but got {seconds}")
        events: list[Impact | Crush] = []
        self._unspent += seconds
        while self._unspent > STEP - 1e-9:
            self._unspent -= STEP
            self._steps += 1
            self._apply_thrusts()
            self._contacts.step(STEP)
            events += self._impacts()
            if self._steps % STEPS_PER_LOOK == 0:
                events += self._crushes()
        return events

    def _apply_thrusts(self) -> None:
        for body, force in list(self._thrusts.items()):
            if body.space is self.space and any(force):
                body.force += force
            else:
                del self._thrusts[body]

    def _impacts(self) -> list[Impact]:
        hardest: dict[frozenset[Body], Impact] = {}  # bodies of several shapes meet only once
        for first, second, normal, points in self._contacts.meetings(self.limits.impulse):
            pair = frozenset((first, second))
            for point in points:
                forth = self._contacts.velocity_before(first, point).dot(normal)
                back = -self._contacts.velocity_before(second, point).dot(normal)
                if forth + back >= (hardest[pair].speed if pair in hardest else self.limits.speed):
                    striker, struck = (first, second) if forth >= back else (second, first)
                    hardest[pair] = Impact(self._steps * STEP, striker, struck, forth + back)
        return list(hardest.values())

    def _crushes(self) -> list[Crush]:
        limits = self.limits
        pushes = self._contacts.pushes(limits.force * SUSPECT_SHARE, limits.depth / 2, STEP)
        blame = Blame(pushes, self._contacts.body, self.space.gravity)
        patience = max(1, round(limits.seconds / STEP))
        earlier, self._squeezed_since = self._squeezed_since, {}
        crushes = []
        for body_id, felt in pushes.items():
            squeeze = measure(felt, limits)
            if squeeze is None:
                continue
            since = self._squeezed_since[body_id] = earlier.get(body_id, self._steps)
            lasted = self._steps - since
            if lasted >= patience and lasted % patience < STEPS_PER_LOOK:
                victim = self._contacts.body(body_id)
                if victim.body_type == Body.DYNAMIC:
                    force, depth, one, other = squeeze
                    who = blame.assign(one, other)
                    now = self._steps * STEP
                    crushes.append(Crush(now, victim, *who, force, depth, lasted * STEP))
        return crushes
