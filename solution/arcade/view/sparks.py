"""Sparks from broken things. They are only for show, so the rules know nothing of them."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from acmgraphics import GRect

from ..rules.events import BossHit, BrickBroken, BrickHit, Event, Explosion
from ..rules.game import Game
from ..rules.geometry import Box
from . import theme
from .base import View
from .theme import bar

MAX_SPARKS = 120
SPARK_FRAMES = (14, 28)
GRAVITY, DRAG = 0.12, 0.94  # for each frame


@dataclass
class Spark:
    shape: GRect
    dx: float
    dy: float
    frames_left: int


class Sparks(View):
    def __init__(self) -> None:
        super().__init__()
        self._random = Random(0)  # its own, so that drawing a game cannot change it
        self._sparks: list[Spark] = []

    def notice(self, event: Event) -> None:
        match event:
            case BrickHit(brick):
                self._burst(brick.box, theme.BRICKS[brick.color], count=2, speed=1.5)
            case BrickBroken(brick):
                self._burst(brick.box, theme.BRICKS[brick.color], count=6, speed=2.5)
            case Explosion(box):
                self._burst(box, theme.FIRE, count=16, speed=7)
            case BossHit(box):
                self._burst(box, theme.TEXT, count=10, speed=4)

    def draw(self, game: Game) -> None:
        for spark in self._sparks:
            spark.shape.move(spark.dx, spark.dy)
            spark.dx, spark.dy = spark.dx * DRAG, spark.dy * DRAG + GRAVITY
            spark.frames_left -= 1
            if spark.frames_left == 0:
                self.remove(spark.shape)
        self._sparks = [spark for spark in self._sparks if spark.frames_left > 0]

    def _burst(self, box: Box, color: str, count: int, speed: float) -> None:
        random = self._random
        for _ in range(min(count, MAX_SPARKS - len(self._sparks))):
            shape = bar(random.uniform(box.left, box.right), box.y, 2, 2, color)
            angle, push = random.uniform(0, tau), speed * random.uniform(0.4, 1)
            frames = random.randint(*SPARK_FRAMES)
            self._sparks.append(Spark(shape, push * cos(angle), push * sin(angle), frames))
            self.add(shape)
