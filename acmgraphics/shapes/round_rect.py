"""A rectangle with round corners."""

from __future__ import annotations

from acmgraphics.geometry import BOX
from acmgraphics.mistakes.arguments import forms
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Part
from acmgraphics.shapes.rect import GRect


class GRoundRect(GRect):
    """A rectangle with round corners. It can do all that a GRect can."""

    DEFAULT_ARC = 10

    @forms("width, height", BOX, f"{BOX}, arc_size", f"{BOX}, arc_width, arc_height")
    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float = 0,
        height: float = 0,
        arc_width: float | None = None,
        arc_height: float | None = None,
        *,
        arc_size: float | None = None,
    ) -> None:
        """Make it like a GRect. A fifth number is the corners' diameter: bigger is rounder.

        With a sixth, each corner is a quarter of an oval that is arc_width by arc_height.
        """
        super().__init__(x, y, width, height)
        both = self.DEFAULT_ARC if arc_size is None else arc_size
        self.__arc: tuple[float, float] = (
            both if arc_width is None else arc_width,
            both if arc_height is None else arc_height,
        )

    def get_arc_width(self) -> float:
        """Return the width of the oval that rounds the corners."""
        return self.__arc[0]

    def get_arc_height(self) -> float:
        """Return the height of the oval that rounds the corners."""
        return self.__arc[1]

    def _parts(self) -> list[Part]:
        node = self._node
        return [(0, 0, Look("rect", node.width, node.height, *self._paints(), self.__arc))]
