"""The eight power-ups, and the capsules that they fall in.

To add a ninth, write its class, list it in POWER_UPS and give it a colour in the view's theme.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from ..settings import PADDLE_TOP, WIDTH
from .events import ShotFired
from .geometry import Body

if TYPE_CHECKING:
    from .playfield import Playfield

MAX_BALLS = 8
FAST_BALL_FACTOR = 1.35
GRAVITY = 300
TOP_FALLING_SPEED = 300
SHOT_SPEED = 620
RELOAD_SECONDS = 0.45


class PowerUp(ABC):
    name: ClassVar[str]
    letter: ClassVar[str]  # on its capsule
    title: ClassVar[str]  # shown when it is caught
    is_helpful: ClassVar[bool] = True

    @abstractmethod
    def apply(self, field: Playfield) -> None:
        """The paddle has caught it."""


class ExpandPaddle(PowerUp):
    name, letter = "expand", "E"
    title = "Wider paddle"

    def apply(self, field: Playfield) -> None:
        field.paddle.resize(+1)


class ShrinkPaddle(PowerUp):
    name, letter, is_helpful = "shrink", "S", False
    title = "Narrower paddle"

    def apply(self, field: Playfield) -> None:
        field.paddle.resize(-1)


class BallMultiplier(PowerUp):
    name, letter = "multi", "M"
    title = "Twice the balls"

    def apply(self, field: Playfield) -> None:
        room = MAX_BALLS - len(field.balls)
        field.balls += [ball.twin(field.random.uniform(0.3, 0.7)) for ball in field.balls[:room]]


class TimedPowerUp(PowerUp):
    """One that wears off. A subclass says only what to switch on and off."""

    duration: ClassVar[float] = 10

    def __init__(self) -> None:
        self.seconds_left = self.duration

    def apply(self, field: Playfield) -> None:
        if running := field.active.get(self.name):
            running.seconds_left = self.duration
        else:
            field.active[self.name] = self
            self.switch(field, on=True)

    def step(self, field: Playfield, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.end(field)

    def end(self, field: Playfield) -> None:
        del field.active[self.name]
        self.switch(field, on=False)

    @abstractmethod
    def switch(self, field: Playfield, *, on: bool) -> None: ...


class FastBall(TimedPowerUp):
    name, letter, is_helpful = "fast", "F", False
    title = "Fast ball"

    def switch(self, field: Playfield, *, on: bool) -> None:
        field.set_ball_speed(field.level.ball_speed * (FAST_BALL_FACTOR if on else 1))


class ThruBall(TimedPowerUp):
    name, letter, duration = "thru", "T", 6
    title = "Thru-ball"

    def switch(self, field: Playfield, *, on: bool) -> None:
        field.balls_plough = on


class PaddleGrab(TimedPowerUp):
    name, letter = "grab", "G"
    title = "Grab: click to let go"

    def switch(self, field: Playfield, *, on: bool) -> None:
        field.paddle.is_sticky = on


class FireBall(TimedPowerUp):
    name, letter, duration = "fire", "B", 6
    title = "Fire ball"

    def switch(self, field: Playfield, *, on: bool) -> None:
        field.balls_burn = on


class ShootingPaddle(TimedPowerUp):
    name, letter, duration = "laser", "L", 6
    title = "Lasers"

    def __init__(self) -> None:
        super().__init__()
        self._reloading = 0.0

    def switch(self, field: Playfield, *, on: bool) -> None:
        field.paddle.is_armed = on

    def step(self, field: Playfield, seconds: float) -> None:
        self._reloading -= seconds
        if self._reloading <= 0:
            self._reloading += RELOAD_SECONDS
            paddle = field.paddle.box
            field.shots += [Shot(paddle.left + 4), Shot(paddle.right - 4)]
            field.announce(ShotFired())
        super().step(field, seconds)


POWER_UPS: dict[str, type[PowerUp]] = {
    kind.name: kind
    for kind in (
        ExpandPaddle,
        ShrinkPaddle,
        BallMultiplier,
        FastBall,
        ThruBall,
        PaddleGrab,
        FireBall,
        ShootingPaddle,
    )
}


class Shot(Body):
    def __init__(self, x: float) -> None:
        super().__init__(x, PADDLE_TOP - 6, 3, 12, vy=-SHOT_SPEED)


class Capsule(Body):
    def __init__(self, power_up: PowerUp, x: float, y: float, vx: float, vy: float) -> None:
        super().__init__(x, y, 28, 16, vx, vy)
        self.power_up = power_up

    def move(self, seconds: float) -> None:
        if self.vy < TOP_FALLING_SPEED:
            self.vy += GRAVITY * seconds
        super().move(seconds)
        box = self.box
        if box.left < 0:
            self.vx = abs(self.vx)
        elif box.right > WIDTH:
            self.vx = -abs(self.vx)
        if box.top < 0:
            self.vy = abs(self.vy)
