"""The boss: what slides about in the upper part of the window, most of all after the paddle."""

from dataclasses import dataclass

from autograder.breakout.extensions._arcade.things import Step, Thing
from autograder.watch.shapes import Box

NARROWEST = 16  # pixels
FAR = 60  # pixels from the paddle's centre, beyond which a follower must be coming closer
CONVINCING = 12  # pixels of sliding


@dataclass
class Slider:
    toward: float = 0  # pixels travelled while far from the paddle
    away: float = 0
    total: float = 0


class Ufo:
    def __init__(self) -> None:
        self.sliders: dict[Thing, Slider] = {}

    def slide(self, step: Step, count: int, paddle: Box | None) -> None:
        thing = step.thing
        if thing.is_text or thing.look.width < NARROWEST:
            return
        slider, distance = self.sliders.setdefault(thing, Slider()), abs(step.dx) * count
        slider.total += distance
        offset = paddle.centre_x - (thing.box.centre_x - step.dx * count) if paddle else 0
        if abs(offset) > FAR and offset * step.dx > 0:
            slider.toward += distance
        elif abs(offset) > FAR:
            slider.away += distance

    @property
    def box(self) -> Box | None:
        """Round all its parts, if it is on the screen."""
        parts = [t for t, s in self.sliders.items() if not t.is_gone and s.total >= CONVINCING]
        if not parts:
            return None
        body = max(parts, key=lambda part: (self._follows(part), part.area))
        box = body.box
        for part in parts:
            if self._follows(part) == self._follows(body) and part.box.gap_to(body.box) < 2:
                box = box.joined_with(part.box)
        return box

    @property
    def follows_paddle(self) -> bool:
        return any(self._follows(thing) for thing in self.sliders)

    def _follows(self, thing: Thing) -> bool:
        # One that is slow to turn round goes the wrong way for a while.
        slider = self.sliders[thing]
        return slider.toward >= CONVINCING and slider.toward > 2.5 * slider.away
