"""Turns the shapes on a canvas into changes to the flat drawing list."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from acmgraphics.listeners import Listener
from acmgraphics.scene.drawing import Changes, Depth
from acmgraphics.scene.layer import Layer
from acmgraphics.scene.node import Node, new_id

Watcher = Callable[[Node], None]


class Scene:
    """Everything on one canvas. A display calls `take_changes` whenever it is ready to draw."""

    def __init__(self, container: object, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.title = ""
        self.background = "#ffffff"
        self.layer = Layer(container, self)
        self.changed: dict[Node, None] = {}
        self.listeners: tuple[Listener, ...] = ()  # of the whole canvas
        self.listening: dict[Node, None] = {}  # the shapes that have listeners of their own
        self._erased: Changes = {}
        self._drawn_by: dict[int, Node] = {}
        self._watchers: tuple[Watcher, ...] = ()

    def watch(self, watcher: Watcher) -> None:
        """Have a function called with each node that changes or leaves, inside the call that
        does it. A scene that nobody watches pays nothing for this."""
        self._set_watchers((*self._watchers, watcher))

    def stop_watching(self, watcher: Watcher) -> None:
        self._set_watchers(tuple(one for one in self._watchers if one != watcher))

    def _set_watchers(self, watchers: tuple[Watcher, ...]) -> None:
        self._watchers = watchers
        self.changed = _Watched(self.changed, watchers) if watchers else dict(self.changed)

    def origin_of(self, drawing_id: int) -> Any:
        """Return what `hooks.locate` said when the shape behind a drawing was made.

        Ask after `take_changes` has given the drawing, and before the program goes on.
        """
        node = self._drawn_by.get(drawing_id)
        return None if node is None else node.origin

    def show(self, layer: Layer) -> None:
        """Put another container's shapes in place of those that are showing."""
        if layer is not self.layer:
            for one, scene in ((self.layer, None), (layer, self)):
                one.scene = scene
                for node in one.nodes:
                    node.enter(scene)
            self.layer = layer

    def erase(self, node: Node) -> None:
        """Note that a node has left the canvas."""
        for watcher in self._watchers:
            watcher(node)
        self.changed.pop(node, None)
        self.listening.pop(node, None)
        for drawing_id in node.drawn_ids:
            self._erased[drawing_id] = None
            del self._drawn_by[drawing_id]
        node.drawn_ids = []

    def forget_display(self) -> None:
        """Make the next changes cover every shape, for a display that has seen none of them."""
        self.changed.update(self.layer.nodes)

    def take_changes(self) -> Changes:
        """Return what has changed since the last call."""
        changes, self._erased = self._erased, {}
        for node in self.changed:
            parts = node.parts
            if parts and node.layer is self.layer and len(parts) == 1 >= len(node.drawn_ids):
                # The usual frame: a plain shape has moved, or has been put back.
                if not node.drawn_ids:
                    node.drawn_ids.append(node.id)
                    self._drawn_by[node.id] = node
                dx, dy, look = parts[0]
                changes[node.id] = (node.x + dx, node.y + dy, (node.z,), look)
            else:
                self._redraw(node, changes)
        self.changed.clear()
        return changes

    def all_drawings(self) -> Changes:
        """Return the whole drawing list, without disturbing what a display has been told."""
        drawings: Changes = {}
        pending = list(self.layer.nodes)
        while pending:
            node = pending.pop()
            x, y, depth, visible = place_of(node)
            if node.children is not None:
                pending.extend(node.children.nodes)
            elif visible:
                for index, (dx, dy, look) in enumerate(node.shape._parts()):
                    drawings[len(drawings)] = (x + dx, y + dy, (*depth, index), look)
        return drawings

    def _redraw(self, node: Node, changes: Changes) -> None:
        if node.children is not None:
            for child in node.children.nodes:
                self._redraw(child, changes)
            return
        x, y, depth, visible = place_of(node)
        if node.parts is None:
            node.parts = node.shape._parts() if visible else []
        parts, ids = node.parts, node.drawn_ids
        while len(ids) > len(parts):
            del self._drawn_by[ids[-1]]
            changes[ids.pop()] = None
        while len(ids) < len(parts):
            ids.append(new_id() if ids else node.id)
            self._drawn_by[ids[-1]] = node
        for index, (dx, dy, look) in enumerate(parts):
            changes[ids[index]] = (x + dx, y + dy, (*depth, index) if index else depth, look)


class _Watched(dict[Node, None]):
    """The changed nodes of a scene that has watchers."""

    def __init__(self, nodes: dict[Node, None], watchers: tuple[Watcher, ...]) -> None:
        super().__init__(nodes)
        self._watchers = watchers

    def __setitem__(self, node: Node, value: None) -> None:
        super().__setitem__(node, value)
        for watcher in self._watchers:
            watcher(node)


def place_of(node: Node) -> tuple[float, float, Depth, bool]:
    """Find a node's location and depth on the canvas, and whether it shows."""
    x, y, visible = node.x, node.y, node.visible
    depth: Depth = (node.z,)
    while node.layer is not None and node.layer.owner is not None:
        node = node.layer.owner
        x, y, visible = x + node.x, y + node.y, visible and node.visible
        depth = (node.z, *depth)
    return x, y, depth, visible
