"""All that can be known of a game without following its shapes."""

from bisect import bisect_left

from autograder.sandbox.trace import Frame, Origin, Problem
from autograder.watch.shapes import Box


class Screen:
    """Frames are counted from 1. Frame n is what the program's nth wait showed."""

    def __init__(self) -> None:
        self.frame = 0
        self.time = 0.0  # in milliseconds, on the game's own clock
        self.has_window = False
        self.window = Box(0, 0, 1, 1)
        self.background: str | None = None
        self.sounds: list[tuple[int, str, int]] = []  # frame, action, which sound
        self.problems: list[tuple[int, Problem]] = []
        self.hushed: frozenset[Origin] = frozenset()  # scenery that need not be sent
        self._clock = [(0, 0.0, 0.0)]  # a frame, its time, and the length of those before it

    def see(self, frame: Frame) -> None:
        self.frame += frame.repeats
        self.time += frame.milliseconds * frame.repeats
        now = self.frame, self.time, frame.milliseconds
        if self._clock[-1][2] == frame.milliseconds:
            self._clock[-1] = now
        else:
            self._clock.append(now)
        for kind, *fields in frame.notes:
            if kind == "window":
                self._see_window(Box(0, 0, *fields[:2]))
                self.has_window, self.background = True, fields[2]
            elif kind == "sound":
                self.sounds.append((self.frame, fields[0], fields[1]))
            elif kind == "problem":
                self.problems.append((self.frame, fields[0]))

    def time_at(self, frame: int) -> float:
        index = min(bisect_left(self._clock, (frame,)), len(self._clock) - 1)
        last, time, milliseconds = self._clock[index]
        return time - (last - frame) * milliseconds

    def _see_window(self, window: Box) -> None:
        self.window = window
