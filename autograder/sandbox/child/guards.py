"""Notices a program that hangs, floods or leaves, and says at which line.

These are here to explain, not to confine: the parent holds the deadline that counts.
"""

import _thread
import io
import os
import sys
import threading
import time
import warnings
from collections import Counter, deque
from typing import Any, NoReturn

from acmgraphics.mistakes import LikelyMistake
from acmgraphics.mistakes.stuck_loop import Stack, find_stuck_line, is_in_while, student_stack
from acmgraphics.scene.node import Node
from acmgraphics.scene.scene import Scene
from autograder.sandbox.child.determinism import real_sleep
from autograder.sandbox.child.display import GradingDisplay
from autograder.sandbox.child.places import Places

LOOK_INTERVAL = 0.1  # seconds
BLOCKED_LOOKS = 80  # with no pause and next to no work, the program is waiting for something
LOOKS_KEPT = 10
LAST_LOOKS = 150  # with few, an endless loop is mistaken for a busy one inside it
PATIENCE = 5  # times the usual limit
MAX_PRINTED_PER_FRAME = 200_000  # characters
MAX_PRINTED = 30_000_000
FLOOD = "This prints a flood of text, far more than anyone could read. Was it only for testing?"
MAX_MOVES_PER_FRAME = 80  # of one shape

Job = dict[str, Any]


def install_guards(display: GradingDisplay, places: Places, job: Job) -> None:
    def leave(status: int = 0) -> NoReturn:
        display.end(places.problem("exit", "", places.here()))

    os._exit = leave
    sys.stdout = sys.stderr = Printer(display, places)
    _notice_threads(display, places)
    _notice_near_misses(display, places)


class Printer(io.TextIOWrapper):
    """Throws away what is printed, and reports a flood."""

    def __init__(self, display: GradingDisplay, places: Places) -> None:
        super().__init__(open(os.devnull, "wb"), encoding="utf-8")  # noqa: SIM115
        self._display, self._places = display, places
        self._total = self._frame_started_at = self._frame = 0
        self._reported = False

    def write(self, text: str) -> int:
        if self._frame != self._display.waits:
            self._frame, self._frame_started_at = self._display.waits, self._total
        self._total += len(text)
        in_frame = self._total - self._frame_started_at
        if (in_frame > MAX_PRINTED_PER_FRAME or self._total > MAX_PRINTED) and not self._reported:
            self._reported = True
            self._display.note_problem(self._places.problem("warning", FLOOD, self._places.here()))
        return len(text)


def watch_from_thread(display: GradingDisplay, places: Places, job: Job) -> None:
    """End a game that hangs or takes too long. A browser, with no threads, has its own way."""
    # Unlike a Thread, this does not wait for the other to get going.
    _thread.start_new_thread(_watch, (display, places, job, threading.get_ident()))


def _watch(display: GradingDisplay, places: Places, job: Job, main_thread: int) -> None:
    """Counts processor time, not the time of day, so that a busy machine changes nothing."""
    waits, since, looks = -1, 0.0, 0
    stacks: deque[Stack] = deque(maxlen=LOOKS_KEPT)
    while True:
        real_sleep(LOOK_INTERVAL)
        with display.talking:
            used = time.process_time()
            if display.waits != waits:
                waits, since, looks = display.waits, used, 0
                stacks.clear()
            looks += 1
            is_blocked = looks > BLOCKED_LOOKS and used - since < LOOK_INTERVAL
            stacks.append(student_stack(sys._current_frames().get(main_thread), places.is_students))
            is_late = used - since > job["stuck_seconds"]
            if is_blocked or (is_late and has_frozen(used - since, job, list(stacks))):
                sys.setswitchinterval(1e-4)  # so that many looks take little time
                place = find_stuck_line(main_thread, places.is_students, LAST_LOOKS)
                display.end(places.problem("stuck", "", place))
            if used > job["game_seconds"]:
                display.end(places.problem("slow", "", None))


def has_frozen(seconds: float, job: Job, stacks: list[Stack]) -> bool:
    """Long work that is not in a `while`, such as an import or a big `for`, may well end."""
    return seconds > PATIENCE * job["stuck_seconds"] or is_in_while(stacks)


def _notice_threads(display: GradingDisplay, places: Places) -> None:
    """A thread keeps real time, so the game that we see may not be the one a player sees."""
    start = threading.Thread.start

    def noted_start(thread: threading.Thread) -> None:
        display.note_problem(places.problem("unsupported", "starts a thread", places.here()))
        start(thread)

    threading.Thread.start = noted_start  # type: ignore[method-assign,assignment]


def _notice_near_misses(display: GradingDisplay, places: Places) -> None:
    def show(message: object, category: type[Warning], filename: str, line: int, *_: Any) -> None:
        if issubclass(category, LikelyMistake):
            display.note_problem(places.problem("warning", str(message), (filename, line)))

    warnings.showwarning = show  # type: ignore[assignment]


def notice_unpaused_motion(scene: Scene, display: GradingDisplay, places: Places) -> None:
    counts: Counter[tuple[int, int]] = Counter()
    locations: dict[int, tuple[float, float]] = {}

    def count_move(node: Node) -> None:
        before, locations[node.id] = locations.get(node.id), (node.x, node.y)
        if node.children is None and before != locations[node.id]:
            counts[display.waits, node.id] += 1
            if counts[display.waits, node.id] == MAX_MOVES_PER_FRAME:
                display.note_problem(places.problem("unpaused", "", places.here()))

    scene.watch(count_move)
