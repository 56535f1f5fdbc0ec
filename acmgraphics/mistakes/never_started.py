"""Notices a file that defines a program and ends without starting it.

IDLE and Thonny keep Python alive after the file has ended, so this watches the file itself.
"""

from __future__ import annotations

import sys
from opcode import opname
from types import CodeType, FrameType
from typing import Any

from acmgraphics.mistakes.student_code import Place, student_frames
from acmgraphics.mistakes.warning import forget_warnings, warn

MAX_EVENTS = 20_000  # a file that makes more calls has other work to do, and is not slowed down
USUAL_SIZE = "400, 600"

_watched: CodeType | None = None  # the latest main file
_programs: list[tuple[type, Place]] = []  # those that it has defined
_events_left = 0


def expect_start(program: type) -> None:
    """Call while the class is being made."""
    global _watched, _events_left
    frames = list(student_frames())
    main = next(filter(_is_main_file, frames), None)
    if main is None or sys.flags.interactive:
        return
    if main.f_code is not _watched:
        _watched, _events_left = main.f_code, MAX_EVENTS
        _programs.clear()
        forget_warnings()  # an editor may run the same file again
        if sys.getprofile() is None:
            sys.setprofile(_follow)
    if sys.getprofile() is _follow:
        _programs.append((program, (frames[0].f_code.co_filename, frames[0].f_lineno)))


def no_start_needed() -> None:
    if sys.getprofile() is _follow:
        sys.setprofile(None)


def _is_main_file(frame: FrameType) -> bool:
    names, code = frame.f_globals, frame.f_code
    is_typed_in = code.co_filename.startswith("<") or "_ih" in names  # a prompt, or a notebook
    return code.co_name == "<module>" and names.get("__name__") == "__main__" and not is_typed_in


def _follow(frame: FrameType, event: str, argument: object) -> None:
    global _events_left
    _events_left -= 1
    if event == "return" and frame.f_code is _watched:
        no_start_needed()
        if opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN"):  # and not a crash
            _mention_start(frame.f_globals)
    elif _events_left < 0:
        no_start_needed()


def _mention_start(main: dict[str, Any]) -> None:
    for program, place in reversed(_programs):
        if program.__module__ == "__main__" or program.__name__ in main:
            warn(
                f"Nothing happened, because the program {program.__name__} was never started. "
                f"End your file with this line, not indented: {start_line(program, main)}",
                place,
            )
            return


def size_names(names: dict[str, Any]) -> tuple[str, str] | None:
    """Find the constants that a file seems to have for the size of its window."""
    for prefix in ("APPLICATION_", "WINDOW_", "CANVAS_", "SCREEN_", ""):
        pair = (f"{prefix}WIDTH", f"{prefix}HEIGHT")
        if all(isinstance(names.get(name), (int, float)) for name in pair):
            return pair
    return None


def start_line(program: type, names: dict[str, Any] | None = None) -> str:
    """Return the line that starts a program. It always has a size: the default seldom suits."""
    if names is None:
        names = next((frame.f_globals for frame in student_frames()), {})
    own = [getattr(program, f"APPLICATION_{side}", None) for side in ("WIDTH", "HEIGHT")]
    size = ", ".join(map(str, own) if all(own) else size_names(names) or [USUAL_SIZE])
    return f"{program.__name__}().start({size})"
