"""The grader's end: the page passes each message on to the program's worker."""

import json
import shutil
from pathlib import Path
from typing import Any

from autograder.data.submission import Submission
from autograder.sandbox.browser import folders, page
from autograder.sandbox.trace import Garbage, Problem, Reply, read_reply

SCRATCH = Path("/games")
MAX_TOTAL_BYTES = 96_000_000  # from one submission


class WorkerRunner:
    def __init__(self) -> None:
        shutil.rmtree(SCRATCH, ignore_errors=True)  # a check that is cancelled never closes
        self._copies: list[Path] = []
        self._delivered: set[Path] = set()
        self._bytes_left = MAX_TOTAL_BYTES

    def copy_in(self, submission: Submission) -> Path:
        self._copies.append(SCRATCH / str(len(self._copies)))
        return submission.write_to(self._copies[-1])

    def start_game(self, job: dict[str, Any]) -> Reply:
        home = next(copy for copy in self._copies if Path(job["folder"]).is_relative_to(copy))
        parcel = None if home in self._delivered else folders.pack(home)
        self._delivered.add(home)
        page.tell(start={"job": json.dumps(job), "home": str(home), "parcel": parcel})
        return self._await_reply(max_frames=2)

    def exchange(self, message: object, max_frames: int) -> Reply:
        page.tell(forward=json.dumps(message))
        return self._await_reply(max_frames)

    def close(self) -> None:
        """The page ends the last game when the check is over."""

    def _await_reply(self, max_frames: int) -> Reply:
        answer = page.receive()
        if "lost" in answer:  # the worker "died", or is "stuck" where no tick reaches it
            self._delivered.clear()
            return Reply([], ending=Problem(answer["lost"]))
        self._bytes_left -= len(answer["reply"])
        if self._bytes_left < 0:
            return Reply([], ending=Problem("slow", "draws more than the grader can follow"))
        try:
            reply = read_reply(answer["reply"].encode(), max_frames)
        except Garbage:
            return Reply([], ending=Problem("garbage"))
        return Reply([], ending=Problem("died")) if isinstance(reply, int) else reply
