"""The library's own record of one shape."""

from __future__ import annotations

from itertools import count
from math import inf
from typing import TYPE_CHECKING

from acmgraphics.scene.drawing import Look

if TYPE_CHECKING:
    from acmgraphics.color import Color
    from acmgraphics.scene.layer import Layer
    from acmgraphics.scene.scene import Scene
    from acmgraphics.shapes.base import GObject

# Left, top, right and bottom, measured from the shape's location.
Reach = tuple[float, float, float, float]
EVERYWHERE: Reach = (-inf, -inf, inf, inf)

# A look, and how far its box is from the shape's location.
Part = tuple[float, float, Look]

_serial_numbers = count(1)


def new_id() -> int:
    return next(_serial_numbers)


class Node:
    """Holds a shape's state, so that students may give their subclasses any attribute they like."""

    __slots__ = (
        "cells", "children", "color", "drawn_ids", "fill_color", "filled", "height", "id",
        "layer", "parts", "reach", "scene", "shape", "visible", "width", "x", "y", "z",
    )  # fmt: skip

    def __init__(self, shape: GObject, x: float, y: float) -> None:
        self.shape = shape
        self.id = new_id()
        self.x = x
        self.y = y
        self.width: float = 0
        self.height: float = 0
        self.color: Color | None = None
        self.fill_color: Color | None = None
        self.filled = False
        self.visible = True

        self.layer: Layer | None = None  # the container that holds it
        self.z = 0
        self.children: Layer | None = None  # only a compound has them
        self.scene: Scene | None = None  # set while it is on a canvas, however deeply nested

        # Worked out when needed, and forgotten when the shape changes.
        self.parts: list[Part] | None = None
        self.reach: Reach | None = None
        self.cells: list[tuple[int, int]] | None = None
        self.drawn_ids: list[int] = []

    def moved(self) -> None:
        """Call after changing the location."""
        if self.scene is not None:
            self.scene.changed[self] = None
        layer = self.layer
        if layer is not None:
            if self.cells is not None:
                layer.unsettle(self)
            if layer.owner is not None:
                layer.owner.reach = None
                layer.owner.moved()

    def restyled(self) -> None:
        """Call after changing colours or visibility."""
        self.parts = None
        if self.scene is not None:
            self.scene.changed[self] = None
        if self.children is not None:
            for child in self.children.nodes:
                child.restyled()

    def reshaped(self) -> None:
        """Call after changing the size or the outline."""
        self.parts = self.reach = None
        self.moved()

    def measure(self) -> Reach:
        """Find a box outside which the shape is never hit."""
        # A student's own `contains` may reach anywhere.
        is_ours = type(self.shape).contains.__module__.startswith("acmgraphics.")
        self.reach = self.shape._hit_reach() if is_ours else EVERYWHERE
        return self.reach

    def enter(self, scene: Scene | None) -> None:
        """Join a canvas's scene, or with None leave it."""
        if self.scene is not None:
            self.scene.erase(self)
        self.scene = scene
        self.parts = None  # a colour may be inherited from the container
        if scene is not None:
            scene.changed[self] = None
        if self.children is not None:
            self.children.scene = scene
            for child in self.children.nodes:
                child.enter(scene)
