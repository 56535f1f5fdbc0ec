"""Plays a program with a scripted mouse and keyboard on a virtual clock, and films it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from math import inf, sin
from time import perf_counter

from acmgraphics.displays.base import Display, Input
from acmgraphics.displays.notebook.film import FRAME_GAP, Film
from acmgraphics.scene.scene import Scene

LENGTH = 12_000  # milliseconds of game time
MAX_REAL_SECONDS = 8
KEYS = ("space", "right", "up", "left", "down")


class Demonstration(Display):
    def __init__(self, scene: Scene, film: Film) -> None:
        self._film = film
        self._script = deque(script(scene.width, scene.height))
        self._now = 0.0
        self._deadline = perf_counter() + MAX_REAL_SECONDS

    def draw(self, scene: Scene) -> None:
        """Frames are taken in `wait`, which knows how long each one lasts."""

    def wait(self, until: float | None) -> list[Input]:
        if not self._script or perf_counter() > self._deadline:
            return [Input("close")]
        end = max(self._now, min(inf if until is None else until, self._script[0][0]))
        self._film.roll(end - self._now)
        self._now = end
        inputs = []
        while self._script and self._script[0][0] <= end:
            inputs.append(self._script.popleft()[1])
        return inputs

    def now(self) -> float:
        return self._now


def script(width: int, height: int) -> Iterator[tuple[int, Input]]:
    """The mouse wanders over the canvas. Every two seconds it clicks, drags and holds a key."""
    for time in range(FRAME_GAP, LENGTH, FRAME_GAP):
        x = round(width * (0.5 + 0.45 * sin(time / 700)))
        y = round(height * (0.5 + 0.4 * sin(time / 1100)))
        turn, moment = divmod(time, 2000)
        yield time, Input("enter" if time == FRAME_GAP else "move", x, y)
        if moment in (400, 1200):
            yield time, Input("press", x, y)
        if moment in (400, 1800):
            yield time, Input("release", x, y)
        if 600 <= moment <= 1000:
            yield (
                time,
                Input("key_up" if moment == 1000 else "key_down", key=KEYS[turn % len(KEYS)]),
            )
