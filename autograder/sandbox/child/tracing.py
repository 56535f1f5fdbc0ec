"""The child's part in a diagnosis. No graded game uses any of it.

The parent runs copies of the program in which expressions are wrapped in `__seen__(key, ...)`,
and in which each `while` asks `__lap__()` first.
"""

import builtins
from collections import defaultdict
from math import inf, isfinite
from typing import Any, NoReturn, TypeVar

from acmgraphics.displays.base import Input
from acmgraphics.scene.node import Node
from acmgraphics.scene.scene import Scene
from autograder.sandbox.child.channel import Channel
from autograder.sandbox.child.display import GradingDisplay
from autograder.sandbox.child.places import Places

MAX_LAPS = 3_000  # of while loops, between two pauses
MAX_TEXT = 30
NOTHING = object()

Value = TypeVar("Value")


def limit_laps(display: GradingDisplay, places: Places) -> None:
    """Many an edit makes an endless loop, and counting finds one sooner than a clock does."""
    frame = laps = 0

    def lap() -> bool:
        nonlocal frame, laps
        frame, laps = display.waits, laps + 1 if frame == display.waits else 0
        if laps > MAX_LAPS:
            display.end(places.problem("stuck", "laps", places.here()))
        return True

    vars(builtins)["__lap__"] = lap


class Probe:
    def __init__(self) -> None:
        self.runs = self.frames = self.trues = self.changes = self.frame = 0
        self.gap, self.low, self.high = inf, inf, -inf
        self.value: Any = NOTHING
        self.kinds: set[str] = set()
        self.story: dict[int, str] = {}


class TracingDisplay(GradingDisplay):
    """Sends what the probes saw with the frame `last`, or with the program's last if sooner."""

    def __init__(self, channel: Channel, places: Places, plan: dict[str, Any]) -> None:
        super().__init__(channel)
        self._places = places
        self._moment, self._last = plan["moment"], plan["last"]
        self._story_from: int = plan["story_from"]  # or 0, for no stories
        self._labels: dict[int, str] = dict(plan["labels"])
        self._named: dict[int, tuple[str, object]] = {}  # kept alive, so that no id is used again
        self._probes: defaultdict[int, Probe] = defaultdict(Probe)
        self._touched: defaultdict[Any, set[Any]] = defaultdict(set)
        vars(builtins)["__seen__"] = self._see

    def watch(self, scene: Scene) -> None:
        scene.watch(self._touch)

    def wait(self, until: float | None) -> list[Input]:
        if self.waits + 1 == self._last:
            self._report()
        return super().wait(until)

    def end(self, ending: dict[str, Any]) -> NoReturn:
        if self.waits < self._last:
            self._report()
        super().end(ending)

    def _see(self, key: int, value: Value) -> Value:
        """It looks only at the types of Python's own, so that none of the student's code runs."""
        probe, frame = self._probes[key], self.waits + 1
        probe.runs += 1
        if probe.frame != frame:
            probe.frame = frame
            probe.frames += 1
            if probe.gap > frame - self._moment:
                probe.gap = abs(frame - self._moment)
        if value is True:
            probe.trues += 1
        if value is not probe.value:
            self._see_new(key, probe, value, frame)
        return value

    def _see_new(self, key: int, probe: Probe, value: Any, frame: int) -> None:
        kind, old = type(value), probe.value
        probe.value = value
        if kind is float or kind is int:
            if type(old) is kind and old == value:
                return
            if value < probe.low:
                probe.low = value
            if value > probe.high:
                probe.high = value
        elif key in self._labels and value is not None and kind not in (bool, str, list, tuple):
            self._named[id(value)] = self._labels[key], value
        probe.kinds.add(kind.__name__)
        probe.changes += 1
        if self._story_from:
            probe.story[max(frame, self._story_from)] = self._in_words(value)

    def _in_words(self, value: Any) -> str:
        kind = type(value)
        if kind is float or kind is int:
            return f"{value:.2f}".rstrip("0").rstrip(".") if abs(value) < 1e15 else "huge"
        if value is None or kind in (bool, str):
            return repr(value)[:MAX_TEXT]
        if id(value) in self._named:
            return self._named[id(value)][0]
        return "a function" if callable(value) else f"a {kind.__name__}"[:MAX_TEXT]

    def _touch(self, node: Node) -> None:
        self._touched[node.origin].add(self._places.here())

    def _report(self) -> None:
        # The lists are copies, since a frozen program is reported on from another thread.
        probes = [
            [
                key,
                [probe.runs, probe.frames, probe.trues, probe.changes, probe.gap],
                [_finite(probe.low), _finite(probe.high)] if probe.low <= probe.high else [0, 0],
                sorted(probe.kinds),
                list(probe.story.items()),
            ]
            for key, probe in list(self._probes.items())
            if probe.frames
        ]
        touched = [
            [origin or (), sorted(map(self._places.shorten, filter(None, list(lines))))]
            for origin, lines in list(self._touched.items())
        ]
        self.recorder.notes.append(["traced", probes, touched])


def _finite(number: float) -> float:
    return number if abs(number) < 1e15 and isfinite(number) else 1e15 if number > 0 else -1e15
