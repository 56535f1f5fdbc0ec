"""What an extension tells the grader."""

from autograder.breakout.extensions.base import Extension

__all__ = ["Extension"]
