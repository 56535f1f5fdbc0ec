"""Matches each new drawing with one that vanished in the same frame, if it stands in for one.

So replacing an object looks the same as changing it.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable

from acmgraphics.scene.drawing import Drawing

MOST_COMPARED = 40  # among more look-alikes than this, they are taken in order

Made = tuple[Drawing, Hashable]  # a drawing, and its origin

# Tried in order.
LIKENESSES: tuple[Callable[[Drawing, Hashable], Hashable], ...] = (
    lambda drawing, origin: (drawing[0], drawing[1], drawing[3], origin),  # the same in every way
    lambda drawing, origin: (drawing[0], drawing[1], drawing[3][:3], origin),  # recoloured
    lambda drawing, origin: (drawing[3], origin),  # moved
    lambda drawing, origin: (drawing[3].kind, origin),  # changed in every way
    lambda drawing, _: (drawing[0], drawing[1], drawing[3]),  # made by another line
    lambda drawing, _: drawing[3],
)


def pair_up(fresh: dict[int, Made], gone: dict[int, Made]) -> list[tuple[int, int]]:
    """Return pairs of keys: one of `fresh`, and one of `gone`."""
    pairs: list[tuple[int, int]] = []
    fresh, gone = dict(fresh), dict(gone)
    for likeness in LIKENESSES:
        if not (fresh and gone):
            break
        families: defaultdict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for key, made in gone.items():
            families[likeness(*made)][1].append(key)
        for key, made in fresh.items():
            families[likeness(*made)][0].append(key)
        for new_keys, old_keys in families.values():
            is_redrawn = len(new_keys) == len(old_keys)  # in the same order, no doubt
            if not is_redrawn and 0 < len(new_keys) * len(old_keys) <= MOST_COMPARED**2:
                found = _nearest_first(new_keys, old_keys, fresh, gone)
            else:
                found = list(zip(new_keys, old_keys, strict=False))
            for new_key, old_key in found:
                del fresh[new_key], gone[old_key]
            pairs += found
    return pairs


def _nearest_first(
    new_keys: list[int], old_keys: list[int], fresh: dict[int, Made], gone: dict[int, Made]
) -> list[tuple[int, int]]:
    def distance(pair: tuple[int, int]) -> float:
        new, old = fresh[pair[0]][0], gone[pair[1]][0]
        return abs(new[0] - old[0]) + abs(new[1] - old[1])

    chosen: dict[int, int] = {}
    for new_key, old_key in sorted(((n, o) for n in new_keys for o in old_keys), key=distance):
        if new_key not in chosen and old_key not in chosen.values():
            chosen[new_key] = old_key
    return list(chosen.items())
