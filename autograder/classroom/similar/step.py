"""The search for copied work, as a step of `breakout grade`."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from autograder.classroom.grades import counted, some
from autograder.classroom.intake.students import Student
from autograder.classroom.job import Settings
from autograder.classroom.similar import findings
from autograder.classroom.similar.findings import FINDINGS, SIMILAR
from autograder.classroom.similar.works import Work, earlier_works
from autograder.classroom.store import Store
from autograder.data.errors import UsageError
from autograder.grading.assignments import load_assignment

INSTALL = 'install the marking extra: pip install ".[marking]"'


def open_earlier(paths: Sequence[Path], stack: ExitStack) -> list[Work]:
    """Finds any mistake in --compare, before grading begins."""
    if paths and not find_spec("copydetect"):
        raise UsageError(f"To use --compare, {INSTALL}")
    return [work for path in paths for work in stack.enter_context(earlier_works(path))]


def look_for_copies(
    store: Store,
    students: list[Student],
    earlier: list[Work],
    settings: Settings,
    progress: Callable[[int], AbstractContextManager[Callable[[], None]]],
) -> str:
    """Return a line for the instructor."""
    path = store.folder / SIMILAR
    if not find_spec("copydetect"):
        (store.folder / FINDINGS).unlink(missing_ok=True)
        stale = f"{path} is from an earlier run. " if path.exists() else ""
        return f"{stale}To look for copied work, {INSTALL}"
    from autograder.publish.handout.student_folder import starter

    works = [Work(s.label, partial(store.sources, s.key), s.team) for s in students] + earlier
    given = starter(settings.assignment or load_assignment())
    compared = _digest(works, given + settings.kit)
    found = findings.load(store.folder)
    if not found or found.compared != compared:
        from autograder.classroom.similar.compare import compare

        with progress(len(works)) as advance:
            found = compare(works, [given], store.folder, advance)._replace(compared=compared)
    kept = store.write_sheet(SIMILAR, found.sheet.encode(errors="replace"))
    findings.save(store.folder, found)
    line = "Copied work: no similar pairs."
    if found.pairs:
        line = f"Copied work: {counted(found.pairs, 'similar pair')} in {path}. Leads, not proof."
    for crowd in found.crowds:
        line += f" {len(crowd):,} have one and the same program: {some(crowd)}."
    return line + (f" Your edited {SIMILAR} is kept as {kept.name}." if kept else "")


def _digest(works: list[Work], settings: str) -> str:
    digest = sha256(settings.encode(errors="replace"))
    for work in works:
        digest.update(ascii((work.label, work.team, work.is_earlier, work.sources())).encode())
    return digest.hexdigest()
