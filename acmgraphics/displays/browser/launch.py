"""Runs a student's program inside Pyodide, as `python breakout.py` would."""

import atexit
import io
import os
import runpy
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from acmgraphics.displays.base import ProgramEnded
from acmgraphics.displays.browser.display import BrowserDisplay, Page
from acmgraphics.hooks import hooks
from acmgraphics.media import pictures
from acmgraphics.mistakes.student_code import is_students


class Keyboard(io.TextIOBase):
    """Stands in for standard input."""

    def __init__(self, display: BrowserDisplay) -> None:
        self._display = display

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        sys.stdout.flush()
        return self._display.read_line() + "\n"


def main(path: str, send: Callable[[str], None], receive: Callable[[float], Any]) -> bool:
    """Called by worker.js. Returns whether the program ended without an error."""
    run_sync = import_module("pyodide.ffi").run_sync

    def receive_now(milliseconds: float) -> str:
        answer = receive(milliseconds)
        return answer if isinstance(answer, str) else str(run_sync(answer))

    display = BrowserDisplay(Page(send, receive_now))
    hooks.make_display = lambda: display
    pictures.decoder = display.decode_picture
    sys.stdin = Keyboard(display)
    try:
        _run(path)
    except ProgramEnded:
        pass
    except SystemExit as leaving:
        if not isinstance(leaving.code, (int, type(None))):
            print(leaving.code, file=sys.stderr)
        return not leaving.code
    except BaseException as error:
        _report(error)
        return False
    finally:
        atexit._run_exitfuncs()  # Pyodide itself never exits
        display.flush()
        sys.stdout.flush()
    return True


def _run(path: str) -> None:
    folder, entry = os.path.split(path)
    os.chdir(folder)
    sys.argv = [path]
    sys.path.insert(0, folder)
    if entry == "__main__.py":
        parent, package = os.path.split(folder)
        sys.path.insert(0, parent)
        runpy.run_module(package, run_name="__main__", alter_sys=True)
    else:
        # runpy would take the module away again before the exit functions look at it.
        program = sys.modules["__main__"] = ModuleType("__main__")
        program.__file__ = path
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(program))


def _report(error: BaseException) -> None:
    trace = error.__traceback__
    while trace and not is_students(trace.tb_frame.f_code.co_filename):
        trace = trace.tb_next
    if isinstance(error, ModuleNotFoundError):
        vars(error).pop("__notes__", None)  # Pyodide's advice is for web programmers
    sys.last_value = error
    sys.excepthook(type(error), error.with_traceback(trace), trace)
    if isinstance(error, ModuleNotFoundError):
        print(
            f"A browser has only Python's own modules and acmgraphics. If {error.name} is "
            "spelt correctly, this part of the program needs the desktop.",
            file=sys.stderr,
        )
    elif isinstance(error, RuntimeError) and "new thread" in str(error):
        print(
            "A browser has no threads, so this part of the program needs the desktop. "
            "A Timer from acmgraphics works in both.",
            file=sys.stderr,
        )
