"""One thing through time: its looks, and its straight runs of motion."""

from bisect import bisect_left
from collections import Counter
from typing import NamedTuple

from acmgraphics.scene.drawing import Depth, Drawing, Look
from autograder.sandbox.trace import Origin
from autograder.watch.shapes import Shape

LAST_LOOK_FRAMES = 20

# The frame at which a run ends, its length in frames, the move in each, and the drawing at its end.
# The look is None if the thing is not there.
Run = tuple[int, int, float, float, float, float, Depth, Look | None]


class Track(Shape):
    """As a Shape, it is the thing as it was last seen. It outlives being hidden or redrawn."""

    __slots__ = ("born", "is_shown", "origins", "role", "runs")

    def __init__(self, shape_id: int, drawing: Drawing, frame: int) -> None:
        super().__init__(shape_id, drawing)
        self.born = frame
        self.origins: list[Origin] = []  # several, if different lines have made it afresh
        self.role: str | None = None
        self.is_shown = True
        self.runs: list[Run] = [(frame, 1, 0, 0, *drawing)]

    @property
    def origin(self) -> Origin:
        return self.origins[-1] if self.origins else ()

    @property
    def changed_at(self) -> int:
        return self.runs[-1][0]

    @property
    def has_just_appeared(self) -> bool:
        """Whether its latest change put it on the screen, for the first time or again."""
        return self.is_shown and (len(self.runs) == 1 or self.runs[-2][-1] is None)

    @property
    def last_move(self) -> tuple[float, float]:
        *_, before, (_, count, _, _, x, y, *_) = self.runs[0], *self.runs[-2:]
        return (x - before[4]) / count, (y - before[5]) / count

    def move(self, dx: float, dy: float, count: int, frame: int) -> None:
        """Make the same move in each of `count` frames, which end with this one."""
        self.x += dx * count
        self.y += dy * count
        self.runs.append((frame, count, dx, dy, self.x, self.y, self.depth, self.look))

    def redraw(self, drawing: Drawing, frame: int) -> None:
        self.x, self.y, self.depth, self.look = drawing
        self.is_shown = True
        self.runs.append((frame, 1, 0, 0, *drawing))

    def vanish(self, frame: int) -> None:
        self.is_shown = False
        self.runs.append((frame, 1, 0, 0, self.x, self.y, self.depth, None))

    def usual_look(self, since: int = 0, until: int | None = None) -> Look:
        """The look that it had in most of these frames. Its latest counts for a few more."""
        if len(self.runs) == 1:
            return self.look
        ends = [run[0] - run[1] for run in self.runs[1:]]
        ends.append(until or self.changed_at + LAST_LOOK_FRAMES)
        frames: Counter[Look] = Counter()
        for (end, count, *_, look), last in zip(self.runs, ends, strict=True):
            if look is not None:
                frames[look] += max(0, min(last, ends[-1]) - max(end - count, since))
        return frames.most_common(1)[0][0]

    def at(self, frame: int) -> Shape | None:
        """The thing as it was in a frame, if it was there."""
        if frame < self.born:
            return None
        index = bisect_left(self.runs, (frame,))
        if index == len(self.runs) or frame <= self.runs[index][0] - self.runs[index][1]:
            index -= 1
        end, _, dx, dy, x, y, depth, look = self.runs[index]
        early = max(0, end - frame)
        return Shape(self.id, (x - dx * early, y - dy * early, depth, look)) if look else None


class Move(NamedTuple):
    """A track's top left corner has made this move, once in each of the latest frames."""

    track: Track
    dx: float
    dy: float
    widening: float = 0
    heightening: float = 0
