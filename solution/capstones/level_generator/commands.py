"""The commands `generate`, `verify` and `endless`."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path
from random import randrange

from ...arcade.commands import Command
from ...arcade.level_file import LevelError
from ...arcade.robot import Robot
from ...arcade.rules.game import Game
from ...arcade.view.app import ArcadeApp
from ..levels import load_level
from . import endless_levels, generate, verify


def add_commands(table: dict[str, Command]) -> None:
    table["generate"] = Command("write a new level file", _generate_arguments, _generate)
    table["verify"] = Command("have the robot win and rate a level", _verify_arguments, _verify)
    table["endless"] = Command("play levels that are made as you go", _endless_arguments, _endless)


def _generate_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, required=True, metavar="N", help="any whole number")
    parser.add_argument(
        "--difficulty", type=_difficulty, default=5, metavar="D", help="0 to 10 (default 5)"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.toml", help="a new file")


def _difficulty(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 10:
            return float(text)
    raise ArgumentTypeError(f"needs a number from 0 to 10, not {text!r}")


def _generate(arguments: Namespace) -> None:
    text = generate(arguments.seed, arguments.difficulty)
    _save(arguments.out, text.encode())
    print(f"{text}\nWrote {arguments.out}.")


def _save(path: Path, content: bytes) -> None:
    """A designer may have edited an earlier file, so a different one is never replaced."""
    draft = path.parent / f".{path.name}.{os.getpid()}"
    try:
        if path.exists() and (path.stat().st_size != len(content) or path.read_bytes() != content):
            raise LevelError(str(path), None, "it already exists. Delete it, or pick another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise LevelError(str(path), None, f"cannot write it ({error.strerror}).") from None


def _verify_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a level file")


def _verify(arguments: Namespace) -> None:
    rating = verify(load_level(arguments.file), arguments.file)
    print(f"{arguments.file} can be won. {rating}")


def _endless_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="the same seed brings the same levels")
    parser.add_argument("--demo", action="store_true", help="watch the robot play")


def _endless(arguments: Namespace) -> None:
    def new_game() -> Game:
        seed = randrange(10**6) if arguments.seed is None else arguments.seed
        return Game(endless_levels(seed), seed)

    ArcadeApp(new_game, Robot() if arguments.demo else None).open()
