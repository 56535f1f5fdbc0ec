"""How the UFO, its bombs and its health bar look."""

from collections.abc import Iterator

from acmgraphics import GObject

from ..rules.boss import FULL_HEALTH, UFO_HEIGHT, UFO_WIDTH, Bomb, BossFight, Ufo
from ..rules.game import Game
from ..settings import WIDTH
from . import theme
from .base import Sprite, Troupe, View
from .sprites import BodySprite
from .theme import bar, blend, oval, paint, polygon

BAR_WIDTH, BAR_Y = 240, 62
HULL, GLASS, PILOT = "#a9b1d6", "#3f7fb8", "#8be9a8"


class UfoSprite(Sprite[Ufo]):
    def place(self) -> tuple[float, float]:
        return self.model.box.x, self.model.box.y

    def appearance(self) -> tuple[object, ...]:
        return (self.model.recovering > 0,)

    def shapes(self) -> Iterator[GObject]:
        hull = blend(HULL, theme.DANGER, 0.7) if self.model.recovering > 0 else HULL
        yield oval(0, 11, UFO_WIDTH / 2, 12, blend(hull, theme.INK, 0.5))
        yield paint(oval(0, -3, 44, UFO_HEIGHT - 6, GLASS), GLASS, outline=theme.ACCENT)
        yield oval(0, -7, 22, 14, PILOT)
        for side in (-1, 1):
            yield polygon([(2 * side, -6), (8 * side, -10), (6 * side, -6)], theme.INK)
        yield paint(oval(0, 5, UFO_WIDTH, 17, hull), hull, outline=theme.TEXT)
        for lamp in range(-2, 3):
            yield oval(16 * lamp, 7 - abs(lamp), 7, 3, theme.BRICKS["yellow"])


class BombSprite(BodySprite[Bomb]):
    def shapes(self) -> Iterator[GObject]:
        half = [(5, -9), (2, -3), (5, 0), (5, 5), (2, 9)]
        outline = [(0, -7), *half, *((-x, y) for x, y in reversed(half))]
        yield paint(polygon(outline, theme.DANGER), theme.DANGER, outline=theme.FIRE)


class HealthBar(Sprite[Ufo]):
    def place(self) -> tuple[float, float]:
        return WIDTH / 2, BAR_Y

    def appearance(self) -> tuple[object, ...]:
        return (self.model.health,)

    def shapes(self) -> Iterator[GObject]:
        width = BAR_WIDTH * self.model.health / FULL_HEALTH
        yield paint(bar(0, 0, BAR_WIDTH + 6, 12, theme.INK), theme.INK, outline=theme.DIM_TEXT)
        yield bar((width - BAR_WIDTH) / 2, 0, width, 6, theme.DANGER)


def boss_views() -> list[View]:
    return [
        Troupe(_ufos, HealthBar),
        Troupe(lambda game: [bomb for fight in _fights(game) for bomb in fight.bombs], BombSprite),
        Troupe(_ufos, UfoSprite),
    ]


def _fights(game: Game) -> list[BossFight]:
    return [rule for rule in game.field.rules if isinstance(rule, BossFight)]


def _ufos(game: Game) -> list[Ufo]:
    return [fight.ufo for fight in _fights(game) if fight.ufo.health > 0]
