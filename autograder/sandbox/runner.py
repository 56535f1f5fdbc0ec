"""The seam between the grader and wherever a program runs."""

from pathlib import Path
from typing import Any, Protocol

from autograder.data.submission import Submission
from autograder.sandbox.trace import Reply


class Runner(Protocol):
    """Plays one game at a time. Whatever the program does comes back as a Reply, not an error."""

    def copy_in(self, submission: Submission) -> Path:
        """Put a working copy where the program can reach it, and return its folder."""

    def start_game(self, job: dict[str, Any]) -> Reply:
        """End any game that is running, and run a new one up to its first pause."""

    def exchange(self, message: object, max_frames: int) -> Reply:
        """Hand over inputs and let time pass, as `autograder.sandbox.child` describes."""

    def close(self) -> None: ...
