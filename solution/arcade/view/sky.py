"""The backdrop: stars, and the edge of a planet, in a new colour for each level."""

from random import Random

from ..rules.events import Event, LevelStarted
from ..settings import HEIGHT, WIDTH
from . import theme
from .base import View
from .theme import bar, blend, oval

STARS = 45
HAZE = ((560, 0.03), (470, 0.06), (390, 0.10))  # the height of each ring, and how light it is


class Sky(View):
    backdrop = theme.SKIES[0]  # for the window behind it

    def notice(self, event: Event) -> None:
        if isinstance(event, LevelStarted):
            self.remove_all()
            color = self.backdrop = theme.SKIES[(event.number - 1) % len(theme.SKIES)]
            for height, light in HAZE:
                haze = blend(color, theme.ACCENT, light)
                self.add(oval(WIDTH / 2, HEIGHT + 70, WIDTH + height, height, haze))
            random = Random(0)
            for _ in range(STARS):
                x, y = random.randrange(WIDTH), random.randrange(50, HEIGHT * 3 // 4)
                self.add(bar(x, y, 1, 1, blend(color, theme.TEXT, random.uniform(0.12, 0.45))))
