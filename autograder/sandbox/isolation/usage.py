"""Measures, from outside, what the kernel will not limit for one process: disk and threads."""

import os
import shutil
import stat
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from autograder.data.files import long_path

# Beyond the copies of the submission that the grader put there.
MAX_BYTES = 32 * 2**20
MAX_FILES = 1_000
MAX_THREADS = 200
MAX_DEPTH = 40
REMOVAL_TRIES = 30


class Allowance:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._bytes, self._files = MAX_BYTES, MAX_FILES
        self._lock = threading.Lock()

    @contextmanager
    def free_folder(self) -> Iterator[Path]:
        """Yield a new folder. What is put in it meanwhile is not held against the program."""
        with self._lock:
            folder = mkdtemp(dir=self._scratch)
            yield Path(folder)
            size, files = _measure(folder, most_files=float("inf"))
            self._bytes += size
            self._files += files + 1

    def excess(self, child: int | None) -> str | None:
        """Complete "The program ...", if it has gone over."""
        if child is not None and _threads_under(child) > MAX_THREADS:
            return f"starts more than {MAX_THREADS} threads"
        try:
            with self._lock:
                size, files = _measure(str(self._scratch), self._files)
        except OSError:
            return "makes folders that are too deep, or that cannot be read"
        if size > self._bytes or files > self._files:
            return f"writes more than {MAX_BYTES // 2**20} MB or {MAX_FILES:,} files"
        return None


def remove_scratch(scratch: Path) -> None:
    """Remove the folder, however deep or locked what the program made in it."""
    scratch = long_path(scratch)
    for _ in range(REMOVAL_TRIES):
        _remove(scratch)
        if sys.platform != "win32" or not scratch.exists():
            return
        time.sleep(0.1)  # a process that is still ending holds its files


def _remove(scratch: Path) -> None:
    with suppress(RecursionError):
        shutil.rmtree(scratch, ignore_errors=True)
    names = (f"lifted-{number}" for number in count())
    with suppress(OSError):
        while inside := list(os.scandir(scratch)):
            for entry in inside:
                if not entry.is_dir(follow_symlinks=False):
                    os.unlink(entry)
                    continue
                os.chmod(entry, stat.S_IRWXU)
                for inner in list(os.scandir(entry)):  # move it up, so that no path grows long
                    if inner.is_dir(follow_symlinks=False):
                        os.chmod(inner, stat.S_IRWXU)
                    free = next(name for name in names if not os.path.lexists(scratch / name))
                    os.rename(inner, scratch / free)
                os.rmdir(entry)
        scratch.rmdir()


def _measure(folder: str, most_files: float) -> tuple[int, int]:
    size = files = 0
    pending = [(folder, 0)]
    while pending:
        path, depth = pending.pop()
        if depth > MAX_DEPTH:
            raise OSError("too deep")
        # The program is running, so a file may go while we look.
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(path) as entries:
            for entry in entries:
                files += 1
                if files > most_files:
                    return size, files
                if entry.is_dir(follow_symlinks=False):
                    pending.append((entry.path, depth + 1))
                else:
                    with suppress(FileNotFoundError):
                        size += entry.stat(follow_symlinks=False).st_size
    return size, files


def _threads_under(child: int) -> int:
    """Count the threads of the game that the child has started. Only Linux tells."""
    with suppress(OSError), open(f"/proc/{child}/task/{child}/children") as file:
        return sum(os.stat(f"/proc/{game}/task").st_nlink - 2 for game in file.read().split())
    return 0
