"""The parent's end of the child process: starting it, talking to it, and ending it on time."""

import json
import os
import signal
import site
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import acmgraphics
from autograder.play.trace import Garbage, Problem, Reply, read_reply

# The child notices an endless loop by itself, in processor time. This is for what it cannot.
SILENCE_SECONDS = 60.0
MAX_LINE_BYTES = 32_000_000
MAX_TOTAL_BYTES = 96_000_000  # from one submission
INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")


class ChildProcess:
    """Plays one game at a time. Nothing that the child does raises an error here."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._process: subprocess.Popen[bytes] | None = None
        self._forks = hasattr(os, "fork")
        self._playing = False
        self._deadline: float | None = None
        self._timed_out = False
        self._bytes_left = MAX_TOTAL_BYTES
        self._closed = threading.Event()
        threading.Thread(target=self._enforce_deadline, daemon=True).start()

    def start_game(self, job: dict[str, Any]) -> Reply:
        self.stop_game()
        if self._process is None:
            self._process = self._spawn()
        self._playing = True
        return self.exchange(job | {"fork": self._forks}, max_frames=2)

    def exchange(self, message: object, max_frames: int) -> Reply:
        line = self._ask(message)
        if self._timed_out:
            return self._abandon(Problem("stuck"))
        if len(line) >= MAX_LINE_BYTES or self._bytes_left < 0:
            return self._abandon(Problem("slow", "draws more than the grader can follow"))
        try:
            reply = read_reply(line, max_frames) if line else 0
        except Garbage:
            return self._abandon(Problem("garbage"))
        if isinstance(reply, int):
            return self._abandon(Problem("died"))
        if reply.ending is not None:
            self._await_exit()
        return reply

    def stop_game(self) -> None:
        if self._playing:
            self._send(None)
            self._await_exit()

    def close(self) -> None:
        self._closed.set()
        self._discard_process()

    def _spawn(self) -> "subprocess.Popen[bytes]":
        search_path = [str(Path(acmgraphics.__file__).parent.parent)]
        if site.ENABLE_USER_SITE:
            search_path.append(site.getusersitepackages())
        environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(self._scratch))
        environment |= {
            "PYTHONPATH": os.pathsep.join(search_path),
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        return subprocess.Popen(
            [sys.executable, "-m", "autograder.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._scratch,
            env=environment,
            start_new_session=True,
        )

    def _ask(self, message: object) -> bytes:
        self._send(message)
        return self._read_line()

    def _send(self, message: object) -> None:
        assert self._process is not None and self._process.stdin is not None
        self._deadline = time.monotonic() + SILENCE_SECONDS
        with suppress(OSError):  # it has died, as the next read will show
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def _read_line(self) -> bytes:
        assert self._process is not None and self._process.stdout is not None
        self._deadline = time.monotonic() + SILENCE_SECONDS
        line = self._process.stdout.readline(MAX_LINE_BYTES)
        self._deadline = None
        self._bytes_left -= len(line)
        return line

    def _await_exit(self) -> None:
        self._playing = False
        if not (self._forks and self._read_line().startswith(b'{"exit"')):
            self._discard_process()

    def _abandon(self, ending: Problem) -> Reply:
        self._discard_process()
        return Reply([], ending=ending)

    def _discard_process(self) -> None:
        process, self._process = self._process, None
        self._playing, self._deadline, self._timed_out = False, None, False
        if process is not None:
            _kill(process)
            with suppress(OSError), process:  # closes the pipes and waits
                pass

    def _enforce_deadline(self) -> None:
        while not self._closed.wait(0.5):
            process, deadline = self._process, self._deadline
            if process is not None and deadline is not None and time.monotonic() > deadline:
                self._timed_out = True
                _kill(process)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
