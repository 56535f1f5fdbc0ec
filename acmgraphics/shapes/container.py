"""What canvases, compounds and programs have in common: they hold shapes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from acmgraphics.geometry import GPoint, to_point
from acmgraphics.mistakes.arguments import mistake, need_whole_numbers, refusal
from acmgraphics.mistakes.attributes import spell_checked
from acmgraphics.scene.layer import Layer
from acmgraphics.scene.node import Node
from acmgraphics.shapes.base import GObject

MAX_NESTING = 100  # compounds inside compounds


@spell_checked
class Container:
    """Something that holds shapes: a program, a canvas or a compound."""

    _shape_layer: Layer

    def add(self, shape: GObject, x: float | GPoint | None = None, y: float | None = None) -> None:
        """Show a shape, in front of all the others. With x and y, put it there first."""
        if not isinstance(shape, GObject):
            raise _not_a_shape("add", shape)
        node, layer = shape._node, self._shape_layer
        if layer.is_complete or (node.layer is not None and node.layer.is_complete):
            raise _is_complete("add")
        if layer.owner is not None:
            _check_nesting(layer.owner, node)
        if x is not None or y is not None:
            shape.set_location(*to_point("add", x, y))
        layer.add(node)

    def remove(self, shape: GObject) -> None:
        """Take a shape away. Nothing happens if it is not here."""
        if not isinstance(shape, GObject):
            raise _not_a_shape("remove", shape)
        if self._shape_layer.is_complete:
            raise _is_complete("remove")
        self._shape_layer.remove(shape._node)

    def remove_all(self) -> None:
        """Take every shape away."""
        layer = self._shape_layer
        if layer.is_complete:
            raise _is_complete("remove_all")
        for node in layer.in_order():
            layer.remove(node)

    def get_element_at(self, x: float | GPoint, y: float | None = None) -> GObject | None:
        """Return the shape at the point (x, y), or None. Of several, it is the one in front."""
        # Games ask several times in every frame, so two numbers take a short cut.
        across: Any = x
        down: Any = y
        try:
            are_numbers = across * 0.0 <= down * 0.0  # false for NaN and infinity
        except (TypeError, OverflowError):
            are_numbers = False
        if not are_numbers:
            across, down = to_point("get_element_at", x, y)
        node = self._shape_layer.top_at(across, down)
        return None if node is None else node.shape

    def get_element_count(self) -> int:
        """Return how many shapes are here."""
        return len(self._shape_layer.nodes)

    def get_element(self, index: int) -> GObject:
        """Return a shape by its place in the stack: 0 is the one at the back."""
        [index] = need_whole_numbers("get_element", index=index)
        nodes = self._shape_layer.in_order()
        if not 0 <= index < len(nodes):
            need = f"an index from 0 to {len(nodes) - 1}" if nodes else "a shape to be added first"
            raise refusal("get_element", need, index, kind=IndexError)
        shape: GObject = nodes[index].shape
        return shape

    # Both loop over a copy, so the loop may add and remove shapes.

    def __iter__(self) -> Iterator[GObject]:
        return iter([node.shape for node in self._shape_layer.nodes])

    def __reversed__(self) -> Iterator[GObject]:
        return iter([node.shape for node in reversed(self._shape_layer.nodes)])


def _not_a_shape(call: str, value: Any) -> Exception:
    hint = ""
    if isinstance(value, type) and issubclass(value, GObject):
        hint = f" Did you mean to make one, with {value.__name__}(...)?"
    elif isinstance(value, (list, tuple, set)):
        hint = f" Use a loop to {call} one shape at a time."
    elif value is None and call == "remove":
        hint = " get_element_at gives None where there is no shape: check `is not None` first."
    elif value is None:
        hint = " A function with no return statement gives None."
    elif isinstance(value, str) and call == "add":
        hint = " To show text, make a GLabel."
    return refusal(call, "a shape", value, hint)


def _is_complete(call: str) -> Exception:
    return mistake(RuntimeError, f"{call} cannot change a GCompound after mark_as_complete().")


def _check_nesting(holder: Node | None, node: Node) -> None:
    depth = 0
    while holder is not None:
        if holder is node:
            raise mistake(ValueError, "add cannot put a GCompound inside itself.")
        holder = holder.layer.owner if holder.layer is not None else None
        depth += 1
    level = [node]
    while level := [child for one in level if one.children for child in one.children.nodes]:
        depth += 1
    if depth > MAX_NESTING:
        raise mistake(ValueError, f"add cannot nest compounds more than {MAX_NESTING} deep.")
