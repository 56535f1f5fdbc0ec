"""What every shape can do."""

from __future__ import annotations

from math import floor
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.events import ActionEvent
from acmgraphics.geometry import GDimension, GPoint, GRectangle, to_point
from acmgraphics.gmath import polar
from acmgraphics.listeners import ACTIONS, MouseSource
from acmgraphics.mistakes.arguments import mistake, need_flag, need_numbers
from acmgraphics.mistakes.attributes import SpellChecked, check_assignment
from acmgraphics.runtime import session
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Node, Part, Reach

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width and height


class GObject(SpellChecked, MouseSource):
    """Anything that can be added to a canvas."""

    _made_by_init = "_node"
    _node: Node

    def __init__(self, x: float = 0, y: float = 0) -> None:
        vars(self)["_node"] = Node(self, x, y)

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            if name != "x" and name != "y":
                check_assignment(type(self), name, value)
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        if "_node" not in vars(self):
            return f"<{type(self).__name__}>"
        node, (_, _, width, height) = self._node, self._box()
        return f"<{type(self).__name__} at ({node.x:g}, {node.y:g}), {width:g} x {height:g}>"

    def _repr_png_(self) -> bytes | None:
        from acmgraphics.displays.notebook.pictures import shape_png

        return shape_png(self._node)

    def __copy__(self) -> Any:
        """Copy a shape that is then on no canvas. The copy of a compound has copies inside."""
        from copy import copy

        twin = self._twin()
        twin._copied_from(self, copy)
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        from copy import deepcopy

        twin = memo[id(self)] = self._twin()
        for name, value in vars(self).items():
            if name not in ("_node", "_shape_layer"):
                vars(twin)[name] = deepcopy(value, memo)
        twin._copied_from(self, lambda value: deepcopy(value, memo))
        return twin

    def _twin(self) -> GObject:
        old, twin = self._node, object.__new__(type(self))
        new = Node(twin, old.x, old.y)
        for name in ("width", "height", "color", "fill_color", "filled", "visible"):
            setattr(new, name, getattr(old, name))
        vars(twin).update(vars(self), _node=new)
        return twin

    def __hash__(self) -> int:
        # Not the address: a set of shapes then loops in the same order in every run.
        return self._node.id

    # Where it is

    def get_x(self) -> float:
        return self._node.x

    def get_y(self) -> float:
        return self._node.y

    def get_location(self) -> GPoint:
        return GPoint(self._node.x, self._node.y)

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        node = self._node
        node.x, node.y = to_point("set_location", x, y)
        node.moved()

    def move(self, dx: float, dy: float) -> None:
        node = self._node
        try:
            x, y = node.x + dx, node.y + dy
            is_sound = x * 0.0 <= y * 0.0  # false for NaN and infinity
        except (TypeError, OverflowError):
            is_sound = False
        if not is_sound:
            need_numbers("move", dx=dx, dy=dy)
            raise mistake(ValueError, f"move needs a smaller step than ({dx}, {dy}).")
        node.x = x
        node.y = y
        node.moved()

    def move_polar(self, r: float, theta: float) -> None:
        """Move r pixels in the direction theta: 0 degrees is to the right, and 90 is up."""
        GObject.move(self, *polar("move_polar", r, theta))

    def _set_x(self, x: float) -> None:
        node = self._node
        node.x, _ = to_point(type(self).__name__, x, node.y)
        node.moved()

    def _set_y(self, y: float) -> None:
        node = self._node
        _, node.y = to_point(type(self).__name__, node.x, y)
        node.moved()

    if TYPE_CHECKING:
        x: float
        y: float
    else:  # games read these all the time, and attrgetter is quicker than a method
        x = property(attrgetter("_node.x"), _set_x)
        y = property(attrgetter("_node.y"), _set_y)

    # How big it is

    def get_width(self) -> float:
        return self._box()[2]

    def get_height(self) -> float:
        return self._box()[3]

    def get_size(self) -> GDimension:
        return GDimension(*self._box()[2:])

    def get_bounds(self) -> GRectangle:
        left, top, width, height = self._box()
        return GRectangle(self._node.x + left, self._node.y + top, width, height)

    @property
    def width(self) -> float:
        return vars(self).get("width", self._box()[2])  # type: ignore[no-any-return]

    @width.setter
    def width(self, width: float) -> None:
        self._keep_own("width", width)

    @property
    def height(self) -> float:
        return vars(self).get("height", self._box()[3])  # type: ignore[no-any-return]

    @height.setter
    def height(self, height: float) -> None:
        self._keep_own("height", height)

    def _keep_own(self, name: str, value: float) -> None:
        """A student's own class, such as a GCompound for a paddle, may note its size this way."""
        if type(self).__module__.startswith("acmgraphics."):
            raise mistake(
                AttributeError,
                f"The {name} of a {type(self).__name__} follows from what it shows, and cannot be "
                "set. For an attribute of your own, choose another name.",
            )
        vars(self)[name] = value

    def contains(self, x: float | GPoint, y: float | None = None) -> bool:
        x, y = to_point("contains", x, y)
        return self._is_hit(self._node, x, y)

    # How it looks

    def get_color(self) -> Color:
        node: Node | None = self._node
        while node is not None:
            if node.color is not None:
                return node.color
            node = node.layer.owner if node.layer is not None else None
        return Color.BLACK

    def set_color(self, color: ColorLike | None) -> None:
        self._node.color = None if color is None else to_color("set_color", color)
        self._node.restyled()

    def is_visible(self) -> bool:
        return self._node.visible

    def set_visible(self, visible: bool) -> None:
        self._node.visible = need_flag("set_visible", visible)
        self._node.restyled()

    if TYPE_CHECKING:
        color: Any  # reads as a Color, and takes any way to write one
        visible: bool
    else:
        color = property(get_color, set_color)
        visible = property(is_visible, set_visible)

    # Its place in the stack

    def send_to_front(self) -> None:
        if self._node.layer is not None:
            self._node.layer.send_to_front(self._node)

    def send_to_back(self) -> None:
        if self._node.layer is not None:
            self._node.layer.send_to_back(self._node)

    def send_forward(self) -> None:
        if self._node.layer is not None:
            self._node.layer.swap_with_next(self._node, 1)

    def send_backward(self) -> None:
        if self._node.layer is not None:
            self._node.layer.swap_with_next(self._node, -1)

    def get_parent(self) -> Any:
        """Return the canvas or compound that holds the shape, or None."""
        layer = self._node.layer
        return None if layer is None else layer.container

    # Time and events

    def pause(self, milliseconds: float) -> None:
        session.pause(milliseconds)

    def add_action_listener(self, listener: object) -> None:
        self._listen("add_action_listener", listener, ACTIONS)

    def remove_action_listener(self, listener: object) -> None:
        self._stop_listening(listener, ACTIONS)

    def fire_action_event(self, command: str | ActionEvent = "") -> None:
        event = command if isinstance(command, ActionEvent) else ActionEvent(self, command)
        for listener in self._node.listeners:
            listener.hear("action_performed", event)

    def _listener_holder(self) -> Node:
        node = self._node
        if node.scene is not None:
            node.scene.listening[node] = None
        return node

    # What each kind of shape defines

    def _box(self) -> Box:
        """Return the bounds, measured from the location."""
        return 0, 0, self._node.width, self._node.height

    def _parts(self) -> list[Part]:
        """Say how to draw the shape."""
        return []

    @staticmethod
    def _is_hit(node: Node, x: float, y: float) -> bool:
        """Answer `contains` for a point that has been checked."""
        box: GRectangle = node.shape.get_bounds()
        # As in Java, the point is rounded and the box is not.
        x, y = floor(x + 0.5), floor(y + 0.5)
        return box.x <= x < box.x + box.width and box.y <= y < box.y + box.height

    def _hit_reach(self) -> Reach:
        """Return a box, measured from the location, outside which `contains` is false."""
        return reach_of(self._box(), 1)

    def _copied_from(self, original: Any, copy: Any) -> None:
        """Replace whatever a copy must not share with its original."""


class Scalable(GObject):
    def scale(self, sx: float, sy: float | None = None) -> None:
        """Stretch the shape, keeping its location. One factor stretches it both ways."""
        sy = sx if sy is None else sy
        need_numbers("scale", sx=sx, sy=sy)
        self._stretch(sx, sy)
        self._node.reshaped()

    def _stretch(self, sx: float, sy: float) -> None:
        node = self._node
        width, height = node.width * sx, node.height * sy
        need_numbers("scale", width=width, height=height)
        node.width, node.height = width, height


class Fillable(Scalable):
    """A shape with an inside."""

    def is_filled(self) -> bool:
        return self._node.filled

    def set_filled(self, filled: bool) -> None:
        self._node.filled = need_flag("set_filled", filled)
        self._node.restyled()

    def get_fill_color(self) -> Color:
        return self._node.fill_color or GObject.get_color(self)

    def set_fill_color(self, color: ColorLike | None) -> None:
        self._node.fill_color = None if color is None else to_color("set_fill_color", color)
        self._node.restyled()

    if TYPE_CHECKING:
        filled: bool
        fill_color: Any
    else:
        filled = property(is_filled, set_filled)
        fill_color = property(get_fill_color, set_fill_color)

    def _paints(self) -> tuple[str, str | None]:
        """Return the colours of the outline and the fill."""
        fill = Fillable.get_fill_color(self)._hex if self._node.filled else None
        return GObject.get_color(self)._hex, fill


def box_around(points: list[Point]) -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def reach_of(box: Box, margin: float) -> Reach:
    left, top, width, height = box
    right, bottom = left + width, top + height
    if width < 0:
        left, right = right, left
    if height < 0:
        top, bottom = bottom, top
    margin = float(margin)  # Python compares two floats faster than a float and an int
    return left - margin, top - margin, right + margin, bottom + margin


def path_part(points: list[Point], closed: bool, outline: str | None, fill: str | None) -> Part:
    """Describe lines through points that are measured from the shape's location."""
    left, top, width, height = box_around(points)
    numbers = tuple(number for x, y in points for number in (x - left, y - top))
    return left, top, Look("path", width, height, outline, fill, (closed, numbers))
