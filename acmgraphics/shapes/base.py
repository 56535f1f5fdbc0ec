"""What every shape can do."""

from __future__ import annotations

from math import floor
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.events import ActionEvent
from acmgraphics.geometry import GDimension, GPoint, GRectangle, to_point
from acmgraphics.gmath import polar
from acmgraphics.listeners import ACTIONS, BUTTONS, MOTION, listen, stop_listening
from acmgraphics.mistakes.arguments import mistake, need_flag, need_numbers
from acmgraphics.mistakes.attributes import check_assignment, spell_checked
from acmgraphics.runtime import session
from acmgraphics.scene.node import Node, Part, Reach
from acmgraphics.shapes.boxes import Box, reach_of
from acmgraphics.shapes.copying import copy_of, deep_copy_of


@spell_checked
class GObject:
    """Any shape that can be added to a canvas. GRect, GOval and the rest can all do this much."""

    _made_by_init = "_node"
    _node: Node

    def __init__(self, x: float = 0, y: float = 0) -> None:
        """Start a shape at (x, y). Programs make one kind of shape instead, such as a GRect."""
        vars(self)["_node"] = Node(self, x, y)

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            if name != "x" and name != "y":
                check_assignment(type(self), name, value)
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        if "_node" not in vars(self):
            return f"<{type(self).__name__}>"
        x, y, width, height = map(float, (self._node.x, self._node.y, *self._box()[2:]))
        return f"<{type(self).__name__} at ({x:g}, {y:g}), {width:g} x {height:g}>"

    def _repr_png_(self) -> bytes | None:
        from acmgraphics.displays.notebook.pictures import shape_png

        return shape_png(self._node)

    def __copy__(self) -> Any:
        """Copy a shape that is then on no canvas. The copy of a compound has copies inside."""
        return copy_of(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return deep_copy_of(self, memo)

    def __hash__(self) -> int:
        # Not the address: a set of shapes then loops in the same order in every run.
        return self._node.id

    # Where it is

    def get_x(self) -> float:
        """Return how many pixels the shape is from the left of the canvas."""
        return self._node.x

    def get_y(self) -> float:
        """Return how many pixels the shape is down from the top of the canvas."""
        return self._node.y

    def get_location(self) -> GPoint:
        """Return the shape's x and y together, as a GPoint."""
        return GPoint(self._node.x, self._node.y)

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        """Put the shape at (x, y), wherever it was before."""
        node = self._node
        node.x, node.y = to_point("set_location", x, y)
        node.moved()

    def move(self, dx: float, dy: float) -> None:
        """Move the shape dx pixels right and dy pixels down. Negative numbers go the other way."""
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
        x = property(
            attrgetter("_node.x"), _set_x, doc="Pixels from the left. Set it to move the shape."
        )
        y = property(
            attrgetter("_node.y"), _set_y, doc="Pixels down from the top. Set it to move the shape."
        )

    # How big it is

    def get_width(self) -> float:
        """Return how wide the shape is, in pixels."""
        return self._box()[2]

    def get_height(self) -> float:
        """Return how tall the shape is, in pixels."""
        return self._box()[3]

    def get_size(self) -> GDimension:
        """Return the shape's width and height together, as a GDimension."""
        return GDimension(*self._box()[2:])

    def get_bounds(self) -> GRectangle:
        """Return the smallest box around the shape, as a GRectangle."""
        left, top, width, height = self._box()
        return GRectangle(self._node.x + left, self._node.y + top, width, height)

    @property
    def width(self) -> float:
        """How wide the shape is, in pixels."""
        return vars(self).get("width", self._box()[2])  # type: ignore[no-any-return]

    @width.setter
    def width(self, width: float) -> None:
        self._keep_own("width", width)

    @property
    def height(self) -> float:
        """How tall the shape is, in pixels."""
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
        """Return True if the point (x, y) is inside the shape."""
        x, y = to_point("contains", x, y)
        return self._is_hit(self._node, x, y)

    # How it looks

    def get_color(self) -> Color:
        """Return the shape's colour. If none was set, that is its compound's, or black."""
        node: Node | None = self._node
        while node is not None:
            if node.color is not None:
                return node.color
            node = node.layer.owner if node.layer is not None else None
        return Color.BLACK

    def set_color(self, color: ColorLike | None) -> None:
        """Colour the shape: "red", "#ff8800", Color.RED, or (red, green, blue) from 0 to 255."""
        self._node.color = None if color is None else to_color("set_color", color)
        self._node.restyled()

    def is_visible(self) -> bool:
        """Return True unless the shape has been hidden with set_visible(False)."""
        return self._node.visible

    def set_visible(self, visible: bool) -> None:
        """Hide the shape (False) or show it (True). get_element_at still finds a hidden one."""
        self._node.visible = need_flag("set_visible", visible)
        self._node.restyled()

    if TYPE_CHECKING:
        color: Any  # reads as a Color, and takes any way to write one
        visible: bool
    else:
        color = property(get_color, set_color, doc='The colour. Set it to a name, such as "red".')
        visible = property(is_visible, set_visible, doc="Set it to False to hide the shape.")

    # Its place in the stack

    def send_to_front(self) -> None:
        """Draw this shape over all the others."""
        if self._node.layer is not None:
            self._node.layer.send_to_front(self._node)

    def send_to_back(self) -> None:
        """Draw this shape behind all the others."""
        if self._node.layer is not None:
            self._node.layer.send_to_back(self._node)

    def send_forward(self) -> None:
        """Swap places with the next shape in front of this one."""
        if self._node.layer is not None:
            self._node.layer.swap_with_next(self._node, 1)

    def send_backward(self) -> None:
        """Swap places with the next shape behind this one."""
        if self._node.layer is not None:
            self._node.layer.swap_with_next(self._node, -1)

    def get_parent(self) -> Any:
        """Return the canvas or compound that holds the shape, or None."""
        layer = self._node.layer
        return None if layer is None else layer.container

    # Time and events

    def pause(self, milliseconds: float) -> None:
        """Show the canvas and wait, just as the program's own pause does."""
        session.pause(milliseconds)

    def add_mouse_listener(self, listener: object) -> None:
        """Have a function called when this shape is clicked.

        An object with handlers, such as mouse_pressed, will do too.
        """
        listen(self._listener_holder(), "add_mouse_listener", listener, BUTTONS)

    def remove_mouse_listener(self, listener: object) -> None:
        """Undo add_mouse_listener."""
        stop_listening(self._listener_holder(), listener, BUTTONS)

    def add_mouse_motion_listener(self, listener: object) -> None:
        """Have a function called when the mouse moves over this shape.

        An object with mouse_moved or mouse_dragged will do too.
        """
        listen(self._listener_holder(), "add_mouse_motion_listener", listener, MOTION)

    def remove_mouse_motion_listener(self, listener: object) -> None:
        """Undo add_mouse_motion_listener."""
        stop_listening(self._listener_holder(), listener, MOTION)

    def add_action_listener(self, listener: object) -> None:
        """Have a function called whenever this shape's fire_action_event is."""
        listen(self._listener_holder(), "add_action_listener", listener, ACTIONS)

    def remove_action_listener(self, listener: object) -> None:
        """Undo add_action_listener."""
        stop_listening(self._listener_holder(), listener, ACTIONS)

    def fire_action_event(self, command: str | ActionEvent = "") -> None:
        """Call each function that was given to add_action_listener."""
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


def size_attribute(name: str) -> Any:
    """Make `width` or `height`, for a shape whose size can be set."""

    def set_it(shape: GObject, value: float) -> None:
        need_numbers(type(shape).__name__, **{name: value})
        setattr(shape._node, name, value)
        shape._node.reshaped()

    about = f"The shape's {name}, in pixels. Set it to resize the shape."
    return property(attrgetter(f"_node.{name}"), set_it, doc=about)
