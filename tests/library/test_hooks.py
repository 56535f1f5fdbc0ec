"""What the library offers to a host, such as the grader."""

import sys

import pytest

from acmgraphics import G3DRect, GCanvas, GCompound, GOval, GraphicsProgram, GRect, pause
from acmgraphics.hooks import hooks
from tests.library.scripted import play


@pytest.fixture(autouse=True)
def no_hooks_afterwards():
    yield
    hooks.reset()


def test_a_host_hears_of_the_start_and_the_exit():
    heard = []

    class Game(GraphicsProgram):
        def init(self):
            heard.append("init")
            self.exit()

    hooks.on_start = lambda scene: heard.append(scene.width)
    hooks.on_exit = lambda: heard.append(sys._getframe(2).f_code.co_name)
    play(Game())
    assert heard == [400, "init", "init"]


def test_a_host_does_the_sleeping_outside_a_program():
    slept = []
    hooks.sleep = slept.append
    pause(2500)
    assert slept == [2.5]


def test_every_drawing_leads_back_to_where_its_shape_was_made():
    hooks.locate = iter(["box", "compound", "oval"]).__next__
    canvas, box, compound = GCanvas(), G3DRect(5, 5), GCompound()
    compound.add(GOval(5, 5))
    canvas.add(box)
    canvas.add(compound)
    scene = canvas._scene
    ids = list(scene.take_changes())
    assert [scene.origin_of(one) for one in ids] == ["box", "box", "oval"]
    canvas.remove_all()
    assert [scene.origin_of(one) for one in ids] == [None] * 3


def test_a_watcher_sees_each_change_until_it_stops():
    canvas, box, seen = GCanvas(), GRect(5, 5), []

    def watcher(node):
        seen.append(node.x)

    canvas._scene.watch(watcher)
    canvas.add(box)
    box.move(1, 0)
    box.set_color("red")
    canvas.remove(box)
    canvas._scene.stop_watching(watcher)
    canvas.add(box)
    assert seen == [0, 1, 1, 1]
    assert len(canvas._scene.take_changes()) == 1
