"""A few seconds of a graded game, as plain data: the evidence behind a verdict."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Replay:
    """Frames are numbered from the start of the game. Frame n is what its nth wait showed."""

    # Enough to play the whole game again, up to the end of the clip.
    seed: int
    edited_constants: dict[str, float]
    inputs: list[list[Any]]  # [frame, kind, x, y, key, button], handed over in that frame's wait

    # The clip itself.
    width: float
    height: float
    background: str | None
    first_frame: int
    drawings: list[list[Any]]  # [id, x, y, depth, look] at the first frame
    # [repeats, milliseconds, moves, changes], each standing for `repeats` like frames. A move is
    # [id, dx, dy]; a change is [id, x, y, depth, look], or [id] for a drawing that has gone.
    frames: list[list[Any]]

    # What to look at.
    moment: int  # a frame within the clip
    marks: list[list[float]] = field(default_factory=list)  # [left, top, right, bottom]
    ball_paths: list[list[list[float]]] = field(default_factory=list)  # of [frame, x, y] centres
    # [name, [[frame, value], ...]] for the variables that matter. Each value holds until the next.
    values: list[list[Any]] = field(default_factory=list)

    @property
    def last_frame(self) -> int:
        return self.first_frame + sum(int(frame[0]) for frame in self.frames)

    def drawings_at(self, frame: int) -> dict[int, list[Any]]:
        """Return [x, y, depth, look] by id."""
        drawings = {key: list(drawing) for key, *drawing in self.drawings}
        reached = self.first_frame
        for repeats, _, moves, changes in self.frames:
            count = min(repeats, frame - reached)
            if count <= 0:
                break
            reached += count
            for key, dx, dy in moves:
                if key in drawings:
                    drawings[key][0] += dx * count
                    drawings[key][1] += dy * count
            for key, *drawing in changes:
                if drawing:
                    drawings[key] = drawing
                else:
                    drawings.pop(key, None)
        return drawings
