"""The parent's end of the child process: starting it, talking to it, and ending it on time."""

import errno
import json
import os
import shutil
import signal
import site
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import acmgraphics
from autograder.data.submission import Submission
from autograder.sandbox.isolation import guards
from autograder.sandbox.isolation.usage import Allowance, remove_scratch
from autograder.sandbox.trace import Garbage, Problem, Reply, read_reply

# The child notices an endless loop by itself, in processor time. This is for what it cannot.
SILENCE_SECONDS = 60.0
TOTAL_SECONDS = 900.0  # of waiting for one submission, after which it goes to review
SPARE_PROCESSOR_SECONDS = 15  # the kernel ends a game only if the child's own guard has not
WATCH_INTERVAL = 0.1  # seconds
LARGE_LINE_BYTES = 50_000
MAX_LINE_BYTES = 32_000_000
MAX_TOTAL_BYTES = 96_000_000  # from one submission
INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")


class ChildProcess:
    """Plays one game at a time. Nothing that the child does raises an error here."""

    def __init__(self) -> None:
        self._scratch = Path(mkdtemp(prefix="breakout-")).resolve()
        self._allowance = Allowance(self._scratch)
        self._excess: str | None = None
        self._seconds_left = TOTAL_SECONDS
        self._pictures: dict[tuple[Any, ...], tuple[Any, ...]] = {}
        self._process: subprocess.Popen[bytes] | None = None
        self._forks = hasattr(os, "fork")
        self._playing = False
        self._deadline: float | None = None
        self._timed_out = False
        self._bytes_left = MAX_TOTAL_BYTES
        self._closed = threading.Event()
        threading.Thread(target=self._enforce_limits, daemon=True).start()

    def copy_in(self, submission: Submission) -> Path:
        """Put a working copy where the child can reach it, and return its folder."""
        self.stop_game()
        with self._allowance.free_folder() as folder:
            return submission.write_to(folder)

    def start_game(self, job: dict[str, Any]) -> Reply:
        self.stop_game()
        self._excess = self._excess or self._allowance.excess(None)
        if ending := self._spent():
            return self._abandon(ending)
        if self._process is None:
            self._start(job)
        self._playing = True
        return self.exchange(job | {"fork": self._forks}, max_frames=2)

    def exchange(self, message: object, max_frames: int) -> Reply:
        line = self._ask(message)
        if ending := self._spent():
            return self._abandon(ending)
        if self._timed_out:
            return self._abandon(Problem("stuck"))
        if len(line) >= MAX_LINE_BYTES or self._bytes_left + len(line) < 0:
            return self._abandon(Problem("slow", "draws more than the grader can follow"))
        try:
            reply = read_reply(line, max_frames) if line else 0
        except Garbage:
            return self._abandon(Problem("garbage"))
        if isinstance(reply, int):
            return self._abandon(Problem("died"))
        if len(line) > LARGE_LINE_BYTES:
            self._share_pictures(reply)
        if reply.ending is not None:
            self._await_exit()
            if reply.ending.kind == "error" and not shutil.disk_usage(self._scratch).free:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(self._scratch))
        return reply

    def stop_game(self) -> None:
        if self._playing:
            self._send(None)
            self._await_exit()

    def close(self) -> None:
        self._closed.set()
        self._discard_process()
        remove_scratch(self._scratch)

    def _spent(self) -> Problem | None:
        if self._excess:
            return Problem("error", f"It {self._excess}, so the grader stopped it.")
        return Problem("slow") if self._seconds_left < 0 else None

    def _share_pictures(self, reply: Reply) -> None:
        """Every game sends its background again. Keep, and count, only one copy."""
        for frame in reply.frames:
            for index, (key, drawing) in enumerate(frame.changes):
                if drawing and (look := drawing[3]).kind == "image":
                    self._bytes_left += len(look.detail[0]) if look.detail in self._pictures else 0
                    detail = self._pictures.setdefault(look.detail, look.detail)
                    frame.changes[index] = key, (*drawing[:3], look._replace(detail=detail))

    def _start(self, job: dict[str, Any]) -> None:
        seconds = round(job["game_seconds"]) + SPARE_PROCESSOR_SECONDS
        with guards.plan_for(self._scratch, seconds) as plan:
            self._process = self._spawn(plan["inherit"])
        if not (answer := self._ask([plan, job])):  # none of the student's code has run yet
            self._discard_process()
            raise OSError("The grader could not start the process that runs a program.")
        guards.note_refusals(json.loads(answer))

    def _spawn(self, inherited: list[int]) -> "subprocess.Popen[bytes]":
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
            # These reserve memory for every core, which would count against the limit.
            "MALLOC_ARENA_MAX": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        return subprocess.Popen(
            [sys.executable, "-m", "autograder.sandbox.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._scratch,
            env=environment,
            start_new_session=True,
            pass_fds=inherited,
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
        began = time.monotonic()
        self._deadline = began + SILENCE_SECONDS
        line = self._process.stdout.readline(MAX_LINE_BYTES)
        self._seconds_left -= time.monotonic() - began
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

    def _enforce_limits(self) -> None:
        while not self._closed.wait(WATCH_INTERVAL):
            process, deadline = self._process, self._deadline
            if process is None:
                continue
            if deadline is not None and time.monotonic() > deadline:
                self._timed_out = True
                _kill(process)
            elif excess := self._allowance.excess(process.pid):
                self._excess = excess
                _kill(process)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
