"""The errors that are shown to people as a plain message, and help with wording them."""

from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(Exception):
    """The call, or a file that it names, is wrong."""


class SubmissionError(UsageError):
    """What was handed in cannot be graded: it is empty, ambiguous or too big."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """Offer the closest choice, or else all of them."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word.lower(), by_lower_case, n=1)
    if close:
        return f"Did you mean {by_lower_case[close[0]]}?"
    return f"Choose from: {', '.join(by_lower_case.values())}."
