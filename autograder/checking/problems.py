"""Sorts out what went wrong in a game: the program's faults, and the limits of the grader."""

from typing import Any

from autograder.checking.game import Game
from autograder.sandbox.trace import Problem

OURS = ("slow", "unsupported", "input")  # limits of the grader's, not faults of the program's
HARMLESS = ("warning", "unpaused", "asked")


def problems_of(game: Game[Any]) -> list[tuple[int, Problem]]:
    """What went wrong in a game, each with its frame."""
    found = [entry for entry in game.seen.problems if entry[1].kind not in HARMLESS]
    return [*found, (game.seen.frame, game.crash)] if game.crash else found


def describe(problem: Problem, when: str = "") -> str:
    """`when` is an occasion, such as " after a click"."""
    where = f" at line {problem.line} of {problem.file}" if problem.line else ""
    if problem.kind == "syntax":
        return f"Python cannot read the program{where}. {problem.message}"
    if problem.kind == "stuck":
        return f"The program froze{when}: it kept running{where} and never paused."
    if problem.kind == "pesters":
        return f"The program kept stopping to wait for typing{where}, so it could not be played."
    if problem.kind == "breakpoint":
        return f"The program stopped{when} at a breakpoint{where}, so the game could not go on."
    if problem.kind == "input":
        return (
            f"The program waits for typing{where}, and the grader had no answer that it would "
            "take. A person should play it."
        )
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
