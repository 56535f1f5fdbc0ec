"""Finds the closest pairs among thousands of programs, without comparing every pair.

Each fragment lists the programs that have it, in an order that tends to put similar ones together.
A program meets only its few neighbours in each of its lists, and is then compared in full with
those that it met most often.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from autograder.classroom.similar.fingerprints import Hashes, joined

COMMON_SHARE = 0.25
FEW = 3  # what no more than this many share is never dropped
ENOUGH_TO_JUDGE = 40  # with this many programs, earlier ones too show what is common
# About 15 lines. A program with less of its own is scored as if it had this much.
LEAST_FRAGMENTS = 200
LEAST_SCORE = 0.3
NEIGHBOURS = 8  # on each side, in each list
SIGNATURE_BITS = 20
SHUFFLES = np.random.default_rng(0).integers(1 << 62, size=32) * 2 + 1
COMPARED = 20
KEPT = 10  # pairs for each program


@dataclass(frozen=True)
class Program:
    fragments: Hashes  # sorted, and without the starter's
    text: Hashable  # the same only for programs that are the same to the letter
    team: str = ""
    is_earlier: bool = False


class Pair(NamedTuple):
    score: float
    a: int  # the lower of the two places in the list of programs
    b: int
    is_identical: bool


class Found(NamedTuple):
    pairs: list[Pair]  # the likeliest first
    crowds: list[list[int]]  # too many with one program for its code to count
    common: Hashes
    comparisons: int


def closest_pairs(programs: Sequence[Program]) -> Found:
    """The score is how much of the smaller program's own code is in the other, from 0 to 1."""
    # A team's one submission is counted once.
    counted = [
        group[0] for group in _grouped(range(len(programs)), lambda n: programs[n].team or n)
    ]
    this_term = [n for n in counted if not programs[n].is_earlier]
    common = _common([programs[n] for n in this_term])
    if len(this_term) < len(counted) >= ENOUGH_TO_JUDGE:
        common = np.union1d(common, _common([programs[n] for n in counted]))
    own = [np.setdiff1d(p.fragments, common, assume_unique=True) for p in programs]

    def may_pair(a: int, b: int) -> bool:
        one, other = programs[a], programs[b]
        is_team = one.team and one.team == other.team
        return a != b and not is_team and not (one.is_earlier and other.is_earlier)

    pairs: dict[tuple[int, int], Pair] = {}
    comparisons = 0
    for a, met in enumerate(_met_most(own)):
        others = [b for b in met if may_pair(a, b)][:COMPARED]
        comparisons += len(others)
        scored = sorted(((_score(own[a], own[b]), b) for b in others), key=lambda one: -one[0])
        for score, b in scored[:KEPT]:
            if score >= LEAST_SCORE:
                pairs[min(a, b), max(a, b)] = Pair(score, min(a, b), max(a, b), False)
    twins, crowds = _twins(programs, set(this_term))
    for group in twins:
        for at, a in enumerate(group):
            later = [b for b in group[at + 1 : at + 1 + KEPT] if may_pair(a, b)]
            pairs |= {(a, b): Pair(1.0, a, b, True) for b in later}
    ordered = sorted(pairs.values(), key=lambda p: (-p.score, not p.is_identical, p.a, p.b))
    return Found(ordered, crowds, common, comparisons)


def _most_that_counts(programs: int) -> float:
    return max(FEW, COMMON_SHARE * programs)


def _common(programs: list[Program]) -> Hashes:
    hashes, counts = np.unique(joined(p.fragments for p in programs), return_counts=True)
    return hashes[counts > _most_that_counts(len(programs))]


def _twins(
    programs: Sequence[Program], this_term: set[int]
) -> tuple[list[list[int]], list[list[int]]]:
    """Groups with one program, which are a lead even if every part of it is common; and crowds."""

    def is_crowd(group: list[int]) -> bool:
        return len(this_term.intersection(group)) > _most_that_counts(len(this_term))

    written = [n for n, program in enumerate(programs) if len(program.fragments) >= LEAST_FRAGMENTS]
    groups = _grouped(written, lambda n: hash(programs[n].fragments.tobytes()))
    crowds = list(filter(is_crowd, groups))
    groups += [same for crowd in crowds for same in _grouped(crowd, lambda n: programs[n].text)]
    return [group for group in groups if not is_crowd(group)], crowds


def _grouped(places: Iterable[int], key: Callable[[int], Hashable]) -> list[list[int]]:
    groups = defaultdict(list)
    for place in places:
        groups[key(place)].append(place)
    return list(groups.values())


def _met_most(own: list[Hashes]) -> Iterator[list[int]]:
    """For each program, the others in order of how many of its fragments' lists they met in."""
    sizes = list(map(len, own))
    keys = joined(map(_sort_keys, own))
    order = np.argsort(keys, kind="stable")
    hashes = keys[order] >> SIGNATURE_BITS
    del keys
    owners = np.repeat(np.arange(len(own), dtype=np.int32), sizes)[order]
    places = np.empty(len(order), dtype=np.int32)
    places[order] = np.arange(len(order), dtype=np.int32)
    del order
    steps = np.arange(-NEIGHBOURS, NEIGHBOURS + 1)
    for mine in np.split(places, np.cumsum(sizes)[:-1]):
        near = np.clip(mine[:, None] + steps, 0, max(len(hashes) - 1, 0))
        met, counts = np.unique(
            owners[near[hashes[near] == hashes[mine, None]]], return_counts=True
        )
        yield met[np.argsort(-counts, kind="stable")[: 4 * COMPARED]].tolist()


def _sort_keys(fragments: Hashes) -> Hashes:
    """Each fragment's list, then one of the program's MinHashes, which similar programs share."""
    if not len(fragments):
        return fragments
    low = (1 << SIGNATURE_BITS) - 1
    signatures = (fragments[:, None] * SHUFFLES).min(axis=0) >> 16 & low
    keys: Hashes = fragments & ~low | signatures[(fragments >> SIGNATURE_BITS) % len(SHUFFLES)]
    return keys


def _score(one: Hashes, other: Hashes) -> float:
    shared = len(np.intersect1d(one, other, assume_unique=True))
    return shared / max(min(len(one), len(other)), LEAST_FRAGMENTS)
