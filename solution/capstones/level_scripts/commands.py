"""Lets `play` and `demo` take an address as well as a file, and switches the level's script on."""

import sys
from argparse import ArgumentParser, Namespace

from ...arcade.commands import Command
from ...arcade.level_file import standard_levels
from ...arcade.robot import Robot
from ...arcade.rules.events import Event
from ...arcade.rules.game import Game
from ...arcade.view.app import ArcadeApp
from ...arcade.view.base import View
from ..levels import RuleFailed, load_level, switch_on_script


class ScriptProblems(View):
    """The window has room only for the line, so the whole message goes to the terminal."""

    def notice(self, event: Event) -> None:
        if isinstance(event, RuleFailed):
            print(event.error, file=sys.stderr)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", nargs="?", metavar="FILE_OR_URL", help="one level, in place of the usual four"
    )
    parser.add_argument("--seed", type=int, help="the same seed deals the same power-ups")


def play(arguments: Namespace, robot: Robot | None = None) -> None:
    if arguments.source:
        levels = [load_level(arguments.source)]
    else:
        levels = [switch_on_script(level, f"level {level.name}") for level in standard_levels()]
    ArcadeApp(lambda: Game(levels, arguments.seed), robot, [ScriptProblems()]).open()


def demo(arguments: Namespace) -> None:
    play(arguments, Robot(arguments.seed or 0))


def add_commands(table: dict[str, Command]) -> None:
    table["play"] = Command(table["play"].summary, add_arguments, play)
    table["demo"] = Command(table["demo"].summary, add_arguments, demo)
