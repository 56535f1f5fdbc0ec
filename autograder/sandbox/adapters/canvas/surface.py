"""The calls that both Canvas libraries have, with the synonyms of their many versions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from autograder.sandbox.adapters.canvas.board import Board, Shape, flatten
from autograder.sandbox.adapters.common.stage import stage


class CanvasBase(ABC):
    """Programs may extend Canvas and set attributes on it, so its state is all in `_board`."""

    DEFAULT_WIDTH = 500
    DEFAULT_HEIGHT = 600
    DEFAULT_TITLE = "Canvas"

    _text_anchor = "nw"
    _fills_by_default = True

    def __init__(self, width: Any = None, height: Any = None, title: str = DEFAULT_TITLE) -> None:
        self._board = Board(width or self.DEFAULT_WIDTH, height or self.DEFAULT_HEIGHT, title)
        self.width, self.height = self._board.width, self._board.height
        self._board.hear = self._hear
        stage.open(self._board)

    # Making shapes

    def create_rectangle(self, *corners: Any, **options: Any) -> Any:
        return self._create_filled("rectangle", corners, options)

    def create_oval(self, *corners: Any, **options: Any) -> Any:
        return self._create_filled("oval", corners, options)

    def create_polygon(self, *corners: Any, **options: Any) -> Any:
        return self._create_filled("polygon", corners, options)

    def create_line(self, *ends: Any, **options: Any) -> Any:
        numbers, options = _sort_arguments(ends, options, ("fill", "width"), "line")
        return self._create("line", numbers, {"fill": "black"} | options)

    def create_text(self, x: float, y: float, *more: Any, **options: Any) -> Any:
        options |= zip(("text", "font", "font_size", "fill", "anchor"), more, strict=False)
        defaults = {"fill": options.pop("color", "black"), "anchor": self._text_anchor}
        return self._create("text", [x, y], defaults | options)

    def create_image(self, x: float, y: float, file_path: Any, **options: Any) -> Any:
        return self._create("image", [x, y], {"file": file_path, "anchor": "nw"} | options)

    def create_image_with_size(
        self, x: float, y: float, width: float, height: float, file_path: Any, **options: Any
    ) -> Any:
        key = CanvasBase.create_image(self, x, y, file_path, **options)
        shape = self._board.shapes[key]
        shape.item.resize(width, height)
        shape.move(0, 0)
        return key

    # Where they are

    def get_left_x(self, obj: Any) -> Any:
        return self._measure(obj, lambda shape: shape.left)

    def get_top_y(self, obj: Any) -> Any:
        return self._measure(obj, lambda shape: shape.top)

    def get_object_width(self, obj: Any) -> Any:
        return self._measure(obj, lambda shape: shape.right - shape.left)

    def get_object_height(self, obj: Any) -> Any:
        return self._measure(obj, lambda shape: shape.bottom - shape.top)

    def get_width(self, obj: Any = None) -> Any:
        """Of the canvas in some versions, and of a shape in others."""
        return self._board.width if obj is None else self.get_object_width(obj)

    def get_height(self, obj: Any = None) -> Any:
        return self._board.height if obj is None else self.get_object_height(obj)

    get_x, get_y = get_left_x, get_top_y
    get_obj_width, get_obj_height = get_object_width, get_object_height
    get_canvas_width, get_canvas_height = get_width, get_height

    def move(self, obj: Any, dx: float, dy: float) -> None:
        for shape in self._find(obj):
            shape.move(dx, dy)

    def moveto(self, obj: Any, x: float, y: float) -> None:
        for shape in self._find(obj)[:1]:
            CanvasBase.move(self, obj, float(x) - shape.left, float(y) - shape.top)

    def move_to(self, obj: Any, new_x: float, new_y: float) -> None:
        CanvasBase.moveto(self, obj, new_x, new_y)

    def set_size(self, obj: Any, width: float, height: float) -> None:
        for shape in self._find(obj):
            shape.set_numbers([shape.left, shape.top, shape.left + width, shape.top + height])

    def delete(self, *objects: Any) -> None:
        for obj in objects:
            for shape in self._find(obj):
                self._board.discard(shape)

    def clear(self) -> None:
        self._board.shapes.clear()
        self._board.clear()

    # How they look

    def set_hidden(self, obj: Any, hidden: object = True, is_hidden: object = None) -> None:
        hidden = hidden if is_hidden is None else is_hidden
        self._configure(obj, state="hidden" if hidden else "normal")

    def set_fill_color(self, obj: Any, fill_color: Any) -> None:
        self._configure(obj, fill=fill_color)

    def set_outline_color(self, obj: Any, outline_color: Any) -> None:
        self._configure(obj, outline=outline_color)

    def set_outline_width(self, obj: Any, width: float) -> None:
        self._configure(obj, width=width)

    def set_text(self, obj: Any, text: object) -> None:
        self._configure(obj, text=text)

    def change_text(self, obj: Any, new_text: object = "", text: object = None) -> None:
        self._configure(obj, text=new_text if text is None else text)

    def get_text(self, obj: Any) -> Any:
        return self._measure(obj, lambda shape: str(shape.options.get("text", "")))

    def set_font(self, obj: Any, font: str, size: float) -> None:
        self._configure(obj, font=font, font_size=size)

    def raise_to_front(self, obj: Any) -> None:
        for shape in self._find(obj):
            shape.item.restack("front")

    def lower_to_back(self, obj: Any) -> None:
        for shape in reversed(self._find(obj)):
            shape.item.restack("back")

    def set_canvas_title(self, title: str) -> None:
        self._board.retitle(title)

    def set_canvas_size(self, width: float, height: float) -> None:
        self._board.resize(width, height)

    def set_canvas_background_color(self, color: Any) -> None:
        self._board.background = self._color(color) or "#ffffff"
        stage.refresh()

    def get_canvas_background_color(self) -> str:
        return self._board.background

    set_canvas_background_fill = set_canvas_background_color
    get_canvas_background_fill = get_canvas_background_color

    # The mouse, the keys and time

    def get_mouse_x(self) -> int:
        stage.poll()
        return self._board.pointer[0]

    def get_mouse_y(self) -> int:
        stage.poll()
        return self._board.pointer[1]

    def mouse_is_on_canvas(self) -> bool:
        stage.poll()
        return self._board.has_pointer

    def get_new_mouse_clicks(self) -> list[Any]:
        stage.poll()
        clicks, self._board.clicks = self._board.clicks, []
        return clicks

    def get_new_key_presses(self) -> list[Any]:
        stage.poll()
        keys, self._board.keys = self._board.keys, []
        return keys

    def wait_for_click(self) -> None:
        board = self._board
        heard, board.is_waiting_for_click = board.clicks_heard, True
        stage.wait_until(lambda: board.clicks_heard > heard)
        board.is_waiting_for_click = False

    def update(self) -> None:
        stage.update()

    def mainloop(self) -> None:
        stage.run_until_closed()

    def sleep(self, seconds: float) -> None:
        stage.sleep(seconds)

    # What each library decides

    @abstractmethod
    def _new_key(self, number: int) -> Any: ...

    @abstractmethod
    def _find(self, obj: Any) -> list[Shape]: ...

    @abstractmethod
    def _color(self, color: Any) -> str | None: ...

    @abstractmethod
    def _measure_missing(self, obj: Any) -> None: ...

    def _hear(self, name: str, event: Any) -> None:
        if name.startswith("mouse"):
            self._board.pointer = event.x, event.y
            self._board.has_pointer = name != "mouse_exited"

    def _measure(self, obj: Any, read: Any) -> Any:
        shapes = self._find(obj)
        return read(shapes[0]) if shapes else self._measure_missing(obj)

    def _configure(self, obj: Any, **changes: Any) -> None:
        for shape in self._find(obj):
            shape.configure(changes, self._color)

    def _create_filled(self, kind: str, given: tuple[Any, ...], options: dict[str, Any]) -> Any:
        numbers, options = _sort_arguments(given, options, ("fill", "outline", "width"), kind)
        is_solid = self._fills_by_default or kind == "polygon"
        defaults = {"fill": "black"} if is_solid else {"outline": "black"}
        return self._create(kind, numbers, defaults | options)

    def _create(self, kind: str, numbers: list[float], options: dict[str, Any]) -> Any:
        board = self._board
        shape = Shape(self._new_key(board.made), kind, options)
        shape.configure(options, self._color)
        shape.set_numbers(numbers)
        board.made += 1
        board.shapes[shape.key] = shape
        board.layer.add(shape.item)
        return shape.key


CORNER_NAMES = (
    ("x1", "y1", "x2", "y2"),
    ("left_x", "top_y", "right_x", "bottom_y"),
    ("leftX", "topY", "rightX", "bottomY"),
)


def _sort_arguments(
    given: tuple[Any, ...], options: dict[str, Any], trailing: tuple[str, ...], kind: str
) -> tuple[list[float], dict[str, Any]]:
    """Part the coordinates, which may be nested or named, from the colours that follow them."""
    values = flatten(given)
    count = next((at for at, v in enumerate(values) if not hasattr(v, "__float__")), len(values))
    named = [options.pop(name) for names in CORNER_NAMES for name in names if name in options]
    if count + len(named) < 4:
        raise TypeError(f"create_{kind} needs numbers for its corners, but got {given!r}")
    options |= zip(trailing, values[count:], strict=False)
    if "color" in options:
        options["fill"] = options.pop("color")
    return values[:count] + named, options
