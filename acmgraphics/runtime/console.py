"""Java's ways to print and to ask, for programs that use the terminal beside their canvas."""

from collections.abc import Callable
from math import inf, isfinite
from typing import TypeVar

from acmgraphics.runtime import session

Number = TypeVar("Number", int, float)


class Console:
    def print(self, value: object = "") -> None:
        """Print a value in the terminal, and stay on the same line."""
        print(value, end="", flush=True)

    def println(self, value: object = "") -> None:
        """Print a value in the terminal, and start a new line."""
        print(value)

    def read_line(self, prompt: str = "") -> str:
        """Ask a question in the terminal, and return the text that is typed."""
        return _ask(prompt)

    def read_int(self, prompt: str = "", low: float = -inf, high: float = inf) -> int:
        """Ask in the terminal until a whole number from low to high is typed, and return it."""
        return _ask_number(prompt, int, "a whole number", low, high)

    def read_double(self, prompt: str = "", low: float = -inf, high: float = inf) -> float:
        """Ask in the terminal until a number from low to high is typed, and return it."""
        return _ask_number(prompt, float, "a number", low, high)

    def read_boolean(self, prompt: str = "", yes: str = "true", no: str = "false") -> bool:
        """Ask in the terminal until one of two words is typed. Return True for the first."""
        while (answer := _ask(prompt).strip().lower()) not in (yes.lower(), no.lower()):
            print(f"Please type {yes} or {no}.")
        return answer == yes.lower()


def _ask(prompt: str) -> str:
    if session.current is not None:
        session.pause(20)  # long enough for any display to show the canvas as it is now
    return input(prompt)


def _ask_number(
    prompt: str, read: Callable[[str], Number], what: str, low: float, high: float
) -> Number:
    while True:
        try:
            number = read(_ask(prompt))
        except ValueError:
            print(f"Please type {what}.")
            continue
        if low <= number <= high and (isinstance(number, int) or isfinite(number)):
            return number
        print(f"Please type {what} from {low} to {high}.")
