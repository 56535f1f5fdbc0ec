"""Borrows the terminal, and always gives it back as it was."""

from __future__ import annotations

import io
import os
import signal
import sys
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from time import perf_counter
from typing import Any, TextIO

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.output import create_output

from acmgraphics.displays.terminal.cells import Cells, codes_between

ESCAPE_TIME = 0.05  # seconds to wait for the rest of a code, before it is the Escape key
MAX_HELD_WRITES = 10_000


class Screen:
    """What the program prints meanwhile is held back, and appears when the terminal is free."""

    def __init__(self) -> None:
        self.wants_to_close = False
        self.printed = ""  # the latest line
        self._input = create_input(sys.stdin)
        self._output = create_output(always_prefer_tty=True)
        self._true_color = (
            os.environ.get("COLORTERM") in ("truecolor", "24bit") or sys.platform == "win32"
        )
        self._undo = ExitStack()
        self._size: tuple[int, int] | None = None  # None while the terminal is not ours
        self._cells: Cells = {}
        self._held: deque[tuple[TextIO, str]] = deque(maxlen=MAX_HELD_WRITES)
        self._line = ""
        self._quiet_since = 0.0
        self._is_stale = False

    def size(self) -> tuple[int, int]:
        size = self._output.get_size()
        return max(1, size.columns), max(1, size.rows)

    def show(self, cells: Cells, size: tuple[int, int]) -> None:
        output = self._output
        if self._size is None:
            self._borrow()
        if size != self._size or self._is_stale:
            self._size, self._cells, self._is_stale = size, {}, False
            output.reset_attributes()
            output.erase_screen()
        if cells != self._cells:
            output.write_raw(codes_between(self._cells, cells, self._true_color))
            self._cells = cells
        try:
            output.flush()
        except OSError:  # the connection has dropped
            self.wants_to_close = True

    def read(self) -> list[KeyPress]:
        if self._size is None:
            return []
        presses = self._input.read_keys()
        self.wants_to_close = self.wants_to_close or self._input.closed
        if presses:
            self._quiet_since = perf_counter()
        elif perf_counter() - self._quiet_since > ESCAPE_TIME:
            presses = self._input.flush_keys()
        return presses

    def give_back(self) -> None:
        self._size = None
        with suppress(OSError):
            self._undo.close()
            while self._held:
                stream, text = self._held.popleft()
                stream.write(text)
                stream.flush()

    def _borrow(self) -> None:
        output, undo = self._output, self._undo
        for name in ("stdout", "stderr"):
            stream = getattr(sys, name)
            if stream is not None and stream.isatty():
                stream.flush()
                self._replace(name, HeldStream(stream, self._hold))
        self._replace("stdin", Typing(sys.stdin, self.give_back))
        self._catch("SIGINT", self._interrupted)
        self._catch("SIGWINCH", self._resized)
        for name in ("SIGTERM", "SIGHUP"):
            self._catch(name, self._terminated)
        undo.enter_context(self._input.raw_mode())
        undo.callback(self._input.read_keys)  # or the shell would get the last mouse reports
        _let_ctrl_c_interrupt(self._input.fileno)
        undo.callback(output.flush)
        for begin, end in (
            (output.enter_alternate_screen, output.quit_alternate_screen),
            (output.hide_cursor, output.show_cursor),
            (output.disable_autowrap, output.enable_autowrap),
            (output.enable_mouse_support, output.disable_mouse_support),
        ):
            undo.callback(end)
            begin()
        undo.callback(output.reset_attributes)

    def _replace(self, name: str, stream: object) -> None:
        self._undo.callback(setattr, sys, name, getattr(sys, name))
        setattr(sys, name, stream)

    def _catch(self, name: str, handler: Callable[[int, Any], None]) -> None:
        with suppress(AttributeError, ValueError):  # not on this system, or not the main thread
            number = getattr(signal, name)
            self._undo.callback(signal.signal, number, signal.signal(number, handler))

    def _hold(self, stream: TextIO, text: str) -> None:
        if self._size is None:  # someone, such as a logger, has kept the stand-in
            stream.write(text)
            return
        self._held.append((stream, text[-10_000:]))
        lines = (self._line + text[-10_000:]).split("\n")
        self._line = lines[-1][-1000:]
        self.printed = next((line for line in reversed(lines) if line.strip()), self.printed)

    def _interrupted(self, number: int, frame: object) -> None:
        """Ctrl-C closes the window. If that goes unnoticed, a second one interrupts as usual."""
        if self.wants_to_close:
            raise KeyboardInterrupt
        self.wants_to_close = True

    def _resized(self, number: int, frame: object) -> None:
        self._is_stale = True  # even if it is back at its old size by the next frame

    def _terminated(self, number: int, frame: object) -> None:
        raise SystemExit(128 + number)


class HeldStream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, stream: TextIO, hold: Callable[[TextIO, str], None]) -> None:
        self._stream, self._hold = stream, hold

    def write(self, text: str) -> int:
        self._hold(self._stream, text)
        return len(text)


class Typing(io.TextIOBase):
    """Stands in for standard input: `input` gets the ordinary terminal until the next frame."""

    def __init__(self, stream: TextIO, give_back: Callable[[], None]) -> None:
        self._stream, self._give_back = stream, give_back

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self._give_back()
        return self._stream.readline(size)

    def read(self, size: int | None = -1, /) -> str:
        self._give_back()
        return self._stream.read(-1 if size is None else size)


def _let_ctrl_c_interrupt(fileno: Callable[[], int]) -> None:
    """Raw mode makes it a mere key, which a program that is blocked would never read."""
    if sys.platform != "win32":
        import termios

        modes = termios.tcgetattr(fileno())
        modes[3] |= termios.ISIG
        off = bytes([os.fpathconf(fileno(), "PC_VDISABLE")])
        for key in ("VQUIT", "VSUSP", "VDSUSP"):  # these would leave the terminal borrowed
            if hasattr(termios, key):
                modes[6][getattr(termios, key)] = off
        termios.tcsetattr(fileno(), termios.TCSANOW, modes)
