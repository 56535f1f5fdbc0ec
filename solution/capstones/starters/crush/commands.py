"""The arcade game calls add_commands when it starts."""

from solution.arcade.commands import Command


def add_commands(table: dict[str, Command]) -> None:
    """Add table["crush"], which plays a Level whose Rule owns the space and the detector.

    The boss is a model: see arcade/rules/boss.py and arcade/view/boss.py.
    """
