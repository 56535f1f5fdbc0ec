"""A surface that holds shapes, with or without a window."""

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.files import FilePath, save_picture
from acmgraphics.geometry import GDimension, to_size
from acmgraphics.listeners import KEYS, MouseSource
from acmgraphics.mistakes.arguments import need_between, need_flag
from acmgraphics.scene.scene import Scene
from acmgraphics.shapes.container import Container

DEFAULT_WIDTH = 754
DEFAULT_HEIGHT = 492
MAX_SIDE = 10_000


class GCanvas(Container, MouseSource):
    """Every program has one. A canvas made on its own needs no window."""

    _made_by_init = "_scene"
    _auto_repaint = True

    def __init__(self, width: float = DEFAULT_WIDTH, height: float = DEFAULT_HEIGHT) -> None:
        self._scene = Scene(self, DEFAULT_WIDTH, DEFAULT_HEIGHT)
        self._shape_layer = self._scene.layer
        self._resize("GCanvas", width, height)

    def get_width(self) -> int:
        return self._scene.width

    def get_height(self) -> int:
        return self._scene.height

    def get_size(self) -> GDimension:
        return GDimension(self._scene.width, self._scene.height)

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        self._resize("set_size", *to_size("set_size", width, height))

    def get_background(self) -> Color:
        return to_color("get_background", self._scene.background)

    def set_background(self, color: ColorLike) -> None:
        self._scene.background = to_color("set_background", color)._hex

    def add_key_listener(self, listener: object) -> None:
        """Take an object with key handlers, or a function to call for each key pressed."""
        self._listen("add_key_listener", listener, KEYS)

    def remove_key_listener(self, listener: object) -> None:
        self._stop_listening(listener, KEYS)

    def repaint(self) -> None:
        """Not needed: changes show at the next pause."""

    def get_auto_repaint_flag(self) -> bool:
        return self._auto_repaint

    def set_auto_repaint_flag(self, flag: bool) -> None:
        """Not needed: whatever the flag, changes show together, at the next pause."""
        self._auto_repaint = need_flag("set_auto_repaint_flag", flag)

    def save_image(self, path: FilePath) -> None:
        """Save a picture of the canvas, as PNG unless the name ends in .jpg or .bmp."""
        from acmgraphics.painting import render_png

        scene = self._scene
        png = render_png(scene.all_drawings(), scene.width, scene.height, scene.background)
        save_picture(path, png)

    def _resize(self, call: str, width: float, height: float) -> None:
        need_between(call, 1, MAX_SIDE, width=width, height=height)
        self._scene.width, self._scene.height = round(width), round(height)

    def _listener_holder(self) -> Scene:
        return self._scene

    def _repr_png_(self) -> bytes:
        from acmgraphics.displays.notebook.pictures import scene_png

        return scene_png(self._scene)
