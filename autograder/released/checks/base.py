"""What a check is, and what it may answer."""

from autograder.checking.verdict import (
    EXTENSION_STAGE,
    Check,
    Moment,
    Verdict,
    ball_moment,
    failed,
    passed,
    unsure,
)

__all__ = [
    "EXTENSION_STAGE",
    "Check",
    "Moment",
    "Verdict",
    "ball_moment",
    "failed",
    "passed",
    "unsure",
]
