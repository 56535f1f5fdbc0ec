"""The errors that are shown to people as a plain message, and help with wording them."""

import errno
import os
from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(Exception):
    """The call, or a file that it names, is wrong."""


class SubmissionError(UsageError):
    """What was handed in cannot be graded: it is empty, ambiguous or too big."""


def explain(error: OSError) -> str:
    """Say which file could not be used, why, and what to do about it."""
    cause = error.strerror or str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = "The disk is full"
    # Of the two in a renaming, the one that a person knows: not our temporary file.
    names = [str(name) for name in (error.filename, error.filename2) if name]
    path = next((name for name in names if not name.endswith(".tmp")), names[0] if names else "")
    if isinstance(error, PermissionError) and os.path.isfile(path):
        cause = f"{cause.rstrip('.')}. If it is open in another program, such as Excel, close it"
    path = path.replace("\\\\?\\UNC", "\\").removeprefix("\\\\?\\")
    return f"{path}: " * bool(path) + f"{cause.rstrip('.')}."


def suggest(word: str, choices: Iterable[str]) -> str:
    """Offer the closest choice, or else all of them."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word.lower(), by_lower_case, n=1)
    if close:
        return f"Did you mean {by_lower_case[close[0]]}?"
    return f"Choose from: {', '.join(by_lower_case.values())}."
