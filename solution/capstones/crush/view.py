"""How the scrapyard looks: the press, the grate, cracked bricks, and a word for each injury."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, degrees, radians, sin

from acmgraphics import GCompound, GLine, GObject

from ...arcade.rules.events import Event
from ...arcade.rules.game import Game
from ...arcade.settings import WIDTH
from ...arcade.view import theme
from ...arcade.view.base import Sprite, Troupe, View
from ...arcade.view.theme import Caption, bar, blend, oval, paint, polygon
from .events import Impact
from .mode import GRATE_TOP, Harmed, Scrapyard
from .rubble import SIZE, Rubble

STEEL = "#59618f"
PRESS_HEIGHT = 16
RODS_TOP = 52  # just under the dashboard
CRACKS = (
    ((-12, -7), (-8, -1), (-13, 2), (-10, 7)),
    ((9, 7), (13, 1), (8, -2), (12, -7)),
    ((-18, -1), (-8, -1), (-5, -7)),
)
WORD_FRAMES = 45


def scrapyard_views() -> list[View]:
    return [Machine(), Troupe(_rubble, RubbleSprite), Injuries()]


def _yard(game: Game) -> Scrapyard:
    return next(rule for rule in game.field.rules if isinstance(rule, Scrapyard))


def _rubble(game: Game) -> list[Rubble]:
    return [piece for piece in _yard(game).rubble.values() if not piece.is_gone]


class Machine(View):
    def __init__(self) -> None:
        super().__init__()
        for x in range(5, WIDTH, 15):
            self.add(oval(x, GRATE_TOP + 2, 4, 4, theme.DIM_TEXT))
        self._rods = [bar(share * WIDTH, RODS_TOP, 12, 0, STEEL) for share in (0.25, 0.75)]
        self._plate = GCompound()
        self._plate.add(bar(WIDTH / 2, -PRESS_HEIGHT / 2, WIDTH, PRESS_HEIGHT, STEEL))
        for x in range(0, WIDTH, 20):
            self._plate.add(polygon([(x, 0), (x + 9, 0), (x + 17, -8), (x + 8, -8)], theme.FIRE))
        for part in (*self._rods, self._plate):
            self.add(part)

    def draw(self, game: Game) -> None:
        bottom = int(_yard(game).press_bottom)
        if bottom != self._plate.y:
            self._plate.set_location(0, bottom)
            for rod in self._rods:
                rod.set_size(rod.width, bottom - PRESS_HEIGHT - RODS_TOP)


class RubbleSprite(Sprite[Rubble]):
    def place(self) -> tuple[float, float]:
        return round(self.model.box.x), round(self.model.box.y)

    def appearance(self) -> tuple[int, int, bool]:
        piece = self.model
        return 3 * round(degrees(piece.body.angle) / 3), piece.cracks, piece.is_squeezed

    def shapes(self) -> Iterator[GObject]:
        angle, cracks, is_squeezed = self.appearance()
        across, down = cos(radians(angle)), sin(radians(angle))

        def turned(x: float, y: float) -> tuple[float, float]:
            return x * across - y * down, x * down + y * across

        brick, x, y = self.model.brick, SIZE[0] / 2, SIZE[1] / 2
        color = blend(theme.BRICKS[brick.color], theme.INK, 0.15)
        body = polygon([turned(-x, -y), turned(x, -y), turned(x, y), turned(-x, y)], color)
        yield paint(body, blend(color, theme.TEXT, 0.6 * is_squeezed), theme.INK)
        for crack in CRACKS[:cracks]:
            for start, end in pairwise(crack):
                line = GLine(*turned(*start), *turned(*end))
                line.set_color(theme.INK)
                yield line
        if brick.strength:
            yield Caption(0.5, 4.5, "bold-11", theme.INK, str(brick.strength))


class Injuries(View):
    """The words sink below the grate, where they hide nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._words: dict[Caption, int] = {}  # each with its frames left

    def notice(self, event: Event) -> None:
        if not isinstance(event, Harmed):
            return
        x = min(max(event.box.x, 40), WIDTH - 40)
        if isinstance(event.by, Impact):
            text, color = f"impact {event.by.speed:.0f}", theme.ACCENT
        elif event.by.cause == "gravity":
            text, color = "crushed", theme.FIRE
        else:
            text, color = "pressed", theme.DANGER
        if all(abs(word.centre - x) > 70 for word in self._words):
            word = Caption(x, GRATE_TOP + 18, "bold-12", color, text)
            self._words[word] = WORD_FRAMES
            self.add(word)

    def draw(self, game: Game) -> None:
        for word in list(self._words):
            word.move(0, 0.25)
            self._words[word] -= 1
            if not self._words[word]:
                del self._words[word]
                self.remove(word)
