"""The boss: what slides about in the upper part of the window, most of all after the paddle."""

from dataclasses import dataclass
from math import inf

from autograder.breakout.extensions._arcade.balls import ArcadeBalls
from autograder.breakout.extensions._arcade.measures import When, area_of, holds
from autograder.watch.shapes import Box
from autograder.watch.tracks import Move, Track

NARROWEST = 16  # pixels
FAR = 60  # pixels from the paddle's centre, beyond which a follower must be coming closer
CONVINCING = 12  # pixels of sliding
NEAR_MS, NEAR = 200, 20  # from a ball's visit to the dent that it makes, and in pixels


@dataclass
class Slider:
    born: When
    toward: float = 0  # pixels travelled while far from the paddle
    away: float = 0
    total: float = 0


class Ufo:
    def __init__(self, balls: ArcadeBalls) -> None:
        self.sliders: dict[Track, Slider] = {}
        self.touches: list[When] = []  # a ball bounced off it
        self.dents: list[When] = []  # something like a health bar changed at such a touch
        self._balls = balls
        self._visited_at = -inf

    def hand_over(self, old: Track, new: Track) -> None:
        if old in self.sliders:
            self.sliders[new] = self.sliders.pop(old)

    def look_for_balls(self, now: When) -> None:
        if self.sliders and (box := self.box) and self._balls.is_near(box, NEAR):
            self._visited_at = now.ms

    def note_dent(self, track: Track, now: When, *, is_bar: bool = False) -> None:
        """A bar may shrink, or its segments go dark. The UFO's own blink does not count."""
        if now.ms - self._visited_at > NEAR_MS or now in self.dents[-1:]:
            return
        is_part = (box := self.box) is not None and holds(box, track.box)
        if is_bar or not (is_part or self._balls.is_near(track.box)):
            self.dents.append(now)

    def slide(self, move: Move, count: int, paddle: Box | None, born: When) -> None:
        track = move.track
        if track.look.kind == "text" or track.look.width < NARROWEST:
            return
        slider, distance = self.sliders.setdefault(track, Slider(born)), abs(move.dx) * count
        slider.total += distance
        offset = paddle.centre_x - (track.box.centre_x - move.dx * count) if paddle else 0
        if abs(offset) > FAR and offset * move.dx > 0:
            slider.toward += distance
        elif abs(offset) > FAR:
            slider.away += distance

    @property
    def box(self) -> Box | None:
        """Round all its parts, if it is on the screen."""
        parts = [t for t, s in self.sliders.items() if t.is_shown and s.total >= CONVINCING]
        if not parts:
            return None
        body = max(parts, key=lambda part: (self._follows(part), area_of(part)))
        box = body.box
        for part in parts:
            if self._follows(part) == self._follows(body) and part.box.gap_to(body.box) < 2:
                box = box.joined_with(part.box)
        return box

    @property
    def follows_paddle(self) -> bool:
        return any(self._follows(track) for track in self.sliders)

    def _follows(self, track: Track) -> bool:
        # One that is slow to turn round goes the wrong way for a while.
        slider = self.sliders[track]
        return slider.toward >= CONVINCING and slider.toward > 2.5 * slider.away
