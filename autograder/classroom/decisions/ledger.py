"""What a run must remember about overrides.csv, which the file itself does not say."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from autograder.data.errors import UsageError
from autograder.data.files import write_atomically

FORMAT = 1
LEDGER = ".breakout-overrides.json"


class Ledger:
    """Students are known by identity."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / LEDGER
        self.listed: set[str] | None = None  # who has had their chance of a row
        self._ties: dict[str, tuple[str, str]] = {}  # digests of a row, and of the files it is for
        with suppress(FileNotFoundError, ValueError, LookupError, TypeError, RecursionError):
            stored = json.loads(self._path.read_bytes())
            if stored["format"] != FORMAT:
                raise UsageError(f"{folder} was written by a newer kit. Upgrade this one.")
            self._ties = {who: (row, files) for who, (row, files) in dict(stored["ties"]).items()}
            self.listed = set(stored["listed"])

    def files_for(self, student: str, row: dict[str, Any]) -> str:
        """Empty for a row that is new, or has been edited since it was tied."""
        tied, files = self._ties.get(student, ("", ""))
        return files if tied == _digest(row) else ""

    def tie(self, student: str, row: dict[str, Any], files: str) -> None:
        self._ties[student] = _digest(row), files

    def forget(self, student: str) -> bool:
        """Say whether they had a row."""
        return self._ties.pop(student, None) is not None

    def save(self) -> None:
        stored = {"format": FORMAT, "listed": sorted(self.listed or ()), "ties": self._ties}
        write_atomically(self._path, json.dumps(stored, sort_keys=True))


def _digest(row: dict[str, Any]) -> str:
    """To reword a comment is not to think again about the grade."""
    decided = {what: value for what, value in row.items() if what != "comment"}
    return sha256(json.dumps(decided, sort_keys=True).encode()).hexdigest()[:16]
