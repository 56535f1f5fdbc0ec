"""Looks in on running code at a steady beat, as a second thread would on the desktop.

worker.js raises SIGALRM while Python works. Ticks are counted, not time, so a computer that has
been asleep does not look stuck.
"""

import signal
from collections import deque
from collections.abc import Callable
from itertools import count
from types import FrameType

from acmgraphics.mistakes.stuck_loop import SAMPLES, Stack, loop_in, student_stack
from autograder.sandbox.browser import page

TICK = 0.02  # seconds, as in worker.js
TICKS_PER_LISTEN = 8


def on_tick(look: Callable[[FrameType | None], None] = lambda frame: None) -> None:
    """From now on the page can stop this call, wherever it is."""
    ticks = count(1)
    is_looking = False

    def tick(_signal: int, frame: FrameType | None) -> None:
        nonlocal is_looking
        if is_looking or page.is_busy():
            return
        is_looking = True
        try:
            if next(ticks) % TICKS_PER_LISTEN == 0:
                page.listen()
            look(frame)
        except RecursionError:
            pass  # the program is about to meet its own
        finally:
            is_looking = False

    signal.signal(signal.SIGALRM, tick)


class LoopWatch:
    """Knows how long a program has gone without a pause, and in which loop."""

    def __init__(self, is_students: Callable[[str], bool]) -> None:
        self.seconds = 0.0
        self._is_students = is_students
        self._pauses = -1
        self.stacks: deque[Stack] = deque(maxlen=3 * SAMPLES)

    def look(self, frame: FrameType | None, pauses: int) -> None:
        if pauses != self._pauses:
            self._pauses, self.seconds = pauses, 0.0
            self.stacks.clear()
        else:
            self.seconds += TICK
            self.stacks.append(student_stack(frame, self._is_students))

    def loop(self) -> tuple[str, int] | None:
        return loop_in(list(self.stacks))
