"""Looks after a program from its start, and notices one that is never started."""

from __future__ import annotations

import atexit
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from acmgraphics.mistakes import hidden_modules
from acmgraphics.mistakes.arguments import mistake
from acmgraphics.mistakes.attributes import explained_afterwards
from acmgraphics.mistakes.handlers import check_handlers
from acmgraphics.mistakes.spelling import warn
from acmgraphics.mistakes.student_code import is_students, student_frames
from acmgraphics.mistakes.tracebacks import hide_our_frames

if TYPE_CHECKING:
    from acmgraphics.runtime.session import Session

_programs: list[tuple[str, str]] = []  # the module and name of each subclass, until one starts
_has_started = False


def expect_start(program: type) -> None:
    if not _has_started:
        if not _programs:
            atexit.register(_mention_start)
        _programs.append((program.__module__, program.__name__))


def no_start_needed() -> None:
    global _has_started
    _has_started = True


def before_start(program: object, base: type) -> None:
    if not isinstance(program, base):
        name = _programs[-1][1] if _programs else "Breakout"
        raise mistake(
            TypeError,
            "start needs a program, but was called on its class. "
            f"Did you mean {name}().start(...)?",
        )
    no_start_needed()
    check_handlers(program)
    for path in hidden_modules.hiding_files(sys.path[0] if sys.path else ""):
        warn(hidden_modules.advice(path), (path, 1))


@contextmanager
def looked_after(session: Session) -> Iterator[Callable[[], None]]:
    """Explain errors and missing pauses. Yields a function to call when `run` has returned."""
    watch = None
    if session.display.watches_for_stuck_loops:
        from acmgraphics.runtime.missing_pause import PauseWatch

        watch = PauseWatch(session)
    try:
        with explained_afterwards():
            yield watch.run_has_returned if watch else lambda: None
    except BaseException as error:
        hide_our_frames()
        if isinstance(error, (TypeError, AttributeError)):
            with suppress(Exception):  # whatever goes wrong, the student must get their own error
                from acmgraphics.mistakes.rewording import reword

                reword(error)
        raise
    finally:
        if watch:
            watch.stop()


def not_started(program: object, call: str) -> Exception:
    name = type(program).__name__
    return mistake(
        RuntimeError,
        f"{call} needs a window, but the program has not been started. "
        f"End your file with {name}().start(), which opens the window and then calls run.",
    )


def refuse_bare_run(program: object, call: str) -> None:
    """A game whose `run` was called directly would play for ever, unseen."""
    for frame in student_frames():
        if frame.f_code.co_name == "run" and frame.f_locals.get("self") is program:
            raise not_started(program, call)


def _mention_start() -> None:
    main = vars(sys.modules["__main__"])
    has_failed = hasattr(sys, "last_value") or hasattr(sys, "last_exc")
    is_script = is_students(main.get("__file__") or "<string>") and not hasattr(sys, "ps1")
    if "start() missing 1 required positional argument: 'self'" in str(vars(sys).get("last_value")):
        has_failed = False  # it was Breakout.start(), and Python's own message will not help
    if _has_started or has_failed or not is_script or "get_ipython" in main:
        return
    for module, name in reversed(_programs):
        if module == "__main__" or name in main:
            print(
                f"Nothing happened, because the program {name} was never started. "
                f"End your file with this line, not indented:\n\n    {name}().start()\n",
                file=sys.stderr,
            )
            return
