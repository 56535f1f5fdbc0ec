"""A little tune for each event."""

from collections.abc import Iterable
from functools import cache

from acmgraphics import SoundClip

from ..rules import events
from ..rules.events import Event

VOLUME = 0.4
BRICK_SCALE = (3, 5, 7, 10, 12, 15, 17, 19, 22, 24)  # it climbs until the ball comes home

# The length of each note in milliseconds, and then the notes, in semitones from concert A.
Tune = tuple[int, ...]
TUNES: dict[type[Event], Tune] = {
    events.BallReleased: (35, -9, -2),
    events.EdgeHit: (25, -14),
    events.PaddleHit: (55, -9),
    events.BrickHit: (30, -2),
    events.Explosion: (22, -17, -26, -20, -29, -23, -31, -27, -33),
    events.WallLowered: (70, -24, -28),
    events.PowerUpCaught: (45, 3, 7, 10, 15),
    events.ShotFired: (12, 24, 19, 14),
    events.BossHit: (40, 0, -6, 0, -12),
    events.LifeLost: (110, -2, -6, -9, -14),
    events.LevelCleared: (100, 3, 7, 10, 15, 10, 15, 19),
}


class Sounds:
    def __init__(self) -> None:
        self.is_muted = False
        self._streak = 0

    def play(self, news: Iterable[Event]) -> None:
        """A blast breaks many bricks at once, so each kind of event sounds once a frame."""
        for event in {type(event): event for event in news}.values():
            tune = self._tune_for(event)
            if tune and not self.is_muted:
                _clip(tune).play()

    def _tune_for(self, event: Event) -> Tune | None:
        if isinstance(event, events.BrickBroken):
            self._streak += 1
            return 60, BRICK_SCALE[min(self._streak, len(BRICK_SCALE)) - 1]
        if isinstance(event, (events.PaddleHit, events.BallReleased)):
            self._streak = 0
        return TUNES.get(type(event))


@cache
def _clip(tune: Tune) -> SoundClip:
    milliseconds, *notes = tune
    clip = SoundClip.tone(0, 0)
    for note in notes:
        clip.add_sample_data(SoundClip.tone(440 * 2 ** (note / 12), milliseconds).get_sample_data())
    clip.set_volume(VOLUME)
    return clip
