"""Random numbers, with the same sequence as Java's for the same seed."""

from __future__ import annotations

import random
from typing import ClassVar

from acmgraphics.color import Color

# The linear congruential generator that the Java specification prescribes.
MULTIPLIER = 0x5DEECE66D
INCREMENT = 0xB
MASK = (1 << 48) - 1


class RandomGenerator:
    _shared: ClassVar[RandomGenerator | None] = None

    def __init__(self) -> None:
        # Seeded from `random`, so that random.seed fixes a whole game.
        self.set_seed(random.getrandbits(48))

    @staticmethod
    def get_instance() -> RandomGenerator:
        """Return the one generator that the whole program shares."""
        if RandomGenerator._shared is None:
            RandomGenerator._shared = RandomGenerator()
        return RandomGenerator._shared

    def set_seed(self, seed: int) -> None:
        self._state = (seed ^ MULTIPLIER) & MASK

    def next_double(self, low: float = 0.0, high: float = 1.0) -> float:
        """Return a number that is at least low and less than high."""
        fraction = ((self._next_bits(26) << 27) + self._next_bits(27)) / (1 << 53)
        return low + (high - low) * fraction

    def next_int(self, low: int, high: int | None = None) -> int:
        """Return one of low ... high, both included; next_int(n) returns one of 0 ... n - 1."""
        if high is None:
            low, high = 0, low - 1
        return low + int((high - low + 1) * self.next_double())

    def next_boolean(self, probability: float = 0.5) -> bool:
        return self.next_double() < probability

    def next_color(self) -> Color:
        return Color(self.next_int(256), self.next_int(256), self.next_int(256))

    def _next_bits(self, count: int) -> int:
        self._state = (self._state * MULTIPLIER + INCREMENT) & MASK
        return self._state >> (48 - count)
