"""The command `crush`."""

import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from ...arcade.commands import Command
from ...arcade.robot import Robot
from ...arcade.rules.game import Game
from ...arcade.view.app import ArcadeApp


def add_commands(table: dict[str, Command]) -> None:
    table["crush"] = Command("play with falling bricks and a press", _add_arguments, _play)


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="the same seed serves the same way")
    parser.add_argument("--demo", action="store_true", help="watch the robot play")


def _play(arguments: Namespace) -> None:
    if find_spec("pymunk") is None:
        sys.exit("The crush mode needs pymunk. Install it with: python -m pip install pymunk")
    from .mode import SCRAPYARD
    from .view import scrapyard_views

    robot = Robot(arguments.seed or 0) if arguments.demo else None
    ArcadeApp(lambda: Game([SCRAPYARD], arguments.seed), robot, scrapyard_views()).open()
