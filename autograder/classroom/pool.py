"""Runs jobs in processes on this computer.

The standard pools lose every running job when one process dies, and leave their processes
behind when the parent is killed. Here a death costs one job, and no worker outlives the parent.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path

from autograder.classroom.job import Job, Outcome, fault, run_job
from autograder.data.errors import UsageError
from autograder.sandbox.isolation.usage import remove_scratch

MAX_BYTES_IN_FLIGHT = 60_000_000  # beyond it, the next job waits
SECONDS_TO_TIDY_UP = 3


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows can wait on no more pipes than about that


class Worker:
    """A process that runs one job at a time."""

    def __init__(self, prepare: Callable[[], None] | None = None) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, prepare), daemon=True)
        self._process.start()
        theirs.close()

    def begin(self, job: Job) -> None:
        with suppress(OSError):  # it has died, as `finish` will find
            self.pipe.send(job)

    def finish(self) -> Outcome | None:
        """Wait for the job. None means that the process died."""
        try:
            answer: Outcome | Exception = self.pipe.recv()
        except (EOFError, OSError):
            return None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self._process.terminate()
        self._process.join(SECONDS_TO_TIDY_UP)
        self._process.kill()
        self._process.join()
        self.pipe.close()


class Pool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._idle: list[Worker] = []
        self._busy: dict[Worker, Job] = {}
        self._retried: set[str] = set()
        # A worker that is killed cannot tidy up, and Windows has no gentler way to end one.
        self._scratch = tempfile.mkdtemp(prefix="breakout-")

    def missing_guards(self) -> list[str]:
        from autograder.sandbox.isolation import missing_guards

        return missing_guards()

    def run(self, jobs: Iterable[Job]) -> Generator[tuple[Job, Outcome], None, None]:
        """Yield each job as it ends. Jobs are drawn only as they are needed."""
        for job in jobs:
            while self._busy and (
                len(self._busy) >= self._size
                or sum(other.size for other in (job, *self._busy.values())) > MAX_BYTES_IN_FLIGHT
            ):
                yield from self._collect()
            self._begin(job)
        while self._busy:
            yield from self._collect()

    def close(self) -> None:
        for worker in (*self._busy, *self._idle):
            worker.close()
        remove_scratch(Path(self._scratch))

    def _begin(self, job: Job) -> None:
        worker = self._idle.pop() if self._idle else Worker(partial(_work_in, self._scratch))
        self._busy[worker] = job
        worker.begin(job)

    def _collect(self) -> Generator[tuple[Job, Outcome], None, None]:
        ready = wait([worker.pipe for worker in self._busy])
        worker = next(worker for worker in self._busy if worker.pipe in ready)
        outcome = worker.finish()
        job = self._busy.pop(worker)
        if outcome is not None:
            self._idle.append(worker)
            yield job, outcome
            return
        worker.close()
        if job.key in self._retried:
            yield job, fault(job, "its process died twice")
        else:
            self._retried.add(job.key)
            self._begin(job)


def _work_in(folder: str) -> None:
    tempfile.tempdir = folder


def _serve(pipe: Connection, prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the parent to act on
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # unwinds, ending the student's program
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()
    with suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            try:
                answer: Outcome | Exception = run_job(job)
            except (UsageError, OSError) as error:
                answer = error
            pipe.send(answer)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
