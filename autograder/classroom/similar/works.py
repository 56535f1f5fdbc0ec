"""The programs to compare: the class's, and those of earlier terms or from the web."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from autograder.classroom.intake.download import open_download
from autograder.classroom.intake.entries import Entry
from autograder.classroom.intake.students import Student
from autograder.classroom.intake.unpack import open_zips, read_files
from autograder.classroom.job import PROGRAMS
from autograder.classroom.store import SCRIPT, STATE
from autograder.data.errors import SubmissionError
from autograder.data.text import decode_source
from autograder.sandbox.adapters.detection import is_bundled_library

MAX_CHARACTERS = 200_000  # of each student's: ten times the longest extended game
NOT_THEIRS = re.compile(r"(?:^|/)(?:acmgraphics/|autograder/|test_breakout[^/]*$)")


@dataclass(frozen=True)
class Work:
    label: str
    read: Callable[[], Mapping[str, str]]  # the scripts by name, so that none need be held
    team: str = ""
    is_earlier: bool = False

    def sources(self) -> dict[str, str]:
        """Without copies of the kit or of a graphics library."""
        kept, size = {}, 0
        for name, source in self.read().items():
            is_theirs = not NOT_THEIRS.search(name) and not is_bundled_library(name, source)
            if is_theirs and size + len(source) <= MAX_CHARACTERS:
                kept[name] = source
                size += len(source)
        return kept


@contextmanager
def earlier_works(path: Path) -> Iterator[list[Work]]:
    """From a download, a folder of programs, a graded folder or a single program."""
    name = path.resolve().name
    if path.is_file() and SCRIPT.search(name):
        entry = Entry((name,), path.stat().st_size, lambda: path.open("rb"))
        yield [Work(name, partial(_scripts, Student(name, entries=[entry])), is_earlier=True)]
        return
    with open_download(path / PROGRAMS if (path / STATE).exists() else path, named=False) as found:
        yield [
            Work(f"{name}/{student.label}", partial(_scripts, student), is_earlier=True)
            for student in found.students
        ]


def _scripts(student: Student) -> dict[str, str]:
    with suppress(SubmissionError):
        files = open_zips(read_files(student.entries))
        return {n: decode_source(data) for n, data in files.items() if data and SCRIPT.search(n)}
    return {}
