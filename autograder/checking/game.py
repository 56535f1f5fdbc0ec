"""One run of a program: the mouse and keys that we give it, and what we see in return."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, Generic, TypeVar, cast

from acmgraphics.displays.base import Input
from autograder.sandbox.runner import Runner
from autograder.sandbox.trace import Origin, Problem, Reply, Trace
from autograder.watch.screen import Screen

MAX_FRAMES = 2_000_000
DRAG_LENGTH = 20  # pixels: too far to count as a click
NORMAL_ENDINGS = ("returned", "exit")
MOST_WAITING_FRAMES = 8_000  # a program's pauses may take no time
LONGEST_STRIDE = 200  # frames

Seen = TypeVar("Seen", bound=Screen, covariant=True)
Other = TypeVar("Other", bound=Screen)


def never() -> bool:
    return False


class Game(Generic[Seen]):
    """Time passes only when asked to. Once the program has ended, every call does nothing."""

    def __init__(
        self,
        runner: Runner | None,
        job: dict[str, Any],
        trace: Trace,
        seen: Seen,
        edited_constants: dict[str, float],
    ) -> None:
        """With no runner, the game is not started: `trace.ending` says why."""
        self.job = job
        self.trace = trace
        self.seen = seen
        self.edited_constants = edited_constants
        self.waiting = False  # nothing will happen until there is input
        self.drags = False  # hold the button down for every move of the mouse
        self._runner = runner
        self._hushed: frozenset[Origin] = frozenset()
        if runner is not None:
            self._take(runner.start_game(job))
        self.mouse = (round(seen.window.centre_x), round(seen.window.height * 0.9))

    @property
    def is_over(self) -> bool:
        return self._runner is None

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
        if self._runner is None or (not inputs and (self.waiting or frames < 1)):
            return
        if self.drags and inputs and inputs[-1].kind == "move":
            _, x, y, *_ = inputs[-1]
            inputs = [Input("press", x, y - DRAG_LENGTH), *inputs, Input("release", x, y)]
        self.trace.inputs += ((self.seen.frame, action) for action in inputs)
        hush = None if self._hushed == self.seen.hushed else sorted(self.seen.hushed)
        self._hushed = self.seen.hushed
        self._take(self._runner.exchange([inputs, frames, until_change, hush], frames + 2))

    def advance(self, frames: int, *, until_change: bool = False) -> None:
        self.send((), frames, until_change=until_change)

    def wait(
        self, ms: float, until: Callable[[], bool] = never, *, look_every: int = LONGEST_STRIDE
    ) -> bool:
        """Let the game's own time pass, or until something is so. Returns whether it is.

        While things move, it looks only once in so many frames.
        """
        seen = self.seen
        end, last_frame = seen.time + ms, seen.frame + MOST_WAITING_FRAMES
        frame_ms, is_stirring = ms, False
        while not until():
            if self.is_idle or seen.time >= end or seen.frame >= last_frame:
                return False
            frame, time, known = seen.frame, seen.time, len(self.trace.frames)
            frames = min(ceil((end - time) / frame_ms), look_every if is_stirring else last_frame)
            self.advance(min(frames, LONGEST_STRIDE), until_change=not is_stirring)
            frame_ms = max((seen.time - time) / max(1, seen.frame - frame), frame_ms / 8, 0.01)
            is_stirring = any(each.moves or each.changes for each in self.trace.frames[known:])
        return True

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

    def seen_again_by(self, watcher: Other) -> "Game[Other]":
        """Show the game so far to another watcher, which then takes over."""
        for frame in self.trace.frames:
            watcher.see(frame)
        watcher.hushed |= self.seen.hushed
        game = cast("Game[Other]", self)
        game.seen = watcher
        return game

    def abandon(self) -> None:
        """Play no further. The runner is reused for the next game."""
        self._runner = None

    def _take(self, reply: Reply) -> None:
        for frame in reply.frames:
            self.seen.see(frame)
        self.trace.frames += reply.frames
        self.waiting = reply.waiting
        self.trace.ending = reply.ending
        if reply.ending is None and self.seen.frame > MAX_FRAMES:
            self.trace.ending = Problem("slow")
        if self.trace.ending is not None:
            self._runner = None
