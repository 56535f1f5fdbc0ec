"""Which guards this computer has, and the plan that applies them to one child."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from autograder.sandbox.isolation import files, system_calls

MEGABYTE = 2**20
LIMITS = {
    "RLIMIT_AS": 480 * MEGABYTE,
    "RLIMIT_FSIZE": 4 * MEGABYTE,
    "RLIMIT_NOFILE": 64,
    "RLIMIT_CORE": 0,
}
ELSEWHERE = (
    "Programs are not isolated on {system}: one could read or change your files, or use "
    "the network. Grade other people's programs on Linux."
)
WITHOUT = {
    "files": "Programs are not kept from your files, because Landlock cannot be used here "
    "({reason}): one could read or change any file of yours, grades included.",
    "calls": "Programs are not kept from the network and from other processes, because seccomp "
    "cannot be used here ({reason}): one could go online, start programs or stop the grader.",
    "limits": "Programs have no limit on memory or on the size of a file ({reason}).",
}

_refused: dict[str, str] = {}  # guards that looked usable until a child tried them


def missing() -> list[str]:
    if sys.platform == "emscripten":
        return []  # in the workbench, where the browser confines the program
    if sys.platform != "linux":
        system = {"darwin": "macOS", "win32": "Windows"}.get(sys.platform, sys.platform)
        sentences = [ELSEWHERE.format(system=system)]
        if "limits" in _refused:
            sentences.append(WITHOUT["limits"].format(reason=_refused["limits"]))
        return sentences
    return [WITHOUT[guard].format(reason=reason) for guard, reason in _unusable().items()]


def note_refusals(reasons: Iterable[tuple[str, str]]) -> None:
    """Take the child's first message, which it sends before any of the student's code runs."""
    _refused.update(reasons)


@contextmanager
def plan_for(scratch: Path, processor_seconds: int) -> Iterator[dict[str, Any]]:
    """Yield what `inside.confine` takes, for as long as the child is to live.

    The child must inherit the descriptors in "inherit".
    """
    plan: dict[str, Any] = {
        "parent": os.getpid(),
        "limits": LIMITS | {"RLIMIT_CPU": processor_seconds},
        "inherit": [],
        "filters": [],
    }
    if sys.platform == "linux" and "calls" not in _unusable():
        plan["filters"] = [program.hex() for program in system_calls.filters()]
    with ExitStack() as held:
        if sys.platform == "linux" and "files" not in _unusable():
            plan["inherit"] = [held.enter_context(files.ruleset(scratch))]
        if sys.platform == "win32":
            from autograder.sandbox.isolation.job_object import JobObject

            plan["job_object"] = held.enter_context(closing(JobObject(LIMITS["RLIMIT_AS"]))).name
        yield plan


def _unusable() -> dict[str, str]:
    return _probe() | _refused


@cache
def _probe() -> dict[str, str]:
    reasons = {}
    for guard, try_it in (("files", files.probe), ("calls", system_calls.probe)):
        try:
            try_it()
        except (ImportError, OSError, RuntimeError) as error:
            reasons[guard] = getattr(error, "strerror", None) or str(error)
    return reasons
