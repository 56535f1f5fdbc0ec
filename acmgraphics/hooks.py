"""What a host, such as the grader or a web page, may set before it runs a program.

These are not for students, and may change between releases. To follow single changes to shapes,
see `Scene.watch`.
"""

import time
from collections.abc import Callable
from typing import Any


class Hooks:
    __slots__ = ("locate", "make_display", "on_exit", "on_start", "sleep")

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        # Returns the Display to use, in place of the one that ACMGRAPHICS_DISPLAY names.
        self.make_display: Callable[[], Any] | None = None

        # Is given the Scene when a program starts, before its `init` and `run`.
        self.on_start: Callable[[Any], None] | None = None

        # Is called inside a program's own call of `exit`.
        self.on_exit: Callable[[], None] | None = None

        # Is called as each shape is made. `Scene.origin_of` gives back what it returned.
        self.locate: Callable[[], Any] | None = None

        # Waits for some seconds, where no display does: outside a program, or on another thread.
        self.sleep: Callable[[float], None] = time.sleep


hooks = Hooks()
