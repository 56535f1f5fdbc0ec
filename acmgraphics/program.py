"""The class that a student's program extends."""

from __future__ import annotations

from typing import Any, NoReturn, TypeVar

from acmgraphics.canvas import GCanvas
from acmgraphics.color import ColorLike
from acmgraphics.container import Container
from acmgraphics.displays import create_display
from acmgraphics.files import FilePath
from acmgraphics.mistakes.arguments import need_numbers
from acmgraphics.runtime import session

Program = TypeVar("Program", bound="GraphicsProgram")


class GraphicsProgram(Container):
    """Extend this, define `run` and any handlers, then call `start`."""

    __canvas: GCanvas

    def __new__(cls: type[Program], *args: Any, **kwargs: Any) -> Program:
        # Set up here, so that an __init__ that skips super() does no harm.
        program = super().__new__(cls)
        program.__canvas = GCanvas()
        program._shape_layer = program.__canvas._shape_layer
        return program

    def init(self) -> None:
        """Runs first. Define it to set the scene."""

    def run(self) -> None:
        """Runs after `init`. The window stays open when it returns."""

    def start(
        self, width: int | None = None, height: int | None = None, title: str | None = None
    ) -> None:
        """Open the window and run the program until the window is closed."""
        scene = self.__canvas._scene
        width = scene.width if width is None else width
        height = scene.height if height is None else height
        need_numbers("start", width=width, height=height)
        scene.width, scene.height = round(width), round(height)
        scene.title = title or scene.title or type(self).__name__
        this_run = session.Session(create_display(), scene, self.__deliver)
        with session.running(this_run):
            self.init()
            self.run()
            this_run.run_until_closed()

    def pause(self, milliseconds: float) -> None:
        session.pause(milliseconds)

    def wait_for_click(self) -> None:
        if session.current is None:
            raise RuntimeError("wait_for_click needs a running program. Call start() first.")
        session.current.wait_for_click()

    def exit(self) -> NoReturn:
        raise session.ProgramEnded

    def get_width(self) -> int:
        return self.__canvas.get_width()

    def get_height(self) -> int:
        return self.__canvas.get_height()

    def get_gcanvas(self) -> GCanvas:
        return self.__canvas

    def get_title(self) -> str:
        return self.__canvas._scene.title

    def set_title(self, title: str) -> None:
        self.__canvas._scene.title = str(title)

    def set_background(self, color: ColorLike) -> None:
        self.__canvas.set_background(color)

    def save_image(self, path: FilePath) -> None:
        self.__canvas.save_image(path)

    def add_mouse_listeners(self) -> None:
        """Not needed: defining a handler is enough."""

    def add_key_listeners(self) -> None:
        """Not needed: defining a handler is enough."""

    def __deliver(self, name: str, event: object) -> None:
        handler = getattr(self, name, None)
        if callable(handler):
            handler(event)
