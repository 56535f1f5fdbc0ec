"""One run of a program: the mouse and keys that we give it, and what we see in return."""

from collections.abc import Sequence
from typing import Any

from acmgraphics.displays.base import Input
from autograder.sandbox.runner import Runner
from autograder.sandbox.trace import Problem, Reply, Trace
from autograder.watch.observer import Observer

MAX_FRAMES = 2_000_000
DRAG_LENGTH = 20  # pixels: too far to count as a click
NORMAL_ENDINGS = ("returned", "exit")


class Game:
    """Time passes only when asked to. Once the program has ended, every call does nothing."""

    def __init__(
        self,
        child: Runner | None,
        job: dict[str, Any],
        trace: Trace,
        constants: dict[str, float],
        edited_constants: dict[str, float],
    ) -> None:
        """With no child, the game is not started: `trace.ending` says why."""
        self.trace = trace
        self.edited_constants = edited_constants
        self.seen = Observer(constants | edited_constants)
        self.waiting = False  # nothing will happen until there is input
        self.drags = False  # hold the button down for every move of the mouse
        self._child = child
        if child is not None:
            self._take(child.start_game(job))
        self.mouse = (round(self.seen.window.centre_x), round(self.seen.window.height * 0.9))

    @property
    def is_over(self) -> bool:
        return self._child is None

    @property
    def is_idle(self) -> bool:
        """Whether letting time pass would change nothing."""
        return self.waiting or self.is_over

    @property
    def crash(self) -> Problem | None:
        """What cut the program short, if anything did."""
        ending = self.trace.ending
        return ending if ending and ending.kind not in NORMAL_ENDINGS else None

    def send(self, inputs: Sequence[Input], frames: int = 0, *, until_change: bool = False) -> None:
        """Hand over the inputs, see the frame that answers them, then let `frames` more go by."""
        if self._child is None or (not inputs and (self.waiting or frames < 1)):
            return
        if self.drags and inputs and inputs[-1].kind == "move":
            _, x, y, *_ = inputs[-1]
            inputs = [Input("press", x, y - DRAG_LENGTH), *inputs, Input("release", x, y)]
        frame = self.seen.frame
        for action in inputs:
            self.trace.inputs.append((frame, action))
            if action.kind == "move":
                self.seen.paddle.mouse_moved_at = frame
        self._take(self._child.exchange([inputs, frames, until_change], frames + 2))

    def advance(self, frames: int, *, until_change: bool = False) -> None:
        self.send((), frames, until_change=until_change)

    def move_mouse(self, x: float, y: float | None = None, frames: int = 0) -> None:
        self.send([self.motion_to(x, y)], frames)

    def motion_to(self, x: float, y: float | None = None) -> Input:
        """Make a move for `send`. A window hears nothing of a mouse that is outside it."""
        window = self.seen.window
        y = self.mouse[1] if y is None else y
        self.mouse = (
            round(max(0, min(x, window.right - 1))),
            round(max(0, min(y, window.bottom - 1))),
        )
        return Input("move", *self.mouse)

    def click(self) -> None:
        """The button stays down for two frames, for programs that poll it."""
        self.send([Input("press", *self.mouse)], 2)
        self.send([Input("release", *self.mouse)])

    def press_key(self, key: str, frames: int = 2) -> None:
        self.send([Input("key_down", key=key)], frames)
        self.send([Input("key_up", key=key)])

    def abandon(self) -> None:
        """Play no further. The process is reused for the next game."""
        self._child = None

    def _take(self, reply: Reply) -> None:
        for frame in reply.frames:
            self.seen.see(frame)
        self.trace.frames += reply.frames
        self.waiting = reply.waiting
        self.trace.ending = reply.ending
        if reply.ending is None and self.seen.frame > MAX_FRAMES:
            self.trace.ending = Problem("slow")
        if self.trace.ending is not None:
            self._child = None
