"""The bricks: a family of like shapes in the upper part of the window."""

from collections import Counter
from collections.abc import Collection

from autograder.breakout.events.wall import LOWEST_BRICK
from autograder.watch.scene import Scene
from autograder.watch.shapes import Shape
from autograder.watch.tracks import Track

SAME_SIZE = 1.5  # pixels
MOST_FAMILIES = 6
FURTHEST_SHADOW = 7  # pixels


def brick_families(
    seen: Scene, frame: int, size: tuple[float, float], others: Collection[Track] = ()
) -> list[list[Track]]:
    """Each family that could be the wall in this frame, likeliest first."""
    window = seen.window
    shapes = {
        track: shape
        for track in seen.tracks.values()
        if track.look.kind != "text" and track not in others and (shape := track.at(frame))
        if shape.look.width >= 6 and 2 <= shape.look.height <= window.height / 8
        if shape.y < window.height * LOWEST_BRICK
        if shape.look.kind != "oval" or shape.look.width >= 2 * shape.look.height
    }
    sizes = Counter((round(s.look.width), round(s.look.height)) for s in shapes.values())

    def likelihood(each: tuple[int, int]) -> tuple[bool, bool, int, int]:
        count, as_high = sizes[each], abs(each[1] - size[1]) <= 1
        as_asked = as_high and abs(each[0] - size[0]) <= 1
        is_bar = as_high and each[0] > each[1]
        return as_asked and count > 3, is_bar and count > 5, count, each[0] * each[1]

    families = []
    for width, height in sorted(sizes, key=likelihood, reverse=True)[:MOST_FAMILIES]:
        family = {
            track: shape
            for track, shape in shapes.items()
            if max(abs(shape.look.width - width), abs(shape.look.height - height)) <= SAME_SIZE
        }
        if len(family) > 1 or width <= 0.9 * window.width:  # or it is a banner
            families.append(_without_outliers(_without_shadows(family), height))
    return families


def _without_shadows(family: dict[Track, Shape]) -> dict[Track, Shape]:
    """Leave out what another line has drawn behind the bricks, or round them."""
    layers: dict[object, list[Shape]] = {}
    for track, shape in family.items():
        layers.setdefault(track.origin, []).append(shape)

    def is_trimming(layer: list[Shape]) -> bool:
        others = [shape for each in layers.values() if each is not layer for shape in each]
        is_stray = len(layer) < len(others) / 4 and any(s.box == layer[0].box for s in others)
        return not is_stray and all(
            any(_outshines(other, shape) for other in others) for shape in layer
        )

    kept = {origin for origin, layer in layers.items() if not is_trimming(layer)}
    return {track: shape for track, shape in family.items() if track.origin in kept}


def _outshines(one: Shape, other: Shape) -> bool:
    is_close = abs(one.x - other.x) <= FURTHEST_SHADOW and abs(one.y - other.y) <= FURTHEST_SHADOW
    is_copy = one.look == other.look and one.box == other.box
    return is_close and not is_copy and (one.is_solid, one.depth) > (other.is_solid, other.depth)


def _without_outliers(family: dict[Track, Shape], height: float) -> list[Track]:
    """A few look-alikes well above or below the rest are markers of some kind."""
    bands: list[list[Track]] = []
    for track in sorted(family, key=lambda track: family[track].y):
        if not bands or family[track].y - family[bands[-1][-1]].y > 3 * height + 3:
            bands.append([])
        bands[-1].append(track)
    largest = max(bands, key=len)
    return largest if len(largest) > 0.7 * len(family) else list(family)
