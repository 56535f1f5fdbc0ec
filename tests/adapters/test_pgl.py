import pytest

from tests.adapters.running import printed, problems, run, started

START = "from pgl import *\ngw = GWindow(200, 100)\n"


def copy_of_pgl(version, more=""):
    return f"PGL_VERSION = {version}\nclass GWindow:\n    '''{more}'''\nraise SystemError"


def test_hit_tests():
    run(
        START
        + """
box, face, nose = GRect(5, 5, 20, 10), GCompound(), GOval(10, 10)
face.add(nose); gw.add(box); gw.add(face, 50, 50)
assert gw.get_element_at(5, 5) is box and gw.getElementAt(25, 10) is gw.getElementAt(9, 15) is None
assert gw.get_element_at(55, 55) is face and gw.get_element_at(50, 50) is None
assert face.get_element_at(5, 5) is nose and nose.get_parent() is face
assert face.get_bounds() == GRectangle(50, 50, 10, 10)
box.set_bounds(50, 50, 30, 30); box.send_to_front()
assert gw.get_element_at(55, 55) is box
box.set_visible(False)
assert gw.get_element_at(55, 55) is box
gw.remove(None); gw.clear()
assert gw.get_element_at(55, 55) is None
"""
    )


def test_the_fill_follows_the_outline_and_fonts_are_the_webs():
    box, label = run(
        START
        + """
box, label = GRect(9, 9), GLabel("Hi", 5, 50)
box.setFilled(True); box.set_colour("Green"); label.set_font("bold 30pt 'Times New Roman','Serif'")
gw.add(box); gw.add(label)
assert box.get_color() == "#008000" and label.get_bounds().get_y() == 50 - label.get_ascent()
"""
    )
    assert box.fill == "#008000"
    assert label.detail[:4] == ("Hi", "Serif", "bold", 40)


def test_the_other_shapes():
    run(
        START
        + """
line, arc, wedge = GLine(0, 0, 10, 10), GArc(0, 0, 20, 20, 0, 90), GPolygon()
line.set_start_point(10, 0)
wedge.add_vertex(0, 0); wedge.add_edge(10, 0); wedge.add_polar_edge(10, -90); wedge.move(5, 5)
image = GImage([[GImage.create_rgb_pixel(1, 2, 3)] * 4] * 2); image.scale(2)
assert line.contains(11, 5) and line.get_end_point() == GPoint(10, 10)
assert wedge.contains(13, 7) and not wedge.contains(7, 13)
assert arc.get_start_point() == GPoint(20, 10)
assert (image.get_width(), GImage.getGreen(image.get_pixel_array()[0][0])) == (8, 2)
wedge.rotate(45)
for shape in (line, arc, wedge, image, GButton("Go"), GRoundRect(9, 9)): gw.add(shape)
"""
    )


def test_listeners_add_up_and_a_drag_is_no_click():
    source = """
for kind in ("mousedown", "click", "click", "dblclick"):
    gw.add_event_listener(kind, lambda e, kind=kind: print(kind))
gw.add_event_listener("key", lambda e: print(e.get_key()))
"""
    with started(START + source) as game:
        game.click()
        press = game.motion_to(10)._replace(kind="press")
        game.send([press, press._replace(kind="release", x=13)])
        game.press_key("left")
        game.click()
        click = ["mousedown", "click", "click"]
        assert printed(game) == [*click, "mousedown", "<LEFT>", *click, "dblclick"]


def test_a_program_may_edit_the_list_of_listeners():
    source = (
        "gw.addEventListener('click', lambda e: print(len([gw.eventManager.clickListeners.pop()])))"
    )
    with started(START + source) as game:
        game.click()
        game.click()
        assert printed(game) == ["1"]


@pytest.mark.parametrize(
    ("copy", "inside", "outside"),
    [
        (copy_of_pgl(0.96, "after_cancel"), 1, 1),
        (copy_of_pgl(0.88, "after_cancel"), 5, 1),
        (copy_of_pgl(0.84), 1, 2),
    ],
    ids=["0.96", "0.88", "0.84"],
)
def test_a_timer_stops_as_in_the_bundled_version(copy, inside, outside):
    source = """
first = gw.set_interval(lambda: (print("inside"), first.stop()), 10)
second = gw.set_interval(lambda: print("outside"), 10)
gw.set_timeout(second.stop, 15); gw.set_timeout(gw.close, 55)
"""
    with started(START + source, pgl=copy) as game:
        game.advance(50)
        assert [printed(game).count(word) for word in ("inside", "outside")] == [inside, outside]


def test_the_strict_version_refuses_to_remove_none():
    with started(START + "gw.remove(None)", pgl=copy_of_pgl(0.97)) as game:
        assert problems(game) == [("error", 3)]


def test_x_is_the_position_only_in_versions_where_it_is():
    source = START + "ball = GOval(5, 5); ball.x = 7; ball.move(1, 0); assert ball.x == {}"
    run(source.format(7))
    run(source.format(8), pgl=copy_of_pgl(0.84, "self.x = "))
