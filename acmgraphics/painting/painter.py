"""Keeps a surface in step with a drawing list, repainting only where something changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from math import floor
from operator import attrgetter

from acmgraphics.painting.outlines import clipped
from acmgraphics.painting.sprites import Extent, extent_of, paint_sprite
from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.drawing import Changes, Drawing, Look

TILE_BITS = 6  # stamps are filed in tiles of 64 x 64 pixels
MAX_CACHED_PIXELS = 8_000_000
MAX_SPRITE_PIXELS = 2_000_000  # of a bigger look, only the part on the canvas is painted
MAX_SPRITE_SIDE = 4000
MAX_LINE_SPRITE_PIXELS = 600  # a longer line is mostly empty box, and is drawn directly
PATCH_SIDE = 128  # copying a patch of background is far quicker than a small fill
FAR = 1e6

Rect = pygame.Rect
Tiles = tuple[int, int, int, int]  # first column and row, then last
NO_TILES = (0, 0, -1, -1)
_by_depth = attrgetter("depth")


class Stamp:
    """One drawing, ready to paint."""

    __slots__ = ("depth", "drawing", "extent", "rect", "reusable_for", "sprite", "tiles")

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.depth = drawing[2]
        self.rect = Rect(0, 0, 0, 0)
        self.extent: Extent = (0, 0, 0, 0)
        self.sprite: pygame.Surface | None = None
        self.reusable_for: Look | None = None  # set if the sprite is the same at any position
        self.tiles = NO_TILES


class Painter:
    def __init__(self, surface: pygame.Surface, background: str, scale: float = 1) -> None:
        self._scale = scale
        self._stamps: dict[int, Stamp] = {}
        self._sprites: dict[Look, pygame.Surface] = {}
        self._cached_pixels = 0
        self.move_to(surface)
        self.set_background(background)

    def move_to(self, surface: pygame.Surface) -> None:
        """Carry on with another surface, such as that of a resized window."""
        self.surface = surface
        self._canvas = surface.get_rect()
        self._scratch: pygame.Surface | None = None
        self._tiles: defaultdict[tuple[int, int], dict[Stamp, Rect]] = defaultdict(dict)
        drawings: Changes = {number: stamp.drawing for number, stamp in self._stamps.items()}
        self._stamps = {}
        self._apply(drawings)
        self._all_stale = True

    def set_background(self, background: str) -> None:
        self._background = _opaque(background)
        self._patch = pygame.Surface((PATCH_SIDE, PATCH_SIDE), 0, self.surface)
        self._patch.fill(self._background)
        self._all_stale = True

    def paint(self, changes: Changes) -> list[Rect]:
        """Apply the changes, and return the areas that were repainted."""
        areas = self._apply(changes)
        if self._all_stale or (len(areas) > 16 and len(areas) > len(self._stamps) // 8):
            self._all_stale = False
            self._repaint(self._canvas, self._stamps.values())
            return [self._canvas]
        tiles = self._tiles
        for area in areas:
            left, top, right, bottom = _tiles_under(area)
            if left == right and top == bottom:
                found = area.collidedictall(tiles[left, top], True)
            else:
                found = []
                for column in range(left, right + 1):
                    for row in range(top, bottom + 1):
                        found += area.collidedictall(tiles[column, row], True)
            self._repaint(area, dict(found))
        return areas

    def _apply(self, changes: Changes) -> list[Rect]:
        """Bring the stamps up to date, and return the areas that are now stale."""
        stamps, canvas, scale = self._stamps, self._canvas, self._scale
        areas = []
        for number, drawing in changes.items():
            stamp = stamps.get(number)
            if stamp is None:
                if drawing is None:
                    continue
                stamp = stamps[number] = Stamp(drawing)
            elif drawing == stamp.drawing:
                continue
            before = stamp.rect.clip(canvas)
            if drawing is None:
                del stamps[number]
                stamp.rect.size = (0, 0)
            else:
                x, y, stamp.depth, look = stamp.drawing = drawing
                x, y = floor(x * scale + 0.5), floor(y * scale + 0.5)
                if look is stamp.reusable_for and -FAR < x < FAR and -FAR < y < FAR:
                    stamp.rect.topleft = (x + stamp.extent[0], y + stamp.extent[1])
                else:
                    self._prepare(stamp, look, x, y)
            after = stamp.rect.clip(canvas)
            tiles = _tiles_under(after) if after else NO_TILES
            if tiles != stamp.tiles:
                self._file(stamp, tiles)
            if before.colliderect(after):
                areas.append(before.union(after))
            else:
                areas += filter(None, (before, after))
        return areas

    def _prepare(self, stamp: Stamp, look: Look, x: int, y: int) -> None:
        """Give a stamp its sprite and its rectangle."""
        left, top, width, height = stamp.extent = extent_of(look, self._scale)
        stamp.sprite = stamp.reusable_for = None
        shown_x, shown_y = max(0, x + left), max(0, y + top)
        shown_width = min(self._canvas.width, x + left + width) - shown_x
        shown_height = min(self._canvas.height, y + top + height) - shown_y
        if shown_width <= 0 or shown_height <= 0:
            stamp.rect.update(0, 0, 0, 0)
            return
        stamp.rect.update(shown_x, shown_y, shown_width, shown_height)
        if width * height > MAX_LINE_SPRITE_PIXELS and self._scale == 1 and _is_plain_line(look):
            return
        if width * height > MAX_SPRITE_PIXELS or max(width, height) > MAX_SPRITE_SIDE:
            part = (shown_x - x, shown_y - y, shown_width, shown_height)
            stamp.sprite = paint_sprite(look, self._scale, part)
            return
        if look not in self._sprites:
            self._cached_pixels += width * height + 1000  # even a tiny sprite takes some memory
            if self._cached_pixels > MAX_CACHED_PIXELS:
                self._sprites.clear()
                self._cached_pixels = width * height
            self._sprites[look] = paint_sprite(look, self._scale, stamp.extent)
        stamp.sprite, stamp.reusable_for = self._sprites[look], look
        stamp.rect.update(x + left, y + top, width, height)

    def _file(self, stamp: Stamp, tiles: Tiles) -> None:
        """Keep a stamp in the tiles that it touches."""
        for tile in _tiles_in(*stamp.tiles):
            del self._tiles[tile][stamp]
        for tile in _tiles_in(*tiles):
            self._tiles[tile][stamp] = stamp.rect
        stamp.tiles = tiles

    def _repaint(self, area: Rect, stamps: Collection[Stamp]) -> None:
        surface = self.surface
        surface.set_clip(area)
        if area.width <= PATCH_SIDE >= area.height:
            surface.blit(self._patch, area)
        else:
            surface.fill(self._background, area)
        for stamp in sorted(stamps, key=_by_depth) if len(stamps) > 1 else stamps:
            if stamp.sprite is not None:
                surface.blit(stamp.sprite, stamp.rect)
            elif stamp.rect:
                self._draw_line(stamp, area)
        surface.set_clip(None)

    def _draw_line(self, stamp: Stamp, area: Rect) -> None:
        x, y, _, look = stamp.drawing
        x0, y0, x1, y1 = look.detail[1]
        ends = [(x + x0, y + y0), (x + x1, y + y1)]
        # Most lines whose boxes touch a small area pass nowhere near it.
        (across, down), dx, dy = area.center, x1 - x0, y1 - y0
        gap = abs((across - ends[0][0]) * dy - (down - ends[0][1]) * dx)
        if gap > (area.width / 2 + 3) * abs(dy) + (area.height / 2 + 3) * abs(dx):
            return
        ends = clipped(ends, False, (-2, -2), (self._canvas.width + 2, self._canvas.height + 2))
        if len(ends) < 2:
            return
        color = look.outline or "black"
        if area == self._canvas:
            pygame.draw.aaline(self.surface, color, ends[0], ends[-1])
            return
        # pygame shades a clipped line differently, so draw all of it elsewhere and copy a part.
        self._scratch = self._scratch or self.surface.copy()
        self._scratch.set_clip(None)
        self._scratch.blit(self.surface, area, area)
        pygame.draw.aaline(self._scratch, color, ends[0], ends[-1])
        shared = area.clip(stamp.rect)
        self.surface.blit(self._scratch, shared, shared)


def _tiles_under(area: Rect) -> Tiles:
    (left, top), (right, bottom) = area.topleft, area.bottomright
    return left >> TILE_BITS, top >> TILE_BITS, (right - 1) >> TILE_BITS, (bottom - 1) >> TILE_BITS


def _tiles_in(left: int, top: int, right: int, bottom: int) -> list[tuple[int, int]]:
    return [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]


def _is_plain_line(look: Look) -> bool:
    return look.kind == "path" and len(look.detail[1]) == 4 and len(look.outline or "") == 7


def _opaque(background: str) -> pygame.Color:
    """Lay a see-through background over white."""
    color = pygame.Color(background)
    return pygame.Color("white").lerp(pygame.Color(background[:7]), color.a / 255)
