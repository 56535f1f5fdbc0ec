"""What copy.copy and copy.deepcopy do with a shape."""

from typing import Any

from acmgraphics.scene.node import Node


def copy_of(shape: Any) -> Any:
    from copy import copy

    twin = _twin_of(shape)
    twin._copied_from(shape, copy)
    return twin


def deep_copy_of(shape: Any, memo: dict[int, Any]) -> Any:
    from copy import deepcopy

    twin = memo[id(shape)] = _twin_of(shape)
    for name, value in vars(shape).items():
        if name not in ("_node", "_shape_layer"):
            vars(twin)[name] = deepcopy(value, memo)
    twin._copied_from(shape, lambda value: deepcopy(value, memo))
    return twin


def _twin_of(shape: Any) -> Any:
    old, twin = shape._node, object.__new__(type(shape))
    new = Node(twin, old.x, old.y)
    for name in ("width", "height", "color", "fill_color", "filled", "visible"):
        setattr(new, name, getattr(old, name))
    vars(twin).update(vars(shape), _node=new)
    return twin
