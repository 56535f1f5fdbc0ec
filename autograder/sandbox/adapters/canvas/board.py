"""The state behind a Canvas: its shapes by id, and what the mouse and keys have done."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from autograder.sandbox.adapters.canvas.styles import anchor_offset, read_font
from autograder.sandbox.adapters.common import items
from autograder.sandbox.adapters.common.pictures import Picture
from autograder.sandbox.adapters.common.stage import Window

LINES = ("line", "text")  # these have one colour, which Tk calls the fill
BOXES = ("rectangle", "oval", "arc")


class Shape:
    """A shape as Tk describes one: a kind, a list of coordinates, and options."""

    def __init__(self, key: Any, kind: str, options: dict[str, Any]) -> None:
        self.key, self.kind = key, kind
        self.options = options
        self.numbers: list[float] = []
        self.left = self.top = self.right = self.bottom = 0.0
        self.item: Any = self._make_item()

    def set_numbers(self, numbers: list[float]) -> None:
        xs, ys = numbers[::2], numbers[1::2]
        if self.kind in BOXES:
            if len(numbers) != 4:
                raise ValueError(f"a {self.kind} needs 4 coordinates, but got {len(numbers)}")
            numbers = [min(xs), min(ys), max(xs), max(ys)]
            self.item.resize(max(xs) - min(xs), max(ys) - min(ys))
        elif self.kind in ("line", "polygon"):
            self.item.trace([(x - xs[0], y - ys[0]) for x, y in zip(xs, ys, strict=True)])
        self.numbers = numbers
        self.move(0, 0)

    def move(self, dx: float, dy: float) -> None:
        numbers, item = self.numbers, self.item
        if self.kind in BOXES:
            x, y = numbers[0] + dx, numbers[1] + dy
            item.place(x, y)
            self.numbers = [x, y, numbers[2] + dx, numbers[3] + dy]
            self.left, self.top, self.right, self.bottom = self.numbers
            return
        self.numbers = [n + (dy if at % 2 else dx) for at, n in enumerate(numbers)]
        left, top = self._offset(item) if self.kind == "image" else (0, 0)
        item.place(self.numbers[0] + left, self.numbers[1] + top)
        self.left, self.top, width, height = item.bounds()
        self.right, self.bottom = self.left + width, self.top + height

    def configure(self, changes: dict[str, Any], color: Callable[[Any], str | None]) -> None:
        options, item = self.options | changes, self.item
        fill = color(options.get("fill"))
        if self.kind in LINES:
            item.paint(fill, None)
        else:
            item.paint(color(options.get("outline")), fill)
        self.options = options
        if "state" in changes:
            item.show(options["state"] != "hidden")
        if self.kind == "arc":
            item.start, item.sweep = options.get("start", 0), options.get("extent", 90)
            item.reshaped()
        if self.kind == "text":
            font = read_font(options.get("font", ""), options.get("font_size"))
            item.write(options.get("text", ""), font)
        if self.numbers and self.kind not in BOXES:
            self.move(0, 0)

    def _make_item(self) -> items.Item:
        if self.kind == "text":
            return items.Text(self, _never, self._offset)
        if self.kind == "image":
            return Picture(self, _never, self.options["file"])
        if self.kind == "arc":
            return items.Arc(self, _never, 0, 90)
        if self.kind in BOXES:
            return items.Box(self, _never, self.kind[:4])
        return items.Path(self, _never, closed=self.kind == "polygon")

    def _offset(self, item: items.Item) -> tuple[float, float]:
        return anchor_offset(self.options.get("anchor", "center"), item.width, item.height)


class Board(Window):
    def __init__(self, width: float, height: float, title: str) -> None:
        super().__init__(width, height, title)
        self.shapes: dict[Any, Shape] = {}
        self.made = 0
        self.pointer = (self.width // 2, self.height // 2)
        self.has_pointer = False
        self.clicks: list[Any] = []
        self.keys: list[Any] = []
        self.clicks_heard = 0
        self.is_waiting_for_click = False
        self.bindings: dict[str, list[Callable[[Any], object]]] = {}

    def in_order(self) -> list[Shape]:
        return [item.owner for item in items.items_of(self.layer)]

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Shape]:
        """Find, from back to front, the shapes whose boxes meet this one."""
        found = [
            shape
            for shape in self.shapes.values()
            if shape.bottom >= top
            and shape.top <= bottom
            and shape.right >= left
            and shape.left <= right
        ]
        return sorted(found, key=lambda shape: shape.item.z) if len(found) > 1 else found

    def discard(self, shape: Shape) -> None:
        self.layer.remove(self.shapes.pop(shape.key).item)

    def put_beside(self, shape: Shape, other: Shape, step: int) -> None:
        """Stack a shape just in front of another (1) or just behind it (-1)."""
        if shape is not other:
            shape.item.restack("back" if step > 0 else "front")
            while (other.item.z - shape.item.z) * step > 0:
                self.layer.swap_with_next(shape.item, step)


def flatten(numbers: Any) -> list[float]:
    if isinstance(numbers, (tuple, list)):
        return [number for part in numbers for number in flatten(part)]
    return [numbers]


def _never(item: object, x: float, y: float) -> bool:
    return False  # a Canvas asks about boxes, not points
