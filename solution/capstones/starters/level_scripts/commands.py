"""The arcade game calls add_commands when it starts."""

from solution.arcade.commands import Command


def add_commands(table: dict[str, Command]) -> None:
    """Replace table["play"] with a command that reads its level with load_level (../levels.py)."""
