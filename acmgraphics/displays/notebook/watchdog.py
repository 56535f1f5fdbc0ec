"""Ends a program that never pauses, where nobody is there to press Interrupt."""

import ctypes
import threading

from acmgraphics.displays.base import Display, ProgramEnded

RETRY_SECONDS = 0.5


class Watchdog:
    def __init__(self, seconds: float, display: Display) -> None:
        class Overran(ProgramEnded):
            """Python builds this on the program's thread, where a bare `except:` can be passed."""

            def __init__(self) -> None:
                display.end_program()

        self._overran = Overran
        self._thread = threading.get_ident()
        self._lock = threading.Lock()
        self._called_off = threading.Event()
        self._fired = False
        threading.Thread(target=self._watch, args=[seconds], daemon=True).start()

    def call_off(self) -> bool:
        """Stop watching, and say whether the program had to be ended."""
        with self._lock:
            self._called_off.set()
        return self._fired

    def _watch(self, seconds: float) -> None:
        while not self._called_off.wait(RETRY_SECONDS if self._fired else seconds):
            with self._lock:
                if not self._called_off.is_set():
                    self._fired = True
                    # Unlike a signal, this works on Windows and outside the main thread.
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(self._thread), ctypes.py_object(self._overran)
                    )
