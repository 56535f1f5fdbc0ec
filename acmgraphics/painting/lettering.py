"""Paints a label's text, within the width that the label measured."""

from __future__ import annotations

from functools import cache

from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.drawing import Look
from acmgraphics.text.font import font_path, metrics


def paint_text(surface: pygame.Surface, look: Look, zoom: float, x: float, y: float) -> None:
    text, family, style, size, ascent = look.detail
    widths, path = metrics(family, style).widths, font_path(family, style)
    size *= zoom
    baseline = round(y + ascent * zoom)
    color = pygame.Color(look.outline or "#000000")
    if size < 1:
        return
    if not all(one in widths and not "\u0590" <= one <= "\u05ff" for one in text):
        from acmgraphics.painting.shaping import paint_shaped

        font = (path, size, style.startswith("bold"))
        paint_shaped(surface, text, font, color, (x, baseline), look.width * zoom)
        return
    # These letters neither join nor turn round, so each goes exactly where it was measured.
    for character in text:
        if -2 * size < x < surface.get_width() and not character.isspace():
            glyph, box = _load(path).render(character, color, size=size)
            surface.blit(glyph, (round(x + box.x), baseline - box.y))
        x += widths[character] * size


@cache
def _load(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path)
