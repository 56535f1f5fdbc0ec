"""The library's own record of one shape."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from math import inf
from typing import TYPE_CHECKING

from acmgraphics.hooks import hooks
from acmgraphics.scene.drawing import Look

if TYPE_CHECKING:
    from acmgraphics.color import Color
    from acmgraphics.runtime.listeners import Listener
    from acmgraphics.scene.layer import Filed, Layer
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
        "is_hit", "layer", "listeners", "origin", "parts", "reach", "scene", "shape", "visible",
        "width", "x", "y", "z",
    )  # fmt: skip

    is_hit: Callable[[Node, float, float], bool]  # set by `measure`

    def __init__(self, shape: GObject, x: float, y: float) -> None:
        self.shape = shape
        self.id = new_id()
        self.origin = None if hooks.locate is None else hooks.locate()
        self.x = x
        self.y = y
        self.width: float = 0
        self.height: float = 0
        self.color: Color | None = None
        self.fill_color: Color | None = None
        self.filled = False
        self.visible = True
        self.listeners: tuple[Listener, ...] = ()

        self.layer: Layer | None = None  # the container that holds it
        self.z = 0
        self.children: Layer | None = None  # only a compound has them
        self.scene: Scene | None = None  # set while it is on a canvas, however deeply nested

        # Worked out when needed, and forgotten when the shape changes.
        self.parts: list[Part] | None = None
        self.reach: Reach | None = None
        self.cells: tuple[Filed, range, range] | None = None  # its entry, rows and columns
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
                layer.owner.outgrown()

    def outgrown(self) -> None:
        """Call on a compound after a change to what it holds."""
        self.reach = None
        if self.layer is not None:
            if self.cells is not None:
                self.layer.unsettle(self)
            if self.layer.owner is not None:
                self.layer.owner.outgrown()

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
        kind = type(self.shape)
        if _is_ours(kind.contains) and _is_ours(kind.get_bounds):
            self.is_hit, self.reach = kind._is_hit, self.shape._hit_reach()
        else:  # a student's own idea of the shape may reach anywhere
            self.is_hit, self.reach = _ask_shape, EVERYWHERE
        return self.reach

    def enter(self, scene: Scene | None) -> None:
        """Join a canvas's scene, or with None leave it."""
        if self.scene is not None:
            self.scene.erase(self)
        self.scene = scene
        if scene is not None:
            scene.changed[self] = None
            if self.listeners:
                scene.listening[self] = None
        if self.children is not None:
            self.children.scene = scene
            for child in self.children.nodes:
                child.enter(scene)


def _is_ours(method: object) -> bool:
    return getattr(method, "__module__", "").startswith("acmgraphics.")


def _ask_shape(node: Node, x: float, y: float) -> bool:
    return node.shape.contains(x, y)
