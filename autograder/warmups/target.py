"""Three circles, red, white and red. The idea is from Stanford's CS106A.

It is judged by the colours that show along lines out from its middle, whatever has painted them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import cos, dist, radians, sin
from statistics import median
from typing import NamedTuple

from autograder.checking import Playtest, Thing, Verdict, check, unsure
from autograder.checking.player import game_of
from autograder.checking.verdict import Unreachable, count_of
from autograder.data.colors import color_name, could_be
from autograder.warmups.common import Sight, Values, WarmUp
from autograder.warmups.drawing import finished_drawing
from autograder.watch.shapes import Box, box_round
from autograder.watch.sight import Point, color_at

RINGS = {"inner": 0.3, "middle": 0.65, "outer": 1.0}
COLORS = ("red", "white", "red")
ANGLES = [radians(degrees) for degrees in range(11, 360, 30)]  # none along a cross-hair
MOST_RAYS = 8  # of those twelve: an arrow or a label may hide the rest
SLACK = 2.1  # pixels
# In pixels: a band as thin as this is not a ring, if it is red or white, and if it is not.
OUTLINE, TRIMMING = 3, 7
MOST_MIDDLES = 4


class Ring(NamedTuple):
    color: str
    centre: Point
    radii: tuple[float, ...]  # of its outer edge, along each line

    @property
    def radius(self) -> float:
        return median(self.radii)

    @property
    def is_round(self) -> bool:
        return sum(abs(each - self.radius) <= SLACK for each in self.radii) >= MOST_RAYS

    @property
    def box(self) -> Box:
        (x, y), radius = self.centre, self.radius
        return Box(x - radius, y - radius, x + radius, y + radius)


Rings = Sight[list[Ring]]  # from the middle outward


def _watch(playtest: Playtest, changed: Values) -> Rings:
    player = playtest.play(constants=changed)
    seen, constants = game_of(player).seen, playtest.assignment.constants | changed
    return finished_drawing(
        player, constants, lambda shapes: _rings_in(shapes, seen.window, seen.background), FINDERS
    )


def _rings_in(shapes: Sequence[Thing], window: Box, background: str | None) -> list[Ring]:
    """Try the middle of the window, and of the red shapes, and keep the likeliest."""
    paint = [shape for shape in shapes if shape.kind not in ("label", "picture")]
    red = [shape for shape in paint if _name_of(shape.color) == "red"]
    red.sort(key=lambda shape: (shape.kind != "oval", -shape.width * shape.height))
    middles = [(window.centre_x, window.centre_y), *(shape.centre for shape in red[:MOST_MIDDLES])]
    if red:
        whole = box_round(shape.box for shape in red)
        middles.append((whole.centre_x, whole.centre_y))
    best: tuple[tuple[int, ...], list[Ring]] = (), []
    for middle in dict.fromkeys(middles):
        rings = _rings_about(middle, paint, window, background)
        score = _is_target(rings), sum(ring.is_round for ring in rings), len(rings)
        best = max(best, (score, rings), key=lambda each: each[0])
        if score[:2] == (True, len(COLORS)):
            break
    return best[1]


def _rings_about(
    middle: Point, shapes: list[Thing], window: Box, background: str | None
) -> list[Ring]:
    rays = [_bands(middle, angle, shapes, window, background) for angle in ANGLES]
    targets = [ray[:3] for ray in rays if tuple(color for color, _ in ray[:3]) == COLORS]
    # What lies beyond a whole target is its backdrop, unless that is another ring of red.
    beyond = tuple(radius for ray in rays for color, radius in ray[3:5] if color == "red")
    if len(targets) >= MOST_RAYS and not (beyond and Ring("red", middle, beyond).is_round):
        rays = targets
    colors = Counter(tuple(color for color, _ in ray) for ray in rays).most_common(1)[0][0]
    alike = [ray for ray in rays if tuple(color for color, _ in ray) == colors]
    return [Ring(c, middle, tuple(ray[n][1] for ray in alike)) for n, c in enumerate(colors)]


def _bands(
    middle: Point, angle: float, shapes: list[Thing], window: Box, background: str | None
) -> list[tuple[str, float]]:
    """The colours along one line, and where each ends. One that never ends is the backdrop."""
    dx, dy, colors = cos(angle), sin(angle), list[str]()
    near = [s for s in shapes if _is_near_line(s, middle, dx, dy)]
    x, y = middle[0] + dx / 2, middle[1] + dy / 2
    while 0 <= x <= window.right and 0 <= y <= window.bottom:
        colors.append(_name_of(color_at(near, x, y, background)))
        x, y = x + dx, y + dy
    bands: list[tuple[str, int, int]] = []
    start = 0
    for color, run in groupby(colors):
        end = start + len(list(run))
        if end - start > (OUTLINE if color in COLORS else TRIMMING):
            first = bands.pop()[1] if bands and bands[-1][0] == color else start
            bands.append((color, first, end))
        start = end
    return [(one[0], (one[2] + after[1]) / 2) for one, after in pairwise(bands)]


def _is_near_line(shape: Thing, start: Point, dx: float, dy: float) -> bool:
    x, y = shape.centre
    reach = (shape.width * abs(dy) + shape.height * abs(dx)) / 2 + 1
    return abs((x - start[0]) * dy - (y - start[1]) * dx) <= reach


@lru_cache(maxsize=256)
def _name_of(color: str | None) -> str:
    plain = color_name(color)
    return "red" if plain != "pink" and could_be(color, "red") else plain


def _is_target(rings: list[Ring]) -> bool:
    return tuple(ring.color for ring in rings) == COLORS


def _ring_faults(sight: Rings) -> Iterator[Verdict]:
    rings, shapes = sight.found, sight.player.shapes
    wanted = "There should be three filled circles: red, white and red."
    if not _is_target(rings) and any(shape.kind == "picture" for shape in shapes):
        yield unsure("The grader cannot see into a picture. A person should look.", sight.moment())
    if not _is_target(rings):
        ovals = [shape for shape in shapes if shape.kind == "oval"]
        hint = "Which colour and which size does each circle get? Do they share a centre?"
        if not shapes:
            hint = "A shape shows only once it is added, inside the window. Can you show one?"
        elif not all(oval.is_filled for oval in ovals):
            hint = "A new oval is hollow. What tells it to be solid?"
        elif ovals[1:] and max(ovals, key=lambda oval: oval.width) is ovals[-1]:
            hint = "A shape hides those that were added before it. Which should be added first?"
        colors = ", ".join(ring.color for ring in reversed(rings[:8]))
        seen = (
            f"From the outside in, a viewer sees: {colors}." if rings else "No rings can be seen."
        )
        yield sight.fault(f"{seen} {wanted}", hint, *(ring.box for ring in rings[-1:]))
    for name, ring in zip(RINGS, rings, strict=False):
        if not ring.is_round:
            yield sight.fault(
                f"The edge of the {name} ring is from {min(ring.radii):.0f} to "
                f"{max(ring.radii):.0f} pixels from the target's middle. The three should be "
                "circles with the same centre.",
                "An oval's x and y are the top left of its box. Where is that, for each circle?",
                ring.box,
            )


def _need_rings(sight: Rings) -> Iterator[Verdict]:
    for fault in _ring_faults(sight):
        if fault.status == "fail":
            raise Unreachable("the three circles are not there yet")
        yield fault


def _size_faults(sight: Rings) -> Iterator[Verdict]:
    yield from _need_rings(sight)
    for (name, share), ring in reversed(list(zip(RINGS.items(), sight.found, strict=True))):
        wanted = share * sight.constants["OUTER_RADIUS"]
        if abs(ring.radius - wanted) > SLACK:
            is_half = abs(2 * ring.radius - wanted) <= 2 * SLACK
            yield sight.fault(
                f"The {name} circle has a radius of {ring.radius:.0f}. It should be {wanted:.3g}.",
                "An oval takes a width and a height. How wide is a circle of this radius?"
                if is_half
                else "Of what is each radius a share?",
                ring.box,
            )


def _centring_faults(sight: Rings) -> Iterator[Verdict]:
    yield from _need_rings(sight)
    outer, middle = sight.found[-1], (sight.player.width / 2, sight.player.height / 2)
    if (distance := dist(outer.centre, middle)) > SLACK:
        yield sight.fault(
            f"The target's centre is at ({outer.centre[0]:.0f}, {outer.centre[1]:.0f}), which is "
            f"{count_of(distance, 'pixel')} from the centre of the window.",
            sight.window_hint() or "An oval's x and y are the top left of its box. Where is that?",
            outer.box,
        )


def _new_values(given: Values) -> Values:
    radius = given["OUTER_RADIUS"]
    has_room = radius + 40 <= min(given["WIDTH"], given["HEIGHT"]) / 2
    return {"OUTER_RADIUS": radius + 28 if has_room else round(radius * 0.7)}


FINDERS = (_ring_faults, _size_faults, _centring_faults)
TARGET = WarmUp(_watch)


@check(stage=1)
def target_rings(playtest: Playtest) -> Verdict:
    """Three filled circles show: red, white and red."""
    return TARGET.judge(playtest, _ring_faults, "Three circles show, red, white and red.")


@check(stage=1)
def target_sizes(playtest: Playtest) -> Verdict:
    """Each circle has the right radius."""
    return TARGET.judge(playtest, _size_faults, "Each circle has the right radius.")


@check(stage=1)
def target_centred(playtest: Playtest) -> Verdict:
    """The target is at the centre of the window."""
    return TARGET.judge(playtest, _centring_faults, "The target is at the centre of the window.")


CHECKS = (
    TARGET.crash_check(),
    target_rings,
    target_sizes,
    target_centred,
    TARGET.constants_check(FINDERS, _new_values, needed=("OUTER_RADIUS",)),
)
