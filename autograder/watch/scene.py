"""Every thing that a game has shown, each as a track."""

from collections import Counter
from collections.abc import Iterator

from autograder.sandbox.trace import Frame, Origin
from autograder.watch.screen import Screen
from autograder.watch.shapes import Shape
from autograder.watch.tracks import Move, Track

BUSY = 600  # changes to the things of one origin, after which they may be left out
REVIEW_EVERY = 1_500  # changes
LARGEST_JOLT = 25  # pixels


class Scene(Screen):
    """A subclass that knows a game follows it through `_follow`."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes: dict[int, Track] = {}  # those on the screen now
        self.tracks: dict[int, Track] = {}  # all that there have been
        self._unreviewed = 0

    @property
    def labels(self) -> list[Track]:
        return [shape for shape in self.shapes.values() if shape.look.kind == "text"]

    def shown_at(self, frame: int) -> list[Shape]:
        """From the back to the front."""
        shapes = filter(None, (track.at(frame) for track in self.tracks.values()))
        return sorted(shapes, key=lambda shape: shape.depth)

    def highlights(self, first: int, last: int) -> Iterator[list[tuple[int, float, float]]]:
        """Paths worth drawing on a replay of these frames, each as frames and centres."""
        return iter(())

    def see(self, frame: Frame) -> None:
        super().see(frame)
        repeats, _, moved, changes, notes = frame
        if not (moved or changes):
            return
        moves = []
        for key, dx, dy in moved:
            if track := self.shapes.get(key):
                track.move(dx, dy, repeats, self.frame)
                moves.append(Move(track, dx, dy))
        changed = self._apply(frame, moves) if changes or notes else []
        self._follow(frame, moves, changed)
        self._unreviewed += len(moved) + len(changes)
        if self._unreviewed > REVIEW_EVERY + len(self.tracks):
            self._unreviewed = 0
            self._hush_busy_scenery()

    def _follow(self, frame: Frame, moves: list[Move], changed: list[Track]) -> None:
        """`changed` holds the tracks that have come, gone, or done more than move."""

    def _is_scenery(self, tracks: list[Track]) -> bool:
        """Whether these tracks, which are all that one origin has made, can be done without."""
        return False

    def _apply(self, frame: Frame, moves: list[Move]) -> list[Track]:
        changed = {}
        for key, drawing in frame.changes:
            track = self.tracks.get(key)
            if drawing is None:
                if track is None or self.shapes.pop(key, None) is None:
                    continue
                track.vanish(self.frame)
            elif track is None:
                track = self.shapes[key] = self.tracks[key] = Track(key, drawing, self.frame)
            else:
                x, y, _, look = drawing
                growth = look.width - track.look.width, look.height - track.look.height
                if track.is_shown and (x != track.x or y != track.y or any(growth)):
                    moves.append(Move(track, x - track.x, y - track.y, *growth))
                track.redraw(drawing, self.frame)
                self.shapes[key] = track
            changed[key] = track
        for note in frame.notes:
            for key in note[2] if note[0] == "origin" else ():
                if (track := self.shapes.get(key)) and note[1] not in track.origins:
                    track.origins.append(note[1])
                    changed[key] = track
        return list(changed.values())

    def _hush_busy_scenery(self) -> None:
        made: dict[Origin, list[Track]] = {}
        for track in self.tracks.values():
            for origin in track.origins:
                made.setdefault(origin, []).append(track)
        self.hushed |= {
            origin
            for origin, tracks in made.items()
            if sum(len(track.runs) for track in tracks) > BUSY and self._is_scenery(tracks)
        }


def jolt_in(moves: list[Move], crowd: int) -> tuple[float, float]:
    """The small move, if any, that most of a crowd of standing things have made together."""
    votes = Counter((round(move.dx, 6), round(move.dy, 6)) for move in moves)
    for jolt, count in votes.most_common(1):
        if count > crowd / 2 and max(map(abs, jolt)) <= LARGEST_JOLT:
            return jolt
    return 0, 0
