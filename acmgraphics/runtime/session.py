"""One run of a program: its pauses, and the events and timers delivered inside them."""

from __future__ import annotations

import heapq
import sys
from _thread import get_ident
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import NoReturn

from acmgraphics.displays.base import Display, Input
from acmgraphics.hooks import hooks
from acmgraphics.mistakes.arguments import need_duration
from acmgraphics.mistakes.student_code import is_students
from acmgraphics.runtime.dispatch import Deliver, Dispatcher
from acmgraphics.runtime.ending import Ending
from acmgraphics.runtime.ending import ProgramEnded as ProgramEnded
from acmgraphics.runtime.sleeping import sleep_replaced_by
from acmgraphics.scene.scene import Scene

PLAIN_NUMBERS = (int, float)

current: Session | None = None

# What timers and sounds asked for before any program had started.
waiting: dict[object, Callable[[Session], None]] = {}


class Session:
    def __init__(
        self, display: Display, scene: Scene, deliver: Deliver, program: object = None
    ) -> None:
        self.display = display
        self.scene = scene
        self.thread = get_ident()
        self.steps = 0  # pauses and other waits so far
        self.ending = Ending()
        display.end_program = self.end
        self._dispatcher = Dispatcher(deliver, scene, display.now, program)
        self._inputs: deque[Input] = deque()
        self._timers: list[tuple[float, int, Callable[[], None]]] = []
        self._timer_order = count()
        self._beat = float("-inf")  # when the last pause was due to end
        if hooks.on_start is not None:
            hooks.on_start(scene)

    def pause(self, milliseconds: float) -> None:
        # Counting from the end of the last pause keeps the beat even, however long a step takes.
        display = self.display
        now = display.now()
        start = self._beat if 0.0 <= now - self._beat <= display.max_catch_up else now
        until = start + milliseconds
        while True:
            had_input = self.step(until)
            now = display.now()
            # A virtual clock stands at `until` for as long as there is input. A real one
            # passes it, so a busy mouse cannot hold up the game.
            if now > until or (now == until and not had_input):
                break
        self._beat = until

    def wait_for_click(self) -> None:
        clicks = self._dispatcher.clicks
        while self._dispatcher.clicks == clicks:
            self.step(None)

    def run_until_closed(self, has_handlers: bool = True) -> None:
        display, scene = self.display, self.scene
        display.run_has_returned()
        while (
            display.stays_open or has_handlers or self._timers or scene.listeners or scene.listening
        ):
            self.step(None)
        display.draw(scene)

    def call_at(self, when: float, callback: Callable[[], None]) -> None:
        heapq.heappush(self._timers, (when, next(self._timer_order), callback))

    def is_booked(self, callback: Callable[[], None]) -> bool:
        return any(entry[2] == callback for entry in self._timers)

    def cancel(self, callback: Callable[[], None]) -> None:
        self._timers[:] = sorted(entry for entry in self._timers if entry[2] != callback)

    def end(self) -> NoReturn:
        self._inputs.appendleft(Input("close"))  # should the program carry on, so does its end
        self.ending.unwind(self.display.close)

    def look_around(self, milliseconds: float = 0) -> None:
        """Draw, and notice a closed window, without calling any of the program's handlers."""
        if not self.ending.attempts:
            self.display.draw(self.scene)
            self._inputs.extend(self.display.wait(self.display.now() + milliseconds))
        if any(action.kind == "close" for action in self._inputs):
            self.end()

    def step(self, until: float | None) -> bool:
        """Draw, wait, and deliver what arrives. Returns whether there was any input."""
        self.steps += 1
        timers = self._timers
        if timers and (until is None or timers[0][0] < until):
            until = timers[0][0]
        display, inputs = self.display, self._inputs
        if not inputs:
            display.draw(self.scene)
            if arrived := display.wait(until):
                inputs.extend(arrived)
            elif not (timers or inputs):
                return False  # the usual frame
        had_input = bool(inputs)
        # A handler may pause, and so come back in here: the queue keeps the order.
        while inputs:
            action = inputs.popleft()
            if action.kind == "close":
                self.end()
            self._dispatcher.dispatch(action)
        if timers and timers[0][0] <= display.now():
            heapq.heappop(timers)[2]()
        return had_input


def pause(milliseconds: float) -> None:
    """Show the canvas and wait. Mouse and key handlers run during the wait."""
    if type(milliseconds) not in PLAIN_NUMBERS or not 0 <= milliseconds < 10**9:
        need_duration("pause", milliseconds=milliseconds)
    if current is None or current.thread != get_ident():
        hooks.sleep(milliseconds / 1000)
    else:
        current.pause(milliseconds)


def sleep(seconds: float) -> None:
    """Stands in for time.sleep while a program runs. Other libraries still really sleep."""
    if current is None or not is_students(sys._getframe(1).f_code.co_filename):
        hooks.sleep(seconds)
        return
    if type(seconds) not in PLAIN_NUMBERS or not 0 <= seconds < 1e15:
        need_duration("sleep", seconds=seconds)
    pause(seconds * 1000)


def when_running(owner: object, action: Callable[[Session], None]) -> None:
    """Act now, or as soon as a program starts. Only each owner's latest action waits."""
    if current is None:
        waiting[owner] = action
    else:
        action(current)


@contextmanager
def running(session: Session) -> Iterator[None]:
    """Make this the session that `pause` and `time.sleep` use."""
    global current
    outer, current = current, session
    session.ending.boundary = sys._getframe(2)  # past contextlib, to the `with` statement
    try:
        with sleep_replaced_by(sleep):
            while waiting:
                waiting.pop(next(iter(waiting)))(session)
            yield
    except ProgramEnded:
        pass
    finally:
        session.ending.finish()
        current = outer
        session.display.close()
