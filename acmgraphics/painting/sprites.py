"""Paints one look onto a small surface of its own, which is then stamped wherever it goes.

As in Java, the outline runs through the middle of pixels, so a w x h shape inks w+1 x h+1.
Curves are smoothed by drawing them too big and shrinking the result.
"""

from __future__ import annotations

from base64 import b64decode
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot

from acmgraphics.painting import images
from acmgraphics.painting.lettering import paint_text
from acmgraphics.painting.outlines import Point, clipped, outline_of
from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.drawing import Look

# Left, top, width and height in pixels, from the top left of a look's box. May be vast.
Extent = tuple[int, int, int, int]


def extent_of(look: Look, scale: float) -> Extent:
    """Find the pixels that a look may ink."""
    if look.width < 0 or look.height < 0:
        return 0, 0, 0, 0
    if look.kind in ("path", "text"):
        # Slanted letters and accents reach outside the box.
        margin = ceil(scale * (look.detail[3] / 3 if look.kind == "text" else 1))
        width, height = ceil((look.width + 1) * scale), ceil((look.height + 1) * scale)
        return -margin, -margin, width + 2 * margin, height + 2 * margin
    edge = 0 if look.outline is None or look.kind == "image" else _thickness(scale)
    return 0, 0, floor(look.width * scale + 0.5) + edge, floor(look.height * scale + 0.5) + edge


def paint_sprite(look: Look, scale: float, part: Extent) -> pygame.Surface:
    """Paint this part of the look's extent."""
    if look.kind == "image":
        return _paint_image(look, scale, part)
    if look.kind == "rect" and not (look.detail and all(look.detail)):
        return _paint_rect(look, scale, part)
    left, top, width, height = part
    zoom = 4 if width * height < 40_000 else 3 if width * height < 250_000 else 2
    big = pygame.Surface((width * zoom, height * zoom), pygame.SRCALPHA)
    # Clear pixels get the ink's colour, or shrinking would darken the edges.
    clear = (look.outline or look.fill or "#000000")[:7] + "00"
    big.fill(clear)
    if look.kind == "text":
        paint_text(big, look, scale * zoom, -left * zoom, -top * zoom)
    elif look.kind == "oval" and part == extent_of(look, scale):
        pygame.draw.ellipse(big, look.outline or look.fill or clear, big.get_rect())
        inset = 2 * round(max(scale, 1) * zoom)
        if look.outline and look.fill != look.outline and min(big.get_size()) > inset:
            pygame.draw.ellipse(big, look.fill or clear, big.get_rect().inflate(-inset, -inset))
    else:
        _paint_outline(big, look, scale * zoom, (left * zoom, top * zoom), max(scale, 1) * zoom)
    return pygame.transform.smoothscale(big, (width, height))


def _thickness(scale: float) -> int:
    return max(1, round(scale))


def _paint_rect(look: Look, scale: float, part: Extent) -> pygame.Surface:
    left, top, width, height = part
    outline = look.outline or look.fill or "#00000000"
    fill = look.fill or "#00000000"
    is_solid = len(outline) == len(fill) == 7
    sprite = pygame.Surface((width, height), 0 if is_solid else pygame.SRCALPHA, 32)
    sprite.fill(outline)
    _, _, whole_width, whole_height = extent_of(look, scale)
    edge = _thickness(scale)
    x, y = max(0, edge - left), max(0, edge - top)
    right, bottom = min(width, whole_width - edge - left), min(height, whole_height - edge - top)
    if right > x and bottom > y:
        sprite.fill(fill, (x, y, right - x, bottom - y))
    return sprite


def _paint_outline(big: pygame.Surface, look: Look, zoom: float, corner: Point, pen: float) -> None:
    points, closed = outline_of(look)
    shift = pen / 2 if look.outline else 0
    points = [(x * zoom + shift - corner[0], y * zoom + shift - corner[1]) for x, y in points]
    low, high = (-2 * pen, -2 * pen), (big.get_width() + 2 * pen, big.get_height() + 2 * pen)
    if look.fill and len(inside := clipped(points, True, low, high)) > 2:
        pygame.draw.polygon(big, look.fill, inside)
    points = clipped(points, closed, low, high)
    if not look.outline or not points:
        return
    color = pygame.Color(look.outline)
    for start, end in pairwise([*points, points[0 if closed else -1]]):
        if start != end:
            pygame.draw.polygon(big, color, _band(start, end, pen))
        pygame.draw.circle(big, color, (round(start[0]), round(start[1])), pen / 2)


def _band(start: Point, end: Point, pen: float) -> list[Point]:
    """Outline a thick line in whole pixels, so that it is as heavy wherever it lies."""
    dx, dy = abs(end[0] - start[0]), abs(end[1] - start[1])
    span = floor(pen * hypot(dx, dy) / max(dx, dy) + 0.2)
    near, far = -span / 2, span / 2 - 1  # pygame's polygons include the pixels on their edges
    sides = ((start, near), (end, near), (end, far), (start, far))
    if dx >= dy:
        return [(floor(x), floor(y + shift + 0.5)) for (x, y), shift in sides]
    return [(floor(x + shift + 0.5), floor(y)) for (x, y), shift in sides]


def _paint_image(look: Look, scale: float, part: Extent) -> pygame.Surface:
    left, top, width, height = part
    image = _decoded(look.detail[0])
    _, _, whole_width, whole_height = extent_of(look, scale)
    across, down = image.get_width() / whole_width, image.get_height() / whole_height
    source = pygame.Rect(left * across, top * down, ceil(width * across), ceil(height * down))
    image = image.subsurface(source.clip(image.get_rect()))
    if image.get_size() == (width, height):
        return image
    # Pixel art stays crisp when it is enlarged a lot.
    resize = pygame.transform.scale if max(across, down) <= 0.5 else pygame.transform.smoothscale
    return resize(image, (width, height))


@lru_cache(maxsize=8)
def _decoded(text: str) -> pygame.Surface:
    try:
        return images.decode(b64decode(text))
    except ValueError:  # a damaged file shows as a grey box
        missing = pygame.Surface((1, 1), pygame.SRCALPHA)
        missing.fill("gray")
        return missing
