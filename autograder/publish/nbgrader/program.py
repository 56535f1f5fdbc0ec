"""Finds the student's game beside the notebook, where the starter always lies too."""

import ast
from pathlib import Path
from typing import NamedTuple

from autograder.data.belongings import list_folder
from autograder.data.errors import SubmissionError
from autograder.data.files import shipped_folder
from autograder.data.submission import (
    Submission,
    load_submission,
    parse,
    starts_itself,
)

PROGRAM = "breakout.py"


class Choice(NamedTuple):
    submission: Submission
    doubt: str = ""  # why it may be the wrong file, in words for the student


def choose_program(folder: Path) -> Choice:
    if not (folder / PROGRAM).is_file():
        if all(path.name.startswith("test_") for path in folder.rglob("*.py")):
            raise SubmissionError(
                f"There is no {PROGRAM} beside this notebook, so nothing to grade."
            )
        return Choice(load_submission(folder))  # it may be there under another name
    named = load_submission(folder / PROGRAM)
    others = _other_games(folder, named)
    if not others:
        return Choice(named)
    if len(others) == 1 and _is_starter(named):
        ((name, game),) = others.items()
        doubt = f"{PROGRAM} is still the starter, so {name} was graded. Call your game {PROGRAM}."
        return Choice(game, doubt)
    return Choice(
        named,
        f"Only {PROGRAM} was graded, and not {' or '.join(others)}. "
        f"If your game is in another file, copy it into {PROGRAM}.",
    )


def _other_games(folder: Path, named: Submission) -> dict[str, Submission]:
    beside = list_folder(folder)
    games = {}
    for path in beside + [path for sub in beside if sub.is_dir() for path in list_folder(sub)]:
        name = path.relative_to(folder).as_posix()
        if path.suffix.lower() != ".py" or name in named.sources or path.name.startswith("test_"):
            continue
        try:
            game = load_submission(path)
        except SubmissionError:
            continue
        draws = any(module.startswith("acmgraphics") for module in game.imported_modules())
        if draws and starts_itself(game.sources[game.entry]) and not _is_starter(game):
            games[name] = game
    return games


def _is_starter(program: Submission) -> bool:
    starter = load_submission(shipped_folder("starter") / PROGRAM)
    return _code_of(program) == _code_of(starter)


def _code_of(program: Submission) -> list[str]:
    """Leaves out what differs from term to term: comments, the opening words and the constants."""
    tree = parse(program.sources[program.entry])
    return [
        ast.dump(statement)
        for statement in (tree.body if tree else ())
        if not isinstance(statement, (ast.Assign, ast.Import, ast.ImportFrom))
        and not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
    ]
