"""Tells a student about a loop that never pauses, and keeps the window alive meanwhile.

It also shows the window while the program waits at `input` or at a debugger's prompt.
"""

from __future__ import annotations

import _thread
import builtins
import linecache
import signal
import sys
from contextlib import suppress
from functools import wraps
from types import FrameType
from typing import TYPE_CHECKING, Any

from acmgraphics.mistakes.student_code import is_library, is_students, student_frames
from acmgraphics.scene.node import Node

if TYPE_CHECKING:
    from acmgraphics.runtime.session import Session

# In seconds
CALM_INTERVAL = 0.25  # between looks at a program that is pausing
STUCK_INTERVAL = 0.02
PATIENCE = 2.0

TIME_TO_APPEAR = 30  # milliseconds that a new window needs before its program blocks

# A loop that ends by itself is over in a blink: it moves a shape often, and hardly ever pauses.
MANY_MOVES = 60
FEW_PAUSES = 30

# Calls in which a program is not stuck: ours, and the one in which a notebook waits for typing.
WAITS = ("step", "pause", "look_around", "running", "_input_request")

# Python runs its handler on the main thread, where the window must be served.
NUDGE = getattr(signal, "SIGURG", None) or getattr(signal, "SIGBREAK", signal.SIGTERM)


class PauseWatch:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._has_told = False
        self._answers = 0  # nudges that were answered since the last pause
        self._is_serving = False
        self._counter = MoveCounter(session)
        self._stopped = _thread.allocate_lock()
        self._stopped.acquire()
        self._old_handler: Any = None
        self._is_pending = self._is_blocked = False
        self._input = builtins.input
        if session.display.shows_while_blocked:
            builtins.input = wraps(self._input)(lambda *prompt: self._show_and_ask(*prompt))
        self._our_input = builtins.input
        # Only the main thread may handle signals, and a browser has no threads.
        with suppress(ValueError, RuntimeError):
            self._old_handler = signal.signal(NUDGE, self._serve_window)
            _thread.start_new_thread(self._watch, ())

    def run_has_returned(self) -> None:
        self._counter.retire()
        if self._counter.calls and self._session.steps < FEW_PAUSES:
            from acmgraphics.mistakes.stuck_loop import loop_around

            self._tell(
                loop_around(self._counter.calls),
                "moves a shape many times without a pause, so nobody can see it move",
            )

    def stop(self) -> None:
        self._counter.retire()
        self._has_told = True
        self._stopped.release()
        if builtins.input is self._our_input:
            builtins.input = self._input
        if self._old_handler is not None:
            signal.signal(NUDGE, self._old_handler)

    def _show_and_ask(self, *prompt: object) -> str:
        """Stands in for `input`, which is also how pdb asks for its commands."""
        if _thread.get_ident() == self._session.thread:
            self._look_around(TIME_TO_APPEAR)
        return self._input(*prompt)

    def _watch(self) -> None:
        steps, interval, stuck_for = -1, CALM_INTERVAL, 0.0
        can_wake = self._session.display.shows_while_blocked and hasattr(signal, "pthread_kill")
        while not self._stopped.acquire(timeout=interval):
            if steps != self._session.steps:
                steps, interval, stuck_for = self._session.steps, CALM_INTERVAL, 0.0
                continue
            # A program that waits for a click, or for typing, does not answer.
            answers, self._answers = self._answers, 0
            stuck_for += interval if answers else 0
            interval = STUCK_INTERVAL if answers else CALM_INTERVAL
            if stuck_for > PATIENCE and not self._has_told:
                from acmgraphics.mistakes.stuck_loop import find_stuck_line

                place = find_stuck_line(self._session.thread, is_students)
                self._tell(place, "keeps running without a pause, so the mouse and keys go unheard")
            if self._is_pending and can_wake:  # only a real signal gets into a blocked call
                self._is_blocked = True
                signal.pthread_kill(self._session.thread, NUDGE)
            else:
                self._is_pending = True
                _thread.interrupt_main(NUDGE)

    def _serve_window(self, number: int, frame: FrameType | None) -> None:
        is_blocked, self._is_pending, self._is_blocked = self._is_blocked, False, False
        is_in_library = False
        while frame is not None and not _was_written_by_student(frame):
            if frame.f_code.co_name == "_show_and_ask":
                break
            if frame.f_code.co_name in WAITS:
                return
            is_in_library = is_in_library or is_library(frame.f_code.co_filename)
            frame = frame.f_back
        self._answers += not is_blocked
        # Halfway through one of our own calls, the scene may not be fit to draw.
        if frame is not None and not is_in_library:
            self._look_around(0)

    def _look_around(self, milliseconds: float) -> None:
        if not self._is_serving:
            self._is_serving = True
            try:
                self._session.look_around(milliseconds)
            finally:
                self._is_serving = False

    def _tell(self, place: tuple[str, int] | None, problem: str) -> None:
        if place is None or self._has_told:
            return
        self._has_told = True
        where = "In a cell" if "ipykernel_" in place[0] else f'File "{place[0]}"'
        print(
            f"  {where}, line {place[1]}\n    {linecache.getline(*place).strip()}\n"
            f"This loop {problem}. If it is an animation, call self.pause(10) inside it.",
            file=sys.stderr,
            flush=True,
        )


def _was_written_by_student(frame: FrameType) -> bool:
    # Python makes the code of a named tuple, such as a Look, from a string.
    return frame.f_code.co_filename != "<string>" and is_students(frame.f_code.co_filename)


class MoveCounter:
    """Counts each shape's moves between pauses, until the program has paused a few times."""

    def __init__(self, session: Session) -> None:
        self.calls: list[tuple[str, int]] = []  # that were under way at one move too many
        self._session = session
        self._moves: dict[Node, tuple[int, float, float]] = {}  # how many, and where to
        self._steps = 0
        session.scene.watch(self._count)

    def _count(self, node: Node) -> None:
        if self._steps != self._session.steps:
            self._steps, self._moves = self._session.steps, {}
        count, x, y = self._moves.get(node, (0, node.x, node.y))
        count += (x, y) != (node.x, node.y)
        self._moves[node] = (count, node.x, node.y)
        if count == MANY_MOVES and not hasattr(type(node.shape), "erase_path"):  # pens may hurry
            self.calls = [(f.f_code.co_filename, f.f_lineno) for f in student_frames()]
        if self.calls or self._steps >= FEW_PAUSES or len(self._moves) > 1000:
            self.retire()

    def retire(self) -> None:
        self._session.scene.stop_watching(self._count)
        self._moves = {}
