"""Finds the loop that a program is stuck in, from another thread."""

import ast
import sys
import time
from collections.abc import Callable
from types import FrameType

from acmgraphics.mistakes.source import nodes_of

SAMPLES = 12

Stack = list[tuple[FrameType, int]]  # the student's calls and their lines, outermost first


def find_stuck_line(
    thread_id: int, is_students: Callable[[str], bool], samples: int = SAMPLES
) -> tuple[str, int] | None:
    """Return the file and line of the loop that the thread keeps running.

    Looks several times, so that the answer is the loop itself and not wherever in its body
    the program happened to be.
    """
    stacks = []
    for _ in range(samples):
        stacks.append(student_stack(sys._current_frames().get(thread_id), is_students))
        time.sleep(0.001)
    return loop_in(stacks)


def loop_in(stacks: list[Stack]) -> tuple[str, int] | None:
    """Return the loop that was running at every one of these looks."""
    places = _unfinished_calls(stacks)
    for kind in (ast.While, ast.For):
        for filename, lines in reversed(places):
            if line := _innermost_loop(filename, kind, min(lines), max(lines)):
                return filename, line
    return (places[-1][0], min(places[-1][1])) if places else None


def is_in_while(stacks: list[Stack]) -> bool:
    """Whether the innermost call that lasted through these looks stayed in one `while` loop."""
    return any(
        _innermost_loop(filename, ast.While, min(lines), max(lines))
        for filename, lines in _unfinished_calls(stacks)[-1:]
    )


def _unfinished_calls(stacks: list[Stack]) -> list[tuple[str, list[int]]]:
    """For each call that never returned, its file and the lines seen."""
    places = []
    for sightings in zip(*stacks, strict=False):
        frame = sightings[0][0]
        if any(other is not frame for other, _ in sightings):
            break
        places.append((frame.f_code.co_filename, [line for _, line in sightings]))
    return places


def loop_around(calls: list[tuple[str, int]]) -> tuple[str, int] | None:
    """Return the loop nearest to a line, given with the calls that led to it, innermost first."""
    for kind in (ast.While, ast.For):
        for filename, line in calls:
            if start := _innermost_loop(filename, kind, line, line):
                return filename, start
    return None


def student_stack(frame: FrameType | None, is_students: Callable[[str], bool]) -> Stack:
    stack = []
    while frame is not None:
        if is_students(frame.f_code.co_filename):
            stack.append((frame, frame.f_lineno or frame.f_code.co_firstlineno))
        frame = frame.f_back
    return stack[::-1]


def _innermost_loop(filename: str, kind: type[ast.stmt], first: int, last: int) -> int | None:
    around = [
        loop.lineno
        for loop in nodes_of(filename)
        if isinstance(loop, kind) and loop.lineno <= first and last <= (loop.end_lineno or 0)
    ]
    return max(around, default=None)
