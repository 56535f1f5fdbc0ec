"""Runs jobs on a Dask cluster. Each carries its files, so the workers need no shared disk."""

import logging
import sys
import warnings
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from autograder.classroom.job import Job, Outcome, fault, kit_version, run_job
from autograder.classroom.pool import MAX_BYTES_IN_FLIGHT
from autograder.data.errors import UsageError

CONNECT_SECONDS = 10
JOBS_PER_THREAD = 2  # one running and one waiting, so that no worker idles on the network
RECOUNT_SECONDS = 2  # how soon a worker that joins is given jobs


class Cluster:
    """Has the same methods as Pool."""

    def __init__(self, address: str, say: Callable[[str], None]) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError(
                "--scheduler needs the `cluster` extra. In the kit's folder, run: "
                'pip install ".[cluster]"'
            ) from None
        self._dask: Any = distributed
        self._address = address
        self._say = say
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"No Dask scheduler answers at {address}: {error}") from None
        self._checked: set[str] = set()  # the workers whose Python is known to match
        self._running: dict[Any, Job] = {}
        self._ended: SimpleQueue[Any] = SimpleQueue()

    def missing_guards(self) -> list[str]:
        """Those of the workers. Also makes sure that they have this same kit."""
        if not self._threads():
            self._say("The scheduler has no workers yet. Waiting for one.")
            self._client.wait_for_workers(1)
            self._threads()

        def describe() -> tuple[str, list[str]]:  # nested, so it travels even where the kit is not
            from autograder.classroom import job
            from autograder.sandbox.isolation import missing_guards

            return job.kit_version(), missing_guards()

        missing: list[str] = []
        for worker, answer in self._client.run(describe, on_error="return").items():
            if isinstance(answer, OSError):
                continue  # it has just left
            if isinstance(answer, Exception) or answer[0] != kit_version():
                raise UsageError(
                    f"The worker at {worker} lacks the kit, or has another version of it. "
                    "Install the same one as here."
                )
            missing += answer[1]
        return list(dict.fromkeys(missing))

    def run(self, jobs: Iterable[Job]) -> Generator[tuple[Job, Outcome], None, None]:
        for job in jobs:
            while not self._has_room_for(job) and self._running:
                yield from self._collect()
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Sending large graph")  # the student's files
                future = self._client.submit(run_job, job, pure=False)
            self._running[future] = job
            future.add_done_callback(self._ended.put)
        while self._running:
            yield from self._collect()

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=CONNECT_SECONDS)

    def _has_room_for(self, job: Job) -> bool:
        size = sum(other.size for other in (job, *self._running.values()))
        return (
            len(self._running) < JOBS_PER_THREAD * self._threads() and size <= MAX_BYTES_IN_FLIGHT
        )

    def _threads(self) -> int:
        """Count them, and refuse any newcomer whose Python our code could crash."""
        try:
            threads: dict[str, int] = self._client.nthreads()
            versions = self._client.get_versions() if threads.keys() - self._checked else None
        except Exception:  # Dask has no one type for a lost connection
            raise self._lost() from None
        if versions:
            refuse_other_pythons(versions)
            self._checked |= threads.keys()
        return sum(threads.values())

    def _collect(self) -> Generator[tuple[Job, Outcome], None, None]:
        try:
            future = self._ended.get(timeout=RECOUNT_SECONDS)
        except Empty:
            self._threads()
            return
        job = self._running.pop(future)
        try:
            outcome = future.result()
        except self._dask.KilledWorker:
            outcome = fault(job, "every worker that tried it died")
        except CancelledError:
            raise self._lost() from None
        yield job, outcome

    def _lost(self) -> UsageError:
        logging.getLogger("distributed.client").disabled = True  # it would add a traceback
        return UsageError(
            f"The scheduler at {self._address} has gone. The same command goes on from here."
        )


def refuse_other_pythons(versions: dict[str, Any]) -> None:
    """Takes Dask's report, which is plain data: asking for it runs none of our code there."""
    ours = f"{sys.version_info.major}.{sys.version_info.minor}"
    members = {f"The worker at {address}": one for address, one in versions["workers"].items()}
    for name, member in (members | {"The scheduler": versions["scheduler"]}).items():
        theirs = ".".join(member.get("packages", {}).get("python", ours).split(".")[:2])
        if theirs != ours:
            raise UsageError(
                f"{name} runs Python {theirs}, but this command runs {ours}. Dask needs the "
                "same on every machine."
            )
