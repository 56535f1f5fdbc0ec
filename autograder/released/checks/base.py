"""What a check is, and what it may answer."""

from autograder.breakout.checks.moments import ball_moment
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.verdict import Moment, Unreachable, Verdict, failed, passed, unsure

__all__ = [
    "EXTENSION_STAGE",
    "Check",
    "Moment",
    "Unreachable",
    "Verdict",
    "ball_moment",
    "failed",
    "passed",
    "unsure",
]
