"""What Java's recorded answers do not cover: pixels, text, images, sound and chance."""

import copy
import struct
import wave
from base64 import b64decode

import pytest

from acmgraphics import (
    Color,
    Font,
    GCanvas,
    GCompound,
    GImage,
    GLabel,
    GLine,
    GOval,
    GPen,
    GPolygon,
    GRect,
    GRectangle,
    GTurtle,
    RandomGenerator,
    SoundClip,
)
from acmgraphics.painting import render_png
from acmgraphics.painting.images import decode
from acmgraphics.text.font import FAMILIES, STYLES

WHITE = (255, 255, 255)


def ink(*shapes):
    """Return the colour of each pixel that is not white."""
    canvas = GCanvas(120, 60)
    for shape in shapes:
        canvas.add(shape)
    surface = decode(render_png(canvas._scene.all_drawings(), 120, 60, "#ffffff"))
    every = {(x, y): tuple(surface.get_at((x, y)))[:3] for x in range(120) for y in range(60)}
    return {place: color for place, color in every.items() if color != WHITE}


def test_a_rectangle_inks_one_pixel_more_each_way_as_in_java():
    box = GRect(10, 10, 20, 8)
    box.fill_color = "red"
    assert (15, 15) not in ink(box)
    box.filled = True
    pixels = ink(box)
    assert len(pixels) == 21 * 9
    assert (pixels[15, 15], pixels[30, 18]) == ((255, 0, 0), (0, 0, 0))
    assert (len(ink(GRect(5, 5, 0, 0))), len(ink(GRect(9, 9, -4, 4)))) == (1, 0)


@pytest.mark.parametrize(
    "make",
    [lambda: GOval(5, 5, 40, 30), lambda: GLine(0, 0, 110, 47), lambda: GLabel("Sog", 5, 30)],
)
def test_curves_slopes_and_text_are_smooth(make):
    assert len(set(ink(make()).values())) > 8


def test_vast_and_distant_shapes_paint_what_is_on_the_canvas():
    sky = GOval(-1e6, -1e6, 2e6, 2e6)
    sky.filled, sky.color = True, "blue"
    assert set(ink(sky, GRect(1e15, 1e15, 5, 5)).values()) == {(0, 0, 255)}
    assert (60, 30) in ink(GLine(-1e12, 30, 1e12, 30))


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("style", STYLES)
def test_a_label_is_drawn_where_it_measures(family, style):
    label = GLabel("HÉH", 10, 40)
    label.font = f"{family}-{style}-30"
    xs, ys = zip(*ink(label), strict=True)
    assert abs(min(xs) - 10) <= 4 and abs(max(xs) - (10 + label.width)) <= 4
    assert max(ys) in (39, 40) and min(ys) >= 40 - label.get_ascent() - 1


def test_a_font_keeps_the_parts_that_are_not_named():
    label = GLabel("x")
    for name in ("serif-20-BOLD", "*-18"):
        label.set_font(name)
    assert str(label.font) == "Serif-bold-18"
    label.set_font(Font("Monospaced", Font.BOLD + Font.ITALIC, 10))
    assert (str(label.font), label.width) == ("Monospaced-bolditalic-10", 6)


def test_every_way_to_write_a_colour():
    box = GRect(1, 1)
    for orange in (Color.ORANGE, Color(255, 200, 0), "Orange", "#FFC800", (255, 200, 0)):
        box.color = orange
        assert box.get_color() == Color.ORANGE and box.color == "orange"
    assert Color.DARK_GRAY == "dark grey" and Color(128, 0, 128) == Color.PURPLE


def test_a_shape_takes_its_compounds_colour():
    group, box = GCompound(), GRect(5, 5, 5, 5)
    group.add(box)
    group.color = "red"
    assert set(ink(group).values()) == {(255, 0, 0)}


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_compound_has_its_own_parts(duplicate):
    face = GCompound()
    face.nose = GOval(4, 4)
    face.add(face.nose)
    twin = duplicate(face)
    twin.nose.move(9, 0)
    assert (face.get_bounds().x, twin.get_bounds().x) == (0, 9)


def test_a_polygon_follows_an_arc():
    fan = GPolygon()
    fan.add_vertex(20, 0)
    fan.add_arc(40, 40, 0, 180)
    assert list(fan.get_bounds()) == pytest.approx([-20, -20, 40, 20], abs=0.2)
    assert fan.contains(0, -18) and not fan.contains(17, -17)


def test_ink_stays_where_it_was_drawn():
    pen = GPen(10, 10)
    pen.set_fill_color("red")
    pen.start_filled_region()
    for step in ((20, 0), (0, 20), (-20, 0)):
        pen.draw_line(*step)
    pen.end_filled_region()
    pen.move(50, 0)
    assert ink(pen)[20, 20] == (255, 0, 0) and pen.get_bounds() == GRectangle(10, 10, 20, 20)
    turtle = GTurtle(10, 50)
    turtle.hide_turtle()
    turtle.forward(10)
    turtle.pen_down()
    turtle.left(90)
    turtle.forward(30)
    pixels = ink(turtle)
    assert (20, 35) in pixels and (15, 50) not in pixels


def test_pixels_survive_a_file_and_resizing(tmp_path):
    pixels = [[GImage.create_rgb_pixel(255, 0, 0), 0x8000FF00], [0xFF0000FF, 0x00123456]]
    GImage(pixels).save_image(tmp_path / "a.png")
    image = GImage(tmp_path / "a.png", 10, 10)
    image.scale(10)
    assert image.get_pixel_array() == pixels and (image.width, image.height) == (20, 20)
    assert ink(image)[12, 28] == (0, 0, 255) and (28, 28) not in ink(image)


@pytest.mark.parametrize("name", ["a.png", "a.JPG", "a.bmp"])
def test_a_saved_canvas_is_exactly_its_size(name, tmp_path):
    canvas = GCanvas(33, 21)
    canvas.set_background("blue")
    canvas.save_image(tmp_path / name)
    image = GImage(tmp_path / name)
    assert (image.width, image.height) == (33, 21)
    assert GImage.get_blue(image.get_pixel_array()[20][32]) > 250


def test_a_tone_has_its_pitch_and_survives_a_file(tmp_path):
    SoundClip.tone(440, 500).save(tmp_path / "a.wav")
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert file.getnframes() / file.getframerate() == 0.5
    samples = SoundClip(tmp_path / "a.wav").get_sample_data()
    rises = sum(samples[n] <= 0 < samples[n + 1] for n in range(len(samples) - 1))
    assert rises == 220


def test_an_au_file_like_the_original_bounce_is_read(tmp_path):
    (tmp_path / "a.au").write_bytes(b".snd" + struct.pack(">5I", 24, 3, 1, 8000, 1) + b"\xff\x80\0")
    assert SoundClip(tmp_path / "a.au").get_sample_data() == [0, 32124, -32124]


def test_a_seed_gives_javas_numbers():
    dice = RandomGenerator()
    dice.set_seed(1)
    drawn = dice.next_double(1, 3), dice.next_boolean(0.5), dice.next_int(1, 6), dice.next_int(10)
    assert drawn == (2.4617563814065817, True, 2, 3)
    assert dice.next_color() == Color(247, 1, 246)


def test_a_cmyk_jpeg_has_its_own_colours(tmp_path):
    # Stripes of red, blue, black and dark yellow, 8 pixels wide.
    stripes = b64decode(
        "/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwACAQEBAQECAQEBAgICAgIEAwICAgIFBAQDBAYFBgYGBQYGBgcJCAYHCQcG"
        "BggLCAkKCgoKCgYICwwLCgwJCgoK/8AAFAgACAAgBEMRAE0RAFkRAEsRAP/EABYAAQEBAAAAAAAAAAAAAAAAAAoA"
        "Cf/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAOBEMATQBZAEsAAD8A38H/AB/2/gAaP8R/h/iADSADb+P/2Q=="
    )
    (tmp_path / "inks.jpg").write_bytes(stripes)
    row = GImage(tmp_path / "inks.jpg").get_pixel_array()[4]
    parts = [part for pixel in row[4::8] for part in pixel.to_bytes(4, "big")]
    wanted = [255, 255, 0, 0, 255, 0, 0, 255, 255, 0, 0, 0, 255, 127, 127, 0]
    assert parts == pytest.approx(wanted, abs=3)
