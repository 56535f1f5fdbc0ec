"""Turns changes to the drawing list into frames: what a player could see, and no more."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any

from acmgraphics.scene.drawing import Changes, Drawing
from acmgraphics.scene.scene import Scene

MAX_PAIRINGS = 16  # among more look-alikes than this, any partner will do

# A new drawing takes over the id of one that vanished in the same frame if they are alike in
# one of these ways, tried in order. So replacing an object looks the same as changing it.
LIKENESSES: tuple[Callable[[Drawing], Hashable], ...] = (
    lambda drawing: (drawing[0], drawing[1], drawing[3]),  # the same in every way
    lambda drawing: (drawing[0], drawing[1], drawing[3][:3]),  # recoloured
    lambda drawing: drawing[3],  # moved
)


class Recorder:
    def __init__(self) -> None:
        self.frames: list[list[Any]] = []
        self.notes: list[list[Any]] = []  # these go out with the next frame
        self._scene: Scene | None = None
        self._window: tuple[object, ...] = ()
        self._drawings: dict[int, Drawing] = {}
        self._trace_ids: dict[int, int] = {}  # by the library's id
        self._last_id = 0
        self._time = 0.0

    def record(self, scene: Scene | None, now: float) -> bool:
        """Add a frame, and return whether anything happened in it."""
        moves: list[tuple[int, float, float]] = []
        others: Changes = {}
        if scene is not None:
            if scene is not self._scene:
                self._scene = scene
                others = dict.fromkeys(self._drawings)
            window = (scene.width, scene.height, scene.background)
            if window != self._window:
                self._window = window
                self.notes.append(["window", *window])
            drawings = self._drawings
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
                others[key] = new
        changes = self._other_changes(others, moves) if others else None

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

    def annotate(self, note: list[Any]) -> None:
        """Add a note to the frame that has just been recorded."""
        last = self.frames[-1]
        if last[0] > 1:
            last[0] -= 1
            self.frames.append([1, last[1], last[2], [], []])
        self.frames[-1][4].append(note)

    def library_id(self, trace_id: int) -> int | None:
        return next((key for key, known in self._trace_ids.items() if known == trace_id), None)

    def _other_changes(self, others: Changes, moves: list[tuple[int, float, float]]) -> list[Any]:
        changes: list[Any] = []
        gone: dict[int, Drawing] = {}  # by trace id
        fresh: dict[int, Drawing] = {}  # by the library's id
        for key, new in others.items():
            old = self._drawings.pop(key, None)
            if new is None:
                if old is not None:
                    gone[self._trace_ids.pop(key)] = old
                continue
            self._drawings[key] = new
            if old is None:
                fresh[key] = new
            else:
                changes.append([self._trace_ids[key], *new])

        for likeness in LIKENESSES:
            if not (gone and fresh):
                break
            for key, trace_id in _pair_up(fresh, gone, likeness):
                old, new = gone.pop(trace_id), fresh.pop(key)
                self._trace_ids[key] = trace_id
                if new[3] != old[3] or new[2] < old[2]:  # a replacement is usually in front
                    changes.append([trace_id, *new])
                elif new[:2] != old[:2]:
                    moves.append((trace_id, new[0] - old[0], new[1] - old[1]))

        changes += ([trace_id] for trace_id in gone)
        for key, new in fresh.items():
            self._last_id += 1
            self._trace_ids[key] = self._last_id
            changes.append([self._last_id, *new])
        return changes


def _pair_up(
    fresh: dict[int, Drawing], gone: dict[int, Drawing], likeness: Callable[[Drawing], Hashable]
) -> list[tuple[int, int]]:
    alike = defaultdict(list)
    for trace_id, drawing in gone.items():
        alike[likeness(drawing)].append(trace_id)
    pairs = []
    for key, new in fresh.items():
        if partners := alike.get(likeness(new)):
            nearest = partners[-1]
            if 1 < len(partners) <= MAX_PAIRINGS:
                distances = [abs(gone[p][0] - new[0]) + abs(gone[p][1] - new[1]) for p in partners]
                nearest = partners[distances.index(min(distances))]
            partners.remove(nearest)
            pairs.append((key, nearest))
    return pairs
