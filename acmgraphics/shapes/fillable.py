"""What rectangles, ovals, arcs and polygons share: an inside that can be coloured."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.mistakes.arguments import need_flag
from acmgraphics.shapes.base import GObject


class Fillable(GObject):
    """A shape with an inside."""

    def is_filled(self) -> bool:
        """Return True if the shape is solid, and False if it is only an outline."""
        return self._node.filled

    def set_filled(self, filled: bool) -> None:
        """Make the shape solid (True) or only an outline (False)."""
        self._node.filled = need_flag("set_filled", filled)
        self._node.restyled()

    def get_fill_color(self) -> Color:
        """Return the colour of the inside: the shape's own colour, unless another was set."""
        return self._node.fill_color or GObject.get_color(self)

    def set_fill_color(self, color: ColorLike | None) -> None:
        """Give the inside a colour of its own. It shows only after set_filled(True)."""
        self._node.fill_color = None if color is None else to_color("set_fill_color", color)
        self._node.restyled()

    if TYPE_CHECKING:
        filled: bool
        fill_color: Any
    else:
        filled = property(
            is_filled, set_filled, doc="True for a solid shape, False for an outline."
        )
        fill_color = property(
            get_fill_color, set_fill_color, doc="The colour of the inside, once it is filled."
        )

    def _paints(self) -> tuple[str, str | None]:
        """Return the colours of the outline and the fill."""
        fill = Fillable.get_fill_color(self)._hex if self._node.filled else None
        return GObject.get_color(self)._hex, fill
