"""Several shapes that act as one."""

from __future__ import annotations

from typing import Any

from acmgraphics.geometry import GPoint, to_factors, to_point
from acmgraphics.mistakes.student_code import our_method
from acmgraphics.scene.layer import Layer
from acmgraphics.scene.node import EVERYWHERE, Node, Reach
from acmgraphics.scene.scene import place_of
from acmgraphics.shapes.base import GObject
from acmgraphics.shapes.boxes import Box, box_around
from acmgraphics.shapes.container import Container

MAX_MEASURED = 64  # with more shapes, asking its own grid is quicker than measuring after each move


class GCompound(GObject, Container):
    """A group of shapes that move and hide as one, such as a face or a spaceship.

    The shapes inside are placed from the compound's location, and its own get_element_at
    measures from there too.
    """

    def __init__(self) -> None:
        """Make an empty group at (0, 0). Put shapes in it with add."""
        super().__init__()
        self._shape_layer = self._node.children = Layer(self, None, self._node)

    def get_canvas_point(self, x: float | GPoint, y: float | None = None) -> GPoint:
        """Turn a point inside the compound into a point on the canvas."""
        x, y = to_point("get_canvas_point", x, y)
        origin = place_of(self._node)
        return GPoint(x + origin[0], y + origin[1])

    def get_local_point(self, x: float | GPoint, y: float | None = None) -> GPoint:
        """Turn a point on the canvas into a point inside the compound."""
        x, y = to_point("get_local_point", x, y)
        origin = place_of(self._node)
        return GPoint(x - origin[0], y - origin[1])

    def mark_as_complete(self) -> None:
        """Allow no more shapes to be added or removed."""
        self._shape_layer.is_complete = True

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Stretch the group: sx times across, and sy times down. Labels move but do not grow."""
        sx, sy = to_factors(sx, sy)
        for node in self._shape_layer.in_order():
            GObject.set_location(node.shape, node.x * sx, node.y * sy)
            # Ours, since a student's own method named scale may mean anything.
            if scale := our_method(type(node.shape), "scale"):
                scale(node.shape, sx, sy)
        self._node.reshaped()

    def _box(self) -> Box:
        shapes = [node.shape for node in self._shape_layer.nodes if not _is_hollow(node)]
        boxes = [shape.get_bounds() for shape in shapes]
        # As in Java, the bounds begin at the first shape that has an area, if any has.
        first = next((index for index, box in enumerate(boxes) if not box.is_empty()), 0)
        drawn = [box for box in boxes[first:] if box.width >= 0 and box.height >= 0]
        corners = [(b.x + b.width * far, b.y + b.height * far) for b in drawn for far in (0, 1)]
        return box_around(corners or [(0, 0)])

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        inside = node.children
        return inside is not None and inside.top_at(x - node.x, y - node.y) is not None

    def _hit_reach(self) -> Reach:
        if len(self._shape_layer.nodes) > MAX_MEASURED:
            return EVERYWHERE
        xs, ys = [], []
        for node in self._shape_layer.nodes:
            left, top, right, bottom = node.reach or node.measure()
            xs += [node.x + left, node.x + right]
            ys += [node.y + top, node.y + bottom]
        return (min(xs), min(ys), max(xs), max(ys)) if xs else (0, 0, 0, 0)

    def _copied_from(self, original: Any, copy: Any) -> None:
        self._shape_layer = self._node.children = Layer(self, None, self._node)
        twins = {id(node.shape): copy(node.shape) for node in original._shape_layer.nodes}
        for twin in twins.values():
            self._shape_layer.add(twin._node)
        self._shape_layer.is_complete = original._shape_layer.is_complete
        # A face's `self.nose` is then the nose of this face.
        vars(self).update({name: twins[id(v)] for name, v in vars(self).items() if id(v) in twins})


def _is_hollow(node: Node) -> bool:
    """Say whether this is a compound that holds nothing, or only others like itself."""
    return node.children is not None and all(map(_is_hollow, node.children.nodes))
