"""The library's own record of one shape."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from math import inf
from typing import Any, Protocol

from acmgraphics.color import Color
from acmgraphics.hooks import hooks
from acmgraphics.listeners import Listener
from acmgraphics.mistakes.arguments import need_numbers
from acmgraphics.mistakes.student_code import is_ours
from acmgraphics.scene.drawing import Look

# Left, top, right and bottom, measured from the shape's location.
Reach = tuple[float, float, float, float]
EVERYWHERE: Reach = (-inf, -inf, inf, inf)

# A look, and how far its box is from the shape's location.
Part = tuple[float, float, Look]

# The top, bottom, left and right of a node's reach, measured in its container, and the node.
Filed = tuple[float, float, float, float, "Node"]

_serial_numbers = count(1)


def new_id() -> int:
    return next(_serial_numbers)


class Surface(Protocol):
    """What a node needs of the Scene that shows it."""

    changed: dict[Node, None]
    listening: dict[Node, None]

    def erase(self, node: Node) -> None: ...


class Stack(Protocol):
    """What a node needs of the Layer that holds it."""

    container: object
    scene: Surface | None
    owner: Node | None
    nodes: dict[Node, None]
    is_complete: bool

    def remove(self, node: Node) -> None: ...
    def unsettle(self, node: Node) -> None: ...
    def top_at(self, x: float, y: float) -> Node | None: ...
    def send_to_front(self, node: Node) -> None: ...
    def send_to_back(self, node: Node) -> None: ...
    def swap_with_next(self, node: Node, step: int) -> None: ...


class Node:
    """Holds a shape's state, so that students may give their subclasses any attribute they like."""

    __slots__ = (
        "cells", "children", "color", "drawn_ids", "fill_color", "filled", "height", "id",
        "is_hit", "layer", "listeners", "origin", "parts", "reach", "scene", "shape", "visible",
        "width", "x", "y", "z",
    )  # fmt: skip

    is_hit: Callable[[Node, float, float], bool]  # set by `measure`

    def __init__(self, shape: Any, x: float, y: float) -> None:
        self.shape = shape  # a GObject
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

        self.layer: Stack | None = None  # the container that holds it
        self.z = 0
        self.children: Stack | None = None  # only a compound has them
        self.scene: Surface | None = None  # set while it is on a canvas, however deeply nested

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

    def resize(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.reshaped()

    def set_box(self, x: float, y: float, width: float, height: float) -> None:
        self.x, self.y = x, y
        self.resize(width, height)

    def stretch(self, sx: float, sy: float) -> None:
        width, height = self.width * sx, self.height * sy
        need_numbers("scale", width=width, height=height)
        self.resize(width, height)

    def measure(self) -> Reach:
        """Find a box outside which the shape is never hit."""
        kind = type(self.shape)
        if is_ours(kind.contains) and is_ours(kind.get_bounds):
            reach: Reach
            self.is_hit, reach = kind._is_hit, self.shape._hit_reach()
        else:  # a student's own idea of the shape may reach anywhere
            self.is_hit, reach = _ask_shape, EVERYWHERE
        self.reach = reach
        return reach

    def enter(self, scene: Surface | None) -> None:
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


def _ask_shape(node: Node, x: float, y: float) -> bool:
    return bool(node.shape.contains(x, y))
