"""Keeps apart two commands that would write to one output folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from autograder.data.errors import UsageError

LOCK = ".breakout.lock"


@contextmanager
def locked(folder: Path, wait: float = 0) -> Iterator[None]:
    """The system lets go of the lock when its holder ends, however that happens."""
    lock = FileLock(folder / LOCK, timeout=wait)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise UsageError(
            f"Another breakout command is at work in {folder}. Let it finish, or stop it, "
            "and try again."
        ) from None
    except OSError as error:
        raise UsageError(f"Cannot write in {folder}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
