"""Still pictures, for a shape, a canvas or a program that ends a cell."""

from __future__ import annotations

from math import ceil, floor
from typing import TYPE_CHECKING

from acmgraphics.painting import render_png
from acmgraphics.scene.drawing import Drawing, Look

if TYPE_CHECKING:
    from acmgraphics.scene.node import Node
    from acmgraphics.scene.scene import Scene

EDGE = "#c8c8c8"  # without it, a white canvas cannot be told from the page
MARGIN = 4
MAX_SIDE = 2000  # pixels; anything bigger is scaled down
MAX_EXTENT = 1e9  # and anything beyond this has no picture


def scene_png(scene: Scene) -> bytes:
    width, height = scene.width, scene.height
    edge: Drawing = (0, 0, (-(2**62),), Look("rect", width - 1, height - 1, EDGE, None))
    return _render(
        [*filter(None, scene.all_drawings().values()), edge], width, height, scene.background
    )


def shape_png(node: Node) -> bytes | None:
    """Paint one shape by itself, wherever it lies. None if there is nothing to see."""
    parts = _parts_of(node, 0, 0)
    if not parts:
        return None
    left = min(x for x, _, _ in parts) - MARGIN
    top = min(y for _, y, _ in parts) - MARGIN
    width = max(x + look.width for x, _, look in parts) + 1 + MARGIN - left
    height = max(y + look.height for _, y, look in parts) + 1 + MARGIN - top
    if not 0 < min(width, height) <= max(width, height) < MAX_EXTENT:
        return None
    drawings: list[Drawing] = [
        (x - floor(left), y - floor(top), (depth,), look)
        for depth, (x, y, look) in enumerate(parts)
    ]
    is_white = all({look.outline, look.fill} - {None} == {"#ffffff"} for _, _, look in parts)
    return _render(drawings, ceil(width), ceil(height), EDGE if is_white else "#ffffff")


def _parts_of(node: Node, x: float, y: float) -> list[tuple[float, float, Look]]:
    """From back to front, with the node at (x, y)."""
    if not node.visible:
        return []
    if node.children is None:
        return [(x + dx, y + dy, look) for dx, dy, look in node.shape._parts()]
    return [
        part for child in node.children.nodes for part in _parts_of(child, x + child.x, y + child.y)
    ]


def _render(drawings: list[Drawing], width: int, height: int, background: str) -> bytes:
    return render_png(drawings, width, height, background, min(1, MAX_SIDE / max(1, width, height)))
