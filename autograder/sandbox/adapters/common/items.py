"""What the adapters put in a scene. Each library says for itself what counts as a hit."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from math import cos, radians, sin
from typing import Any

from acmgraphics.scene.drawing import Look
from acmgraphics.scene.layer import Layer
from acmgraphics.scene.node import EVERYWHERE, Node, Part, Reach
from acmgraphics.shapes.arc import arc_points
from acmgraphics.shapes.boxes import Point, box_around, path_part, reach_of
from acmgraphics.shapes.line import distance_to_segment
from acmgraphics.text.font import Font

BLACK = "#000000"
HIT_MARGIN = 3  # no library counts a point further than this outside a shape's box

HitTest = Callable[[Any, float, float], bool]


class Item(Node):
    """A node that is its own shape. `owner` is what the program knows it by."""

    def __init__(self, owner: Any, is_hit: HitTest) -> None:
        super().__init__(self, 0, 0)
        self.owner = owner
        self.is_hit = is_hit
        self.outline: str | None = BLACK
        self.fill: str | None = None
        self.angle: float = 0  # degrees anticlockwise, about the location

    def place(self, x: float, y: float) -> None:
        """Whole numbers stay whole: some programs pass a coordinate to range()."""
        try:
            is_sound = x * 0.0 == y * 0.0  # false for NaN and infinity
        except TypeError:
            is_sound = False
        if not is_sound:
            raise TypeError(f"a position needs two numbers, but got {x!r} and {y!r}")
        self.x = x
        self.y = y
        self.moved()

    def resize(self, width: float, height: float) -> None:
        if not all(hasattr(n, "__float__") and n * 0.0 == 0 for n in (width, height)):
            raise TypeError(f"a size needs two numbers, but got {width!r} and {height!r}")
        self.width, self.height = width, height
        self.reshaped()

    def paint(self, outline: str | None, fill: str | None) -> None:
        if (outline, fill) != (self.outline, self.fill):
            self.outline, self.fill = outline, fill
            self.restyled()

    def show(self, visible: object) -> None:
        self.visible = bool(visible)
        self.restyled()

    def turn(self, degrees: float) -> None:
        self.angle = (self.angle + degrees) % 360
        self.reshaped()

    def join(self, layer: Layer) -> None:
        """Programs add a shape again to move or refresh it. It stays one shape."""
        if self.layer is not layer:
            layer.add(self)
        elif next(reversed(layer.nodes)) is not self:
            layer.send_to_front(self)

    def restack(self, where: str) -> None:
        """Go to the "front" or the "back", or one place "forward" or "backward"."""
        if self.layer is None:
            return
        if where == "front":
            self.layer.send_to_front(self)
        elif where == "back":
            self.layer.send_to_back(self)
        else:
            self.layer.swap_with_next(self, 1 if where == "forward" else -1)

    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, measured from the location."""
        return 0, 0, self.width, self.height

    def bounds(self) -> tuple[float, float, float, float]:
        left, top, width, height = self.box()
        return self.x + left, self.y + top, width, height

    def measure(self) -> Reach:
        self.reach = reach_of(self.box(), HIT_MARGIN)
        return self.reach

    def _parts(self) -> list[Part]:
        return []

    def _turned(self, points: list[Point]) -> list[Point]:
        if not self.angle:
            return points
        c, s = cos(radians(self.angle)), sin(radians(self.angle))
        return [(x * c + y * s, y * c - x * s) for x, y in points]


class Box(Item):
    """A "rect" or an "oval"."""

    def __init__(self, owner: Any, is_hit: HitTest, kind: str) -> None:
        super().__init__(owner, is_hit)
        self.kind = kind
        self.corner: tuple[float, ...] = ()

    def _parts(self) -> list[Part]:
        w, h = self.width, self.height
        if self.angle:
            corners: list[Point] = [(0, 0), (w, 0), (w, h), (0, h)]
            points = corners if self.kind == "rect" else arc_points(w, h, 0, 360)
            return [path_part(self._turned(points), True, self.outline, self.fill)]
        look = Look(self.kind, abs(w), abs(h), self.outline, self.fill, self.corner)
        return [(min(w, 0), min(h, 0), look)]


class Path(Item):
    """A line or a polygon, through points measured from the location."""

    def __init__(self, owner: Any, is_hit: HitTest, *, closed: bool) -> None:
        super().__init__(owner, is_hit)
        self.closed = closed
        self.points: list[Point] = []

    def trace(self, points: list[Point]) -> None:
        self.points = [(x + 0, y + 0) for x, y in points]  # fails now if they are not numbers
        self.reshaped()

    def corners(self) -> list[Point]:
        return self._turned(self.points)

    def box(self) -> tuple[float, float, float, float]:
        return box_around(self.corners() or [(0, 0)])

    def _parts(self) -> list[Part]:
        points = self.corners()
        return [path_part(points, self.closed, self.outline, self.fill)] if points else []


class Arc(Path):
    """Part of the oval that fits the width and height. When filled, a slice of it."""

    def __init__(self, owner: Any, is_hit: HitTest, start: float, sweep: float) -> None:
        super().__init__(owner, is_hit, closed=False)
        self.start, self.sweep = start, sweep

    def paint(self, outline: str | None, fill: str | None) -> None:
        self.closed = fill is not None
        super().paint(outline, fill)
        self.reshaped()

    def point_at(self, angle: float) -> Point:
        x, y = 1 + cos(radians(angle)), 1 - sin(radians(angle))
        return self.x + x * self.width / 2, self.y + y * self.height / 2

    def corners(self) -> list[Point]:
        points = arc_points(abs(self.width), abs(self.height), self.start, self.sweep)
        if self.closed and abs(self.sweep) < 360:
            points.append((self.width / 2, self.height / 2))
        return self._turned(points)


class Text(Item):
    """Drawn in the outline colour. `anchor` gives the top left of the text, from the location."""

    def __init__(self, owner: Any, is_hit: HitTest, anchor: Callable[[Text], Point]) -> None:
        super().__init__(owner, is_hit)
        self.anchor = anchor

    def write(self, text: object, font: Font) -> None:
        self.text, self.font = text, font
        self.lines = str(text).split("\n")
        height = (font.ascent + font.descent) * len(self.lines)
        self.resize(max(map(font.width_of, self.lines)), height)

    def box(self) -> tuple[float, float, float, float]:
        return *self.anchor(self), self.width, self.height

    def _parts(self) -> list[Part]:
        font, (left, top) = self.font, self.anchor(self)
        height = font.ascent + font.descent
        style = (font.family, font.style, font.size, font.ascent)
        return [
            (
                left,
                top + row * height,
                Look("text", font.width_of(line), height, self.outline, None, (line, *style)),
            )
            for row, line in enumerate(self.lines)
            if self.outline
        ]


class Group(Item):
    """Its children are placed from its location."""

    def __init__(self, owner: Any) -> None:
        super().__init__(owner, in_group)
        self.inside = self.children = Layer(self, None, self)

    def box(self) -> tuple[float, float, float, float]:
        boxes = [item.bounds() for item in items_of(self.inside)]
        corners = [(x + w * far, y + h * far) for x, y, w, h in boxes for far in (0, 1)]
        return box_around(corners or [(0, 0)])

    def measure(self) -> Reach:
        self.reach = EVERYWHERE
        return self.reach


def items_of(layer: Layer) -> list[Any]:
    """From back to front."""
    return layer.in_order()


def owner_at(layer: Layer, x: float, y: float) -> Any:
    item: Any = layer.top_at(x, y)
    return None if item is None else item.owner


def in_group(group: Group, x: float, y: float) -> bool:
    return group.inside.top_at(x - group.x, y - group.y) is not None


def in_oval(item: Item, x: float, y: float) -> bool:
    rx, ry = item.width / 2, item.height / 2
    dx, dy = x - (item.x + rx), y - (item.y + ry)
    return rx != 0 != ry and dx * dx / (rx * rx) + dy * dy / (ry * ry) <= 1.0


def in_polygon(path: Path, x: float, y: float) -> bool:
    x, y, points = x - path.x, y - path.y, path.corners()
    crossings = sum(
        (y0 > y) != (y1 > y) and x - x0 < (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise(points + points[:1])
    )
    return crossings % 2 == 1


def on_path(tolerance: float) -> HitTest:
    """Test the inside of a closed path, and the neighbourhood of an open one."""

    def is_hit(path: Path, x: float, y: float) -> bool:
        if path.closed:
            return in_polygon(path, x, y)
        point = (x - path.x, y - path.y)
        return any(distance_to_segment(point, *s) <= tolerance for s in pairwise(path.corners()))

    return is_hit
