"""Measures the squeeze on a body, and follows the force back to where it comes from."""

from collections.abc import Callable
from typing import NamedTuple

from pymunk import Body, Vec2d

from .contacts import Push
from .events import Cause, Limits

OPPOSED = -0.5  # the cosine of 120 degrees: pushes at least this far apart form a chain


def measure(pushes: list[Push], limits: Limits) -> tuple[float, float, Push, Push] | None:
    """Return a harmful squeeze's force and depth, and the main push from each side."""
    if len(pushes) < 2:
        return None
    # The squeeze lies along the hardest push. A body in too small a gap may feel no force
    # at all, because the solver mends overlaps by moving things, so try the deepest too.
    found = _along(max(pushes), pushes, limits)
    if found is None:
        for push in pushes:
            if 2 * push[1] >= limits.depth and (found := _along(push, pushes, limits)):
                break
    return found


def _along(
    main: Push, pushes: list[Push], limits: Limits
) -> tuple[float, float, Push, Push] | None:
    axis_x, axis_y = main[2], main[3]
    forward = backward = far_depth = 0.0
    opposite = None
    for push in pushes:
        share = push[2] * axis_x + push[3] * axis_y
        if share > 0:
            forward += push[0] * share
        else:
            backward -= push[0] * share
            if share < OPPOSED / 2 and (opposite is None or push > opposite):
                opposite = push
            if share < OPPOSED and push[1] > far_depth:
                far_depth = push[1]
    force = forward if forward < backward else backward
    # With nothing square behind it, an overlap is one that the solver is about to mend.
    depth = main[1] + far_depth if far_depth else 0.0
    if opposite and (force >= limits.force or depth >= limits.depth):
        return force, depth, main, opposite
    return None


class Source(NamedTuple):
    """What lies behind a push."""

    end: Body  # the last body in the chain of contacts
    end_speed: float  # towards the victim
    driver: Body  # the body in the chain that adds most force of its own
    drive: float
    cause: Cause


class Blame:
    """Says who is crushing whom in one step. Victims in a pile share their chains."""

    def __init__(
        self, pushes: dict[int, list[Push]], find_body: Callable[[int], Body], gravity: Vec2d
    ) -> None:
        self._pushes = pushes
        self._find_body = find_body
        self._gravity = gravity
        self._sources: dict[Push, Source] = {}

    def assign(self, one: Push, other: Push) -> tuple[Body, Body, Cause]:
        """Given the pushes from each side, return the crusher, the anvil and the cause."""
        first, second = self._source(one), self._source(other)
        ends = first.end.body_type, second.end.body_type
        if Body.DYNAMIC in ends:
            source = first if first.drive >= second.drive else second
            crusher, cause = source.driver, source.cause
        else:  # neither end gives way, so weight is beside the point
            source = first if (first.end_speed, ends[1]) >= (second.end_speed, ends[0]) else second
            crusher, cause = source.end, "propulsion" if Body.KINEMATIC in ends else "wedged"
        return crusher, self._find_body((other if source is first else one)[4]), cause

    def _source(self, push: Push) -> Source:
        """Walk away from the victim to the end of the chain, then work back towards it."""
        chain: dict[Push, Body] = {}
        link: Push | None = push
        while link and link not in self._sources and link not in chain:
            body = chain[link] = self._find_body(link[4])
            x, y = link[2], link[3]
            others = self._pushes.get(link[4], []) if body.body_type == Body.DYNAMIC else []
            link = max((p for p in others if p[2] * x + p[3] * y > -OPPOSED), default=None)
        behind = self._sources.get(link) if link else None
        for link, body in reversed(chain.items()):
            drive, cause = self._drive(body, link)
            if behind is None:
                behind = Source(body, body.velocity.dot(link[2:4]), body, drive, cause)
            elif drive > behind.drive:
                behind = Source(behind.end, behind.end_speed, body, drive, cause)
            self._sources[link] = behind
        return self._sources[push]

    def _drive(self, body: Body, push: Push) -> tuple[float, Cause]:
        """Whatever a held body's contacts do not explain is its own weight or thrust."""
        if body.body_type != Body.DYNAMIC:
            return 0.0, "wedged"
        x, y = push[2], push[3]
        drive = 0.0
        for felt in self._pushes.get(push[4], []):
            drive -= felt[5] * x + felt[6] * y
        weight = body.mass * (self._gravity[0] * x + self._gravity[1] * y)
        return drive, "gravity" if 2 * weight >= drive else "propulsion"
