"""All the games that are played with one submission."""

from autograder.checking.playtest import Playtest

__all__ = ["Playtest"]
