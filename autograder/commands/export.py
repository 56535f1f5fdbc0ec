"""Package the kit, or a game, for somewhere else."""

import argparse

from autograder import exports
from autograder.subcommands import add_subcommands


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_subcommands(parser, exports, "kind")


def run(options: argparse.Namespace) -> int:
    status: int = options.kind.run(options)
    return status
