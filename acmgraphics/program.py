"""The class that a student's program extends."""

from __future__ import annotations

from functools import partial
from typing import Any, NoReturn, TypeVar

from acmgraphics.canvas import DEFAULT_HEIGHT, DEFAULT_WIDTH, GCanvas
from acmgraphics.color import Color, ColorLike
from acmgraphics.displays import create_display
from acmgraphics.files import FilePath
from acmgraphics.geometry import GDimension
from acmgraphics.hooks import hooks
from acmgraphics.listeners import BUTTONS, KEYS, MOTION, listen
from acmgraphics.mistakes.handlers import HANDLERS, call_handler, has_handler
from acmgraphics.mistakes.never_started import no_start_needed
from acmgraphics.runtime import session, starting
from acmgraphics.runtime.console import Console
from acmgraphics.shapes.container import Container

Program = TypeVar("Program", bound="GraphicsProgram")


class GraphicsProgram(Container, Console):
    """A window with shapes in it. Write your game as a class that extends this one.

    class Game(GraphicsProgram):
        def run(self):
            self.add(GOval(50, 50, 20, 20))

    Game().start(400, 600)

    To hear the player, define any of these methods, each with the parameters (self, event):
    mouse_moved, mouse_dragged, mouse_pressed, mouse_released, mouse_clicked, mouse_entered,
    mouse_exited, key_pressed, key_released and key_typed.
    """

    __canvas: GCanvas

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        starting.class_was_made(cls)

    @starting.takes_no_arguments
    def __init__(self) -> None:
        """Make the program. Nothing happens until you call its start."""

    def __new__(cls: type[Program], *args: Any, **kwargs: Any) -> Program:
        # Set up here, so that an __init__ that skips super() does no harm.
        program = super().__new__(cls)
        canvas = program.__canvas = GCanvas()
        program._shape_layer = canvas._shape_layer
        width = getattr(cls, "APPLICATION_WIDTH", canvas.get_width())
        canvas.set_size(width, getattr(cls, "APPLICATION_HEIGHT", canvas.get_height()))
        return program

    vars(__new__)["__wrapped__"] = __init__  # so that help shows its parameters, and not these

    def init(self) -> None:
        """Runs once, just before run. Write your own if you want to set the scene there."""

    def run(self) -> None:
        """Runs once, when the window opens. Write your own: it is where your program begins."""

    @starting.needs_a_program
    def start(
        self, width: float | None = None, height: float | None = None, title: str | None = None
    ) -> None:
        """Open a window of this size and call run. It returns once the window is closed."""
        scene = self.__canvas._scene
        has_size = (width, height, scene.width, scene.height) != (
            None,
            None,
            DEFAULT_WIDTH,
            DEFAULT_HEIGHT,
        )
        starting.before_start(self, scene, has_size=has_size)
        self.__canvas._resize(
            "start",
            scene.width if width is None else width,
            scene.height if height is None else height,
        )
        scene.title = str(title or scene.title or type(self).__name__)
        scene.forget_display()
        outer = session.current
        if outer is not None:  # one program has started another, which takes over its window
            outer.display.close()
        this_run = session.Session(create_display(), scene, partial(call_handler, self), self)
        with starting.looked_after(this_run) as run_has_returned, session.running(this_run):
            self.init()
            self.run()
            run_has_returned()
            this_run.run_until_closed(any(has_handler(self, name) for name in HANDLERS))
        if outer is not None:
            outer.end()

    def pause(self, milliseconds: float) -> None:
        """Show the canvas and wait (1000 is a second). Mouse and key handlers run meanwhile."""
        if session.current is None:
            starting.refuse_bare_run(self, "pause")
        session.pause(milliseconds)

    def wait_for_click(self) -> None:
        """Show the canvas, and wait until the player clicks on it."""
        if session.current is None:
            raise starting.not_started(self, "wait_for_click")
        session.current.wait_for_click()

    def exit(self) -> NoReturn:
        """Close the window and end the program."""
        if hooks.on_exit is not None:
            hooks.on_exit()
        if session.current is None:
            raise SystemExit
        session.current.end()

    def get_width(self) -> int:
        """Return how wide the window is inside, in pixels."""
        return self.__canvas.get_width()

    def get_height(self) -> int:
        """Return how tall the window is inside, in pixels."""
        return self.__canvas.get_height()

    def get_size(self) -> GDimension:
        """Return the window's width and height together, as a GDimension."""
        return self.__canvas.get_size()

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        """Change the size of the window. The shapes stay where they are."""
        self.__canvas.set_size(width, height)

    def get_gcanvas(self) -> GCanvas:
        """Return the canvas that holds the program's shapes."""
        return self.__canvas

    get_g_canvas = get_gcanvas  # getGCanvas can be put in snake_case either way

    def get_title(self) -> str:
        """Return the text at the top of the window."""
        return self.__canvas._scene.title

    def set_title(self, title: str) -> None:
        """Change the text at the top of the window."""
        self.__canvas._scene.title = str(title)

    def get_background(self) -> Color:
        """Return the window's background colour."""
        return self.__canvas.get_background()

    def set_background(self, color: ColorLike) -> None:
        """Change the window's background colour, as in set_background("black")."""
        self.__canvas.set_background(color)

    def save_image(self, path: FilePath) -> None:
        """Save a picture of the window, in a file that ends in .png, .jpg or .bmp."""
        no_start_needed()
        self.__canvas.save_image(path)

    def add_mouse_listeners(self, listener: object = None) -> None:
        """Let another object's handlers hear the mouse. The program's own always do."""
        self.__listen("add_mouse_listeners", listener, BUTTONS + MOTION)

    def add_key_listeners(self, listener: object = None) -> None:
        """Let another object's handlers hear the keys. The program's own always do."""
        self.__listen("add_key_listeners", listener, KEYS)

    def repaint(self) -> None:
        """Not needed: changes show at the next pause."""

    def _repr_png_(self) -> bytes:
        return self.__canvas._repr_png_()

    def __listen(self, call: str, listener: object, names: tuple[str, ...]) -> None:
        if listener is not None and listener is not self:
            listen(self.__canvas._scene, call, listener, names)
