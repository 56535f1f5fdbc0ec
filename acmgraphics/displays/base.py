"""The one seam between a program and whatever shows it."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from acmgraphics.scene.scene import Scene

real_sleep = time.sleep  # while a program runs, time.sleep itself is a pause

HOLD = "hold"


class ProgramEnded(BaseException):
    """The window was closed, or the program called `exit`."""


class Input(NamedTuple):
    """Something that the player did. Clicks, drags and typing are worked out from these.

    kind                                  uses
    "move", "press", "release"            x, y and, for the last two, button (1 is the left)
    "enter", "leave"                      x, y
    "key_down", "key_up"                  key: the character typed, such as "a" or "A", or a
                                          lower-case name, such as "space", "left" or "enter"
    "close"                               nothing

    A finger that rests before it slides holds the button down. Its press, moves and release
    have the key HOLD, since the player may only be steering.
    """

    kind: str
    x: int = 0
    y: int = 0
    key: str = ""
    button: int = 1


class Audio(NamedTuple):
    """Asks for a clip to "play", "loop" or "stop". `data` is the content of a sound file."""

    action: str
    clip_id: int
    data: bytes = b""
    volume: float = 1.0


class Display(ABC):
    """Times are in milliseconds on the display's own clock, which may be virtual."""

    # A program this far behind its beat makes up the time. Any later is a stall: the beat restarts.
    max_catch_up = 50.0

    # Whether a thread may watch for a loop that never pauses, and call `draw` and `wait` in it.
    watches_for_stuck_loops = False

    # Whether `draw` and `wait` may be called while the program waits for typing or a debugger.
    shows_while_blocked = False

    # Whether the program lasts until it is closed, even when nothing more can happen in it.
    stays_open = True

    # Set when a program starts. On its thread, this ends it even inside a bare `except:`.
    end_program: Callable[[], NoReturn]

    @abstractmethod
    def draw(self, scene: Scene) -> None:
        """Show the scene, opening on the first call and following its size, title and background.

        A display may skip a call to keep to its own rate: changes wait in the scene. It must
        then catch up before it waits for long.
        """

    @abstractmethod
    def wait(self, until: float | None) -> list[Input]:
        """Return input as soon as there is any, or nothing once the time has come."""

    @abstractmethod
    def now(self) -> float: ...

    def run_has_returned(self) -> None:  # noqa: B027
        """Hear that from now on only handlers and timers will run."""

    def play(self, audio: Audio) -> None:  # noqa: B027
        """Make a sound. A display without sound stays silent."""

    def close(self) -> None:  # noqa: B027
        """Give back whatever `draw` opened."""
