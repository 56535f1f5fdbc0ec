"""Opens a class's submissions, as a zip or a folder, and says whose they are."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from autograder.classroom.intake.entries import ZIP_ERRORS, Entry, list_directory, list_zip
from autograder.classroom.intake.layouts import (
    blackboard,
    brightspace,
    canvas,
    folders,
    gradescope,
    moodle,
)
from autograder.classroom.intake.layouts.groups import Groups, group_entries
from autograder.classroom.intake.layouts.unknown import refuse_lookalike
from autograder.classroom.intake.students import Student, identify
from autograder.data.errors import UsageError

MAX_WRAPPERS = 2


@dataclass(frozen=True)
class Download:
    lms: str  # the name of the system, or "" for a plain folder
    students: list[Student]

    def warnings(self) -> list[str]:
        return [f"{one.label} {one.remark}." for one in self.students if one.remark]


@contextmanager
def open_download(
    path: Path,
    leave_out: Collection[Path] = (),
    canvas_names: Mapping[str, str] | None = None,
    *,
    named: bool = True,
) -> Iterator[Download]:
    """The students' files can be read until the block ends.

    `canvas_names` are by user id. Unless `named`, it does not matter whose each file is.
    """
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
        download = _recognise(entries, path, canvas_names or {}, named)
        if not download.students:
            raise UsageError(f"There are no submissions in {path}.")
        yield download


def _recognise(
    entries: list[Entry], path: Path, canvas_names: Mapping[str, str], named: bool
) -> Download:
    wrapper = source = path.resolve().name
    layouts: dict[str, Callable[[Groups], list[Student]]] = {
        "Gradescope": gradescope.students_in,
        "Moodle": moodle.students_in,
        "Blackboard": blackboard.students_in,
        "Brightspace": brightspace.students_in,
        "Canvas": lambda groups: canvas.students_in(groups, canvas_names),
        "GitHub": lambda groups: folders.repositories_in(groups, wrapper),
    }
    plain = suspect = groups = group_entries(entries)
    zipped = not path.is_dir()
    for _ in range(MAX_WRAPPERS + 1):
        for lms, students_in in layouts.items():
            others = dict(groups)
            if students := students_in(others):
                return Download(lms, identify(students + folders.students_in(others), lms))
        wrapper, inner = _unwrapped(groups)
        if not inner:
            break
        # Zipping a class's folder wraps it, but a folder's only subfolder is a class of one.
        if zipped and groups is plain:
            suspect = inner
            if not {"breakout.py", "__main__.py"} & {name.lower() for name in inner}:
                plain = inner
            zipped = False
        groups = inner
    if named:
        refuse_lookalike(suspect, source)
    return Download("", identify(folders.students_in(plain)))


def _unwrapped(groups: Groups) -> tuple[str, Groups]:
    """Look inside the only folder, if there is nothing else but paths that escape."""
    sound = [name for name, entries in groups.items() if not all(e.problem for e in entries)]
    if len(sound) != 1 or any(entry.open and len(entry.parts) == 1 for entry in groups[sound[0]]):
        return "", {}
    inside = [entry.below() for entry in groups[sound[0]] if len(entry.parts) > 1]
    strays = [entry for name in groups if name != sound[0] for entry in groups[name]]
    return sound[0], group_entries(inside + strays)
