"""The paddle: the shape that answers the mouse, or failing that, the one that looks the part."""

from bisect import bisect_right
from collections.abc import Iterable

from autograder.watch.shapes import Box, Move, Shape

LOWER_PART = 0.7  # of the window's height: a paddle that never moves must be below this
ANSWER_FRAMES = 4  # how soon after the mouse a shape must move to be following it


class PaddleTracker:
    def __init__(self, expected_width: float) -> None:
        self.shape: Shape | None = None
        self.parts: list[Shape] = []  # the shape, and any rounded ends that move with it
        self.has_answered = False
        self.mouse_moved_at = -ANSWER_FRAMES
        self.history: list[tuple[int, Box | None]] = []  # each frame in which its box changed
        self._expected_width = expected_width
        self.last_box: Box | None = None

    @property
    def box(self) -> Box | None:
        return self.history[-1][1] if self.history else None

    def box_at(self, frame: int) -> Box | None:
        index = bisect_right(self.history, frame, key=lambda entry: entry[0])
        return self.history[index - 1][1] if index else None

    def see(
        self, moves: list[Move], scenery: dict[int, Shape], window: Box, frame: int, repeats: int
    ) -> None:
        """Follow `repeats` frames, which came after the given one."""
        if self.shape is not None and self.shape.id not in scenery:
            self.shape = None
        if frame - self.mouse_moved_at < ANSWER_FRAMES and not (self.has_answered and self.shape):
            self._choose_by_answer([move for move in moves if move.shape.id in scenery], window)
        if self.shape is None or not self.has_answered:
            self._choose_by_looks(scenery.values(), window)

        box = None
        if self.shape is not None:
            box = self.last_box = self.shape.box
            for part in self.parts[1:]:
                box = box.joined_with(part.box) if part.id in scenery else box
        if box != self.box:
            own = next((move for move in moves if move.shape is self.shape), None)
            for back in reversed(range(repeats if own and box else 1)):
                dx, dy = (own.dx * back, own.dy * back) if own else (0, 0)
                then = box and Box(box.left - dx, box.top - dy, box.right - dx, box.bottom - dy)
                self.history.append((frame + repeats - back, then))

    def _choose_by_answer(self, moves: list[Move], window: Box) -> None:
        sliders = [
            move
            for move in moves
            if move.dx
            and move.shape.look.kind != "text"
            and not _is_round(move.shape)
            # Anything may be drifting sideways; only the paddle does so along the bottom.
            and (move.shape.y > window.height * LOWER_PART or self.shape is None)
            and max(move.shape.look.width, move.shape.look.height) >= self._expected_width / 3
        ]
        if not sliders:
            return
        main = min(sliders, key=lambda move: self._unlikeness(move.shape))
        body = main.shape.box
        self.shape, self.has_answered = main.shape, True
        self.parts = [main.shape] + [
            move.shape
            for move in moves
            if move is not main
            and abs(move.dx - main.dx) < 1e-6
            and abs(move.shape.y - body.top) < 1
            and move.shape.box.gap_to(body) < 1
        ]

    def _choose_by_looks(self, shapes: Iterable[Shape], window: Box) -> None:
        bars = [
            shape
            for shape in shapes
            if shape.look.kind != "text"
            and window.height * LOWER_PART < shape.y < window.height
            and 1.5 * shape.look.height <= shape.look.width < 0.9 * window.width
            and shape.look.height >= 2
        ]
        if self.has_answered and (last := self.last_box):
            # Only a shape in the old paddle's lane can be its replacement.
            bars = [
                bar
                for bar in bars
                if abs(bar.y - last.top) < 20 and bar.look.width > last.width / 2.5
            ]
        self.shape = min(bars, key=self._unlikeness, default=None)
        self.parts = [self.shape] if self.shape else []

    def _unlikeness(self, shape: Shape) -> tuple[float, bool, tuple[int, ...]]:
        in_front_first = tuple(-z for z in shape.depth)
        return abs(shape.look.width - self._expected_width), shape.look.fill is None, in_front_first


def _is_round(shape: Shape) -> bool:
    return shape.look.kind == "oval" and shape.look.width < 1.5 * shape.look.height
