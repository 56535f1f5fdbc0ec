"""A surface that holds shapes, with or without a window."""

from acmgraphics.color import ColorLike, to_color
from acmgraphics.container import Container
from acmgraphics.files import FilePath, save_picture
from acmgraphics.scene.scene import Scene

DEFAULT_WIDTH = 754
DEFAULT_HEIGHT = 492


class GCanvas(Container):
    def __init__(self, width: int = DEFAULT_WIDTH, height: int = DEFAULT_HEIGHT) -> None:
        self._scene = Scene(self, width, height)
        self._shape_layer = self._scene.layer

    def get_width(self) -> int:
        return self._scene.width

    def get_height(self) -> int:
        return self._scene.height

    def set_background(self, color: ColorLike) -> None:
        self._scene.background = to_color("set_background", color)._hex

    def save_image(self, path: FilePath) -> None:
        """Save a picture of the canvas, as PNG unless the name ends in .jpg or .bmp."""
        save_picture(path, self._repr_png_())

    def _repr_png_(self) -> bytes:
        from acmgraphics.painting import render_png

        scene = self._scene
        return render_png(scene.all_drawings(), scene.width, scene.height, scene.background)
