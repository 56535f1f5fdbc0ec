"""A rectangle with a light edge and a dark one."""

from __future__ import annotations

from acmgraphics.geometry import BOX
from acmgraphics.mistakes.arguments import forms, need_flag
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Part
from acmgraphics.shapes.base import GObject
from acmgraphics.shapes.fillable import Fillable
from acmgraphics.shapes.rect import GRect


class G3DRect(GRect):
    """A rectangle that looks sunk into the canvas, or raised like a button."""

    @forms("width, height", BOX, f"{BOX}, raised", not_numbers=("raised",))
    def __init__(
        self, x: float = 0, y: float = 0, width: float = 0, height: float = 0, raised: bool = False
    ) -> None:
        """Make it like a GRect. After the four numbers, True makes it raised."""
        super().__init__(x, y, width, height)
        self.__is_raised = need_flag("G3DRect", raised)

    def is_raised(self) -> bool:
        """Return True if it looks raised, and False if it looks sunken."""
        return self.__is_raised

    def set_raised(self, raised: bool) -> None:
        """Make it look raised (True) or sunken (False)."""
        self.__is_raised = need_flag("set_raised", raised)
        self._node.restyled()

    def _parts(self) -> list[Part]:
        width, height = self._node.width, self._node.height
        if width < 0 or height < 0:
            return []
        color, face = GObject.get_color(self), Fillable.get_fill_color(self)
        light, dark = color.brighter()._hex, color.darker()._hex
        upper, lower = (light, dark) if self.__is_raised else (dark, light)
        fill = (face if self.__is_raised else face.darker())._hex if self._node.filled else None
        return [
            (0, 0, Look("rect", width, height, lower, fill)),
            (0, 0, Look("path", width, height, upper, None, (False, (0, height, 0, 0, width, 0)))),
        ]
