"""Ties every clock and source of chance to the seed, so that a game can be played again."""

import datetime
import os
import random
import threading
import time
from collections.abc import Callable
from typing import Any

from acmgraphics.hooks import hooks
from autograder.sandbox.child.display import GradingDisplay

EPOCH = 1_700_000_000
FREE_READINGS = 200  # a program that reads the clock more often is waiting for it to move

real_sleep = time.sleep


def fix_chance(seed: int) -> None:
    """Also covers random.seed() with no argument, new generators, and the system's own."""
    entropy = random.Random(f"entropy {seed}")
    plain_seed = random.Random.seed

    def seed_from_ours(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, entropy.getrandbits(64) if a is None else a, version)

    shared = random.random.__self__  # type: ignore[attr-defined]
    _replace(random.Random, seed=seed_from_ours)
    _replace(random, seed=shared.seed, _urandom=entropy.randbytes)
    _replace(os, urandom=entropy.randbytes)
    random.seed(seed)


def fix_time(display: GradingDisplay, seed: int) -> None:
    # Programs seed generators from the time, so each game starts at a time of its own.
    start = random.Random(f"time {seed}").uniform(0, 1e6)
    readings = [0, 0]  # the frame, and how often the clock has been read in it

    def seconds() -> float:
        readings[:] = display.waits, readings[1] + 1 if readings[0] == display.waits else 1
        if readings[1] > FREE_READINGS:
            display.clock += 1
        # Never quite the same twice, or a program that divides by the time taken would crash.
        return start + display.clock / 1000 + min(readings[1], FREE_READINGS) * 1e-6

    def sleep(duration: float) -> None:
        if threading.current_thread() is threading.main_thread():
            display.clock += duration * 1000
        else:
            real_sleep(duration)

    def wall_clock() -> float:
        return EPOCH + seconds()

    def in_nanoseconds(clock: Callable[[], float]) -> Callable[[], int]:
        return lambda: round(clock() * 1e9)

    class Datetime(datetime.datetime):
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> Any:
            return cls.fromtimestamp(wall_clock(), tz)

    clocks = {"time": wall_clock, "monotonic": seconds, "perf_counter": seconds}
    _replace(time, sleep=sleep, **clocks)
    _replace(time, **{f"{name}_ns": in_nanoseconds(clock) for name, clock in clocks.items()})
    hooks.sleep = sleep
    _replace(datetime, datetime=Datetime)


def _replace(owner: object, **attributes: object) -> None:
    for name, value in attributes.items():
        setattr(owner, name, value)
