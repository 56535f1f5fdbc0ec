"""The arcade game calls add_commands when it starts."""

from solution.arcade.commands import Command


def add_commands(table: dict[str, Command]) -> None:
    """Add "generate", "verify" and "endless". A LevelError from a command is shown tidily."""
