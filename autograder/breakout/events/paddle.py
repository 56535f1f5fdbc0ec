"""Where the paddle was in each frame."""

from bisect import bisect_right
from collections.abc import Callable

from autograder.watch.shapes import Box, box_round
from autograder.watch.tracks import Track


class Paddle:
    """Follows the tracks that have the role of the paddle."""

    def __init__(self, is_in_pieces: bool, is_proven: Callable[[Track], bool]) -> None:
        self.shape: Track | None = None  # the one that changed last
        self.box: Box | None = None
        self.last_box: Box | None = None  # even if it has gone since
        self.tracks: dict[Track, None] = {}  # those on the screen, with the latest to change last
        self.history: list[tuple[int, Box | None]] = []  # each frame in which its box changed
        self._is_in_pieces = is_in_pieces
        self._is_proven = is_proven

    def box_at(self, frame: int) -> Box | None:
        index = bisect_right(self.history, frame, key=lambda entry: entry[0])
        return self.history[index - 1][1] if index else None

    def see(self, changed: list[Track], frame: int, repeats: int) -> None:
        for track in changed:
            self.tracks.pop(track, None)
            if track.is_shown:
                self.tracks[track] = None
        parts = list(self.tracks)
        if len(parts) > 1:
            parts = [part for part in parts if self._is_proven(part)] or parts
        self.shape, box = None, None
        if parts:
            self.shape = parts[-1]
            box = box_round(part.box for part in (parts if self._is_in_pieces else parts[-1:]))
        if box != self.box:
            dx, dy = self.shape.last_move if self.shape else (0, 0)
            for back in reversed(range(repeats)):
                self.history.append((frame - back, box and box.moved(-dx * back, -dy * back)))
        self.box, self.last_box = box, box or self.last_box
