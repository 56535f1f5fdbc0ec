"""One scene with every kind of shape, as the window shows it and as everything else does."""

import json
import os
import subprocess
import sys
from base64 import b64decode
from collections import Counter
from operator import sub
from pathlib import Path

import pytest

import acmgraphics
from acmgraphics.displays import web
from acmgraphics.displays.terminal.miniature import Miniature
from acmgraphics.displays.web.messages import Messages
from acmgraphics.painting.images import decode, rgba_bytes
from autograder.reports.page import replay_html
from tests.support import ROOT
from tests.web.programs import scene
from tests.web.samples import replay

WIDTH, HEIGHT = scene.COLUMNS * scene.CELL, scene.ROWS * scene.CELL
NAMES = list(scene.cells())
LABELS = {name for name, shape in scene.cells().items() if isinstance(shape, acmgraphics.GLabel)}
# Two painters never smooth an edge alike, so there a colour may be off by this much of 255.
EDGE_SLACK = 48
MAX_DIFFERENCE = 0.035  # as a share of the ink in a cell

PHOTOGRAPH_WINDOW = """
import sys
from acmgraphics.painting.toolkit import pygame
from tests.web.programs.scene import Scene

class Photographed(Scene):
    def run(self):
        super().run()
        self.pause(1)
        pygame.image.save(pygame.display.get_surface(), sys.argv[1])
        self.exit()

Photographed().start(int(sys.argv[2]), int(sys.argv[3]))
"""


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    path = tmp_path_factory.mktemp("window") / "scene.png"
    subprocess.run(
        [sys.executable, "-c", PHOTOGRAPH_WINDOW, path, str(WIDTH), str(HEIGHT)],
        env=os.environ | {"ACMGRAPHICS_DISPLAY": "window", "SDL_VIDEODRIVER": "dummy"},
        cwd=ROOT,
        check=True,
    )
    return decode(path.read_bytes())


def cell_of(picture, index, side=scene.CELL):
    row, column = divmod(index, scene.COLUMNS)
    return picture.subsurface(column * side, row * side, side, side)


def difference(ours, theirs):
    ours, theirs = rgba_bytes(ours), rgba_bytes(theirs)
    paper = bytes.fromhex(scene.BACKGROUND[1:] + "ff") * (len(ours) // 4)
    ink = sum(abs(a - b) for a, b in zip(ours, paper, strict=True))
    total = 0
    for at, (a, b) in enumerate(zip(ours, theirs, strict=True)):
        if a != b:
            steps = (-4, 4, -4 * scene.CELL, 4 * scene.CELL)
            is_edge = any(ours[(at + step) % len(ours)] != a for step in steps)
            total += max(0, abs(a - b) - (EDGE_SLACK if is_edge else 2))
    return total / ink


def unlike(window, picture):
    """Name the cells that differ, each with its difference."""
    assert picture.get_size() == window.get_size()
    shares = {
        name: round(difference(cell_of(window, index), cell_of(picture, index)), 3)
        for index, name in enumerate(NAMES)
    }
    return {name: share for name, share in shares.items() if share > MAX_DIFFERENCE}


def from_address(data_url):
    return decode(b64decode(data_url.split(",")[1]))


def photograph(canvas):
    return from_address(canvas.evaluate("canvas => canvas.toDataURL()"))


def filled_scene():
    canvas = acmgraphics.GCanvas()
    canvas.set_size(WIDTH, HEIGHT)
    scene.fill(canvas)
    return canvas._scene


def first_frame():
    return Messages().frame(filled_scene())


def ink_of(picture):
    """Return the edges of all that is drawn, as shares of the picture's side, and its colours."""
    side, paper = picture.get_width(), bytes.fromhex(scene.BACKGROUND[1:])
    points = {(x, y): bytes(picture.get_at((x, y))[:3]) for x in range(side) for y in range(side)}
    inked = {point: color for point, color in points.items() if color != paper}
    across, down = zip(*inked, strict=True)
    edges = (min(across), min(down), max(across) + 1, max(down) + 1)
    return [edge / side for edge in edges], Counter(inked.values())


def test_the_scene_has_every_kind_of_shape():
    source = Path(scene.__file__).read_text(encoding="utf-8")
    public = [getattr(acmgraphics, name) for name in acmgraphics.__all__]
    shapes = [k for k in public if isinstance(k, type) and acmgraphics.GObject in k.__mro__[1:]]
    assert len(shapes) >= 12
    assert [kind.__name__ for kind in shapes if f"g.{kind.__name__}(" not in source] == []


def test_the_comparison_notices_a_slip_of_one_pixel(window):
    slipped = window.copy()
    slipped.scroll(1, 1)
    assert list(unlike(window, slipped)) == NAMES


def test_the_comparison_notices_a_colour_that_is_slightly_off(window):
    tinted = window.copy()
    cell_of(tinted, NAMES.index("brick")).fill("#ff2000", (10, 35, 37, 9))
    assert list(unlike(window, tinted)) == ["brick"]


def test_a_terminal_shows_each_shape_where_the_window_does_and_labels_as_text(window):
    shrinkage = 4
    columns, rows = WIDTH // shrinkage, HEIGHT // shrinkage // 2
    miniature = Miniature()
    miniature.follow(filled_scene(), columns, rows)
    cells, dots = miniature.cells(), window.subsurface(0, 0, columns, 2 * rows).copy()
    for (row, column), (letter, upper, lower) in cells.items():
        dots.set_at((column, 2 * row), tuple(upper if letter == "▀" else lower))
        dots.set_at((column, 2 * row + 1), tuple(lower))
    text = "".join(cell[0] for _, cell in sorted(cells.items()))
    side = scene.CELL // shrinkage
    for index, (name, shape) in enumerate(scene.cells().items()):
        if name in LABELS:
            assert shape.get_label().strip() in text
            continue
        edges, colors = ink_of(cell_of(window, index))
        small_edges, small_colors = ink_of(cell_of(dots, index, side))
        assert small_edges == pytest.approx(edges, abs=2 / side), name
        ((color, pixels),) = colors.most_common(1)
        assert pixels < 300 or color in small_colors, name  # a thin line is allowed to fade


@pytest.mark.slow
def test_an_exported_site_shows_what_the_window_does(window, publish, open_page):
    page = open_page(viewport={"width": WIDTH, "height": 2 * HEIGHT})
    page.goto(publish(scene.__file__))
    page.get_by_text("drawn").wait_for()
    page.evaluate("renderer.settled()")
    assert unlike(window, photograph(page.locator("canvas"))) == {}


@pytest.mark.slow
def test_a_replay_shows_what_the_window_did(window, open_page):
    still = replay(
        width=WIDTH,
        height=HEIGHT,
        background=scene.BACKGROUND,
        drawings=first_frame()["changes"],
        **dict.fromkeys(("frames", "inputs", "marks", "ball_paths"), []),  # noqa: RUF024
    )
    page = open_page()
    page.set_content(f"<style>*{{max-width:{WIDTH}px!important}}</style>{replay_html(still)}")
    canvas = page.locator("canvas")
    canvas.evaluate("(canvas, width) => canvas.style.width = width", f"{WIDTH}px")
    page.locator("breakout-replay").evaluate("viewer => viewer.renderer.settled()")
    # A report carries no fonts, so its letters are this computer's.
    assert set(unlike(window, photograph(canvas))) <= LABELS


@pytest.mark.slow
@pytest.mark.parametrize("density", [1, 2.625])
def test_painting_only_what_has_changed_leaves_no_trails(open_page, density):
    page = open_page(device_scale_factor=density)
    page.set_content(f"<canvas></canvas><script>{web.script('renderer')}</script>")
    stepwise, afresh = page.evaluate(
        """async (json) => {
            const frame = JSON.parse(json);
            const renderer = new Renderer(document.querySelector("canvas"));
            renderer.update(frame);
            await renderer.settled();
            for (const [id, x, y] of frame.changes) {
                for (const shift of [7.4, -3.5, 0]) {
                    renderer.update({ changes: [[id, x + shift, y - shift]] });
                    renderer.paint();
                }
            }
            const stepwise = renderer.canvas.toDataURL();
            renderer.update({ clear: true, changes: frame.changes });
            renderer.paint();
            return [stepwise, renderer.canvas.toDataURL()];
        }""",
        json.dumps(first_frame()),
    )
    stepwise, afresh = (rgba_bytes(from_address(picture)) for picture in (stepwise, afresh))
    assert len(set(afresh)) > 100
    assert max(map(abs, map(sub, stepwise, afresh))) <= EDGE_SLACK
