"""Windows' way to limit a process: its memory, its children, and its life after the grader's."""

import ctypes
import os
import sys
from functools import cache
from typing import Any

ONE_PROCESS, LIMIT_MEMORY, NO_CRASH_DIALOG, END_ON_CLOSE = 0x8, 0x100, 0x400, 0x2000
EXTENDED_LIMIT_INFORMATION = 9
RIGHT_TO_JOIN = 0x1
THIS_PROCESS = -1


class Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("priorities", ctypes.c_uint32 * 2),
        ("io_counts", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("other_memory", ctypes.c_size_t * 3),
    )


class JobObject:
    """Windows ends the job's process when this is closed, or when its owner dies."""

    def __init__(self, memory: int) -> None:
        self.name = f"breakout-{os.getpid()}-{os.urandom(8).hex()}"
        self._handle = ctypes.c_void_p(_call("CreateJobObjectW", None, self.name))
        flags = ONE_PROCESS | LIMIT_MEMORY | NO_CRASH_DIALOG | END_ON_CLOSE
        limits = Limits(flags=flags, processes=1, process_memory=memory)
        arguments = (EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits))
        _call("SetInformationJobObject", self._handle, *arguments)

    def close(self) -> None:
        _call("CloseHandle", self._handle)


def join(name: str) -> None:
    """The child joins by itself: in a virtual environment, its parent sees only a launcher."""
    handle = ctypes.c_void_p(_call("OpenJobObjectW", RIGHT_TO_JOIN, False, name))
    try:
        _call("AssignProcessToJobObject", handle, ctypes.c_void_p(THIS_PROCESS))
    finally:
        _call("CloseHandle", handle)


def _call(name: str, *arguments: Any) -> int:
    if sys.platform != "win32":
        raise OSError("this is not Windows")
    function = getattr(_kernel(), name)
    function.restype = ctypes.c_void_p if name.endswith("JobObjectW") else ctypes.c_int
    if not (answer := function(*arguments)):
        raise ctypes.WinError(ctypes.get_last_error())
    return int(answer)


@cache
def _kernel() -> Any:
    return vars(ctypes)["WinDLL"]("kernel32", use_last_error=True)
