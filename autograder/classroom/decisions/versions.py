"""Earlier versions of overrides.csv, so that no slip with that file loses a decision."""

import re
from pathlib import Path

from autograder.classroom.store import OVERRIDES
from autograder.data.files import write_atomically

EARLIER = "earlier"


def latest_version(folder: Path) -> Path | None:
    return max(_versions(folder).items(), default=(0, None))[1]


def keep_version(folder: Path) -> None:
    """Unless the latest one is the same."""
    content, latest = (folder / OVERRIDES).read_bytes(), latest_version(folder)
    if latest is None or latest.read_bytes() != content:
        number = max(_versions(folder), default=0) + 1
        write_atomically(folder / EARLIER / f"overrides-{number}.csv", content)


def _versions(folder: Path) -> dict[int, Path]:
    return {
        int(match[1]): path
        for path in (folder / EARLIER).glob("overrides-*.csv")
        if (match := re.fullmatch(r"overrides-([0-9]+)", path.stem))
    }
