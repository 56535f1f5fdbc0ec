"""Passes a probe's answers to the grader as labels: frames are all that a child can send."""

import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from acmgraphics import GLabel, GraphicsProgram

QUESTIONS_FILE = "questions.json"
ANSWER_LENGTH = 900  # characters to a label, at two hex digits each: the grader cuts longer ones
STEPS_PER_PAUSE = 200

Data = dict[str, Any]


def students(module: str) -> Any:
    """Import part of the `solution` folder that was handed in."""
    return import_module(f"solution.{module}")


class Desk(GraphicsProgram):
    def __init__(self, capstone: str) -> None:
        self._answer: Callable[[Data], Data] = import_module(f"{__package__}.{capstone}").answer

    def run(self) -> None:
        questions = json.loads(Path(QUESTIONS_FILE).read_bytes())
        self._pause_during_games()
        for question in questions:
            self.pause(1)
            text = json.dumps(self._answer(question)) + "\n"
            for start in range(0, len(text), ANSWER_LENGTH):
                self.add(GLabel(text[start : start + ANSWER_LENGTH].encode().hex()))
        self.pause(1)

    def _pause_during_games(self) -> None:
        """A robot that plays game after game has not frozen, so let the grader see that."""
        game = students("arcade.rules.game").Game
        step, steps = game.step, 0

        def step_and_pause(*arguments: Any, **options: Any) -> Any:
            nonlocal steps
            steps += 1
            if steps % STEPS_PER_PAUSE == 0:
                self.pause(1)
            return step(*arguments, **options)

        game.step = step_and_pause
