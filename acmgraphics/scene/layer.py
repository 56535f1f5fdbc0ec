"""The shapes of one container, in stacking order, with a fast hit test."""

from __future__ import annotations

from acmgraphics.scene.node import Filed, Node, Surface

CELL_SIZE = 32.0
MAX_LOOSE = 6  # a ball, a paddle and a few more are quicker to scan than to file
MAX_CELLS = 256  # a shape that covers more is always scanned


class Layer:
    """Shapes that keep still are filed in a grid; those that move are kept loose and scanned."""

    def __init__(self, container: object, scene: Surface | None, owner: Node | None = None) -> None:
        self.container = container
        self.scene = scene
        self.owner = owner  # the compound's own node, if the container is a compound
        self.nodes: dict[Node, None] = {}  # an ordered set, from back to front
        self.is_complete = False  # see GCompound.mark_as_complete
        self._listed: list[Node] | None = None
        self._next_z = 0
        self._grid: dict[float, dict[float, list[Filed]]] = {}  # by row, then by column
        self._loose: dict[Node, None] = {}
        self._loose_limit = MAX_LOOSE

    def add(self, node: Node) -> None:
        """Put the node in front, taking it out of any container that holds it."""
        if node.layer is not None:
            node.layer.remove(node)
        node.layer = self
        node.z = self._next_z
        self._next_z += 1
        self.nodes[node] = self._loose[node] = None
        self._listed = None
        node.enter(self.scene)
        if self.owner is not None:
            node.restyled()  # it may inherit its colour and visibility
            self.owner.outgrown()

    def remove(self, node: Node) -> None:
        if node.layer is not self:
            return
        if node.cells is not None:
            self.unsettle(node)
        del self.nodes[node], self._loose[node]
        node.layer = self._listed = None
        node.enter(None)
        if not self.nodes:
            self._next_z = 0  # so a picture that is cleared and drawn again has not changed
        if self.owner is not None:
            node.restyled()
            self.owner.outgrown()

    def in_order(self) -> list[Node]:
        """Return the nodes from back to front. Do not change the list."""
        if self._listed is None:
            self._listed = list(self.nodes)
        return self._listed

    def send_to_front(self, node: Node) -> None:
        del self.nodes[node]
        self.nodes[node] = None
        self._restack(node, self._next_z)
        self._next_z += 1

    def send_to_back(self, node: Node) -> None:
        self._restack(node, next(iter(self.nodes)).z - 1)
        self.nodes = {node: None, **self.nodes}

    def swap_with_next(self, node: Node, step: int) -> None:
        """Trade places with the node in front (1) or behind (-1), if there is one."""
        order = list(self.nodes)
        here = order.index(node)
        if 0 <= here + step < len(order):
            other, z = order[here + step], node.z
            self._restack(node, other.z)
            self._restack(other, z)
            order[here], order[here + step] = other, node
            self.nodes = dict.fromkeys(order)

    def _restack(self, node: Node, z: int) -> None:
        node.z = z
        self._listed = None
        if self.scene is not None:
            self.scene.changed[node] = None

    def top_at(self, x: float, y: float) -> Node | None:
        """Find the frontmost node whose shape contains the point."""
        if len(self._loose) > self._loose_limit:
            self._settle()
        top = None
        for node in self._loose:
            left, upper, right, lower = node.reach or node.measure()
            if (
                upper <= y - node.y <= lower
                and left <= x - node.x <= right
                and (top is None or node.z > top.z)
                and node.is_hit(node, x, y)
            ):
                top = node
        if row := self._grid.get(y // CELL_SIZE):
            for upper, lower, left, right, node in row.get(x // CELL_SIZE, ()):
                if (
                    upper <= y <= lower
                    and left <= x <= right
                    and (top is None or node.z > top.z)
                    and node.is_hit(node, x, y)
                ):
                    top = node
        return top

    def unsettle(self, node: Node) -> None:
        """Take a filed node out of the grid."""
        if node.cells is not None:
            filed, rows, columns = node.cells
            for row in rows:
                cells = self._grid[row]
                for column in columns:
                    cells[column].remove(filed)
                    if not cells[column]:
                        del cells[column]
                if not cells:
                    del self._grid[row]
        node.cells = None
        self._loose[node] = None

    def _settle(self) -> None:
        still_loose: dict[Node, None] = {}
        for node in self._loose:
            left, upper, right, lower = node.reach or node.measure()
            if ((right - left) / CELL_SIZE + 1) * ((lower - upper) / CELL_SIZE + 1) > MAX_CELLS:
                still_loose[node] = None
                continue
            filed = (node.y + upper, node.y + lower, node.x + left, node.x + right, node)
            rows, columns = _cells_between(filed[0], filed[1]), _cells_between(filed[2], filed[3])
            node.cells = (filed, rows, columns)
            for row in rows:
                cells = self._grid.setdefault(row, {})
                for column in columns:
                    cells.setdefault(column, []).append(filed)
        self._loose = still_loose
        self._loose_limit = len(still_loose) + MAX_LOOSE


def _cells_between(low: float, high: float) -> range:
    return range(int(low // CELL_SIZE), int(high // CELL_SIZE) + 1)
