"""campy's shapes: the size comes first, and properties take the place of getters and setters."""

from __future__ import annotations

import math as math  # `from campy.graphics.gobjects import *` brings it along
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from autograder.sandbox.adapters.campy.helpers import cos_degrees, sin_degrees
from autograder.sandbox.adapters.campy.values import (
    GColor,
    GDimension,
    GFont,
    GPoint,
    GRectangle,
    Pixel,
    in_box,
)
from autograder.sandbox.adapters.common import items
from autograder.sandbox.adapters.common.pictures import Picture

BLACK = GColor(0, 0, 0)


class GObject:
    _item: Any

    def __init__(self, item: items.Item | None = None) -> None:
        self._item = item or items.Item(self, lambda *_: False)
        self._color = BLACK
        self._parent: GCompound | None = None
        self.line_width = 1.0

    def _place(self, x: float, y: float) -> None:
        self._item.place(x, y)

    # Games read these all the time, and attrgetter is quicker than a method.
    x: Any = property(attrgetter("_item.x"), lambda self, x: self._place(x, self.y))
    y: Any = property(attrgetter("_item.y"), lambda self, y: self._place(self.x, y))
    _x, _y = x, y
    location: Any = property(
        lambda self: GPoint(self.x, self.y), lambda self, point: self._place(*point)
    )
    width: Any = property(attrgetter("bounds.width"))
    height: Any = property(attrgetter("bounds.height"))
    size: Any = property(lambda self: GDimension(self.width, self.height))
    visible: Any = property(attrgetter("_item.visible"), lambda self, on: self._item.show(on))
    parent: Any = property(attrgetter("_parent"))

    def move(self, dx: float, dy: float) -> None:
        self._place(self.x + dx, self.y + dy)

    @property
    def bounds(self) -> GRectangle:
        return GRectangle(*self._item.bounds())

    @property
    def color(self) -> Any:
        return self._color

    @color.setter
    def color(self, color: Any) -> None:
        self._color = GColor.normalize(color)
        self._item.paint(self._color._drawn, self._item.fill)

    def scale(self, *scales: float) -> None:
        if len(scales) in (1, 2):
            self._item.resize(self._item.width * scales[0], self._item.height * scales[-1])

    def rotate(self, theta: float) -> None:
        self._item.turn(theta)

    def send_forward(self) -> None:
        self._item.restack("forward")

    def send_to_front(self) -> None:
        self._item.restack("front")

    def send_backward(self) -> None:
        self._item.restack("backward")

    def send_to_back(self) -> None:
        self._item.restack("back")

    def __contains__(self, point: Any) -> bool:
        return bool(self._item.is_hit(self._item, *point))

    def __str__(self) -> str:
        return f"{type(self).__name__}({self.width}, {self.height}, x={self.x}, y={self.y})"

    def _about_to_be_drawn(self) -> None:
        pass


class GFillableObject(GObject):
    """The fill is black unless it is set, whatever the outline."""

    def __init__(self, item: items.Item | None = None) -> None:
        GObject.__init__(self, item)
        self._filled: object = False
        self._fill_color = BLACK

    @property
    def filled(self) -> object:
        return self._filled

    @filled.setter
    def filled(self, filled: object) -> None:
        self._filled = filled
        self._about_to_be_drawn()

    @property
    def fill_color(self) -> Any:
        return self._fill_color

    @fill_color.setter
    def fill_color(self, color: Any) -> None:
        # A shape that is already in the window fills at once, although `filled` stays false.
        self._fill_color = GColor.normalize(color)
        self._item.paint(self._item.outline, self._fill_color._drawn)

    def _about_to_be_drawn(self) -> None:
        self._item.paint(self._item.outline, self._fill_color._drawn if self._filled else None)


class _Boxed(GFillableObject):
    def __init__(self, width: float, height: float, *, x: float = 0, y: float = 0) -> None:
        kind = (items.in_oval, "oval") if isinstance(self, GOval) else (in_box, "rect")
        GFillableObject.__init__(self, items.Box(self, *kind))
        self._item.resize(width, height)
        self._item.place(x, y)

    width = property(attrgetter("_item.width"))
    height = property(attrgetter("_item.height"))
    # The size is read-only, so programs that widen the paddle reach for these.
    _width = property(width.fget, lambda self, width: self._item.resize(width, self.height))
    _height = property(height.fget, lambda self, height: self._item.resize(self.width, height))


class GRect(_Boxed):
    pass


class GOval(_Boxed):
    pass


class GRoundRect(GRect):
    CORNER_ROUNDING = 10

    def __init__(
        self, width: float, height: float, *, x: float = 0, y: float = 0, corner: float = 10
    ) -> None:
        super().__init__(width, height, x=x, y=y)
        self.corner = corner
        self._item.corner = (float(corner), float(corner))


class G3DRect(GRect):
    def __init__(
        self, width: float, height: float, *, x: float = 0, y: float = 0, raised: bool = False
    ) -> None:
        super().__init__(width, height, x=x, y=y)
        self.raised = raised


class GArc(GFillableObject):
    def __init__(
        self, width: float, height: float, start: float, sweep: float, x: float = 0, y: float = 0
    ) -> None:
        super().__init__(items.Arc(self, items.on_path(2.5), start, sweep))
        self.frameWidth, self.frameHeight = width, height
        self._item.resize(width, height)
        self._item.place(x, y)

    def _bend(self, start: float, sweep: float) -> None:
        self._item.start, self._item.sweep = start, sweep
        self._item.reshaped()

    start: Any = property(attrgetter("_item.start"), lambda self, to: self._bend(to, self.sweep))
    sweep: Any = property(attrgetter("_item.sweep"), lambda self, to: self._bend(self.start, to))
    start_point = property(lambda self: GPoint(*self._item.point_at(self.start)))
    end_point = property(lambda self: GPoint(*self._item.point_at(self.start + self.sweep)))


class GLine(GObject):
    def __init__(self, x0: float, y0: float, x1: float, y1: float) -> None:
        super().__init__(items.Path(self, items.on_path(1.5), closed=False))
        self._join((x0, y0), (x1, y1))

    def _join(self, start: Any, end: Any) -> None:
        (x0, y0), (x1, y1) = start, end
        self._item.place(x0, y0)
        self._item.trace([(0, 0), (x1 - x0, y1 - y0)])

    def _end(self) -> GPoint:
        dx, dy = self._item.points[1]
        return GPoint(self.x + dx, self.y + dy)

    start: Any = property(attrgetter("location"), lambda self, to: self._join(to, self.end))
    end: Any = property(_end, lambda self, to: self._join(self.start, to))


class GLabel(GObject):
    """Drawn up from its bottom left corner, but hit only as far up as its ascent."""

    def __init__(self, label: object, x: float = 0, y: float = 0) -> None:
        item = items.Text(self, lambda _, x, y: in_box(self.bounds, x, y), lambda t: (0, -t.height))
        super().__init__(item)
        self._font = GFont.default()
        item.write(label, self._font._drawn)
        item.place(x, y)

    text: Any = property(
        attrgetter("_item.text"), lambda self, text: self._item.write(text, self._font._drawn)
    )
    ascent: Any = property(attrgetter("_font.ascent"))
    descent: Any = property(attrgetter("_font.descent"))

    @property
    def font(self) -> Any:
        return self._font

    @font.setter
    def font(self, font: Any) -> None:
        self._font = font if isinstance(font, GFont) else GFont.parse(font)
        self._item.write(self._item.text, self._font._drawn)

    @property
    def bounds(self) -> GRectangle:
        ascent = self._font.ascent
        return GRectangle(self.x, self.y - ascent, self._item.width, ascent)


class GPolygon(GFillableObject):
    def __init__(self) -> None:
        super().__init__(items.Path(self, items.in_polygon, closed=True))
        self.last_x = self.last_y = 0.0
        self.vertices: list[GPoint] = []

    def add_vertex(self, point: Any) -> None:
        self.last_x, self.last_y = point
        self.vertices.append(GPoint(*point))
        self._item.trace(self.vertices)

    def add_edge(self, dx: float, dy: float) -> None:
        self.add_vertex((self.last_x + dx, self.last_y + dy))

    def add_polar_edge(self, r: float, theta: float) -> None:
        self.add_edge(r * cos_degrees(theta), -r * sin_degrees(theta))

    def __iter__(self) -> Iterator[GPoint]:
        return iter(self.vertices)


class GImage(GObject):
    def __init__(self, filename: str) -> None:
        super().__init__(Picture(self, in_box, filename))
        self.filename = filename

    @classmethod
    def from_file(cls, filename: str) -> GImage:
        return cls(filename)

    def get_pixel(self, x: int, y: int) -> Pixel:
        alpha, red, green, blue = self._item.pixels()[y][x].to_bytes(4, "big")
        return Pixel(red, green, blue, alpha)

    def set_pixel(self, x: int, y: int, pixel: Any) -> None:
        self._item.pixels()[y][x] = 0xFF000000 | int(GColor.normalize(pixel).hex[1:], 16)
        self._item.restyled()


class GCompound(GObject):
    """Its shapes keep the window's coordinates: moving the compound moves each of them."""

    def __init__(self) -> None:
        super().__init__(items.Group(self))
        self._layer = self._item.inside
        self._location = GPoint(0, 0)

    x = property(attrgetter("_location.x"), lambda self, x: self._place(x, self.y))
    y = property(attrgetter("_location.y"), lambda self, y: self._place(self.x, y))

    def _place(self, x: float, y: float) -> None:
        for shape in self.contents:
            shape.move(x - self.x, y - self.y)
        self._location = GPoint(x, y)

    @property
    def contents(self) -> list[GObject]:
        return [item.owner for item in items.items_of(self._layer)]

    def add(self, gobj: GObject, x: float | None = None, y: float | None = None) -> None:
        if not isinstance(gobj, GObject):
            raise TypeError(f"add needs a shape, but got {gobj!r}")
        if x is not None and y is not None:
            gobj._place(x, y)
        if gobj._item.layer is None:
            gobj._about_to_be_drawn()
        gobj._item.join(self._layer)
        gobj._parent = self

    append = add

    def remove(self, gobj: object) -> bool:
        if not isinstance(gobj, GObject) or gobj._item.layer is None:
            return False
        # Tk rubs the shape out whichever compound is asked.
        was_here = gobj._item.layer is self._layer
        gobj._item.layer.remove(gobj._item)
        return was_here

    def pop(self, index: int = -1) -> GObject:
        shape = self.contents[index]
        self.remove(shape)
        return shape

    __delitem__ = pop

    def clear(self) -> None:
        for shape in self.contents:
            self.remove(shape)

    def __getitem__(self, index: int) -> GObject:
        return self.contents[index]

    def __iter__(self) -> Iterator[GObject]:
        return iter(self.contents)

    def __len__(self) -> int:
        return len(self._layer.nodes)
