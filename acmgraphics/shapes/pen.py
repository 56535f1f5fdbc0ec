"""A pen that draws lines from where it is."""

from __future__ import annotations

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.geometry import GPoint, to_point
from acmgraphics.gmath import polar
from acmgraphics.mistakes.arguments import mistake, need_numbers
from acmgraphics.scene.node import Part
from acmgraphics.shapes.base import GObject, Point, Scalable, path_part
from acmgraphics.shapes.image import GImage, ImageSource
from acmgraphics.shapes.trail import Stroke, Tracer

BARREL: list[Point] = [(3, -8), (20, -25), (25, -20), (8, -3)]
NIB: list[Point] = [(0, 0), (3, -8), (8, -3)]


class GPen(Tracer, Scalable):
    """Only the draw methods leave ink. The pen itself is hidden until `show_pen`."""

    def __init__(self, x: float = 0, y: float = 0) -> None:
        super().__init__(*to_point("GPen", x, y), speed=1.0)
        self.__is_shown = False
        self.__image: GImage | None = None

    def draw_line(self, dx: float, dy: float) -> None:
        need_numbers("draw_line", dx=dx, dy=dy)
        self._trace(dx, dy)

    def draw_polar_line(self, r: float, theta: float) -> None:
        self._trace(*polar("draw_polar_line", r, theta))

    def start_filled_region(self) -> None:
        """The lines from here to `end_filled_region` enclose an area in the fill colour."""
        self.__need_no_region("start_filled_region")
        colors = GObject.get_color(self)._hex, self.get_fill_color()._hex
        self._region = Stroke((self._node.x, self._node.y), *colors)
        self._strokes.append(self._region)

    def end_filled_region(self) -> None:
        if self._region is None:
            raise mistake(RuntimeError, "end_filled_region needs start_filled_region() first.")
        self._region.is_closed, self._region.part = True, None
        self._region = None
        self._node.reshaped()

    def set_location(self, x: float | GPoint, y: float | None = None) -> None:
        self.__need_no_region("set_location")
        super().set_location(x, y)

    def move(self, dx: float, dy: float) -> None:
        self.__need_no_region("move")
        super().move(dx, dy)

    def set_color(self, color: ColorLike | None) -> None:
        """Choose the colour of the lines that are still to be drawn."""
        self.__need_no_region("set_color")
        super().set_color(color)

    def get_fill_color(self) -> Color:
        return self._node.fill_color or GObject.get_color(self)

    def set_fill_color(self, color: ColorLike | None) -> None:
        self.__need_no_region("set_fill_color")
        self._node.fill_color = None if color is None else to_color("set_fill_color", color)

    fill_color = property(get_fill_color, set_fill_color)

    def show_pen(self) -> None:
        self.__is_shown = True
        self._stepped()

    def hide_pen(self) -> None:
        self.__is_shown = False
        self._stepped()

    def is_pen_visible(self) -> bool:
        return self.__is_shown

    def get_pen_image(self) -> GImage | None:
        return self.__image

    def set_pen_image(self, image: ImageSource) -> None:
        """Show this picture, centred on the location, in place of the pen."""
        self.__image = GImage(image)
        self._node.restyled()

    def __need_no_region(self, call: str) -> None:
        if self._region is not None:
            raise mistake(RuntimeError, f"{call} needs end_filled_region() first.")

    def _stretch(self, sx: float, sy: float) -> None:
        """Stretch each unbroken run of ink from its first point."""
        x0, y0 = 0.0, 0.0
        end = None
        for stroke in self._strokes:
            if stroke.points[0] != end:
                x0, y0 = stroke.points[0]
            end = stroke.points[-1]
            stroke.points = [(x0 + (x - x0) * sx, y0 + (y - y0) * sy) for x, y in stroke.points]
            stroke.part = None

    def _figure(self) -> list[Part]:
        if not self.__is_shown:
            return []
        if self.__image is not None:
            [(_, _, look)] = self.__image._parts()
            return [(-look.width / 2, -look.height / 2, look)]
        ink = GObject.get_color(self)._hex
        return [path_part(BARREL, True, "#404040", "#ffd040"), path_part(NIB, True, ink, ink)]
