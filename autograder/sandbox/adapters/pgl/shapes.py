"""pgl's shapes: the position comes first, and the fill follows the outline unless it is set."""

from __future__ import annotations

from collections.abc import Callable
from math import cos, radians, sin
from operator import attrgetter
from typing import Any

from acmgraphics import GImage as Pixels
from autograder.sandbox.adapters.common import items
from autograder.sandbox.adapters.common.pictures import Picture
from autograder.sandbox.adapters.pgl import values
from autograder.sandbox.adapters.pgl.values import (
    GDimension,
    GPoint,
    GRectangle,
    in_box,
    to_box,
    to_point,
)
from autograder.sandbox.adapters.pgl.version import version

ON_PATH = items.on_path(2)


class GObject:
    _item: Any

    def __init__(self, item: items.Item | None = None) -> None:
        self._item = item or items.Item(self, lambda *_: False)
        self._color = "Black"
        self._line_width = 1.0
        self._parent: GCompound | None = None

    def get_x(self) -> Any:
        return self._item.x

    def get_y(self) -> Any:
        return self._item.y

    def get_location(self) -> GPoint:
        return GPoint(self._item.x, self._item.y)

    def set_location(self, x: Any, y: float | None = None) -> None:
        self._item.place(*to_point(x, y))

    def move(self, dx: float, dy: float) -> None:
        item = self._item
        item.place(item.x + dx, item.y + dy)

    def move_polar(self, r: float, theta: float) -> None:
        self.move(r * cos(radians(theta)), -r * sin(radians(theta)))

    def get_width(self) -> Any:
        return self._item.box()[2]

    def get_height(self) -> Any:
        return self._item.box()[3]

    def get_size(self) -> GDimension:
        return GDimension(*self._item.box()[2:])

    def get_bounds(self) -> GRectangle:
        return GRectangle(*self._item.bounds())

    def contains(self, x: Any, y: float | None = None) -> bool:
        return bool(self._item.is_hit(self._item, *to_point(x, y)))

    def set_color(self, color: str) -> None:
        self._color = values.convert_rgb_to_color(values.convert_color_to_rgb(color))
        self._repaint()

    def get_color(self) -> str:
        return self._color

    def set_line_width(self, line_width: float) -> None:
        self._line_width = line_width

    def get_line_width(self) -> float:
        return self._line_width

    def set_visible(self, flag: bool) -> None:
        self._item.show(flag)

    def is_visible(self) -> bool:
        return bool(self._item.visible)

    def scale(self, sf: float) -> None:
        self._item.resize(self._item.width * sf, self._item.height * sf)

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

    def get_parent(self) -> GCompound | None:
        return self._parent

    def get_type(self) -> str:
        return next(kind.__name__ for kind in type(self).__mro__ if kind.__module__ == __name__)

    def __str__(self) -> str:
        return f"{self.get_type()}{self._item.bounds()}"

    def _repaint(self) -> None:
        self._item.paint(_drawn(self._color), None)


class GFillableObject(GObject):
    def __init__(self, item: items.Item | None = None) -> None:
        GObject.__init__(self, item)
        self._fill_flag = False
        self._fill_color = ""

    def set_filled(self, flag: bool) -> None:
        self._fill_flag = flag
        self._repaint()

    def is_filled(self) -> bool:
        return self._fill_flag

    def set_fill_color(self, color: str) -> None:
        self._fill_color = values.convert_rgb_to_color(values.convert_color_to_rgb(color))
        self._repaint()

    def get_fill_color(self) -> str:
        return self._fill_color

    def _repaint(self) -> None:
        fill = _drawn(self._fill_color or self._color) if self._fill_flag else None
        self._item.paint(_drawn(self._color), fill)


class GBox(GFillableObject):
    """What a rectangle and an oval share. Made with (width, height) or (x, y, width, height)."""

    def __init__(self, a1: float, a2: float, a3: Any = None, a4: Any = None) -> None:
        kind = (items.in_oval, "oval") if isinstance(self, GOval) else (in_box, "rect")
        GFillableObject.__init__(self, items.Box(self, *kind))
        GBox.set_bounds(self, *((0, 0, a1, a2) if a3 is None else (a1, a2, a3, a4)))

    def set_size(self, width: Any, height: float | None = None) -> None:
        if isinstance(width, GDimension):
            width, height = width.get_width(), width.get_height()
        self._item.resize(width, height)

    def set_bounds(self, x: Any, y: Any = None, width: Any = None, height: Any = None) -> None:
        x, y, width, height = to_box(x, y, width, height)
        self._item.place(x, y)
        self._item.resize(width, height)


class GRect(GBox):
    pass


class GOval(GBox):
    pass


class GRoundRect(GRect):
    def __init__(self, *numbers: float) -> None:
        """The corners' diameter may follow the box."""
        box, corner = (numbers[:-1], numbers[-1]) if len(numbers) % 2 else (numbers, 10)
        super().__init__(*box)
        self._item.corner = (float(corner), float(corner))


class G3DRect(GRect):
    def __init__(
        self, width: float, height: float, x: float = 0, y: float = 0, raised: bool = False
    ) -> None:
        super().__init__(x, y, width, height)
        self._raised = raised

    def set_raised(self, raised: bool) -> None:
        self._raised = raised

    def is_raised(self) -> bool:
        return self._raised


class GArc(GFillableObject):
    def __init__(self, *numbers: float) -> None:
        """Take (width, height, start, sweep), perhaps after (x, y)."""
        x, y, width, height, start, sweep = numbers if len(numbers) > 4 else (0, 0, *numbers)
        super().__init__(items.Arc(self, ON_PATH, start, sweep))
        GArc.set_frame_rectangle(self, x, y, width, height)

    def set_start_angle(self, start: float) -> None:
        self._item.start = start
        self._item.reshaped()

    def get_start_angle(self) -> Any:
        return self._item.start

    def set_sweep_angle(self, sweep: float) -> None:
        self._item.sweep = sweep
        self._item.reshaped()

    def get_sweep_angle(self) -> Any:
        return self._item.sweep

    def get_start_point(self) -> GPoint:
        return GPoint(*self._item.point_at(self._item.start))

    def get_end_point(self) -> GPoint:
        return GPoint(*self._item.point_at(self._item.start + self._item.sweep))

    set_frame_rectangle: Callable[..., None] = GBox.set_bounds

    def get_frame_rectangle(self) -> GRectangle:
        return GRectangle(self._item.x, self._item.y, self._item.width, self._item.height)


class GLine(GObject):
    def __init__(self, x0: float, y0: float, x1: float, y1: float) -> None:
        super().__init__(items.Path(self, ON_PATH, closed=False))
        self._item.place(x0, y0)
        GLine.set_end_point(self, x1, y1)

    def set_start_point(self, x: float, y: float) -> None:
        end = self.get_end_point()
        self._item.place(x, y)
        self.set_end_point(end.get_x(), end.get_y())

    def get_start_point(self) -> GPoint:
        return self.get_location()

    def set_end_point(self, x: float, y: float) -> None:
        self._item.trace([(0, 0), (x - self._item.x, y - self._item.y)])

    def get_end_point(self) -> GPoint:
        dx, dy = self._item.points[1]
        return GPoint(self._item.x + dx, self._item.y + dy)


class GPolygon(GFillableObject):
    def __init__(self) -> None:
        super().__init__(items.Path(self, items.in_polygon, closed=True))

    def add_vertex(self, x: float, y: float) -> None:
        self._item.trace([*self._item.points, (x, y)])

    def add_edge(self, dx: float, dy: float) -> None:
        x, y = self._item.points[-1]
        self.add_vertex(x + dx, y + dy)

    def add_polar_edge(self, r: float, theta: float) -> None:
        self.add_edge(r * cos(radians(theta)), -r * sin(radians(theta)))

    def get_vertices(self) -> list[GPoint]:
        return [GPoint(*point) for point in self._item.points]


class GLabel(GObject):
    """Its location is the left end of the baseline."""

    DEFAULT_FONT = "13pt 'Helvetica'"

    def __init__(self, text: object, x: float = 0, y: float = 0) -> None:
        super().__init__(items.Text(self, _in_bounds, _above_last_baseline))
        self._font = self.DEFAULT_FONT
        self._item.write(text, values.read_font(self._font))
        self._item.place(x, y)

    def set_font(self, font: str) -> None:
        self._item.write(self._item.text, values.read_font(font))
        self._font = font

    def get_font(self) -> str:
        return self._font

    def set_label(self, text: object) -> None:
        self._item.write(text, self._item.font)

    def get_label(self) -> object:
        return self._item.text

    def get_ascent(self) -> Any:
        return self._item.font.ascent

    def get_descent(self) -> Any:
        return self._item.font.descent


class GImage(GObject):
    def __init__(self, source: Any, x: float = 0, y: float = 0) -> None:
        super().__init__(Picture(self, in_box, source))
        self._item.place(x, y)

    def get_pixel_array(self) -> list[list[int]]:
        return [list(row) for row in self._item.pixels()]

    get_red, get_green = staticmethod(Pixels.get_red), staticmethod(Pixels.get_green)
    get_blue, get_alpha = staticmethod(Pixels.get_blue), staticmethod(Pixels.get_alpha)

    @staticmethod
    def create_rgb_pixel(*parts: int, **named: int) -> int:
        """Take (red, green, blue), perhaps after the alpha."""
        names = ("alpha", "red", "green", "blue")[0 if len(parts) == 4 else 1 :]
        return Pixels.create_rgb_pixel(**dict(zip(names, parts, strict=False)) | named)


class GCompound(GObject):
    """A hit test from outside finds the compound, not the shape inside it."""

    def __init__(self) -> None:
        GObject.__init__(self, items.Group(self))
        self._layer = self._item.inside

    def add(self, gobj: GObject, x: float | None = None, y: float | None = None) -> None:
        if not isinstance(gobj, GObject):
            raise TypeError(f"add needs a shape, but got {gobj!r}")
        if version.checks_arguments and gobj._parent is not None:
            raise ValueError("add got a shape that was added before")
        if x is not None:
            gobj._item.place(*to_point(x, y))
        gobj._item.join(self._layer)
        gobj._parent = self

    def remove(self, gobj: GObject) -> None:
        if not isinstance(gobj, GObject):
            if version.checks_arguments:
                raise TypeError(f"remove needs a shape, but got {gobj!r}")
        elif gobj._item.layer is self._layer:
            self._layer.remove(gobj._item)
            gobj._parent = None

    def remove_all(self) -> None:
        for shape in self._contents:
            GCompound.remove(self, shape)

    def get_element_at(self, x: float, y: float) -> Any:
        return items.owner_at(self._layer, x, y)

    def get_element_count(self) -> int:
        return len(self._layer.nodes)

    def get_element(self, index: int) -> Any:
        return items.items_of(self._layer)[index].owner

    @property
    def _contents(self) -> list[GObject]:
        return [item.owner for item in items.items_of(self._layer)]


class _Fallback:
    """Reads like a property, but gives way to an attribute of the program's own."""

    def __init__(self, read: Callable[[Any], Any]) -> None:
        self._read = read

    def __get__(self, shape: object, kind: object = None) -> Any:
        return self if shape is None else self._read(shape)


def expose_fields(*, writable: bool) -> None:
    """Programs reach for pgl's own fields: `_x` in late versions, and `x` in early ones."""
    fields: dict[str, tuple[type, Callable[[Any, Any], None]]] = {
        "x": (GObject, lambda shape, x: shape._item.place(x, shape._item.y)),
        "y": (GObject, lambda shape, y: shape._item.place(shape._item.x, y)),
        "width": (GBox, lambda shape, width: shape._item.resize(width, shape._item.height)),
        "height": (GBox, lambda shape, height: shape._item.resize(shape._item.width, height)),
    }
    for name, (kind, write) in fields.items():
        read = attrgetter(f"_item.{name}")
        setattr(kind, f"_{name}", property(read, write))
        setattr(kind, name, property(read, write) if writable else _Fallback(read))
    for name, field in (("color", "_color"), ("fillColor", "_fill_color"), ("text", "_item.text")):
        setattr(GObject, name, _Fallback(attrgetter(field)))
    setattr(GCompound, "contents", _Fallback(attrgetter("_contents")))  # noqa: B010


def _drawn(color: str) -> str:
    return items.BLACK if color == "Black" else color.lower()


def _above_last_baseline(text: items.Text) -> tuple[float, float]:
    return 0, text.font.descent - text.height


def _in_bounds(item: items.Item, x: float, y: float) -> bool:
    return GRectangle(*item.bounds()).contains(x, y)
