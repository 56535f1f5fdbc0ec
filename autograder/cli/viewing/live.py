"""Lets a person play a program that runs in the grader's sandbox, at its real speed."""

import random
import sys
from contextlib import suppress

from acmgraphics.displays.base import Input
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.problems import OURS, describe, problems_of
from autograder.cli.viewing.screen import Closed, Screen
from autograder.data.submission import Submission
from autograder.grading.assignments import load_assignment
from autograder.reports.plain_text import printable
from autograder.sandbox.trace import Frame
from autograder.watch.screen import Screen as Watcher

PROCESSOR_SECONDS = 3_600
WAITS = "The program stopped to wait for typing."
WAY_OUT = "If you have read the program and trust it, add --no-sandbox"


def play(submission: Submission) -> bool:
    """Return whether the program ran without a problem."""
    screen = Screen(submission.entry)
    options = {"live": True, "game_seconds": PROCESSOR_SECONDS}
    with Playtest(submission, load_assignment(), random.randrange(10**6), options) as playtest:
        relay = _Relay(playtest.new_game_for(Watcher(), "played by a person"), screen)
        try:
            with suppress(Closed):
                relay.run()
        finally:
            screen.display.close()
        return not problems_of(relay.game)


class _Relay:
    def __init__(self, game: Game[Watcher], screen: Screen) -> None:
        self.game = game
        self._screen = screen
        self._inputs: list[Input] = []
        self._due = screen.display.now()
        self._told: set[str] = set()

    def run(self) -> None:
        game, screen = self.game, self._screen
        had_input = False
        while True:
            for frame in game.trace.frames:
                # The answer to input takes no time: a busy mouse must not hold up the game.
                if game.seen.has_window and (frame.milliseconds or not had_input):
                    self._let_pass(frame.milliseconds * frame.repeats)
                self._show(frame)
            game.trace.frames.clear()
            self._tell_problems()
            if game.is_over:
                break
            while game.waiting and not self._inputs:
                self._inputs = screen.wait(None)
            inputs, self._inputs = self._inputs, []
            had_input = bool(inputs)
            game.send(inputs, 0 if inputs else 1)
        if not game.seen.has_window and not game.crash:
            self._tell("The program finished without opening a window.")
        while game.seen.has_window and game.crash:  # leave the last picture up
            screen.wait(None)

    def _let_pass(self, milliseconds: float) -> None:
        display = self._screen.display
        if display.now() - self._due > display.max_catch_up:
            self._due = display.now()
        self._due += milliseconds
        self._inputs += self._screen.wait(self._due)
        while display.now() < self._due:
            self._inputs += self._screen.wait(self._due)

    def _show(self, frame: Frame) -> None:
        drawings = self._screen.drawings
        for key, dx, dy in frame.moves:
            if key in drawings:
                x, y, depth, look = drawings[key]
                drawings[key] = x + dx * frame.repeats, y + dy * frame.repeats, depth, look
        for key, drawing in frame.changes:
            if drawing is None:
                drawings.pop(key, None)
            else:
                drawings[key] = drawing
        for kind, *fields in frame.notes:
            if kind == "window":
                self._screen.set_window(*fields)
            elif kind == "printed":
                print(printable(fields[0]), end="", flush=True)
            elif kind == "sound":
                self._tell(f"The sandbox is silent. {WAY_OUT} to hear its sounds.")

    def _tell_problems(self) -> None:
        for _, problem in problems_of(self.game):
            if problem.kind in OURS and problem.kind != "input":
                what = problem.message or "takes too long"
                self._tell(f"The sandbox cannot follow a program that {what}. {WAY_OUT}.")
            elif problem.kind == "input":
                self._tell(f"{WAITS} {WAY_OUT} to type an answer.")
            elif problem.message not in self._told:
                self._tell(describe(problem))
                self._told.add(problem.message)

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            print(printable(message), file=sys.stderr)
