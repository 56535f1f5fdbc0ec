"""Random numbers, with the same sequence as Java's for the same seed."""

from __future__ import annotations

from typing import ClassVar

from acmgraphics.color import Color
from acmgraphics.mistakes.arguments import mistake, need_numbers, need_whole_numbers
from acmgraphics.mistakes.attributes import spell_checked
from acmgraphics.mistakes.hidden_modules import need_real

# The linear congruential generator that the Java specification prescribes.
MULTIPLIER = 0x5DEECE66D
INCREMENT = 0xB
MASK = (1 << 48) - 1


@spell_checked
class RandomGenerator:
    """A source of random numbers. Get one with RandomGenerator.get_instance()."""

    _made_by_init = "_state"
    _shared: ClassVar[RandomGenerator | None] = None

    def __init__(self) -> None:
        """Make a generator with a sequence of its own."""
        need_real("random")
        import random

        # Seeded from `random`, so that random.seed fixes a whole game.
        self.set_seed(random.getrandbits(48))

    @staticmethod
    def get_instance() -> RandomGenerator:
        """Return the one generator that the whole program shares."""
        if RandomGenerator._shared is None:
            RandomGenerator._shared = RandomGenerator()
        return RandomGenerator._shared

    def set_seed(self, seed: int) -> None:
        """Make the same numbers come up in every run, which helps in finding a bug."""
        [seed] = need_whole_numbers("set_seed", seed=seed)
        self._state = (seed ^ MULTIPLIER) & MASK

    def next_double(self, low: float = 0.0, high: float = 1.0) -> float:
        """Return a random number that is at least low and less than high."""
        need_numbers("next_double", low=low, high=high)
        fraction = ((self._next_bits(26) << 27) + self._next_bits(27)) / (1 << 53)
        return low + (high - low) * fraction

    def next_int(self, low: int, high: int | None = None) -> int:
        """Return a random whole number from low to high, both included.

        With one number, next_int(n) returns one from 0 to n - 1.
        """
        if high is None:
            low, high = 0, need_whole_numbers("next_int", n=low)[0] - 1
        low, high = need_whole_numbers("next_int", low=low, high=high)
        if high < low:
            raise mistake(
                ValueError, f"next_int needs a range with a number in it, but got {low} to {high}."
            )
        return low + int((high - low + 1) * self.next_double())

    def next_boolean(self, probability: float = 0.5) -> bool:
        """Return True or False at random. The chance of True is from 0 (never) to 1 (always)."""
        need_numbers("next_boolean", probability=probability)
        return self.next_double() < probability

    def next_color(self) -> Color:
        """Return a random colour."""
        return Color(self.next_int(256), self.next_int(256), self.next_int(256))

    def _next_bits(self, count: int) -> int:
        self._state = (self._state * MULTIPLIER + INCREMENT) & MASK
        return self._state >> (48 - count)
