"""campy's trigonometry in degrees, random generator and stopwatch."""

from __future__ import annotations

import math
import random
import time
from functools import cache

PI, E = math.pi, math.e
to_degrees, to_radians, vector_magnitude = math.degrees, math.radians, math.hypot


def sin_degrees(angle: float) -> float:
    return math.sin(math.radians(angle))


def cos_degrees(angle: float) -> float:
    return math.cos(math.radians(angle))


def tan_degrees(angle: float) -> float:
    return math.tan(math.radians(angle))


def vector_angle(x: float, y: float) -> float:
    return math.degrees(math.atan2(-y, x))


class RandomGenerator(random.Random):
    @staticmethod
    @cache
    def get_instance() -> RandomGenerator:
        return RandomGenerator()

    def randbool(self) -> bool:
        return self.randchance(0.5)

    def randchance(self, p: float) -> bool:
        return self.random() < p

    def randreal(self, low: float = 0, high: float = 1) -> float:
        return self.uniform(low, high)


class Timer:
    def __init__(self, autostart: bool = False) -> None:
        self._began = self._ended = 0
        self._running = False
        if autostart:
            self.start()

    def start(self) -> None:
        self._began, self._running = self.current_time_millis(), True

    def stop(self) -> int:
        self._ended = self.current_time_millis()
        if not self._running:
            self._began = self._ended
        self._running = False
        return self.elapsed()

    def elapsed(self) -> int:
        return self._ended - self._began

    def is_started(self) -> bool:
        return self._running

    @staticmethod
    def current_time_millis() -> int:
        return round(time.time() * 1000)
