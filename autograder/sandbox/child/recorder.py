"""Turns changes to the drawing list into frames: what a player could see, and no more."""

from collections import defaultdict
from typing import Any

from acmgraphics.scene.drawing import Changes, Drawing
from acmgraphics.scene.scene import Scene
from autograder.sandbox.child.pairing import Made, pair_up

SPARE_IDS = 10**9  # for a drawing whose own id has passed to its replacement

Moves = list[tuple[int, float, float]]


class Recorder:
    def __init__(self) -> None:
        self.frames: list[list[Any]] = []
        self.notes: list[list[Any]] = []  # these go out with the next frame
        self._scene: Scene | None = None
        self._window: tuple[object, ...] = ()
        self._time = 0.0
        # All by the library's id for a drawing.
        self._drawings: dict[int, Drawing] = {}
        self._trace_ids: dict[int, int] = {}
        self._unsent: dict[int, Drawing] = {}  # hushed scenery
        self._overdue: Changes = {}

        self._origins: dict[int, Any] = {}  # by trace id
        self._hushed: set[Any] = set()
        self._spare_id = SPARE_IDS

    def hush(self, origins: set[Any]) -> None:
        """Leave out whatever was made at these origins, and at no others, from now on."""
        self._hushed = origins
        self._overdue |= self._unsent
        self._unsent = {}
        for key, trace_id in self._trace_ids.items():
            if self._origins[trace_id] in origins:
                self._overdue[key] = self._drawings[key]

    def record(self, scene: Scene | None, now: float) -> bool:
        """Add a frame, and return whether anything happened in it."""
        moves: Moves = []
        changes = None
        if scene is not None:
            others = self._overdue
            if scene is not self._scene:
                self._scene, self._unsent = scene, {}
                others = dict.fromkeys(self._drawings)
            window = (scene.width, scene.height, scene.background)
            if window != self._window:
                self._window = window
                self.notes.append(["window", *window])
            drawings, unsent = self._drawings, self._unsent
            for key, new in scene.take_changes().items():
                old = drawings.get(key)
                if new and old and key not in others:
                    x, y, depth, look = new
                    old_x, old_y, old_depth, old_look = old
                    if (look is old_look or look == old_look) and depth == old_depth:
                        drawings[key] = new
                        if x != old_x or y != old_y:
                            moves.append((self._trace_ids[key], x - old_x, y - old_y))
                        continue
                if key not in unsent:
                    others[key] = new
                elif new:
                    unsent[key] = new
                else:
                    del unsent[key]
            if others:
                self._overdue = {}
                changes = self._other_changes(scene, others, moves)

        elapsed, self._time = now - self._time, now
        if changes or self.notes:
            self.frames.append([1, elapsed, moves, changes or [], self.notes])
            self.notes = []
            return True
        last = self.frames[-1] if self.frames else None
        if last and last[2] == moves and last[1] == elapsed and not (last[3] or last[4]):
            last[0] += 1
        else:
            self.frames.append([1, elapsed, moves, [], []])
        return bool(moves)

    def _other_changes(self, scene: Scene, others: Changes, moves: Moves) -> list[Any]:
        changes: list[Any] = []
        gone: dict[int, Made] = {}  # by trace id
        fresh: dict[int, Made] = {}  # by the library's id
        for key, new in others.items():
            old = self._drawings.pop(key, None)
            origin = scene.origin_of(key) or () if new else ()
            if new and origin in self._hushed:
                self._unsent[key], new = new, None
            if new is None:
                if old is not None:
                    trace_id = self._trace_ids.pop(key)
                    gone[trace_id] = old, self._origins.pop(trace_id)
                continue
            self._drawings[key] = new
            if old is None:
                fresh[key] = new, origin
            else:
                changes.append([self._trace_ids[key], *new])

        made_at: defaultdict[Any, list[int]] = defaultdict(list)
        for key, trace_id in pair_up(fresh, gone):
            (old, old_origin), (new, origin) = gone.pop(trace_id), fresh.pop(key)
            self._trace_ids[key], self._origins[trace_id] = trace_id, origin
            if new[3] != old[3] or new[2] < old[2]:  # a replacement is usually in front
                changes.append([trace_id, *new])
            elif new[:2] != old[:2]:
                moves.append((trace_id, new[0] - old[0], new[1] - old[1]))
            else:
                continue
            if origin != old_origin:
                made_at[origin].append(trace_id)

        changes += ([trace_id] for trace_id in gone)
        for key, (new, origin) in fresh.items():
            trace_id = key
            if key in self._origins or key in gone:
                trace_id = self._spare_id = self._spare_id + 1
            self._trace_ids[key], self._origins[trace_id] = trace_id, origin
            made_at[origin].append(trace_id)
            changes.append([trace_id, *new])
        self.notes += (["origin", origin, keys] for origin, keys in made_at.items())
        return changes
