"""Score, lives, level and time along the top, and the power-ups' timers along the bottom."""

from math import ceil

from ..rules.events import Event, LevelStarted, WallLowered
from ..rules.game import Game
from ..settings import HEIGHT, WIDTH
from . import theme
from .base import View
from .theme import Caption

HEADINGS = ("SCORE", "LIVES", "LEVEL", "TIME")
TIMER_WIDTH = 78


class Dashboard(View):
    def __init__(self) -> None:
        super().__init__()
        self._values: dict[str, Caption] = {}
        for column, heading in enumerate(HEADINGS):
            x = WIDTH * (column + 0.5) / len(HEADINGS)
            self._values[heading] = Caption(x, 42, "bold-20", theme.TEXT)
            self.add(Caption(x, 19, "bold-10", theme.DIM_TEXT, heading))
            self.add(self._values[heading])
        self._timers: dict[str, Caption] = {}

    def notice(self, event: Event) -> None:
        if isinstance(event, (LevelStarted, WallLowered)):
            is_urgent = isinstance(event, WallLowered)
            self._values["TIME"].set_color(theme.DANGER if is_urgent else theme.TEXT)

    def draw(self, game: Game) -> None:
        minutes, seconds = divmod(int(game.field.seconds), 60)
        self._values["SCORE"].say(str(game.score))
        self._values["LIVES"].say(str(game.lives))
        self._values["LEVEL"].say(str(game.level_number))
        self._values["TIME"].say(f"{minutes}:{seconds:02}")
        if game.field.active or self._timers:
            self._draw_timers(game)

    def _draw_timers(self, game: Game) -> None:
        active = game.field.active
        for name in [name for name in self._timers if name not in active]:
            self.remove(self._timers.pop(name))
        for name, power_up in active.items():
            if name not in self._timers:
                self._add_timer(name)
            self._timers[name].say(f"{name.upper()} {ceil(power_up.seconds_left)}")

    def _add_timer(self, name: str) -> None:
        """It takes the first free place, from the middle outwards."""
        taken = [timer.centre for timer in self._timers.values()]
        places = (WIDTH / 2 + TIMER_WIDTH * step for step in (0, -1, 1, -2, 2))
        x = next((place for place in places if place not in taken), WIDTH / 2)
        color = theme.POWER_UPS.get(name, theme.TEXT)
        self._timers[name] = Caption(x, HEIGHT - 10, "bold-13", color)
        self.add(self._timers[name])
