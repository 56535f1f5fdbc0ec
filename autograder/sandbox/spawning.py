"""Starts a child process in a clean environment, and ends it."""

import os
import signal
import site
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import acmgraphics

INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")
# PYTHONPATH would put our folder, often site-packages, before the standard library, where an old
# backport such as pathlib then wins. The first place is kept for the student's folder.
BOOT = """import os, sys
sys.path[0] = os.path.dirname(os.__file__)
at = next((at for at, path in enumerate(sys.path) if path.endswith("-packages")), len(sys.path))
sys.path[at:at] = sys.argv[1:]
from autograder.sandbox.child.__main__ import main
main()"""
CRASH_SIGNALS = ("SIGSEGV", "SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGTRAP")
WINDOWS_KILLS = (1, 15, 0xC000013A, 0x40010004)  # by Task Manager, a script, Ctrl-C or logging off


def kit_folder() -> Path:
    return Path(acmgraphics.__file__).parent.parent


def spawn(scratch: Path, inherited: list[int]) -> "subprocess.Popen[bytes]":
    search_path = [str(kit_folder())]
    if site.ENABLE_USER_SITE:
        search_path.append(site.getusersitepackages())
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
    environment |= dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP"), str(scratch))
    environment |= dict.fromkeys(("USER", "USERNAME"), "student")
    environment |= {
        "PYTHONHASHSEED": "0",
        "PYTHONNOUSERSITE": "1",  # it would be looked for in the scratch folder
        "PYTHONUTF8": "1",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        # These reserve memory for every core, which would count against the limit.
        "MALLOC_ARENA_MAX": "1",
        "OPENBLAS_NUM_THREADS": "1",
    }
    return subprocess.Popen(
        [sys.executable, "-c", BOOT, *search_path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=scratch,
        env=environment,
        pass_fds=inherited,
        # Each keeps the terminal's Ctrl-C from reaching the student's program.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)


def came_from_outside(status: int) -> bool:
    """Whether a process with this exit status was ended by another, and not by its own fault."""
    if sys.platform == "win32":
        return status in WINDOWS_KILLS
    return status < 0 and all(-status != getattr(signal, name) for name in CRASH_SIGNALS)
