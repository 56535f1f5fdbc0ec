"""Labels in scripts that join, run right to left or carry accents."""

import pytest

from acmgraphics import GCanvas, GLabel
from acmgraphics.painting import shaping
from acmgraphics.painting.images import decode, rgba_bytes
from acmgraphics.painting.toolkit import pygame
from acmgraphics.text.clusters import clusters_of
from acmgraphics.text.direction import in_visual_order
from acmgraphics.text.font import font_path
from tests.support import need

ALEF, BET, BEH = "\u05d0", "\u05d1", "\u0628"  # two Hebrew letters, and an Arabic one
POPPER = "\U0001f389"


def painted(text, font="SansSerif-60"):
    canvas, label = GCanvas(500, 120), GLabel(text, 20, 80)
    label.font = font
    canvas.add(label)
    return decode(canvas._repr_png_()).subsurface(2, 2, 496, 116), label


def blots(text):
    """Return the box of each separate piece of ink, from left to right."""
    ink = pygame.mask.from_threshold(painted(text)[0], (0, 0, 0), (128, 128, 128))
    return sorted(ink.get_bounding_rects(), key=lambda box: box.x)


def need_font_for(character):
    own = font_path("SansSerif", "plain")
    need(shaping._font_for(character, own, False) != own, f"a font with {character!a}")


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("AB: 120", "120 :BA"),
        ("AB!", "!BA"),
        ("level AB 2 done", "level 2 BA done"),
        ("A (1,500) B", "B (1,500) A"),
        ("A 50% go on", "go on 50% A"),
        ("no change (1)", "no change (1)"),
    ],
)
def test_the_order_in_which_text_is_seen(typed, seen):
    hebrew = str.maketrans("AB", ALEF + BET)
    assert "".join(in_visual_order(clusters_of(typed.translate(hebrew)))) == seen.translate(hebrew)


def test_hebrew_is_painted_from_the_right():
    yod = "\u05d9"  # half as tall as the others
    left, right = blots(yod + BET)
    assert right.height < 0.7 * left.height


def test_arabic_letters_join():
    need_font_for(BEH)
    assert len(blots(BEH * 3)) == 4  # one stroke, and a dot for each
    assert len(blots(" ".join(BEH * 3))) == 6


def test_an_accent_sits_over_its_letter_and_takes_no_room():
    letter, accent = sorted(blots("x\u0302"), key=lambda box: -box.y)
    assert accent.bottom <= letter.top and abs(accent.centerx - letter.centerx) < 4
    assert GLabel("x\u0302").width == GLabel("x").width
    assert GLabel("i\u0301" * 9).width == GLabel("\u00ed" * 9).width


def test_tall_accents_do_not_push_their_letter_down():
    lowest = [max(box.bottom for box in blots(text)) for text in ("X", "X" + "\u0302" * 3)]
    assert abs(lowest[0] - lowest[1]) <= 1


def test_an_emoji_has_its_colours_and_its_parts_count_once():
    assert GLabel("\U0001f44d\U0001f3fd").width == GLabel(POPPER).width
    assert GLabel("\U0001f1e7\U0001f1f7").width == GLabel(POPPER).width
    need_font_for(POPPER)
    pixels = rgba_bytes(painted(POPPER)[0])
    assert sum(abs(r - b) > 100 for r, b in zip(pixels[::4], pixels[2::4], strict=True)) > 300


@pytest.mark.parametrize("text", [ALEF * 4 + " 12", BEH * 6, f"win {POPPER}", "\u6e38 \u2605"])
def test_the_ink_keeps_to_the_bounds(text):
    boxes, width = blots(text), painted(text)[1].width
    left, right = boxes[0].left + 2, max(box.right for box in boxes) + 2
    assert left >= 19 and right <= 21 + width and right - left > 0.7 * width


@pytest.mark.parametrize("size", [0, 1, 2000])
def test_odd_text_at_any_size_is_no_trouble(size):
    picture, label = painted(f"\u0301\0\ud800\u200f\t{ALEF}{POPPER}" * 200, f"Serif-{size}")
    assert picture.get_size() == (496, 116) and (label.width > 0) == (size > 0)
