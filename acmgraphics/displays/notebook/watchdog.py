"""Ends a program that never pauses, where nobody is there to press Interrupt."""

import ctypes
import threading

from acmgraphics.runtime.session import ProgramEnded


class Watchdog:
    def __init__(self, seconds: float) -> None:
        self._thread = threading.get_ident()
        self._lock = threading.Lock()
        self._armed = True
        self._fired = False
        self._timer = threading.Timer(seconds, self._fire)
        self._timer.daemon = True
        self._timer.start()

    def call_off(self) -> bool:
        """Stop watching, and say whether the program had to be ended."""
        with self._lock:
            self._armed = False
        self._timer.cancel()
        return self._fired

    def _fire(self) -> None:
        with self._lock:
            if self._armed:
                self._fired = True
                # Unlike a signal, this works on Windows and outside the main thread.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self._thread), ctypes.py_object(ProgramEnded)
                )
