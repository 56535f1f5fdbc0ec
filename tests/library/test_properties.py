"""The fast paths give what the plain ones give, whatever has been done to the canvas."""

import gc
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from acmgraphics import (
    G3DRect,
    GArc,
    GCanvas,
    GCompound,
    GImage,
    GLabel,
    GLine,
    GOval,
    GPen,
    GPolygon,
    GRect,
    GRoundRect,
    GTurtle,
)
from acmgraphics.painting import painter as painting
from acmgraphics.painting.painter import Painter
from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.node import Node

WIDTH, HEIGHT = 200, 150
COLORS = ("red", "blue", "#00ff0080", "black", None)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)


class Wide(GRect):
    def contains(self, x, y):
        return abs(y - self.y) < 3


def place(dice):
    return dice.randint(-120, 880) / 4, dice.randint(-120, 680) / 4


def size(dice):
    return [dice.choice((0, -9, 1, 8.5, 20, 32, 45.25, 70, 300)) for _ in range(2)]


MAKERS = (
    *(lambda d, kind=kind: kind(*size(d)) for kind in (GRect, GOval, GRoundRect, G3DRect, Wide)),
    lambda d: GLine(0, 0, *size(d)),
    lambda d: GArc(*size(d), d.randint(0, 360), d.randint(-400, 400)),
    lambda d: GPolygon([tuple(size(d)) for _ in range(4)]),
    lambda d: GLabel(d.choice(("", "Wáj", "Score"))),
    lambda d: GImage([[0xFFFF0000, 0x8000FF00] * 4] * 6),
    lambda d: GCompound(),
    lambda d: GCompound(),
    lambda d: GPen(),
    lambda d: GTurtle(),
)
CHANGES = {
    "move": lambda d: (d.randint(-12, 12) / 4, d.randint(-12, 12) / 4),
    "set_location": place,
    "set_size": lambda d: size(d),
    "scale": lambda d: (d.choice((0.5, 1.5)), d.choice((0.5, 1, 1.5))),
    "rotate": lambda d: (d.randint(0, 360),),
    "set_end_point": place,
    "set_sweep_angle": lambda d: (d.randint(-400, 400),),
    "set_label": lambda d: (d.randint(0, 99999),),
    "set_font": lambda d: (d.choice(("Serif-italic-30", "*-9")),),
    "set_color": lambda d: (d.choice(COLORS),),
    "set_fill_color": lambda d: (d.choice(COLORS),),
    "set_filled": lambda d: (d.random() < 0.8,),
    "set_visible": lambda d: (d.random() < 0.7,),
    "draw_line": lambda d: size(d),
    **dict.fromkeys(
        ("send_to_front", "send_to_back", "send_forward", "send_backward"), lambda d: ()
    ),
}


def holds(shape, other):
    return shape is other or (isinstance(shape, GCompound) and any(holds(s, other) for s in shape))


def meddle(canvas, shapes, dice):
    """Do one thing that a program might do."""
    roll = dice.random()
    if roll < 0.25 or not shapes:
        shapes.append(dice.choice(MAKERS)(dice))
        canvas.add(shapes[-1], *place(dice))
        return
    shape = dice.choice(shapes)
    if roll < 0.4:
        homes = [s for s in shapes if isinstance(s, GCompound) and not holds(shape, s)]
        dice.choice([canvas, *homes]).add(shape, *size(dice))
    elif roll < 0.47:
        (shape.get_parent() or canvas).remove(shape)
    else:
        name = dice.choice([name for name in CHANGES if hasattr(type(shape), name)])
        if (name, type(shape)) != ("set_size", GTurtle):
            getattr(shape, name)(*CHANGES[name](dice))


def scan(container, x, y):
    for shape in reversed(container):
        if isinstance(shape, GCompound):
            if scan(shape, x - shape.x, y - shape.y) is not None:
                return shape
        elif shape.contains(x, y):
            return shape
    return None


@seeded
@given(st.integers())
def test_the_fast_hit_test_equals_a_plain_scan(seed):
    dice, canvas, shapes = random.Random(seed), GCanvas(WIDTH, HEIGHT), []
    for _ in range(150):
        meddle(canvas, shapes, dice)
        box = dice.choice(shapes).get_bounds()
        corner = (
            box.x + dice.choice((-0.5, 0, box.width)),
            box.y + dice.choice((-1, 0, box.height)),
        )
        for x, y in (place(dice), corner):
            assert canvas.get_element_at(x, y) is scan(canvas, x, y)


def new_painter():
    return Painter(pygame.Surface((WIDTH, HEIGHT), 0, 32), "#ffffee")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@settings(seeded, max_examples=20)
@given(st.integers())
def test_partial_redraws_equal_a_full_one(seed):
    dice, canvas, shapes = random.Random(seed), GCanvas(WIDTH, HEIGHT), []
    painter, screen = new_painter(), pygame.Surface((WIDTH, HEIGHT), 0, 32)
    for frame in range(1, 81):
        for _ in range(dice.choice((1, 1, 2, 4))):
            meddle(canvas, shapes, dice)
        # Only what the painter says it has changed reaches the screen.
        for area in painter.paint(canvas._scene.take_changes()):
            screen.blit(painter.surface, area, area)
        if frame % 16 == 0:
            fresh = new_painter()
            fresh.paint(canvas._scene.all_drawings())
            is_same = pixels(screen) == pixels(fresh.surface)
            assert is_same, f"frame {frame}"


def test_removed_shapes_leave_nothing_behind(monkeypatch):
    monkeypatch.setattr(painting, "MAX_CACHED_PIXELS", 50_000)

    def count_nodes():
        gc.collect()
        return sum(type(one) is Node for one in gc.get_objects())

    dice, canvas, painter, before = random.Random(1), GCanvas(), new_painter(), count_nodes()
    for frame in range(2000):
        canvas.add(GRect(*place(dice), 9, 9))
        canvas.get_element(canvas.get_element_count() - 1).color = (frame % 256, frame // 256, 0)
        if frame >= 20:
            canvas.remove(canvas.get_element(0))
        canvas.get_element_at(5, 5)
        painter.paint(canvas._scene.take_changes())
    assert count_nodes() - before <= 20 == len(painter._stamps)
    assert len(painter._sprites) <= 50
    assert sum(len(row) or 1 for row in canvas._shape_layer._grid.values()) <= 80
