"""The display that a program gets while it is graded: a virtual clock, and the parent's mouse."""

import os
import threading
import zlib
from typing import Any, NoReturn

from acmgraphics.displays.base import Audio, Display, Input
from acmgraphics.scene.scene import Scene
from autograder.sandbox.child.channel import Channel
from autograder.sandbox.child.recorder import Recorder

MAX_SHAPES = 20_000
MAX_PROBLEMS = 20

leave_process = os._exit  # the program gets a stand-in


class GradingDisplay(Display):
    def __init__(self, channel: Channel) -> None:
        self.recorder = Recorder()
        self.scene: Scene | None = None
        self.clock = 0.0
        self.waits = 0
        self.talking = threading.RLock()  # held while it is the parent's turn
        self._channel = channel
        self._ticks_left = 0
        self._until_change = False
        self._problems: list[dict[str, Any]] = []

    def draw(self, scene: Scene) -> None:
        self.scene = scene

    def wait(self, until: float | None) -> list[Input]:
        self.waits += 1
        changed = self.recorder.record(self.scene, self.clock)
        if self._ticks_left <= 0 or until is None or (changed and self._until_change):
            while True:
                inputs = self._report_and_listen(waiting=until is None)
                if inputs:
                    return inputs
                if until is not None:
                    break
        self._ticks_left -= 1
        if until > self.clock:
            self.clock = until
        return []

    def now(self) -> float:
        return self.clock

    def play(self, audio: Audio) -> None:
        self.recorder.notes.append(["sound", audio.action, zlib.crc32(audio.data)])

    def note_problem(self, problem: dict[str, Any]) -> None:
        """Report something wrong that does not stop the program."""
        alike = sum(known["kind"] == problem["kind"] for known in self._problems)
        if problem not in self._problems and alike < MAX_PROBLEMS:
            self._problems.append(problem)
            self.recorder.notes.append(["problem", problem])

    def end(self, ending: dict[str, Any]) -> NoReturn:
        """Report the last frame and why it is the last."""
        with self.talking:
            scene = self.scene
            crowded = scene is not None and len(scene.changed) > MAX_SHAPES
            try:
                self.recorder.record(None if crowded else scene, self.clock)
            finally:
                self._channel.send({"frames": self.recorder.frames, "ending": ending})
                leave_process(0)

    def _report_and_listen(self, *, waiting: bool) -> list[Input]:
        with self.talking:
            self._channel.send({"frames": self.recorder.frames, "waiting": waiting})
            self.recorder.frames = []
            plan = self._channel.receive()
        if plan is None:
            leave_process(0)
        inputs, self._ticks_left, self._until_change, hushed = plan
        if hushed is not None:
            self.recorder.hush({tuple(map(tuple, origin)) for origin in hushed})
        return [Input(*fields) for fields in inputs]
