"""Notices beginners' mistakes and explains them."""

from acmgraphics.mistakes.warning import LikelyMistake, SpellingWarning

__all__ = ["LikelyMistake", "SpellingWarning"]
