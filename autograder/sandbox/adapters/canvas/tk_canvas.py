"""The calls of Tk's own canvas. Ids count from 1, and a tag may stand for several shapes."""

from __future__ import annotations

from math import ceil, floor, hypot
from typing import Any

from autograder.sandbox.adapters.canvas.board import Shape, flatten
from autograder.sandbox.adapters.canvas.styles import read_color
from autograder.sandbox.adapters.canvas.surface import CanvasBase
from autograder.sandbox.adapters.canvas.tk_overlap import half_outline, overlaps
from autograder.sandbox.adapters.canvas.tk_widget import TkWidget
from autograder.sandbox.adapters.stand_ins import TclError

MAX_HALF_OUTLINE = 10


class TkCanvas(CanvasBase, TkWidget):
    def create_arc(self, *corners: Any, **options: Any) -> Any:
        return self._create_filled("arc", corners, options)

    def coords(self, obj: Any, *numbers: Any) -> list[float]:
        shapes = self._find(obj)
        if shapes and numbers:
            shapes[0].set_numbers(flatten(numbers))
        return [float(number) for number in shapes[0].numbers] if shapes else []

    def bbox(self, *objects: Any) -> tuple[int, int, int, int] | None:
        shapes = [shape for obj in objects for shape in self._find(obj) if shape.item.visible]
        if not shapes:
            return None
        return (
            floor(min(shape.left - half_outline(shape) for shape in shapes)),
            floor(min(shape.top - half_outline(shape) for shape in shapes)),
            ceil(max(shape.right + half_outline(shape) for shape in shapes)),
            ceil(max(shape.bottom + half_outline(shape) for shape in shapes)),
        )

    def type(self, obj: Any) -> str | None:
        return next((shape.kind for shape in self._find(obj)), None)

    def scale(self, obj: Any, x: float, y: float, sx: float, sy: float) -> None:
        for shape in self._find(obj):
            pairs = zip(shape.numbers[::2], shape.numbers[1::2], strict=True)
            shape.set_numbers(flatten([(x + (a - x) * sx, y + (b - y) * sy) for a, b in pairs]))

    def itemconfigure(self, obj: Any, **options: Any) -> None:
        self._configure(obj, **({"font_size": None} if "font" in options else {}) | options)

    itemconfig = itemconfigure

    def itemcget(self, obj: Any, option: str) -> str:
        return next((str(shape.options.get(option, "")) for shape in self._find(obj)), "")

    def find_overlapping(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        left, top, right, bottom = area = min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
        margin = MAX_HALF_OUTLINE
        near = self._board.near(left - margin, top - margin, right + margin, bottom + margin)
        return tuple(shape.key for shape in near if overlaps(shape, area))

    def find_enclosed(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        return tuple(
            shape.key
            for shape in self._board.near(x1, y1, x2, y2)
            if shape.item.visible
            and min(shape.left - x1, shape.top - y1, x2 - shape.right, y2 - shape.bottom)
            >= half_outline(shape)
        )

    def find_closest(self, x: float, y: float) -> tuple[int, ...]:
        def distance(shape: Shape) -> float:
            half = half_outline(shape)
            dx = max(shape.left - half - x, 0, x - shape.right - half)
            dy = max(shape.top - half - y, 0, y - shape.bottom - half)
            if shape.kind != "oval":
                return hypot(dx, dy)
            rx, ry = shape.item.width / 2 + half, shape.item.height / 2 + half
            dx, dy = x - (shape.left + shape.right) / 2, y - (shape.top + shape.bottom) / 2
            radii = hypot(dx / rx, dy / ry) if rx and ry else float("inf")
            return hypot(dx, dy) * (1 - 1 / radii) if radii > 1 else 0

        shown = [shape for shape in reversed(self._board.in_order()) if shape.item.visible]
        return (min(shown, key=distance).key,) if shown else ()

    def find_withtag(self, obj: Any) -> tuple[int, ...]:
        return tuple(shape.key for shape in self._find(obj))

    def find_all(self) -> tuple[int, ...]:
        return self.find_withtag("all")

    def gettags(self, obj: Any) -> tuple[str, ...]:
        return next((_tags(shape) for shape in self._find(obj)), ())

    def addtag_withtag(self, newtag: str, obj: Any) -> None:
        for shape in self._find(obj):
            shape.options["tags"] = (*_tags(shape), newtag)

    def dtag(self, obj: Any, tag: str | None = None) -> None:
        for shape in self._find(obj):
            shape.options["tags"] = tuple(one for one in _tags(shape) if one != (tag or obj))

    def tag_raise(self, obj: Any, above: Any = "all") -> None:
        for other in self._find(above)[-1:]:
            for shape in reversed(self._find(obj)):
                self._board.put_beside(shape, other, 1)

    def tag_lower(self, obj: Any, behind: Any = "all") -> None:
        for other in self._find(behind)[:1]:
            for shape in self._find(obj):
                self._board.put_beside(shape, other, -1)

    lift = tkraise = tag_raise
    lower = tag_lower

    def _new_key(self, number: int) -> int:
        return number + 1

    def _find(self, obj: Any) -> list[Shape]:
        if isinstance(obj, (tuple, list)) and len(obj) == 1:  # as find_closest gives it
            [obj] = obj
        if isinstance(obj, int) or str(obj).isdecimal():
            shape = self._board.shapes.get(int(obj))
            return [shape] if shape else []
        return [shape for shape in self._board.in_order() if obj == "all" or obj in _tags(shape)]

    def _color(self, color: Any) -> str | None:
        try:
            return read_color(str(color or ""))
        except ValueError as error:
            raise TclError(error) from None

    def _measure_missing(self, obj: Any) -> None:
        raise IndexError(f"the canvas has no shape {obj!r}")


def _tags(shape: Shape) -> tuple[str, ...]:
    tags = shape.options.get("tags", shape.options.get("tag", ()))
    return tuple(tags.split() if isinstance(tags, str) else tags)
