"""Notices beginners' mistakes and explains them."""

from acmgraphics.mistakes.spelling import SpellingWarning

__all__ = ["SpellingWarning"]
