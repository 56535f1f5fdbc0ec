"""Plays one graded game in the program's worker, with the child's own code."""

import json
import shutil
from pathlib import Path
from types import FrameType
from typing import Any

from autograder.sandbox.browser import folders, page
from autograder.sandbox.browser.ticks import TICK, LoopWatch, on_tick
from autograder.sandbox.child import launch
from autograder.sandbox.child.channel import Channel
from autograder.sandbox.child.display import GradingDisplay
from autograder.sandbox.child.guards import Job, has_frozen
from autograder.sandbox.child.places import Places

# Python is slower in a browser, so a program gets this many times the desktop's seconds.
ALLOWANCE = 3


class PageChannel(Channel):
    def __init__(self) -> None:
        pass

    def send(self, message: object) -> None:
        page.tell(reply=json.dumps(message, separators=(",", ":"), default=float))

    def receive(self) -> Any:
        return json.loads(page.receive())


def play(job: str, home: str, parcel: folders.Parcel | None) -> None:
    """`home` holds the job's folder. Its parcel comes only with its first game."""
    original = Path(f"{home}-as-handed-in")
    if parcel is not None:
        folders.unpack(parcel, original)
    shutil.rmtree(home, ignore_errors=True)  # with whatever the last game wrote
    shutil.copytree(original, home)
    launch.prepare(json.loads(job))
    launch.play(PageChannel(), json.loads(job), _watch)


def _watch(display: GradingDisplay, places: Places, job: Job) -> None:
    watch, used = LoopWatch(places.is_students), 0.0

    def look(frame: FrameType | None) -> None:
        nonlocal used
        used += TICK
        watch.look(frame, display.waits)
        seconds = watch.seconds / ALLOWANCE
        if seconds > job["stuck_seconds"] and has_frozen(seconds, job, list(watch.stacks)):
            display.end(places.problem("stuck", "", watch.loop()))
        if used > job["game_seconds"] * ALLOWANCE:
            display.end(places.problem("slow", "", None))

    on_tick(look)
