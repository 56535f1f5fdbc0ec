"""Errors, hangs and the other ways in which a program stops being a game."""

import re
from typing import Any

from autograder.breakout.events.story import Story
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.roles.leads import Lookout
from autograder.breakout.scenarios.wandering import wandering
from autograder.checking.check import check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.problems import OURS, describe, problems_of
from autograder.checking.verdict import Moment, Verdict, failed, passed
from autograder.sandbox.trace import Problem

HINTS = {
    "syntax": "Python points at where it got lost. Is the slip on that line, or just before it?",
    "stuck": "The window is drawn, and the mouse is heard, only during a pause. Does every trip "
    "round this loop reach one? If it should not need one, what makes the loop end?",
    "pesters": "The player has only the window. Was this line only there to help you find a bug?",
    "breakpoint": "Was this line only there to help you find a bug?",
}
ERROR_HINTS = (
    (r"^UnboundLocalError", "A method that assigns to a name gets a variable of its own. Where "
     "could the value be kept so that every method shares it?"),
    (r"^NameError", "Is the name spelt as it was where you gave it a value? Was that in another "
     "method, whose variables this one cannot see?"),
    (r"'NoneType'|got None", "Something is None here. Which call or assignment could have left "
     "it with nothing in it?"),
    (r"^AttributeError: '\w+' object has no attribute", "Is the name spelt the same everywhere? "
     "Can this line run before the line that gives it a value?"),
    (r"positional arguments? but \d+ w", "Count what the call hands over. A method is given self, "
     "and a handler is given the event: does the definition have room for each?"),
    (r"can only concatenate str|'int' and 'str'", "Text and numbers cannot be added. How do you "
     "turn a number into text?"),
    (r"^IndexError", "What is the largest index that this line can ask for, and how long is the "
     "list?"),
    (r"^RecursionError", "Which method ends up calling itself? Would a loop do that job?"),
    (r"'float' object cannot be interpreted", "This needs a whole number. Which of / and // "
     "gives one?"),
)  # fmt: skip


@check(stage=1, is_afterword=True)
def no_crash(playtest: Playtest) -> Verdict:
    """The program runs without crashing."""
    first = playtest.run(find_cast).game
    if first.seen.has_window and not first.crash:
        playtest.run(wandering)
    games = [game for game in playtest.games if not game.edited_constants]
    # The cast's own games come last: in the first of those, nothing had its role yet.
    for game in sorted(games, key=lambda game: isinstance(game.seen, Lookout)):
        for frame, problem in problems_of(game):
            if problem.kind not in OURS:
                return crash_verdict(game, frame, problem)
    if any(problems_of(game) for game in games if not game.seen.has_window):
        return failed("The program never opened a window.")  # the grader makes this a review
    ending = first.trace.ending
    if not first.seen.has_window:
        return failed(
            "The program finished without opening a window.",
            "Defining a class does not run it. Which line starts your program, and is it reached?",
            problem=ending,
        )
    if all(_left_before_play(game) for game in games if isinstance(game.seen, Story)):
        return failed(
            "The program closed its window before the game could be played.",
            "When should this line run, and what lets it run so soon?",
            Moment(first, first.seen.frame),
            ending,
        )
    return passed("The program ran without an error in every game that was played.")


def crash_verdict(game: Game[Story], frame: int, problem: Problem, preface: str = "") -> Verdict:
    for _, noted in game.seen.problems:
        # The library may have foreseen the error, at the line that needs the change.
        if noted.kind == "warning" and noted.message and noted.message in problem.message:
            cause = problem._replace(file=noted.file, line=noted.line)
            return failed(preface + explain(cause, game), "", Moment(game, frame), cause)
    hints = (hint for pattern, hint in ERROR_HINTS if re.search(pattern, problem.message))
    has_advice = "Did you mean" in problem.message
    hint = HINTS.get(problem.kind) or ("" if has_advice else next(hints, ""))
    return failed(preface + explain(problem, game), hint, Moment(game, frame), problem)


def explain(problem: Problem, game: Game[Any]) -> str:
    return describe(problem, _occasion(problem, game) if isinstance(game.seen, Story) else "")


def _occasion(problem: Problem, game: Game[Story]) -> str:
    seen = game.seen
    frame = next((frame for frame, noted in seen.problems if noted == problem), seen.frame)
    flight = next((f for f in reversed(seen.flights) if f.frames[0] < frame), None)
    kinds = {action.kind for when, action in game.trace.inputs if when == frame - 1}
    if kinds & {"press", "release"}:
        return " after a click"
    if kinds == {"move"}:
        return " when the mouse moved"
    if flight is None:
        return ""
    if frame >= seen.frame and seen.wall.bricks and not seen.wall.standing:
        return " after the last brick was broken"
    if flight.frames[-1] <= frame and seen.was_lost(flight):
        return " after the ball was missed"
    return " while the ball was in play"


def _left_before_play(game: Game[Story]) -> bool:
    ending, seen = game.trace.ending, game.seen
    has_played = seen.has_broken_brick or any(seen.was_lost(flight) for flight in seen.flights)
    return ending is not None and ending.kind == "exit" and not has_played
