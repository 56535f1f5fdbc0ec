"""Text on the canvas."""

from __future__ import annotations

from acmgraphics.geometry import GRectangle
from acmgraphics.mistakes.arguments import need_numbers
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Part
from acmgraphics.shapes.base import GObject
from acmgraphics.text.font import DEFAULT_FONT, Font


class GLabel(GObject):
    """One line of text. Its location is the left end of the baseline."""

    def __init__(self, text: object = "", x: float = 0, y: float = 0) -> None:
        need_numbers("GLabel", x=x, y=y)
        super().__init__(x, y)
        self.__font = DEFAULT_FONT
        GLabel.set_label(self, text)

    def get_label(self) -> str:
        return self.__text

    def set_label(self, text: object) -> None:
        self.__text = str(text)
        self.__measure()

    def get_font(self) -> Font:
        return self.__font

    def set_font(self, font: str | Font) -> None:
        self.__font = font if isinstance(font, Font) else self.__font.changed_by(font)
        self.__measure()

    text = property(get_label, set_label)
    font = property(get_font, set_font)

    def get_ascent(self) -> int:
        return self.__font.ascent

    def get_descent(self) -> int:
        return self.__font.descent

    def get_bounds(self) -> GRectangle:
        node = self._node
        return GRectangle(node.x, node.y - self.__font.ascent, node.width, node.height)

    def __measure(self) -> None:
        self._node.width = self.__font.width_of(self.__text)
        self._node.height = self.__font.height
        self._node.reshaped()

    def _parts(self) -> list[Part]:
        node, font = self._node, self.__font
        detail = (self.__text, font.family, font.style, font.size, font.ascent)
        color = GObject.get_color(self)._hex
        return [(0, -font.ascent, Look("text", node.width, node.height, color, None, detail))]
