"""The scratch folder, in which every game finds the submission's files as they were handed in."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from autograder.data.files import long_path
from autograder.data.submission import Submission
from autograder.sandbox.isolation.usage import Allowance, remove_scratch

LONG_AGO = 1_600_000_000  # every copied file gets this date, so that any write shows

Listing = dict[str, tuple[int, int] | None]  # by path: a file's size and date, None for a folder


class Workspace:
    def __init__(self) -> None:
        self.scratch = Path(mkdtemp(prefix="breakout-")).resolve()
        self.allowance = Allowance(long_path(self.scratch))
        self._copies: dict[str, tuple[Submission, Listing]] = {}  # by the name of their folder

    def copy_in(self, submission: Submission) -> Path:
        with self.allowance.free_folder() as parent:
            return self._write(submission, parent.name)

    def restore(self, folder: str) -> None:
        """Undo what earlier games wrote, such as a high score, so that a game can be repeated."""
        for entry in list(os.scandir(long_path(self.scratch))):  # this is also the program's home
            if entry.name not in self._copies:
                _remove(entry.path)
        name = Path(folder).relative_to(self.scratch).parts[0]
        submission, before = self._copies[name]
        now = self._list(name)
        if now != before:
            for path in now:
                if path not in before or now[path] != before[path]:
                    _remove(path)
            self._write(submission, name)

    def close(self) -> None:
        remove_scratch(self.scratch)

    def _write(self, submission: Submission, name: str) -> Path:
        folder = submission.write_to(self.scratch / name)
        for entry in _walk(long_path(self.scratch / name)):
            os.utime(entry, (LONG_AGO, LONG_AGO))
        self._copies[name] = submission, self._list(name)
        return folder

    def _list(self, name: str) -> Listing:
        listing: Listing = {}
        for entry in _walk(long_path(self.scratch / name)):
            status = os.lstat(entry)  # on Windows, the entry's own may be out of date
            is_folder = entry.is_dir(follow_symlinks=False)
            listing[entry.path] = None if is_folder else (status.st_size, status.st_mtime_ns)
        return listing


def _walk(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    with suppress(FileNotFoundError, NotADirectoryError):
        for entry in list(os.scandir(folder)):
            if entry.name != "__pycache__":  # worth keeping: it spares each game a compilation
                yield entry
                if entry.is_dir(follow_symlinks=False):
                    yield from _walk(entry.path)


def _remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        remove_scratch(Path(path))
    else:
        with suppress(OSError):
            os.unlink(path)
