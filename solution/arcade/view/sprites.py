"""How bricks, the paddle, capsules and shots look."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import TypeVar

from acmgraphics import GObject

from ..rules.bricks import Brick
from ..rules.geometry import Body
from ..rules.paddle import Paddle
from ..rules.power_ups import Capsule, Shot
from . import theme
from .base import Sprite
from .theme import Caption, bar, blend, oval, paint, polygon, tile

Moving = TypeVar("Moving", bound=Body)

BURST = [
    (
        (7 if point % 2 else 3) * cos(point * pi / 8),
        (5.5 if point % 2 else 2.4) * sin(point * pi / 8),
    )
    for point in range(16)
]


class BrickSprite(Sprite[Brick]):
    """Every kind has a mark as well as a colour, for players who cannot tell colours apart."""

    def place(self) -> tuple[float, float]:
        box = self.model.box
        return box.x, box.y

    def appearance(self) -> tuple[object, ...]:
        return self.model.strength, self.model.is_changing

    def shapes(self) -> Iterator[GObject]:
        brick, box = self.model, self.model.box
        color = theme.BRICKS[brick.color]
        body = tile(0, 0, box.right - box.left, box.bottom - box.top, color, 6)
        yield paint(body, color, outline=blend(color, theme.TEXT, 0.55))
        if brick.strength:
            yield Caption(0.5, 4.5, "bold-11", blend(color, theme.INK, 0.85), str(brick.strength))
        if brick.explodes:
            yield polygon(BURST, blend(color, theme.INK, 0.85))
        for side in (-1, 1):
            if not brick.is_needed:
                yield oval(12 * side, 0, 3, 3, theme.DIM_TEXT)
            elif brick.is_changing:
                yield polygon([(9 * side, -3), (13 * side, 0), (9 * side, 3)], theme.INK)


class BodySprite(Sprite[Moving]):
    def place(self) -> tuple[float, float]:
        return self.model.x, self.model.y


class PaddleSprite(BodySprite[Paddle]):
    def appearance(self) -> tuple[object, ...]:
        return self.model.width, self.model.is_sticky, self.model.is_armed

    def shapes(self) -> Iterator[GObject]:
        paddle = self.model
        color = theme.POWER_UPS["grab"] if paddle.is_sticky else theme.ACCENT
        if paddle.is_armed:
            for side in (-1, 1):
                yield bar(side * (paddle.width / 2 - 4), -6, 3, 8, theme.POWER_UPS["laser"])
        body = tile(0, 0, paddle.width, paddle.height, color, paddle.height)
        yield paint(body, color, outline=theme.TEXT)


class CapsuleSprite(BodySprite[Capsule]):
    def shapes(self) -> Iterator[GObject]:
        capsule = self.model
        color = theme.POWER_UPS.get(capsule.power_up.name, theme.TEXT)
        body = tile(0, 0, capsule.width, capsule.height, color, capsule.height)
        yield paint(body, blend(color, theme.INK, 0.72), outline=color)
        yield Caption(0.5, 5, "bold-12", color, capsule.power_up.letter)


class ShotSprite(BodySprite[Shot]):
    def shapes(self) -> Iterator[GObject]:
        yield bar(0, 0, self.model.width - 1, self.model.height, theme.POWER_UPS["laser"])
