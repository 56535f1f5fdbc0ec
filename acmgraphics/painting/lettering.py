"""Paints text one character at a time, so that it is exactly as wide as the label measured."""

from __future__ import annotations

import warnings
from functools import cache, lru_cache

from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.drawing import Look
from acmgraphics.text.font import font_path, metrics

# Where to look for characters that our fonts lack, such as Chinese or a star.
SYSTEM_FONTS = (
    "dejavusans", "segoeuisymbol", "applesymbols", "arialunicodems", "notosanscjksc",
    "notosanscjkjp", "droidsansfallback", "microsoftyahei", "microsoftjhenghei", "malgungothic",
    "pingfangsc", "hiraginosansgb", "applesdgothicneo", "segoeui", "nirmalaui",
)  # fmt: skip


def paint_text(surface: pygame.Surface, look: Look, zoom: float, x: float, y: float) -> None:
    text, family, style, size, ascent = look.detail
    sizes = metrics(family, style)
    size *= zoom
    baseline = round(y + ascent * zoom)
    color = pygame.Color(look.outline or "#000000")
    own_font = _load(font_path(family, style))
    for character in text:
        width = sizes.width_of(character) * size
        if size >= 1 and width and -2 * size < x < surface.get_width() and not character.isspace():
            font = own_font if character in sizes.widths else _borrow(character) or own_font
            glyph, box = font.render(character, color, size=size)
            left = x + (box.x if font is own_font else (width - box.width) / 2)
            surface.blit(glyph, (round(left), baseline - box.y))
        x += width


@cache
def _load(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path)


@lru_cache(maxsize=4096)
def _borrow(character: str) -> pygame.freetype.Font | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns about each font that it cannot find
        for path in filter(None, map(pygame.font.match_font, SYSTEM_FONTS)):
            try:
                if _load(path).get_metrics(character, size=12)[0]:
                    return _load(path)
            except (OSError, pygame.error):
                continue
    return None
