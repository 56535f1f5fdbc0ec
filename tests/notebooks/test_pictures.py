"""What shows when a shape, a canvas or a program ends a cell."""

import io

import pytest

from acmgraphics import GCanvas, GCompound, GLabel, GLine, GOval, GraphicsProgram, GRect
from acmgraphics.displays.notebook.pictures import MARGIN, MAX_SIDE
from acmgraphics.painting.toolkit import pygame
from acmgraphics.sliders import show_with_sliders
from tests.notebooks.running import need_teach


def picture(thing):
    return pygame.image.load(io.BytesIO(thing._repr_png_()))


def red(shape):
    shape.set_filled(True)
    shape.set_color("red")
    return shape


@pytest.mark.parametrize("place", [(0, 0), (500, 900), (-70, -3.5)])
def test_a_shape_is_shown_by_itself_wherever_it_lies(place):
    shown = picture(red(GRect(*place, 40, 20)))
    assert shown.get_size() == (41 + 2 * MARGIN, 21 + 2 * MARGIN)
    assert shown.get_at((MARGIN, MARGIN))[:3] == (255, 0, 0)
    assert shown.get_at((MARGIN - 1, MARGIN - 1))[:3] == (255, 255, 255)


def test_a_compound_shows_its_parts():
    pair = GCompound()
    pair.add(red(GOval(20, 20)), -50, 0)
    pair.add(red(GOval(20, 20)), 50, 0)
    shown = picture(pair)
    colors = [shown.get_at((MARGIN + x, MARGIN + 10))[:3] for x in (10, 60, 110)]
    assert colors == [(255, 0, 0), (255, 255, 255), (255, 0, 0)]


@pytest.mark.parametrize("shape", [GLabel("Hello", 5, 5), GLine(30, 0, 0, 30)], ids=repr)
def test_a_white_shape_can_still_be_seen(shape):
    shape.set_color("white")
    shown = picture(shape)
    assert shown.get_at((0, 0))[:3] != (255, 255, 255)
    assert b"\xff\xff\xff" in pygame.image.tobytes(shown, "RGB")


def test_a_huge_shape_is_scaled_down_and_an_empty_one_has_no_picture():
    assert picture(GRect(100_000, 1000)).get_width() == MAX_SIDE
    assert GCompound()._repr_png_() is None


@pytest.mark.parametrize("make", [GCanvas, GraphicsProgram])
def test_a_canvas_is_shown_whole_with_an_edge(make):
    canvas = make()
    canvas.set_size(60, 40)
    canvas.add(red(GRect(10, 10, 10, 10)))
    shown = picture(canvas)
    assert shown.get_size() == (60, 40)
    colors = [shown.get_at(point)[:3] for point in [(15, 15), (30, 30), (59, 39)]]
    assert colors == [(255, 0, 0), (255, 255, 255), (200, 200, 200)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ranges", "complaint"),
    [
        ({"x": (1, 5)}, "a range with numbers in it for x"),
        ({"x": range(0)}, "a range with numbers in it for x"),
        ({"x": range(100), "y": range(100)}, "these ranges need 10000"),
    ],
)
def test_sliders_refuse_what_they_cannot_draw(ranges, complaint):
    need_teach()
    with pytest.raises((TypeError, ValueError), match=complaint):
        show_with_sliders(GCanvas, **ranges)
