"""Opens a class's submissions, as a zip or a folder, and says whose they are."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from autograder.classroom.intake import layouts
from autograder.classroom.intake.entries import ZIP_ERRORS, Entry, list_directory, list_zip
from autograder.classroom.intake.students import Student, identify
from autograder.classroom.intake.submitters import read_submitters
from autograder.data.errors import UsageError

MAX_WRAPPERS = 2


@dataclass(frozen=True)
class Download:
    lms: str  # "Canvas", "Moodle", "Gradescope", or "" for a plain folder
    students: list[Student]


@contextmanager
def open_download(path: Path, leave_out: Collection[Path] = ()) -> Iterator[Download]:
    """The students' files can be read until the block ends."""
    with ExitStack() as stack:
        if path.is_dir():
            entries = list(list_directory(path.resolve(), {other.resolve() for other in leave_out}))
        elif not path.exists():
            raise UsageError(f"There is no file or folder called {path}.")
        else:
            try:
                entries = list_zip(stack.enter_context(ZipFile(path)))
            except ZIP_ERRORS:
                raise UsageError(
                    f"{path.name} is neither a folder nor a whole zip. If it is a download, "
                    "fetch it again; for one student's program, use `breakout check`."
                ) from None
        download = _recognise(entries, zipped=not path.is_dir())
        if not download.students:
            raise UsageError(f"There are no submissions in {path}.")
        yield download


def _recognise(entries: list[Entry], zipped: bool) -> Download:
    plain = groups = layouts.group_entries(entries)
    for _ in range(MAX_WRAPPERS + 1):
        others = dict(groups)
        lms, students = _lms_students(others)
        if students:
            return Download(lms, identify(students + layouts.plain_folder(others), lms))
        inner = _unwrapped(groups)
        if not inner:
            break
        # Zipping a class's folder wraps it, but a folder's only subfolder is a class of one.
        if zipped and groups is plain and not {"breakout.py", "__main__.py"} & _lower(inner):
            plain = inner
            zipped = False
        groups = inner
    return Download("", identify(layouts.plain_folder(plain)))


def _lms_students(groups: layouts.Groups) -> tuple[str, list[Student]]:
    for entry in groups.pop(layouts.GRADESCOPE_METADATA, []):
        if entry.open:
            with entry.open() as file:
                return "Gradescope", layouts.gradescope(groups, read_submitters(file))
    if students := layouts.moodle(groups):
        return "Moodle", students
    return "Canvas", layouts.canvas(groups)


def _unwrapped(groups: layouts.Groups) -> layouts.Groups:
    """Look inside the only folder, if there is nothing else but paths that escape."""
    sound = [name for name, entries in groups.items() if not all(e.problem for e in entries)]
    if len(sound) != 1 or any(entry.open and len(entry.parts) == 1 for entry in groups[sound[0]]):
        return {}
    inside = [entry.below() for entry in groups[sound[0]] if len(entry.parts) > 1]
    strays = [entry for name in groups if name != sound[0] for entry in groups[name]]
    return layouts.group_entries(inside + strays)


def _lower(groups: layouts.Groups) -> set[str]:
    return {name.lower() for name in groups}
