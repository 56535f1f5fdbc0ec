"""Text on the canvas."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from acmgraphics.mistakes.arguments import need_numbers, refusal
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Part
from acmgraphics.shapes.base import GObject
from acmgraphics.shapes.boxes import Box
from acmgraphics.text.font import DEFAULT_FONT, Font


class GLabel(GObject):
    """One line of text, such as a score or a message.

    Its (x, y) is the left end of the line that the letters stand on, so a label with a y of 0
    is just above the canvas.
    """

    DEFAULT_FONT = DEFAULT_FONT

    def __init__(self, text: object = "", x: float = 0, y: float = 0) -> None:
        """Make a label that shows the text, standing on a line that begins at (x, y)."""
        need_numbers("GLabel", x=x, y=y)
        super().__init__(x, y)
        self.__font = DEFAULT_FONT
        GLabel.set_label(self, text)

    def get_label(self) -> str:
        """Return what the label says."""
        return self.__text

    def set_label(self, text: object) -> None:
        """Change what the label says. A number will do too."""
        if callable(text) and hasattr(text, "__name__"):
            raise refusal("A label", "text", text)
        self.__text = str(text)
        self.__measure()

    def get_font(self) -> Font:
        """Return the label's font."""
        return self.__font

    def set_font(self, font: str | Font) -> None:
        """Change the font, as in "Serif-bold-20". "*-*-30" changes only the size.

        The families are Serif, SansSerif and Monospaced. The styles are plain, bold, italic and
        bolditalic.
        """
        self.__font = self.__font.changed_by(font)
        self.__measure()

    if TYPE_CHECKING:
        text: str
        font: Any  # reads as a Font, and also takes a name such as "Serif-bold-20"
    else:
        text = property(get_label, set_label, doc="What the label says. Set it to change that.")
        font = property(get_font, set_font, doc='The font. Set it like "Serif-bold-20".')

    def get_font_metrics(self) -> Font:
        """Return the font, which can measure any text with string_width."""
        return self.__font

    def get_ascent(self) -> int:
        """Return how many pixels the letters may rise above the label's y."""
        return self.__font.ascent

    def get_descent(self) -> int:
        """Return how many pixels letters such as g and p may hang below the label's y."""
        return self.__font.descent

    def _box(self) -> Box:
        return 0, -self.__font.ascent, self._node.width, self._node.height

    def __measure(self) -> None:
        self._node.width = self.__font.width_of(self.__text)
        self._node.height = self.__font.height
        self._node.reshaped()

    def _parts(self) -> list[Part]:
        node, font = self._node, self.__font
        detail = (self.__text, font.family, font.style, font.size, font.ascent)
        color = GObject.get_color(self)._hex
        return [(0, -font.ascent, Look("text", node.width, node.height, color, None, detail))]
