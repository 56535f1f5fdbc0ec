"""What canvases, compounds and programs have in common: they hold shapes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from acmgraphics.geometry import GPoint
from acmgraphics.mistakes.arguments import describe
from acmgraphics.scene.layer import Layer
from acmgraphics.shapes.base import GObject, to_point


class Container:
    _shape_layer: Layer

    def add(self, shape: GObject, x: float | GPoint | None = None, y: float | None = None) -> None:
        """Put a shape in front of all the others, first moving it if a place is given."""
        _need_shape("add", shape)
        if x is not None or y is not None:
            shape.set_location(*to_point("add", x, y))
        self._shape_layer.add(shape._node)

    def remove(self, shape: GObject) -> None:
        _need_shape("remove", shape)
        self._shape_layer.remove(shape._node)

    def remove_all(self) -> None:
        for node in list(self._shape_layer.nodes):
            self._shape_layer.remove(node)

    def get_element_at(self, x: float | GPoint, y: float | None = None) -> GObject | None:
        """Return the frontmost shape that contains the point, or None."""
        x, y = to_point("get_element_at", x, y)
        node = self._shape_layer.top_at(x, y)
        return None if node is None else node.shape

    def get_element_count(self) -> int:
        return len(self._shape_layer.nodes)

    def get_element(self, index: int) -> GObject:
        return list(self._shape_layer.nodes)[index].shape

    def __iter__(self) -> Iterator[GObject]:
        return iter([node.shape for node in self._shape_layer.nodes])

    def __reversed__(self) -> Iterator[GObject]:
        return iter([node.shape for node in reversed(self._shape_layer.nodes)])


def _need_shape(call: str, value: Any) -> None:
    if not isinstance(value, GObject):
        raise TypeError(f"{call} needs a shape, but got {describe(value)}.")
