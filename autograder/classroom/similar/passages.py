"""The longest stretches that two programs share, with their lines."""

from collections.abc import Iterator, Mapping
from itertools import product

import numpy as np

from autograder.classroom.similar.findings import Excerpt
from autograder.classroom.similar.fingerprints import (
    FRAGMENT,
    Hashes,
    fragments,
    line_numbers,
    skeleton,
)

PASSAGES_SHOWN = 4
LINES_SHOWN = 200
MAX_LINE_LENGTH = 200
MAX_FILES = 12
PLACES_TRIED = 8  # for a fragment that one program has many times


class _Script:
    def __init__(self, name: str, source: str) -> None:
        self.name, self.source = name, source
        self.hashes: list[int] = fragments(skeleton(source)).tolist()
        self.places: dict[int, list[int]] = {}
        for place, fragment in enumerate(self.hashes):
            self.places.setdefault(fragment, []).append(place)

    def excerpt(self, start: int, length: int) -> Excerpt:
        numbers = line_numbers(self.source)
        first, last = int(numbers[start]), int(numbers[start + length + FRAGMENT - 2])
        lines = self.source.split("\n")[first - 1 : last][:LINES_SHOWN]
        return Excerpt(self.name, first, last, [line[:MAX_LINE_LENGTH] for line in lines])


def shared_passages(
    one: Mapping[str, str], other: Mapping[str, str], ignored: Hashes
) -> list[tuple[Excerpt, Excerpt]]:
    """Those with the most code that is not `ignored` come first."""
    scripts = ([_Script(*item) for item in list(p.items())[:MAX_FILES]] for p in (one, other))
    runs = [(*run, a, b) for a, b in product(*scripts) for run in _runs(a, b, ignored)]
    runs.sort(key=lambda run: -run[0])
    return [
        (a.excerpt(here, length), b.excerpt(there, length))
        for _, here, there, length, a, b in runs[:PASSAGES_SHOWN]
    ]


def _runs(a: _Script, b: _Script, ignored: Hashes) -> Iterator[tuple[int, int, int, int]]:
    """How much of each run counts, where it starts in each script, and its length."""
    counts = ~np.isin(a.hashes, ignored)
    here = 0
    while here < len(a.hashes):
        starts = b.places.get(a.hashes[here], [])[:PLACES_TRIED]
        length, there = max(((_length(a, here, b, at), at) for at in starts), default=(0, 0))
        # Leave out the starter's code and the class's at either end, unless that is all there is.
        telling = np.flatnonzero(counts[here : here + length])
        if len(telling):
            first, last = int(telling[0]), int(telling[-1])
            yield len(telling), here + first, there + first, last - first + 1
        elif length == len(a.hashes):
            yield 0, here, there, length
        here += length or 1


def _length(a: _Script, here: int, b: _Script, there: int) -> int:
    most = min(len(a.hashes) - here, len(b.hashes) - there)
    return next((n for n in range(most) if a.hashes[here + n] != b.hashes[there + n]), most)
