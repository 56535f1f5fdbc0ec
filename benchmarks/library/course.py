"""What every contender does: a ball flies over a wall of shapes, and tests its four corners.

A contender is run with three arguments: shapes, milliseconds a frame (0 for flat out), seconds.
"""

import os
import sys
from math import ceil, sqrt
from time import perf_counter, process_time, time

WIDTH, HEIGHT, BALL = 400, 600, 20
CORNERS = ((0, 0), (BALL, 0), (0, BALL), (BALL, BALL))
COLORS = ("red", "orange", "yellow", "green", "cyan")
WARM_UP = 3  # frames

COUNT, DELAY, SECONDS = int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])


def bricks() -> list[tuple[int, int, int, int, str]]:
    """Return the x, y, width, height and colour of each. They share the top half of the window."""
    side = ceil(sqrt(COUNT))
    across, down = WIDTH // side, HEIGHT // 2 // side
    places = (divmod(index, side) for index in range(COUNT))
    return [
        (column * across, row * down, across - 1, down - 1, COLORS[row % len(COLORS)])
        for row, column in places
    ]


class Flight:
    """Call `step` once a frame. When the time is up, it prints the figures and ends the process."""

    def __init__(self) -> None:
        self.x, self.y, self._vx, self._vy = 190, 290, 2, 3
        self._times: list[float] = []
        self._first_frame = self._cpu = 0.0
        self._end = float("inf")

    def step(self) -> tuple[int, int]:
        times = self._times
        times.append(perf_counter())
        if len(times) <= WARM_UP:
            if len(times) == 2:
                self._first_frame = time()
            if len(times) == WARM_UP:
                self._cpu, self._end = process_time(), times[-1] + SECONDS
        elif times[-1] > self._end:
            self._finish()
        if not 0 <= self.x + self._vx <= WIDTH - BALL:
            self._vx = -self._vx
        if not 0 <= self.y + self._vy <= HEIGHT - BALL:
            self._vy = -self._vy
        self.x += self._vx
        self.y += self._vy
        return self.x, self.y

    def _finish(self) -> None:
        cpu, times = process_time() - self._cpu, self._times[WARM_UP - 1 :]
        gaps = sorted(times[n + 1] - times[n] for n in range(len(times) - 1))
        median, worst = gaps[len(gaps) // 2], gaps[len(gaps) * 99 // 100]
        print("figures", cpu / len(gaps), median, worst, self._first_frame, flush=True)
        os._exit(0)
