from tests.adapters.running import printed, problems, run, started

START = """
from campy.graphics.gobjects import *
from campy.graphics.gwindow import GWindow
from campy.gui.events.mouse import *
from campy.gui.events.timer import *
window = GWindow(200, 100)
"""


def test_hit_tests():
    run(
        START
        + """
box, ball, label = GRect(20, 10, x=5, y=5), GOval(20, 20), GLabel("Hello", 100, 50)
window.add(box); window.add(ball, 50, 50); window.add(label)
assert (box.x, box.width, type(box.x)) == (5, 20, int)
assert window.get_object_at(5, 5) is window.get_object_at(25, 15) is box
assert window.get_object_at(25.1, 15) is window.get_object_at(50, 50) is None
assert window.get_object_at(60, 50) is ball and (60, 60) in ball
assert window.get_object_at(101, 50) is label and window.get_object_at(101, 51) is None
assert label.height == label.ascent
window.add(box, 55, 55)
assert window.get_object_at(60, 60) is box
assert window.remove(box) and not window.remove(box) and not window.remove(None)
assert window.get_object_at(60, 60) is ball
"""
    )


def test_fills_and_colours():
    looks = run(
        START
        + """
early, late, plain = GRect(9, 9), GRect(9, 9), GRect(9, 9)
early.fill_color = "red"
plain.color, plain.filled = "Light Green ", "yes"
for shape in (early, late, plain): window.add(shape)
late.fill_color = "orange"
assert not late.filled and late.fill_color.rgb == (255, 200, 0)
"""
    )
    assert [(look.outline, look.fill) for look in looks] == [
        ("#000000", None),
        ("#000000", "#ffc800"),
        ("#90ee90", "#000000"),
    ]


def test_the_other_shapes():
    looks = run(
        START
        + """
from campy.graphics.gimage import GImage
line, arc, wedge, group = GLine(0, 0, 10, 0), GArc(20, 20, 0, 90), GPolygon(), GCompound()
line.end = (40, 0)
wedge.add_vertex((0, 0)); wedge.add_edge(10, 0); wedge.add_polar_edge(10, -90)
group.add(wedge, 50, 50); group.move(10, 0)
for shape in (line, arc, group, GImage("img\\\\missing.png")): window.add(shape)
assert window.get_object_at(35, 1) is line and window.get_object_at(68, 52) is group
assert (wedge.x, len(group), arc.start_point) == (60, 1, (20, 10))
"""
    )
    assert [look.kind for look in looks] == ["path", "path", "path", "image"]


def test_the_press_is_the_click_and_a_second_handler_replaces_the_first():
    source = "onmouseclicked(lambda e: print('first'))\nonmouseclicked(lambda e: print(e.x))"
    with started(START + source) as game:
        game.move_mouse(30, 40)
        game.send([game.motion_to(30)._replace(kind="press")])
        assert printed(game) == ["30"]


def test_a_handlers_error_is_reported_and_the_program_carries_on():
    with started(
        START + "onmouseclicked(lambda: None)\nonmousemoved(lambda e: print(e.y))"
    ) as game:
        game.click()
        game.move_mouse(1, 7)
        assert [kind for kind, _ in problems(game)] == ["error"]
        assert printed(game) == ["7"]


def test_timers_run_after_main_has_returned_or_exited():
    source = "schedule(print, 25, ('once',))\nrepeat_every(10, print, ('again',))\nexit()"
    with started(START + source) as game:
        game.advance(4)
        assert printed(game) == ["again", "again", "once", "again"]


def test_the_newest_open_window_is_shown():
    source = """
window.add(GRect(1, 1))
second = GWindow(50, 50); second.add(GOval(2, 2)); pause(10); second.close()
"""
    with started(START + source) as game:
        assert [shape.look.kind for shape in game.seen.shapes.values()] == ["oval"]
        game.advance(1)
        assert [shape.look.kind for shape in game.seen.shapes.values()] == ["rect"]
        assert game.seen.window.width == 200
