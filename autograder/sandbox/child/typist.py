"""Answers `input()` as a player might: with a name, a number, a yes, or a word from the prompt."""

import builtins
import io
import re
import sys
from collections import Counter
from typing import Any, NoReturn

from autograder.sandbox.child.display import GradingDisplay
from autograder.sandbox.child.places import Places

USUAL_ANSWERS = ("Robot", "1", "y", "", "yes")
MOST_WORDS = 12
MOST_ASKINGS = 40  # of one question in a game: any more, and it is asked at every step


class Typist:
    """`refused` counts, for each prompt, the answers that earlier games showed to be no good.

    It is None while a person plays, whose words are not ours to make up.
    """

    def __init__(
        self, display: GradingDisplay, places: Places, refused: dict[str, int] | None
    ) -> None:
        self._display, self._places = display, places
        self._is_silent = refused is None
        self._refused = Counter(refused)
        self._askings: Counter[str] = Counter()
        self._latest: tuple[int, dict[str, Any]] | None = None  # the frame, and the question
        self._answer = ""

    def install(self) -> None:
        ask = self._ask

        class Keyboard(io.TextIOBase):
            def readline(self, *_: object) -> str:  # type: ignore[override]
                return ask() + "\n"

            read = readline

        builtins.input, sys.stdin, sys.breakpointhook = ask, Keyboard(), self._stop_at_breakpoint

    def blame_for(self, error: BaseException) -> dict[str, Any] | None:
        """The question, if it was our answer that the program choked on."""
        is_quoted = repr(self._answer).lower() in str(error).lower()
        if self._latest and is_quoted and isinstance(error, (ValueError, KeyError)):
            return self._latest[1] | {"kind": "input"}
        return None

    def _ask(self, prompt: object = "", /) -> str:
        display = self._display
        if prompt == "(Pdb) ":
            self._stop_at_breakpoint()
        question = self._places.problem("asked", str(prompt), self._places.here())
        words = question["message"]
        self._refused[words] += self._latest == (display.waits, question)  # it asks again at once
        self._askings[words] += 1
        answers = [*USUAL_ANSWERS, *re.findall(r"\w+", words.lower())[::-1][:MOST_WORDS]]
        if self._is_silent or self._refused[words] >= len(answers):
            display.end(question | {"kind": "input"})
        if self._askings[words] > MOST_ASKINGS:
            display.end(question | {"kind": "pesters"})
        display.note_problem(question)
        self._latest, self._answer = (display.waits, question), answers[self._refused[words]]
        return self._answer

    def _stop_at_breakpoint(self, *_: object, **__: object) -> NoReturn:
        self._display.end(self._places.problem("breakpoint", "", self._places.here()))
