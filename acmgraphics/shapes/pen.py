"""A pen that draws lines from where it is."""

from __future__ import annotations

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.geometry import GPoint, to_factors, to_point
from acmgraphics.gmath import polar
from acmgraphics.mistakes.arguments import mistake, need_numbers
from acmgraphics.scene.node import Part
from acmgraphics.shapes.base import GObject
from acmgraphics.shapes.boxes import Point, path_part
from acmgraphics.shapes.image import GImage, ImageSource
from acmgraphics.shapes.trail import Stroke, Tracer

BARREL: list[Point] = [(3, -8), (20, -25), (25, -20), (8, -3)]
NIB: list[Point] = [(0, 0), (3, -8), (8, -3)]


class GPen(Tracer):
    """A pen that draws lines from where it is. The pen itself is hidden until show_pen."""

    def __init__(self, x: float = 0, y: float = 0) -> None:
        """Make a pen with its tip at (x, y)."""
        super().__init__(*to_point("GPen", x, y), speed=1.0)
        self.__is_shown = False
        self.__image: GImage | None = None

    def draw_line(self, dx: float, dy: float) -> None:
        """Draw a line that goes dx pixels right and dy pixels down. The pen ends up there."""
        need_numbers("draw_line", dx=dx, dy=dy)
        self._trace(dx, dy)

    def draw_polar_line(self, r: float, theta: float) -> None:
        """Draw a line r pixels long, in the direction theta (90 degrees is up)."""
        self._trace(*polar("draw_polar_line", r, theta))

    def start_filled_region(self) -> None:
        """Begin an outline. The lines from here to end_filled_region will be filled in."""
        self.__need_no_region("start_filled_region")
        colors = GObject.get_color(self)._hex, self.get_fill_color()._hex
        self._region = Stroke((self._node.x, self._node.y), *colors)
        self._strokes.append(self._region)

    def end_filled_region(self) -> None:
        """Close the outline that start_filled_region began, and fill it in."""
        if self._region is None:
            raise mistake(RuntimeError, "end_filled_region needs start_filled_region() first.")
        self._region.is_closed, self._region.part = True, None
        self._region = None
        self._node.reshaped()

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        """Lift the pen and put it at (x, y), without drawing."""
        self.__need_no_region("set_location")
        super().set_location(x, y)

    def move(self, dx: float, dy: float) -> None:
        """Lift the pen and move it dx pixels right and dy pixels down, without drawing."""
        self.__need_no_region("move")
        super().move(dx, dy)

    def set_color(self, color: ColorLike | None) -> None:
        """Choose the colour of the lines that are still to be drawn."""
        self.__need_no_region("set_color")
        super().set_color(color)

    def get_fill_color(self) -> Color:
        """Return the colour that regions are filled with."""
        return self._node.fill_color or GObject.get_color(self)

    def set_fill_color(self, color: ColorLike | None) -> None:
        """Choose the colour of the regions that are still to be filled."""
        self.__need_no_region("set_fill_color")
        self._node.fill_color = None if color is None else to_color("set_fill_color", color)

    fill_color = property(get_fill_color, set_fill_color, doc="The colour of filled regions.")

    def show_pen(self) -> None:
        """Show the pen itself, as well as its ink."""
        self.__is_shown = True
        self._stepped()

    def hide_pen(self) -> None:
        """Hide the pen itself. Its ink stays."""
        self.__is_shown = False
        self._stepped()

    def is_pen_visible(self) -> bool:
        """Return True if the pen itself is showing."""
        return self.__is_shown

    def get_pen_image(self) -> GImage | None:
        """Return the picture from set_pen_image, or None."""
        return self.__image

    def set_pen_image(self, image: ImageSource) -> None:
        """Show this picture, centred on the location, in place of the pen."""
        self.__image = GImage(image)
        self._node.restyled()

    def __need_no_region(self, call: str) -> None:
        if self._region is not None:
            raise mistake(RuntimeError, f"{call} needs end_filled_region() first.")

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Stretch each unbroken line from its first point: sx times across, and sy times down."""
        sx, sy = to_factors(sx, sy)
        x0, y0 = 0.0, 0.0
        end = None
        for stroke in self._strokes:
            if stroke.points[0] != end:
                x0, y0 = stroke.points[0]
            end = stroke.points[-1]
            stroke.points = [(x0 + (x - x0) * sx, y0 + (y - y0) * sy) for x, y in stroke.points]
            stroke.part = None
        self._node.reshaped()

    def _figure(self) -> list[Part]:
        if not self.__is_shown:
            return []
        if self.__image is not None:
            [(_, _, look)] = self.__image._parts()
            return [(-look.width / 2, -look.height / 2, look)]
        ink = GObject.get_color(self)._hex
        return [path_part(BARREL, True, "#404040", "#ffd040"), path_part(NIB, True, ink, ink)]
