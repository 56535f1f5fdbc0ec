"""One run of `breakout grade`, from its arguments to its last line."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from autograder.classroom.batch import Runner, grade_class
from autograder.classroom.class_list import CLASS_LIST, ClassList
from autograder.classroom.cluster import Cluster
from autograder.classroom.decisions.desk import Desk
from autograder.classroom.decisions.slips import class_slips
from autograder.classroom.grades import counted
from autograder.classroom.intake.download import open_download
from autograder.classroom.job import assignment_copy, choose_settings
from autograder.classroom.lateness import assess_lateness, late_warnings
from autograder.classroom.lock import locked
from autograder.classroom.pages.class_page import Remarks
from autograder.classroom.pool import Pool, usable_cores
from autograder.classroom.publish import publish, summary
from autograder.classroom.register import Register
from autograder.classroom.sheets.details import add_details
from autograder.classroom.sheets.gradebook import fill_gradebook, read_gradebook
from autograder.classroom.similar.step import look_for_copies, open_earlier
from autograder.classroom.store import STATE, Store
from autograder.data.errors import UsageError, explain
from autograder.data.files import write_atomically
from autograder.reports.plain_text import printable

RESUME = "Every finished grade is saved, and the same command goes on from here."


def grade_download(
    source: Path,
    out: Path,
    *,
    assignment: str | None,
    extensions: list[str],
    gradebook: Path | None,
    column: str | None,
    jobs: int | None,
    scheduler: str | None,
    compare: Sequence[Path] = (),
    command: Sequence[str] = (),
) -> None:
    """Every input is checked before the first game is played.

    `command` is how this was called, for the marking page to call it again.
    """
    settings = choose_settings(assignment, extensions)
    rubric = settings.rubric()
    book = read_gradebook(gradebook, column) if gradebook else None
    inputs = [source, *([gradebook] if gradebook else [])]
    if assignment and assignment_copy(assignment):
        inputs.append(Path(assignment))
    Store(out, inputs)  # refuses a folder that is not ours, before a lock is left in it
    earlier_runs = [state.parent for state in source.glob(f"*/{STATE}")] if source.is_dir() else []
    canvas_names = book.roster.canvas_names() if book else {}
    leave_out = [out, *inputs, *earlier_runs, *compare]
    with ExitStack() as stack:
        download = stack.enter_context(open_download(source, leave_out, canvas_names))
        earlier = open_earlier(compare, stack)
        stack.enter_context(locked(out))
        store = Store(out, inputs)
        students, lms = download.students, download.lms
        if book:
            add_details(students, lms, book.roster)
        register = Register(students, out, lms)
        desk = Desk(store, students, register, rubric)
        lateness = assess_lateness(students, rubric.late, register)
        origin = f"{source.resolve().name}{f', from {lms}' if lms else ''}"
        _say(f"{counted(len(students), 'student')} in {origin}.")
        runner: Runner = Cluster(scheduler, _say) if scheduler else Pool(jobs or usable_cores())
        with closing(runner), _resumable():
            missing_guards = runner.missing_guards()
            for sentence in missing_guards:
                _say(f"Missing guard: {sentence}")
            settings = replace(settings, missing_guards=tuple(missing_guards))
            store.begin()
            register.save()
            desk.begin()
            if assignment and (copy := assignment_copy(assignment)):
                write_atomically(out / copy, Path(assignment).read_bytes())
                for name, data in (
                    settings.assignment.files if settings.assignment else {}
                ).items():
                    write_atomically((out / copy).parent / name, data)
            with _progress("Grading", len(students)) as advance:
                batch = grade_class(students, settings, desk, store, runner, advance)

        with _resumable():
            desk.tie()
            grades = [desk.applied_to(grade, lateness) for grade in batch.grades]
            desk.finish(grades)
            chosen = assignment_copy(assignment) or assignment if assignment else ""
            listed = ClassList(
                students, lateness, rubric, chosen, extensions, list(command), str(Path.cwd())
            )
            write_atomically(out / CLASS_LIST, listed.to_json())
            comparing = partial(_progress, "Comparing")
            copies = look_for_copies(store, students, earlier, settings, comparing)
        filled = fill_gradebook(book, grades, lms) if book else None
        decided = {each.student.key for each in grades if each.override.days_late is not None}
        warnings = (
            late_warnings(students, rubric.late, register, decided)
            + download.warnings()
            + desk.warnings
            + class_slips(grades, desk)
            + (filled.warnings if filled else [])
        )
        remarks = Remarks(origin, missing_guards, warnings, filled.lists() if filled else {})
        with _resumable():
            publish(store, grades, lms, rubric, filled, remarks)
    statuses = Counter(grade.standing for grade in grades)
    _say(
        f"Graded {len(grades) - batch.unchanged:,}, unchanged {batch.unchanged:,}. "
        f"Full marks {statuses['pass']:,}, lost points {statuses['fail']:,}, "
        f"to review {statuses['review']:,}"
        + (f", only to mark by hand {statuses['waiting']:,}." if statuses["waiting"] else ".")
    )
    _say(copies)
    for line in [
        *(f"Warning: {warning}" for warning in warnings),
        *summary(grades, filled, out, lms),
    ]:
        _say(line)


def _say(line: str) -> None:
    print(printable(line.replace("\n", " ")), flush=True)


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print(f"Stopped. {RESUME}", file=sys.stderr)
        raise
    except OSError as error:
        raise UsageError(f"{explain(error)} {RESUME}") from None


@contextmanager
def _progress(doing: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal; in a log, only its last state."""
    columns = (doing, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(compact=True))
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress:
        task = progress.add_task("", total=total)
        yield lambda: progress.advance(task)
