"""Runs in the child, and applies the plan that the parent made. Nothing can undo it."""

import os
import sys
from functools import cache
from typing import Any

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
SECCOMP_MODE_FILTER, SIGKILL = 2, 9
LANDLOCK_RESTRICT_SELF = 446  # the same number on every processor
BYTES_PER_INSTRUCTION = 8

Plan = dict[str, Any]


def confine(plan: Plan) -> list[tuple[str, str]]:
    """Confine the process that starts the games. Returns each guard that failed, and why."""
    refusals = []
    for guard, apply in (("limits", _limit), ("files", _restrict_files), ("calls", _filter_calls)):
        try:
            apply(plan)
        except (OSError, ValueError, ImportError) as error:
            refusals.append((guard, str(error)))
            plan["filters"] = [] if guard == "calls" else plan["filters"]
    return refusals


def confine_game(plan: Plan, parent: int) -> None:
    """From here on, the process can start no other."""
    if plan["filters"]:
        _die_with(parent)
        _load(plan["filters"][1])


def _limit(plan: Plan) -> None:
    if sys.platform == "win32":
        from autograder.sandbox.isolation.job_object import join

        join(plan["job_object"])
        return
    import resource

    for name, wanted in plan["limits"].items():
        if name != "RLIMIT_AS" or sys.platform == "linux":
            kind = getattr(resource, name)
            most = resource.getrlimit(kind)[1]
            limit = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            resource.setrlimit(kind, (limit, limit))


def _restrict_files(plan: Plan) -> None:
    for descriptor in plan["inherit"]:
        try:
            _call("prctl", PR_SET_NO_NEW_PRIVS, 1)
            _call("syscall", LANDLOCK_RESTRICT_SELF, descriptor)
        finally:
            os.close(descriptor)


def _filter_calls(plan: Plan) -> None:
    if plan["filters"]:
        _die_with(plan["parent"])
        _call("prctl", PR_SET_NO_NEW_PRIVS, 1)
        _load(plan["filters"][0])
        _in_memory(plan["filters"][1])  # once, not in every game


def _die_with(parent: int) -> None:
    _call("prctl", PR_SET_PDEATHSIG, SIGKILL)
    if os.getppid() != parent:  # it has died already
        os._exit(1)


def _load(program: str) -> None:
    _call("prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, _in_memory(program)[0])


@cache
def _in_memory(program: str) -> tuple[int, object]:
    """Return the address of a filter as the kernel takes it, and what keeps that address valid."""
    import ctypes
    import struct

    code = ctypes.create_string_buffer(bytes.fromhex(program))
    header = struct.pack("HP", len(code) // BYTES_PER_INSTRUCTION, ctypes.addressof(code))
    buffer = ctypes.create_string_buffer(header)
    return ctypes.addressof(buffer), (code, buffer)


def _call(function: str, *numbers: int) -> None:
    import ctypes

    padded = (*numbers, 0, 0, 0, 0)[:5]
    if getattr(_c_library(), function)(*map(ctypes.c_ulong, padded)) == -1:
        raise OSError(os.strerror(ctypes.get_errno()))


@cache
def _c_library() -> Any:
    import ctypes

    return ctypes.CDLL(None, use_errno=True)
