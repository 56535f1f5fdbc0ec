"""Asks a student's function for an answer, and words the ways of not getting one."""

import reprlib
from typing import Any

from autograder.checking.game import Game
from autograder.checking.problems import OURS, describe
from autograder.checking.verdict import Decided, failed, unsure
from autograder.data.submission import Submission
from autograder.sandbox.plain_data import NotPlain, to_text


def request(
    program: Submission, name: str, arguments: tuple[object, ...], options: dict[str, object]
) -> dict[str, str]:
    """The part of a job that sandbox/child/calling.py reads."""
    try:
        text = to_text((arguments, options))
    except NotPlain as error:
        raise TypeError(f"call() can pass only plain data, but got {error}.") from None
    scripts = (path for path in (*program.sources, *program.assets) if path.endswith(".py"))
    modules = {path.split("/")[0].removesuffix(".py") for path in scripts}
    return {
        "name": name,
        "arguments": text,
        "module": program.entry.removesuffix(".py").strip("_"),
        "modules": " ".join(sorted(modules)),
    }


def answer_in(
    game: Game[Any], name: str, arguments: tuple[object, ...], options: dict[str, object]
) -> Any:
    """Return the function's value, or else end the check."""
    shown = [*map(reprlib.repr, arguments), *(f"{k}={reprlib.repr(v)}" for k, v in options.items())]
    call = f"{name}({', '.join(shown)})"
    notes = (note for frame in game.trace.frames for note in frame.notes if note[0] == "answer")
    _, outcome, value = next(notes, ("", "", None))
    crash = game.crash
    if outcome == "value":
        return value
    if outcome == "missing":
        hint = "Is it spelt as in the handout? Is it inside a class, or outside, as asked?"
        verdict = failed(f"The program has no function called {name}.", hint)
    elif outcome:
        verdict = failed(
            f"{call} gave {str(value)[:80]}. It should give plain data, such as a number, text "
            "or a list."
        )
    elif crash is None:
        verdict = failed(f"{call} never returned: the program ended, or waited for the player.")
    elif crash.kind in OURS:
        verdict = unsure(f"The grader called {call}. {describe(crash)}")._replace(problem=crash)
    else:
        verdict = failed(f"The grader called {call}. {describe(crash)}", problem=crash)
    raise Decided(verdict)
