"""Shows an uncaught error with the student's own lines only."""

from __future__ import annotations

import os
import sys
from types import TracebackType
from typing import Any

from acmgraphics.mistakes.student_code import is_library, is_students

SWITCH = "ACMGRAPHICS_TRACEBACK"  # "full" keeps our frames

_is_installed = False


def hide_our_frames() -> None:
    """Called once something has gone wrong, so that a correct program gets no hook."""
    global _is_installed
    if _is_installed:
        return
    _is_installed = True
    show = sys.excepthook

    def show_trimmed(
        kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        trim(error)
        show(kind, error, error.__traceback__ or traceback)

    sys.excepthook = show_trimmed
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    if shell := get_shell and get_shell():
        _hide_in_ipython(shell)


def _hide_in_ipython(shell: Any) -> None:
    """IPython shows errors itself. Those that have nothing to do with us are left as they are."""
    from traceback import walk_tb

    show = shell.showtraceback

    def show_trimmed(exc_tuple: Any = None, *others: Any, **options: Any) -> Any:
        kind, error, traceback = exc_tuple or sys.exc_info()
        files = [frame.f_code.co_filename for frame, _ in walk_tb(traceback)]
        if error and not others and any(map(is_library, files)):
            trim(error)
            exc_tuple, options["tb_offset"] = (kind, error, error.__traceback__ or traceback), 0
        return show(exc_tuple, *others, **options)

    shell.showtraceback = show_trimmed


def trim(error: BaseException) -> None:
    """Drop the frames that are not the student's from an error, and from those behind it."""
    if os.environ.get(SWITCH, "").strip().lower() == "full":
        return
    seen = set()
    link: BaseException | None = error
    while link is not None and id(link) not in seen:
        seen.add(id(link))
        link.__traceback__ = _students_part(link.__traceback__)
        link = link.__cause__ or link.__context__


def _students_part(traceback: TracebackType | None) -> TracebackType | None:
    entries = []
    while traceback is not None:
        if is_students(traceback.tb_frame.f_code.co_filename):
            entries.append(traceback)
        traceback = traceback.tb_next
    kept = None
    for entry in reversed(entries):
        kept = TracebackType(kept, entry.tb_frame, entry.tb_lasti, entry.tb_lineno or 0)
    return kept
