"""Errors, hangs and the other ways in which a program stops being a game."""

import re

from autograder.breakout.scenarios.opening import opening
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Moment, Verdict, failed, passed
from autograder.sandbox.trace import Problem

OURS = ("slow", "unsupported")  # limits of the grader's, not faults of the program's
HARMLESS = ("warning", "blame", "unpaused")

HINTS = {
    "syntax": "Python points at where it got lost. Is the slip on that line, or just before it?",
    "stuck": "The window is drawn, and the mouse is heard, only during a pause. Does every trip "
    "round this loop reach one? If it should not need one, what makes the loop end?",
    "input": "The player has only the window. Could the game wait for a click instead?",
    "flood": "Was this line only there to help you find a bug?",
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


def no_crash(playtest: Playtest) -> Verdict:
    first = playtest.run(opening).game
    games = [game for game in playtest.games if not game.edited_constants]
    for game in games:
        for frame, problem in problems_of(game):
            is_afterthought = problem.kind == "input" and _has_finished(game, playtest)
            if problem.kind not in OURS and not is_afterthought:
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
    if all(_left_before_play(game) for game in games):
        return failed(
            "The program closed its window before the game could be played.",
            "When should this line run, and what lets it run so soon?",
            Moment(first, first.seen.frame),
            ending,
        )
    return passed("The program ran without an error in every game that was played.")


def problems_of(game: Game) -> list[tuple[int, Problem]]:
    """What went wrong in a game, each with its frame."""
    found = [entry for entry in game.seen.problems if entry[1].kind not in HARMLESS]
    return [*found, (game.seen.frame, game.crash)] if game.crash else found


def crash_verdict(game: Game, frame: int, problem: Problem, preface: str = "") -> Verdict:
    for _, noted in game.seen.problems:
        # The library may have foreseen the error, at the line that needs the change.
        if noted.kind == "warning" and noted.message and noted.message in problem.message:
            cause = problem._replace(file=noted.file, line=noted.line)
            return failed(preface + describe(cause, game), "", Moment(game, frame), cause)
    hints = (hint for pattern, hint in ERROR_HINTS if re.search(pattern, problem.message))
    has_advice = "Did you mean" in problem.message
    hint = HINTS.get(problem.kind) or ("" if has_advice else next(hints, ""))
    return failed(preface + describe(problem, game), hint, Moment(game, frame), problem)


def describe(problem: Problem, game: Game) -> str:
    where = f" at line {problem.line} of {problem.file}" if problem.line else ""
    when = _occasion(problem, game)
    if problem.kind == "syntax":
        return f"Python cannot read the program{where}. {problem.message}"
    if problem.kind == "stuck":
        return f"The program froze{when}: it kept running{where} and never paused."
    if problem.kind == "input":
        return f"The program stopped{when} to wait for typing{where}, so the game could not go on."
    if problem.kind == "flood":
        return f"The program printed a flood of text{where}, far more than anyone could read."
    if problem.kind == "died":
        return f"Python itself stopped{when}, with no error message. It may have run out of memory."
    if problem.kind == "garbage":
        return "The program wrote to a channel that belongs to the grader."
    if problem.kind in OURS:
        what = problem.message or "takes too long to play"
        subject = "" if what[:1].isupper() else "The program "
        return (
            f"{subject}{what.rstrip('.')}{where}, so the grader could not follow it. "
            "A person should play it."
        )
    return f"The program crashed{where}{when and where and ','}{when}. {problem.message}"


def _occasion(problem: Problem, game: Game) -> str:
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


def _has_finished(game: Game, playtest: Playtest) -> bool:
    seen = game.seen
    lost = sum(seen.was_lost(flight) for flight in seen.flights)
    is_won = seen.has_broken_brick and not seen.wall.standing
    return is_won or lost >= playtest.assignment.constants["NTURNS"]


def _left_before_play(game: Game) -> bool:
    ending, seen = game.trace.ending, game.seen
    has_played = seen.has_broken_brick or any(seen.was_lost(flight) for flight in seen.flights)
    return ending is not None and ending.kind == "exit" and not has_played
