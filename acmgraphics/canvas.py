"""A surface that holds shapes, with or without a window."""

from acmgraphics.color import Color, ColorLike, to_color
from acmgraphics.files import FilePath, save_picture
from acmgraphics.geometry import GDimension, to_size
from acmgraphics.listeners import BUTTONS, KEYS, MOTION, listen, stop_listening
from acmgraphics.mistakes.arguments import need_between, need_flag
from acmgraphics.scene.scene import Scene
from acmgraphics.shapes.container import Container

DEFAULT_WIDTH = 754
DEFAULT_HEIGHT = 492
MAX_SIDE = 10_000


class GCanvas(Container):
    """A surface that holds shapes. Every program has one; one made on its own has no window."""

    _made_by_init = "_scene"
    _auto_repaint = True

    def __init__(self, width: float = DEFAULT_WIDTH, height: float = DEFAULT_HEIGHT) -> None:
        """Make an empty white canvas of this size, in pixels."""
        self._scene = Scene(self, DEFAULT_WIDTH, DEFAULT_HEIGHT)
        self._shape_layer = self._scene.layer
        self._resize("GCanvas", width, height)

    def get_width(self) -> int:
        """Return how wide the canvas is, in pixels."""
        return self._scene.width

    def get_height(self) -> int:
        """Return how tall the canvas is, in pixels."""
        return self._scene.height

    def get_size(self) -> GDimension:
        """Return the canvas's width and height together, as a GDimension."""
        return GDimension(self._scene.width, self._scene.height)

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        """Change the size of the canvas. The shapes stay where they are."""
        self._resize("set_size", *to_size("set_size", width, height))

    def get_background(self) -> Color:
        """Return the colour behind all the shapes."""
        return to_color("get_background", self._scene.background)

    def set_background(self, color: ColorLike) -> None:
        """Change the colour behind all the shapes."""
        self._scene.background = to_color("set_background", color)._hex

    def add_mouse_listener(self, listener: object) -> None:
        """Have a function called at each click on the canvas.

        An object with handlers, such as mouse_pressed, will do too.
        """
        listen(self._scene, "add_mouse_listener", listener, BUTTONS)

    def remove_mouse_listener(self, listener: object) -> None:
        """Stop telling this listener about clicks."""
        stop_listening(self._scene, listener, BUTTONS)

    def add_mouse_motion_listener(self, listener: object) -> None:
        """Have a function called whenever the mouse moves on the canvas.

        An object with mouse_moved or mouse_dragged will do too.
        """
        listen(self._scene, "add_mouse_motion_listener", listener, MOTION)

    def remove_mouse_motion_listener(self, listener: object) -> None:
        """Stop telling this listener about the mouse's moves."""
        stop_listening(self._scene, listener, MOTION)

    def add_key_listener(self, listener: object) -> None:
        """Have a function called for each key pressed. An object with key handlers will do too."""
        listen(self._scene, "add_key_listener", listener, KEYS)

    def remove_key_listener(self, listener: object) -> None:
        """Stop telling this listener about keys."""
        stop_listening(self._scene, listener, KEYS)

    def repaint(self) -> None:
        """Not needed: changes show at the next pause."""

    def get_auto_repaint_flag(self) -> bool:
        """Return what set_auto_repaint_flag was last given, or True."""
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

    def _repr_png_(self) -> bytes:
        from acmgraphics.displays.notebook.pictures import scene_png

        return scene_png(self._scene)
