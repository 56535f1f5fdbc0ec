"""Package the kit, or a game, for somewhere else."""

import argparse

from autograder.cli import exports
from autograder.cli.subcommands import add_subcommands


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_subcommands(parser, exports, "kind")


def run(options: argparse.Namespace) -> int:
    status: int = options.kind.run(options)
    return status
