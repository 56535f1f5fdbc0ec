"""Knows a thing again in another game of the same program, where every id is different.

A thing is known by the lines that made it, and by its look.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from itertools import takewhile
from math import log
from typing import NamedTuple

from acmgraphics.scene.drawing import Look
from autograder.sandbox.trace import Origin
from autograder.watch.tracks import Track

ALIKE = log(1.45)  # the most that a side may differ, for a thing made by other lines


class Sort(NamedTuple):
    origin: Origin
    kind: str
    width: int
    height: int


class Casting:
    """Gives each thing the role, or lack of one, of the likest thing in a game already played."""

    def __init__(self, tracks: Iterable[Track], roles: Mapping[Track, str]) -> None:
        self._known: dict[Sort, str | None] = {}
        for track in sorted(tracks, key=lambda track: track in roles):  # so that a role prevails
            for origin in track.origins:
                self._known[_sort_of(origin, track.usual_look())] = roles.get(track)
        self._learns = False
        self.roles = set(roles.values())
        self._origins = {sort.origin for sort in self._known}
        self._answers: dict[Sort, str | None] = dict(self._known)

    def role_of(self, track: Track) -> str | None:
        sort = _sort_of(track.origin, track.look)
        if sort not in self._answers:
            self._answers[sort] = self._nearest(sort)
        if self._learns and sort.origin in self._origins:
            self._known[sort] = self._answers[sort]
        return self._answers[sort]

    def for_other_sizes(self) -> "Casting":
        """A copy for a program whose constants have been changed. It learns the new sizes."""
        other = copy(self)
        other._known, other._answers, other._learns = dict(self._known), dict(self._answers), True
        return other

    def has_seen(self, track: Track) -> bool:
        """Whether its role rests on more than a likeness."""
        return any(origin in self._origins for origin in track.origins)

    def _nearest(self, sort: Sort) -> str | None:
        """The lines that made it count for more than its size, which a constant may change."""
        options = [
            (_shared_lines(sort.origin, known.origin), -difference, role is not None, role)
            for known, role in self._known.items()
            if known.kind == sort.kind
            if (difference := _difference(sort, known)) <= ALIKE or known.origin == sort.origin
        ]
        return max(options, key=lambda option: option[:3])[3] if options else None


def _sort_of(origin: Origin, look: Look) -> Sort:
    size = (0, 0) if look.kind == "text" else (round(look.width), round(look.height))
    return Sort(origin, look.kind, *size)


def _shared_lines(one: Origin, other: Origin) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))) + (one == other)


def _difference(one: Sort, other: Sort) -> float:
    sides = ((one.width, other.width), (one.height, other.height))
    differences = [abs(log(max(a, 1) / max(b, 1))) for a, b in sides]
    return max(differences) * 0.9 + sum(differences) * 0.05
