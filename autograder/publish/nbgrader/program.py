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


class Choice(NamedTuple):
    submission: Submission
    doubt: str = ""  # why it may be the wrong file, in words for the student


def choose_program(folder: Path, usual: str) -> Choice:
    """`usual` is the name that the assignment gives the program."""
    if not (folder / usual).is_file():
        if all(path.name.startswith("test_") for path in folder.rglob("*.py")):
            raise SubmissionError(f"There is no {usual} beside this notebook, so nothing to grade.")
        return Choice(load_submission(folder))  # it may be there under another name
    named = load_submission(folder / usual)
    others = _other_games(folder, named, usual)
    if not others:
        return Choice(named)
    if len(others) == 1 and _is_starter(named, usual):
        ((name, game),) = others.items()
        doubt = f"{usual} is still the starter, so {name} was graded. Call your game {usual}."
        return Choice(game, doubt)
    return Choice(
        named,
        f"Only {usual} was graded, and not {' or '.join(others)}. "
        f"If your game is in another file, copy it into {usual}.",
    )


def _other_games(folder: Path, named: Submission, usual: str) -> dict[str, Submission]:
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
        if draws and starts_itself(game.sources[game.entry]) and not _is_starter(game, usual):
            games[name] = game
    return games


def _is_starter(program: Submission, usual: str) -> bool:
    starter = load_submission(shipped_folder("starter") / usual)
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
