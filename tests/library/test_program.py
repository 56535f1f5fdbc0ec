"""A running program: pauses, events, timers and the ways to end."""

import time
from time import sleep

import pytest

from acmgraphics import (
    GCompound,
    GOval,
    GraphicsProgram,
    GRect,
    GTurtle,
    KeyEvent,
    SoundClip,
    Timer,
)
from acmgraphics.displays.base import Input
from acmgraphics.mistakes.handlers import HANDLERS
from tests.library.scripted import ScriptedDisplay, click, play, run_python, write_game


class Ear:
    """Has every handler, and notes each call."""

    def __init__(self):
        self.heard = []


for handler in HANDLERS:
    setattr(Ear, handler, lambda self, event, name=handler: self.heard.append((name, event)))


class Listening(Ear, GraphicsProgram):
    def run(self):
        self.add_mouse_listeners()
        self.add_mouse_listeners()
        self.add_key_listeners()


def hear(*inputs):
    program = Listening()
    play(program, [(10 * index, action) for index, action in enumerate(inputs)])
    return program.heard


def names(heard):
    return " ".join(name.partition("_")[2] for name, _ in heard)


def running(function, script=(), display=None):
    """Run a function as a program's `run`."""
    return play(type("Game", (GraphicsProgram,), {"run": function})(), script, display)


def test_a_click_that_wobbles_is_still_a_click():
    heard = hear(Input("press", 50, 50), Input("move", 53, 48), Input("release", 53, 48))
    assert names(heard) == "pressed dragged released clicked"
    event = heard[-1][1]
    assert (event.x, event.y, event.get_x(), event.get_y(), event.get_button()) == (
        53,
        48,
        53,
        48,
        1,
    )


def test_a_drag_is_no_click_even_if_it_comes_back():
    moves = Input("move", 90, 50), Input("move", 50, 50)
    heard = hear(
        Input("enter"),
        Input("press", 50, 50),
        *moves,
        Input("release", 50, 50),
        *moves[:1],
        Input("leave"),
    )
    assert names(heard) == "entered pressed dragged dragged released moved exited"


def test_a_double_click_counts_to_two():
    heard = hear(*[Input("press", 5, 5), Input("release", 5, 5)] * 2)
    assert [e.get_click_count() for name, e in heard if name == "mouse_clicked"] == [1, 2]


def test_a_letter_is_typed_and_an_arrow_is_not():
    keys = [Input(kind, key=key) for key in ("A", "left") for kind in ("key_down", "key_up")]
    heard = hear(Input("key_down", key="shift"), *keys)[1:]
    assert names(heard) == "pressed typed released pressed released"
    letter, arrow = heard[0][1], heard[3][1]
    assert (letter.get_key_char(), letter.get_key_code(), letter.is_shift_down()) == ("A", 65, True)
    assert arrow.get_key_code() == KeyEvent.VK_LEFT == 37


def test_only_the_frontmost_listening_shape_hears_and_it_keeps_a_drag():
    back, front = Ear(), Ear()

    def run(self):
        for ear, shape in ((back, GRect(0, 0, 100, 100)), (front, GRect(0, 0, 50, 50))):
            group = GCompound()
            group.add(shape)
            self.add(group, 100, 100)
            shape.add_mouse_listener(ear)
            shape.add_mouse_motion_listener(ear)
        self.add(GRect(400, 600))

    actions = Input("press", 110, 110), Input("move", 180, 180), Input("release", 180, 180)
    running(run, [*enumerate(actions), *click(900, 180, 180)])
    assert names(front.heard) == "entered pressed dragged released exited"
    assert names(back.heard) == "entered pressed released clicked"


def test_wait_for_click_forgets_earlier_clicks():
    def run(self):
        self.pause(100)
        self.wait_for_click()
        self.exit()

    assert running(run, click(10, 5, 5) + click(500, 5, 5) + click(900, 5, 5)).time == 501


def test_a_handler_may_pause_and_events_keep_coming():
    class Game(Ear, GraphicsProgram):
        def mouse_clicked(self, event):
            self.pause(100)
            self.heard.append(("mouse_done", event))

    game = Game()
    play(game, [*click(0, 5, 5), (50, Input("move", 9, 9))])
    assert names(game.heard) == "pressed released moved done"


@pytest.mark.parametrize(
    ("work", "ends"),
    [
        ([3, 7, 1, 9], [13, 23, 33, 43]),  # an even beat, however long each step takes
        ([0, 25, 0, 0, 0], [10, 35, 35, 40, 50]),  # a short delay is made up
        ([0, 500, 0, 0], [10, 520, 530, 540]),  # a stall is not raced after
    ],
)
def test_pause_keeps_its_beat(work, ends):
    display, times = ScriptedDisplay(), []

    def run(self):
        for cost in work:
            display.time += cost
            self.pause(10)
            times.append(display.time)

    running(run, display=display)
    assert times == ends


def test_sleep_is_a_pause_only_while_a_program_runs():
    real = time.sleep

    def run(self):
        time.sleep(100)
        sleep(200)

    assert running(run).time == 300_000
    assert time.sleep is sleep is real


def test_timers_tick_in_order_until_stopped():
    display, ticks = ScriptedDisplay(), []

    def run(self):
        steady = Timer(30, lambda: ticks.append(display.time))
        once = Timer(1000, lambda event: ticks.append(event.get_source() is once))
        once.set_initial_delay(45)
        once.set_repeats(False)
        self.pause(10)
        steady.start()
        once.start()
        self.pause(100)
        steady.stop()
        self.pause(2000)

    running(run, display=display)
    assert ticks == [40, True, 70, 100]


def test_an_error_in_a_timer_ends_the_program():
    with pytest.raises(ZeroDivisionError):
        running(lambda self: Timer(5, lambda: 1 / 0).start())


def test_a_turtle_takes_its_time_as_in_java():
    def run(self):
        self.add(turtle := GTurtle())
        for speed in (0, 0.25, 0.9):
            turtle.set_speed(speed)
            turtle.forward()

    assert running(run).time == 1200


def test_sounds_reach_the_display():
    def run(self):
        clip = SoundClip.tone(440, 50)
        clip.set_volume(0.5)
        clip.play()
        clip.loop()
        clip.stop()

    sounds = running(run).sounds
    assert [sound.action for sound in sounds] == ["play", "loop", "stop"]
    assert sounds[0].data.startswith(b"RIFF") and sounds[0].volume == 0.5


def test_closing_runs_finally_blocks_and_returns_from_start():
    steps = []

    def run(self):
        self.add(GOval(5, 5))
        try:
            self.pause(100)
            steps.append("carried on")
        finally:
            steps.append("tidied")

    assert running(run, [(50, Input("close"))]).is_closed
    assert steps == ["tidied"]


@pytest.mark.parametrize("layers", [1, 3])
def test_ending_gets_through_a_bare_except(layers, tmp_path):
    body = "self.pause(10); self.exit()"
    for _ in range(layers):
        inner = body.replace("\n", "\n        ")
        body = f"while True:\n    try:\n        {inner}\n    except:\n        pass"
    done = run_python(write_game(tmp_path, body))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("handlers", "heard"),
    [
        ("moved pressed released", "moved"),
        ("moved dragged pressed released", "pressed dragged moved released"),
        ("dragged", "dragged"),
        ("pressed released", "pressed released"),
    ],
)
def test_a_resting_finger_drags_unless_the_program_only_follows_it(handlers, heard):
    calls = []
    methods = {
        f"mouse_{name}": lambda self, event, name=name: calls.append(name)
        for name in handlers.split()
    }
    steps = (("press", 10), ("move", 90), ("release", 90))
    program = type("Game", (GraphicsProgram,), methods)()
    play(program, [(0, Input(kind, x, 5, "hold")) for kind, x in steps])
    assert calls == heard.split()
