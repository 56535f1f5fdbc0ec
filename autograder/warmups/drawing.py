"""Waits for a drawing to be finished, however it is animated and whatever starts it."""

from collections.abc import Callable, Sequence, Sized
from typing import Generic, TypeVar

from autograder.checking import Player, Thing
from autograder.checking.player import game_of
from autograder.warmups.common import Finder, Sight, Values, nudges

# On the program's own clock. Each wait must also last so many frames.
GLANCE, HELD, PATIENCE = 0.2, 2.0, 8.0  # seconds
HELD_FRAMES, PATIENT_FRAMES = 3, 30
MOST_FRAMES = 60_000
MOST_CHANGES = 300_000  # to shapes, so that a restless drawing takes no great time
MOST_REPEATS = 400  # of a click or a key that adds to the drawing

Parts = TypeVar("Parts", bound=Sized)


def finished_drawing(
    player: Player,
    constants: Values,
    read: Callable[[list[Thing]], Parts],
    finders: Sequence[Finder[Parts]],
) -> Sight[Parts]:
    """`read` picks out the parts that matter, so that a restless decoration delays nothing."""
    viewer = _Viewer(player, constants, read, finders)
    best = viewer.settle(PATIENCE)
    for nudge in nudges(player):
        for _ in range(MOST_REPEATS):
            if viewer.is_right or viewer.is_tired:
                return viewer.sight if viewer.is_right else best
            before = viewer.sight.found
            nudge()
            now = viewer.settle(PATIENCE / 2)
            best = max(best, now, key=lambda sight: len(sight.found))
            if len(now.found) <= len(before):
                break
    return viewer.sight if viewer.is_right else best


class _Viewer(Generic[Parts]):
    def __init__(
        self,
        player: Player,
        constants: Values,
        read: Callable[[list[Thing]], Parts],
        finders: Sequence[Finder[Parts]],
    ) -> None:
        self._player, self._game, self._read, self._finders = player, game_of(player), read, finders
        self._shapes = player.shapes
        self._changes = self._counted = 0
        self.sight = Sight(player, self._game.seen.frame, read(self._shapes), constants)
        self.is_right = self._judge()

    @property
    def is_tired(self) -> bool:
        game = self._game
        return game.is_over or game.seen.frame > MOST_FRAMES or self._changes > MOST_CHANGES

    def settle(self, patience: float) -> Sight[Parts]:
        """Watch until it stays as it is, or has come right twice, as a looping animation does."""
        player, game = self._player, self._game
        since, times_right, fullest = player.seconds, 0, self.sight
        while True:
            if self._look():
                since, times_right = player.seconds, times_right + self.is_right
                fullest = max(self.sight, fullest, key=lambda sight: len(sight.found))
            seconds, frames = (HELD, HELD_FRAMES) if self.is_right else (patience, PATIENT_FRAMES)
            is_held = player.seconds - since >= seconds
            is_held = is_held and game.seen.frame - self.sight.frame >= frames
            if is_held or game.is_idle or times_right > 1:
                return self.sight
            if self.is_tired:
                return fullest
            frame = game.seen.frame
            player.wait(GLANCE)
            # A drawing may be whole for a single frame, just before it is wiped to begin again.
            if self._rewind(frame):
                times_right += 1
                if times_right > 1 or game.is_over:
                    return self.sight

    def _look(self) -> bool:
        """Return whether the parts have changed."""
        frames = self._game.trace.frames
        self._changes += sum(len(f.moves) + len(f.changes) for f in frames[self._counted :])
        self._counted, shapes = len(frames), self._player.shapes
        return shapes != self._shapes and self._see(shapes, self._game.seen.frame)

    def _rewind(self, first: int) -> bool:
        """Look at the frame before any wiping since `first`. Return whether it came right there."""
        seen, frame = self._game.seen, first
        for each in self._game.trace.frames[self._counted :]:
            gone = sum(drawing is None for _, drawing in each.changes)
            if gone > max(1, len(self._shapes) / 2) and frame > first and not self.is_right:
                shapes = [Thing.of(shape) for shape in seen.shown_at(frame)]
                return self._see(shapes, frame) and self.is_right
            frame += each.repeats
        return False

    def _see(self, shapes: list[Thing], frame: int) -> bool:
        self._shapes, found = shapes, self._read(shapes)
        if found == self.sight.found:
            return False
        self.sight = Sight(self._player, frame, found, self.sight.constants)
        self.is_right = self._judge()
        return True

    def _judge(self) -> bool:
        return not any(next(find(self.sight), None) for find in self._finders)
