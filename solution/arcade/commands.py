"""`python -m solution.arcade [COMMAND]`: the game's own commands, and those of any capstones."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from .level_file import LevelError, read_level, standard_levels
from .robot import Robot
from .rules.game import Game
from .view.app import ArcadeApp


class Command(NamedTuple):
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]


def add_game_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", help="one level to play, in place of the usual four")
    parser.add_argument("--seed", type=int, help="the same seed deals the same power-ups")


def play(arguments: Namespace, robot: Robot | None = None) -> None:
    levels = [read_level(Path(arguments.file))] if arguments.file else standard_levels()
    ArcadeApp(lambda: Game(levels, arguments.seed), robot).open()


def demo(arguments: Namespace) -> None:
    play(arguments, Robot(arguments.seed or 0))


def find_commands() -> dict[str, Command]:
    """Each ../capstones/NAME/commands.py may add to the table, or replace what is in it."""
    commands = {
        "play": Command("play the game (the default)", add_game_arguments, play),
        "demo": Command("watch the robot play", add_game_arguments, demo),
    }
    parent = (__package__ or "").rpartition(".")[0]
    if parent:  # there is none when this folder has been handed in alone
        for path in sorted(Path(__file__).parent.parent.glob("capstones/*/commands.py")):
            import_module(f"{parent}.capstones.{path.parent.name}.commands").add_commands(commands)
    return commands


def main(argv: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    parser = ArgumentParser(prog=f"python -m {__package__}", description="Arcade Breakout.")
    choices = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands = find_commands()
    for name, command in commands.items():
        command.add_arguments(choices.add_parser(name, help=command.summary))
    arguments = parser.parse_args(words)
    try:
        commands[arguments.command].run(arguments)
    except LevelError as error:
        sys.exit(str(error))
