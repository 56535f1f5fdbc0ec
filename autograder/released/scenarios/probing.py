"""Starts a game with the robot at the mouse."""

from autograder.breakout.scenarios.probing import new_player

__all__ = ["new_player"]
