import pytest

from tests.adapters.running import printed, problems, run, started

BROWSER = "import time\nfrom graphics import Canvas\nc = Canvas(200, 100)\n"
DESKTOP = BROWSER + "c.set_canvas_title('Test')\n"


def test_the_browsers_rules():
    looks = run(
        BROWSER
        + """
box, ball = c.create_rectangle(10, 10, 30, 20), c.create_oval(50, 50, 70, 70, "red")
text = c.create_text(10, 10, text="Hi", font="Arial", font_size="20px", color="blue")
assert (box, ball, c.coords(ball), c.coords(text)) == ("shape_0", "shape_1", [50, 50], [10, 10])
assert c.find_overlapping(0, 0, 52, 52) == [box, ball]
assert c.find_overlapping(0, 0, 50, 50) == [box]
c.moveto(ball, 1, 2); c.move(ball, 1, 1); c.change_text(text, 7); c.set_color(box, "green")
assert (c.get_left_x(ball), c.get_top_y(ball), c.get_object_width(ball)) == (2, 3, 20)
c.set_hidden(ball, True); c.delete(ball); c.delete(ball)
assert c.get_left_x(ball) is None and c.get_last_click() is None
c.create_line(0, 0, 5, 5, "red"); c.create_polygon(0, 0, 9, 0, 9, 9, color="pink")
c.create_image_with_size(0, 0, 30, 40, "missing.png")
"""
    )
    assert [look.kind for look in looks] == ["rect", "text", "path", "path", "image"]
    assert (looks[0].fill, looks[1].detail[0], looks[4].height) == ("#008000", "7", 40)


def test_the_desktops_rules():
    run(
        DESKTOP
        + """
box, ball = c.create_rectangle(30, 20, 10, 10), c.create_oval(50, 50, 70, 70, fill="red", tags="b")
text = c.create_text(150, 50, "Hi"); c.set_font(text, "Courier", 20)
assert (box, ball, c.coords(box), c.coords(text)) == (1, 2, [10, 10, 30, 20], [150, 50])
assert c.get_left_x(text) == 150 - c.get_width(text) / 2 and c.get_width() == 200
assert c.find_overlapping(0, 0, 52, 52) == (box,)  # the corner of an oval's box is outside it
assert c.find_overlapping(12, 12, 14, 14) == ()  # and so is the inside of an empty shape
assert c.find_overlapping(30.4, 12, 40, 14) == (box,) and c.find_overlapping(30.5, 12, 40, 14) == ()
assert c.find_overlapping(149, 49, 151, 51) == (text,)
assert c.find_element_at(60, 60) == (ball,) and c.find_element_at(40, 40) is None
c.move("b", -40, -40); c.lower_to_back(ball); c.raise_in_front_of(ball, box)
assert c.find_all() == (box, ball, text) and c.type(ball) == "oval"
c.set_hidden(ball, True); c.delete(box)
assert c.find_overlapping(0, 0, 40, 40) == () and c.coords(box) == []
"""
    )


def test_a_bundled_copy_sets_the_defaults_but_is_not_run():
    copy = "class Canvas:\n  def create_rectangle(self, a, b, c, d, fill='black'): 1\n1 / 0"
    assert run(BROWSER + "assert c.create_rectangle(0, 0, 5, 5) == 1", graphics=copy)[0].fill
    assert not run(DESKTOP + "c.create_rectangle(0, 0, 5, 5)")[0].fill


@pytest.mark.parametrize(("start", "at_press"), [(BROWSER, ["clicked"]), (DESKTOP, [])])
def test_which_half_of_a_click_ends_the_wait(start, at_press):
    with started(start + "c.wait_for_click(); print('clicked')") as game:
        press = game.motion_to(10)._replace(kind="press")
        game.send([press])
        assert printed(game) == at_press
        game.send([press._replace(kind="release")])
        assert printed(game) == ["clicked"]


@pytest.mark.parametrize(
    "source",
    [
        BROWSER + "while not (click := c.get_last_click()): pass\nprint(click[0])",
        DESKTOP + "while not (clicks := c.get_new_mouse_clicks()): c.update()\nprint(clicks[0].x)",
        DESKTOP + "c.set_on_mouse_pressed(lambda x, y: print(x)); c.mainloop()",
        DESKTOP + "c.bind('<ButtonPress-1>', lambda event: print(event.x)); c.mainloop()",
    ],
)
def test_a_click_reaches_a_program_that_never_sleeps(source):
    with started(source) as game:
        game.move_mouse(42)
        game.click()
        assert printed(game) == ["42"]


@pytest.mark.parametrize(("start", "name"), [(BROWSER, "ArrowLeft"), (DESKTOP, "Left")])
def test_key_names(start, name):
    with started(start + "time.sleep(0.01); print(c.get_last_key_press())") as game:
        game.press_key("left")
        assert printed(game) == [name]


@pytest.mark.parametrize("ending", ["c.update()", "c.update(); time.sleep(0.01)", "c.after(10)"])
def test_each_step_is_one_frame(ending):
    source = f"ball = c.create_oval(0, 0, 9, 9)\nwhile True:\n    c.move(ball, 1, 0); {ending}"
    with started(DESKTOP + source) as game:
        game.advance(5)
        [ball] = game.seen.shapes.values()
        before = ball.x
        game.advance(10)
        assert ball.x - before == 10


@pytest.mark.parametrize(
    "source", [BROWSER + "c.delete(None)", DESKTOP + "c.create_line(0, 0, 1, 1, fill='rde')"]
)
def test_the_librarys_errors_are_the_programs(source):
    with started(source) as game:
        assert problems(game) == [("error", source.count("\n") + 1)]
