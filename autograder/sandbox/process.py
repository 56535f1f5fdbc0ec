"""The parent's end of the child process: starting it, talking to it, and ending it on time."""

import errno
import json
import os
import re
import shutil
import subprocess
import threading
import zlib
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from autograder.data.submission import Submission
from autograder.sandbox.isolation import guards
from autograder.sandbox.spawning import came_from_outside, kill, spawn
from autograder.sandbox.trace import Garbage, Problem, Reply, read_reply
from autograder.sandbox.workspace import Workspace

# The child notices an endless loop by itself, in processor time. These are for what it cannot.
# They count the looks that we take, so time in which the grader is suspended does not count.
SILENCE_SECONDS = 60.0
TOTAL_SECONDS = 900.0  # of waiting for one submission, after which it goes to review
WATCH_INTERVAL = 0.1  # seconds
SPARE_PROCESSOR_SECONDS = 15  # the kernel ends a game only if the child's own guard has not
MAX_TRIES = 4  # at one step of a game
LARGE_LINE_BYTES = 50_000
MAX_LINE_BYTES = 32_000_000
MAX_TOTAL_BYTES = 96_000_000  # from one submission
EXIT_LINE = re.compile(rb'\{"exit":(-?\d+)\}\n')  # perhaps after a reply that was cut short

# A result with these words in a message says nothing lasting about the program.
ACCIDENT = "which may be this computer's doing"
INTERRUPTED = Problem("slow", f"was stopped from outside again and again, {ACCIDENT}")
OUT_OF_TIME = Problem("slow", f"takes too long to play, {ACCIDENT}")


class ChildProcess:
    """Plays one game at a time. Nothing that the child does raises an error here.

    A game repeats exactly. So if the child dies or falls silent, a new one is taken through the
    same game, and the program is blamed only if the same thing happens at the same step.
    """

    def __init__(self) -> None:
        self._workspace = Workspace()
        self._scratch = self._workspace.scratch
        self._excess: str | None = None
        self._pictures: dict[tuple[Any, ...], tuple[Any, ...]] = {}
        self._process: subprocess.Popen[bytes] | None = None
        self._confinement = ExitStack()
        self._forks = hasattr(os, "fork")
        self._playing = False
        self._job: dict[str, Any] = {}
        self._steps: list[tuple[bytes, int]] = []  # each request, and its reply's checksum
        self._own_faults: set[int | None] = set()  # exit statuses, or None for silence
        self._silence: list[float] | None = None  # how long we have waited for the next line
        self._waited = 0.0
        self._timed_out = False
        self._bytes_left = MAX_TOTAL_BYTES
        self._closed = threading.Event()
        threading.Thread(target=self._enforce_limits, daemon=True).start()

    def copy_in(self, submission: Submission) -> Path:
        """Put a working copy where the child can reach it, and return its folder."""
        self.stop_game()
        return self._workspace.copy_in(submission)

    def start_game(self, job: dict[str, Any]) -> Reply:
        self.stop_game()
        self._job, self._steps = job | {"fork": self._forks}, []
        return self.exchange(self._job, max_frames=2)

    def exchange(self, message: object, max_frames: int) -> Reply:
        line = self._persist(_encode(message))
        if isinstance(line, Problem):
            return self._abandon(line)
        self._bytes_left -= len(line)
        if len(line) >= MAX_LINE_BYTES or self._bytes_left + len(line) < 0:
            return self._abandon(Problem("slow", "draws more than the grader can follow"))
        try:
            reply = read_reply(line, max_frames)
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
            return reply._replace(ending=_allowing_for_imports(reply.ending))
        return reply

    def stop_game(self) -> None:
        if self._playing:
            self._await_exit(_encode(None))

    def close(self) -> None:
        self._closed.set()
        self._discard_process()
        self._workspace.close()

    def _persist(self, request: bytes) -> bytes | Problem:
        """Get the reply to this step of the game, or else the reason why there is none."""
        failures: list[int | None] = []
        for _ in range(1 if self._job["live"] else MAX_TRIES):
            is_ready = self._playing or self._catch_up()
            line = self._ask(request) if is_ready else b""
            if ending := self._spent():
                return ending
            exited = EXIT_LINE.search(line[-30:])
            if not exited and (line.endswith(b"\n") or len(line) >= MAX_LINE_BYTES):
                self._steps.append((request, zlib.crc32(line)))
                return line
            was_silent, status = self._timed_out, self._discard_process()
            failure = None if was_silent else int(exited[1]) if exited else status
            if is_ready and (failure is None or not came_from_outside(failure)):
                if failure in {*failures, *self._own_faults} or self._job["live"]:
                    self._own_faults.add(failure)
                    return Problem("stuck" if failure is None else "died")
                failures.append(failure)
        return INTERRUPTED

    def _catch_up(self) -> bool:
        """Bring a child to where the game stands, which for a new game is its beginning."""
        self._excess = self._excess or self._workspace.allowance.excess(None)
        if self._spent():
            return False
        self._workspace.restore(self._job["folder"])
        if self._process is None:
            self._start(self._job)
        self._playing = True
        return all(zlib.crc32(self._ask(said)) == checksum for said, checksum in self._steps)

    def _spent(self) -> Problem | None:
        if self._excess:
            return Problem("unsupported", self._excess)
        return OUT_OF_TIME if self._waited >= TOTAL_SECONDS else None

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
        for _ in range(MAX_TRIES):
            plan = self._confinement.enter_context(guards.plan_for(self._scratch, seconds))
            self._process = spawn(self._scratch, plan["inherit"])
            if answer := self._ask(_encode([plan, job])):  # none of the student's code has run yet
                guards.note_refusals(json.loads(answer))
                return
            self._discard_process()
        raise OSError("The grader could not start the process that runs a program.")

    def _ask(self, request: bytes) -> bytes:
        process = self._process
        assert process is not None and process.stdin is not None and process.stdout is not None
        self._silence = [0.0]
        with suppress(OSError):  # it has died, as the read will show
            process.stdin.write(request)
            process.stdin.flush()
        line = process.stdout.readline(MAX_LINE_BYTES)
        self._silence = None
        return line

    def _await_exit(self, request: bytes = b"") -> None:
        self._playing = False
        if not (self._forks and self._ask(request).startswith(b'{"exit"')):
            self._discard_process()

    def _abandon(self, ending: Problem) -> Reply:
        self._discard_process()
        return Reply([], ending=ending)

    def _discard_process(self) -> int:
        """Return its exit status."""
        process, self._process = self._process, None
        self._playing, self._silence, self._timed_out = False, None, False
        if process is not None:
            kill(process)
        self._confinement.close()
        if process is None:
            return 0
        with suppress(OSError), process:  # closes the pipes
            pass
        return process.wait()

    def _enforce_limits(self) -> None:
        while not self._closed.wait(WATCH_INTERVAL):
            process, silence = self._process, self._silence
            if process is None:
                continue
            if silence is not None:
                silence[0] += WATCH_INTERVAL
                self._waited += WATCH_INTERVAL
            if silence is not None and silence[0] > SILENCE_SECONDS:
                self._timed_out = True
                kill(process)
            elif excess := self._workspace.allowance.excess(process.pid):
                self._excess = excess
                kill(process)


def _encode(message: object) -> bytes:
    return json.dumps(message).encode() + b"\n"


def _allowing_for_imports(ending: Problem) -> Problem:
    """A module that is found through PYTHONPATH, say, is out of the child's reach."""
    missing = re.match(r"ModuleNotFoundError: No module named '(\w+)'", ending.message)
    with suppress(ImportError, ValueError):
        if missing and (spec := find_spec(missing[1])) and spec.has_location:
            words = f"imports {missing[1]} (installed where the grader's sandbox cannot read it)"
            return ending._replace(kind="unsupported", message=words)
    return ending
