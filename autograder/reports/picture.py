"""The moment of a replay as a still picture, for places that run no JavaScript."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import hypot, isfinite

from acmgraphics.painting import render_png
from acmgraphics.scene.drawing import Drawing, Look
from autograder.data.replay import Replay
from autograder.reports.rings import MARK_GAP, merged

# The same as in assets/marks.js.
MARK_COLOR = "#e0007a"
PATH_COLOR = "#1a5fe0"

MAX_SIDE = 1200
DOT_SPACING = 7
IN_FRONT = (2**63,)


def moment_png(replay: Replay) -> bytes:
    """Return a PNG file, with the culprit ringed and the ball's path so far dotted in."""
    width, height = replay.width, replay.height
    drawings: list[Drawing] = [
        (x, y, depth, look)
        for x, y, depth, look in replay.drawings_at(replay.moment).values()
        if isfinite(x + y)
    ]
    drawings += [*_dots(replay), *_rings(replay)]
    scale = min(1, MAX_SIDE / max(width, height))
    # A border, so that a white window can be seen on a white page.
    border = Look("rect", width - 1 / scale, height - 1 / scale, "#888888", None)
    drawings.append((0, 0, IN_FRONT, border))
    return render_png(drawings, round(width), round(height), replay.background or "#ffffff", scale)


def annotations(replay: Replay, frame: int) -> list[Drawing]:
    """The ball's path up to a frame and, at the moment, the rings."""
    rings = _rings(replay) if frame == replay.moment else ()
    return [*_dots(replace(replay, moment=frame)), *rings]


def _dots(replay: Replay) -> Iterator[Drawing]:
    dot = Look("oval", 3, 3, None, PATH_COLOR)
    spacing = DOT_SPACING * max(1, max(replay.width, replay.height) / MAX_SIDE)
    begun = [path for path in replay.ball_paths if path and path[0][0] <= replay.moment]
    # Balls that were lost earlier would only be clutter.
    for path in [p for p in begun if p is begun[-1] or p[-1][0] >= replay.moment]:
        along = 0.0
        for (start, x0, y0), (end, x1, y1) in pairwise(path):
            length = hypot(x1 - x0, y1 - y0)
            if start >= replay.moment or not length < 4 * (replay.width + replay.height):
                continue
            reached = length * min(1, (replay.moment - start) / max(1, end - start))
            while along < reached:
                share = along / length
                yield x0 + share * (x1 - x0) - 1.5, y0 + share * (y1 - y0) - 1.5, IN_FRONT, dot
                along += spacing
            along -= reached


def _rings(replay: Replay) -> Iterator[Drawing]:
    for left, top, right, bottom in merged(replay.marks):
        left, right = _within(left - MARK_GAP, right + MARK_GAP, replay.width)
        top, bottom = _within(top - MARK_GAP, bottom + MARK_GAP, replay.height)
        for out, color in enumerate(("#ffffff", *[MARK_COLOR] * 3, "#ffffff"), start=-2):
            ring = Look("rect", right - left + 2 * out, bottom - top + 2 * out, color, None)
            yield left - out, top - out, IN_FRONT, ring


def _within(low: float, high: float, side: float) -> tuple[int, int]:
    """A culprit outside the window is marked at the nearest edge."""
    least = 2 * MARK_GAP
    return round(max(2, min(side - least - 2, low))), round(min(side - 2, max(least + 2, high)))
