"""The last level: a UFO that follows the paddle, bombs it, and hides behind bricks."""

from collections.abc import Iterable

from ..settings import HEIGHT, WIDTH
from .events import BossHit, Event, Explosion, LifeLost, Message
from .geometry import Body, Box, clamp
from .level import Level
from .playfield import Playfield
from .rule import Obstacle, Rule

UFO_WIDTH, UFO_HEIGHT, UFO_Y = 96, 34, 104
UFO_SPEED = 85
FULL_HEALTH = 12
RECOVERY_SECONDS = 0.4  # it cannot be hurt twice in this time, so it cannot blink too fast either
POINTS_PER_HIT = 25

BOMB_SPEED = 190
SLOWEST_RELOAD, FASTEST_RELOAD = 2.6, 1.7  # it gets angrier as it weakens

# At each of these healths, a row of the wall is filled in.
SHIELDS = {9: (5, "GGGGGGGGGG"), 6: (6, "YGCGYYGCGY"), 3: (4, "RYYCRRCYYR")}


class Bomb(Body):
    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, 10, 18, vy=BOMB_SPEED)


class Ufo(Obstacle):
    def __init__(self) -> None:
        self.x = WIDTH / 2
        self.health = FULL_HEALTH
        self.recovering = 0.0

    @property
    def box(self) -> Box:
        return Box.around(self.x, UFO_Y, UFO_WIDTH, UFO_HEIGHT)

    def follow(self, field: Playfield, seconds: float) -> None:
        self.recovering = max(0.0, self.recovering - seconds)
        goal = clamp(field.paddle.x, UFO_WIDTH / 2, WIDTH - UFO_WIDTH / 2)
        x = self.x + clamp(goal - self.x, -UFO_SPEED * seconds, UFO_SPEED * seconds)
        there = Box.around(x, UFO_Y, UFO_WIDTH, UFO_HEIGHT)
        if not any(ball.box.overlaps(there) for ball in field.balls):
            self.x = x

    def take_hit(self, field: Playfield) -> None:
        if self.recovering > 0 or self.health == 0:
            return
        self.health -= 1
        self.recovering = RECOVERY_SECONDS
        field.points += POINTS_PER_HIT
        field.announce(BossHit(self.box))


class BossFight(Rule):
    def __init__(self) -> None:
        self.ufo = Ufo()
        self.bombs: list[Bomb] = []
        self._reloading = FASTEST_RELOAD

    def step(self, field: Playfield, seconds: float) -> None:
        self.ufo.follow(field, seconds)
        self._reloading -= seconds
        if self._reloading <= 0:
            calm = self.ufo.health / FULL_HEALTH
            self._reloading = FASTEST_RELOAD + calm * (SLOWEST_RELOAD - FASTEST_RELOAD)
            self.bombs.append(Bomb(self.ufo.x, self.ufo.box.bottom))
        if any(bomb.path(seconds).overlaps(field.paddle.box) for bomb in self.bombs):
            field.destroy_paddle()
        for bomb in self.bombs:
            bomb.move(seconds)
        self.bombs = [bomb for bomb in self.bombs if bomb.box.top < HEIGHT]

    def notice(self, field: Playfield, event: Event) -> None:
        if isinstance(event, LifeLost):
            self.bombs, self._reloading = [], FASTEST_RELOAD
        elif isinstance(event, BossHit) and self.ufo.health in SHIELDS:
            self._raise_shield(field, *SHIELDS[self.ufo.health])
        elif isinstance(event, BossHit) and self.ufo.health == 0:
            self._crash(field)

    def obstacles(self) -> Iterable[Obstacle]:
        return (self.ufo,) if self.ufo.health > 0 else ()

    def hazards(self) -> Iterable[Box]:
        return [bomb.box for bomb in self.bombs]

    def allows_finish(self) -> bool:
        return self.ufo.health == 0

    def _raise_shield(self, field: Playfield, row: int, symbols: str) -> None:
        for column, symbol in enumerate(symbols):
            field.add_brick(symbol, row, column)
        field.announce(Message("Shields up!"))

    def _crash(self, field: Playfield) -> None:
        self.bombs = []
        field.announce(Explosion(self.ufo.box))
        for brick in field.wall:
            if brick in field.wall:  # an earlier one may have blown it up
                field.break_brick(brick)


BOSS_LEVEL = Level(
    name="Mothership",
    grid=(),
    hint="Hit the UFO. Dodge its bombs.",
    ball_speed=340,
    rules=(BossFight,),
)
