"""Has SDL_ttf shape text that joins, runs right to left, has accents or needs a borrowed font."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple
from unicodedata import category, name

from acmgraphics.painting.toolkit import pygame
from acmgraphics.text.clusters import AS_EMOJI, clusters_of, is_emoji
from acmgraphics.text.direction import in_visual_order

MAX_STRETCH = 1.15  # text that is narrower still is centred; renderer.js does the same
MAX_POINTS = 400  # bigger text is painted at this size and enlarged
MAX_PIXELS = 10_000_000
NO_CHARACTER = "\U0010fffd"

# Where to look first for what our fonts lack. After these, any font of the computer's will do.
EMOJI_FONTS = ("notocoloremoji", "applecoloremoji", "segoeuiemoji")
TEXT_FONTS = (
    "dejavusans", "segoeui", "arial", "geezapro", "notosansarabic", "segoeuisymbol", "applesymbols",
    "arialunicodems", "notosanscjksc", "notosanscjkjp", "droidsansfallback", "microsoftyahei",
    "microsoftjhenghei", "malgungothic", "pingfangsc", "hiraginosansgb", "applesdgothicneo",
    "nirmalaui",
)  # fmt: skip

# A script's code is the first four letters of its name, apart from these.
SCRIPT_CODES = {
    "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda", "KHMER": "Khmr", "LAO": "Laoo",
    "MALAYALAM": "Mlym", "MYANMAR": "Mymr", "NKO": "Nkoo", "ORIYA": "Orya", "SYRIAC": "Syrc",
    "TAMIL": "Taml", "TIBETAN": "Tibt",
}  # fmt: skip


class Run(NamedTuple):
    """Some text in one font and one script, painted."""

    picture: pygame.Surface
    ascent: int
    scale: float  # from the picture to the size that was asked for


def paint_shaped(
    surface: pygame.Surface,
    text: str,
    font: tuple[str, float, bool],
    color: pygame.Color,
    start: tuple[float, float],
    width: float,
) -> None:
    """`font` is our own font's file, the size, and whether it is bold."""
    runs = list(_runs(text, *font, color))
    natural = sum(run.picture.get_width() * run.scale for run in runs)
    if not natural or not width:
        return
    across, down = min(width / natural, MAX_STRETCH), min(width / natural, 1)
    x = start[0] + (width - natural * across) / 2
    for picture, ascent, scale in runs:
        top = start[1] - ascent * scale * down
        _stamp(surface, picture, x, top, scale * across, scale * down, color.a)
        x += picture.get_width() * scale * across


def _runs(text: str, own: str, size: float, is_bold: bool, color: pygame.Color) -> Iterator[Run]:
    # Given a right-to-left script and no direction, HarfBuzz expects this order. That serves
    # upstream pygame too, which cannot set a direction.
    clusters = [one for one in in_visual_order(clusters_of(text)) if category(one[0]) != "Cf"]
    points = max(1, round(min(size, MAX_POINTS, sqrt(MAX_PIXELS / (len(text) + 1)))))
    for (path, script), run in groupby(
        clusters, key=lambda one: (_font_for(one, own, is_bold), _script_of(one))
    ):
        font, letters = _open(path, points), "".join(run)
        try:
            font.set_script(script)
            picture = font.render(letters, True, color[:3])
        except pygame.error:  # it has no width
            continue
        is_fixed = font.get_height() == _open(path, 2 * points).get_height()  # as emoji may be
        scale = 1.17 * size / font.get_height() if is_fixed and points > 4 else size / points
        is_tall = picture.get_height() > font.size(".")[1] and not is_fixed
        yield Run(picture, font.get_ascent() + (_headroom(font, letters) if is_tall else 0), scale)


def _headroom(font: pygame.font.Font, letters: str) -> int:
    """SDL_ttf lowers a line that has tall accents, without saying how far. A full stop shows it."""
    alone, beside = (font.render(text, True, "black") for text in (".  ", f".  {letters}"))
    stop = beside.subsurface(0, 0, font.size(".")[0], beside.get_height())
    return stop.get_bounding_rect().bottom - alone.get_bounding_rect().bottom


def _stamp(
    surface: pygame.Surface,
    picture: pygame.Surface,
    x: float,
    y: float,
    across: float,
    down: float,
    alpha: int,
) -> None:
    """Enlarge only the part that shows, since a label may be vast."""
    left, top = max(0, int(-x / across)), max(0, int(-y / down))
    right = min(picture.get_width(), ceil((surface.get_width() - x) / across))
    bottom = min(picture.get_height(), ceil((surface.get_height() - y) / down))
    if right > left and bottom > top:
        part = picture.subsurface(left, top, right - left, bottom - top)
        size = (round((right - left) * across), round((bottom - top) * down))
        part = pygame.transform.smoothscale(part, size)
        part.set_alpha(alpha)
        surface.blit(part, (round(x + left * across), round(y + top * down)))


def _script_of(cluster: str) -> str:
    if category(cluster[0])[0] not in "LM":
        return "Zyyy"  # common to all scripts
    script = name(cluster[0], "").partition(" ")[0]
    return SCRIPT_CODES.get(script) or script.title().ljust(4, "x")[:4]


@lru_cache(maxsize=4096)
def _font_for(cluster: str, own: str, is_bold: bool) -> str:
    needed = [one for one in cluster if category(one) != "Cf" and one != AS_EMOJI]
    for path in _candidates(own, is_bold, is_emoji(cluster)):
        if all(_has(path, character) for character in needed):
            return path
    return own if len(cluster) == 1 else _font_for(cluster[0], own, is_bold)


def _candidates(own: str, is_bold: bool, for_emoji: bool) -> Iterator[str]:
    if for_emoji:
        yield from _installed(EMOJI_FONTS, False)
    yield own
    yield from _installed(TEXT_FONTS, is_bold)
    yield from _installed(None, is_bold)


@lru_cache
def _installed(names: tuple[str, ...] | None, is_bold: bool) -> list[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns about each font that it cannot find
        every = sorted(set(pygame.font.get_fonts()) - {"lastresort"})
        paths = [pygame.font.match_font(one, is_bold) for one in names or every if one in every]
    return [path for path in paths if path]


def _has(path: str, character: str) -> bool:
    """SDL_ttf cannot be asked, but it paints all that a font lacks alike."""
    try:
        font = _open(path, 16)
        font.set_script("Zyyy")
        wanted, lacking = (
            pygame.image.tobytes(font.render(f" {one}", True, "black"), "RGBA")
            for one in (character, NO_CHARACTER)
        )
    except (OSError, pygame.error):
        return False
    return wanted != lacking


@lru_cache(maxsize=32)
def _open(path: str, points: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, points)
