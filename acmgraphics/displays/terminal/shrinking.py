"""Redraws one shape in a few dots. Plain shrinking would fade a ball away."""

from __future__ import annotations

from math import ceil, floor

from acmgraphics.scene.drawing import Drawing, Look

MIN_DETAIL = 4  # dots; a smaller shape is a plain block
MIN_BALL = 4  # pixels of the canvas; a smaller shape is a spark, which may fade or be hidden
PIECES = 3  # the most that one drawing becomes


def is_ball(look: Look, scale: float) -> bool:
    short, long = sorted((look.width, look.height))
    is_solid = len(look.fill or "") <= 7
    return is_solid and MIN_BALL <= long <= 1.5 * short and long * scale < MIN_DETAIL


def shrink(drawing: Drawing, scale: float, size: tuple[int, int], background: str) -> list[Drawing]:
    """Return drawings in whole dots, for a picture of this size. Every shape gets at least one."""
    x, y, depth, look = drawing
    is_round = look.kind == "oval" or is_ball(look, scale)
    left, width = _dots(x * scale, look.width * scale, size[0], is_round)
    top, height = _dots(y * scale, look.height * scale, size[1], is_round)
    # An outline would be a whole dot thick, so a shape that shows without one has none.
    fill = None if look.fill == background else look.fill
    color = fill or look.outline or background

    if look.kind == "image":
        small = look._replace(width=width, height=height)
    elif look.kind == "path" and max(width, height) >= MIN_DETAIL:
        detail = (look.detail[0], tuple(number * scale for number in look.detail[1]))
        small = look._replace(width=look.width * scale, height=look.height * scale, detail=detail)
    elif max(look.width, look.height) < MIN_BALL:
        share = 2 * max(look.width, look.height, 1) * scale
        small = Look("rect", width, height, None, _faded(color, share))
    elif look.kind == "path" or min(width, height) < (MIN_DETAIL if fill else 3):
        small = Look("rect", width, height, None, color)
    else:
        corners = tuple(side * scale for side in look.detail)
        small = Look(look.kind, width, height, None, fill, corners)
        if not fill:
            small = Look(look.kind, width - 1, height - 1, look.outline, look.fill, corners)

    if look.kind == "rect" and not (small.outline or small.detail or is_round) and width > 1:
        # Soft ends keep bricks apart and a paddle smooth, where a gap is less than a dot.
        start, end = x * scale, (x + look.width) * scale
        first, last = ceil(start), floor(end)
        ends = ((first - 1, first - start), (last, end - last))
        return [(first, top, depth, small._replace(width=last - first))] + [
            (at, top, depth, small._replace(width=1, fill=_faded(color, share)))
            for at, share in ends
        ]
    return [(left, top, depth, small)]


def _dots(start: float, length: float, limit: int, keep_length: bool) -> tuple[int, int]:
    """Put a stretch on whole dots. Rounding both ends leaves no gap between shapes that touch."""
    first, count = floor(start + 0.5), floor(start + length + 0.5) - floor(start + 0.5)
    if keep_length or length < 1:  # or a ball would throb as it moved
        count = max(1, floor(length + 0.5))
        first = floor(start + (length - count) / 2 + 0.5)
    return max(1 - count, min(first, limit - 1)), count


def _faded(color: str, share: float) -> str:
    alpha = int(color[7:] or "ff", 16) * round(8 * min(share, 1)) // 8
    return f"{color[:7]}{alpha:02x}"
