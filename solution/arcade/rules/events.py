"""News of what has happened. The rules announce it, and never learn who is listening."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .ball import Ball
    from .bricks import Brick
    from .geometry import Box
    from .level import Level
    from .power_ups import PowerUp


class Event:
    """The base of every event. One that carries no details needs nothing more."""


@dataclass
class LevelStarted(Event):
    level: Level
    number: int


class LevelCleared(Event):
    pass


class BallReleased(Event):
    pass


class EdgeHit(Event):
    """A ball has bounced off the side or the top of the window."""


@dataclass
class PaddleHit(Event):
    ball: Ball


@dataclass
class BrickHit(Event):
    """A brick has survived a hit."""

    brick: Brick


@dataclass
class BrickBroken(Event):
    brick: Brick


@dataclass
class Explosion(Event):
    box: Box


class WallLowered(Event):
    pass


@dataclass
class PowerUpCaught(Event):
    power_up: PowerUp


class ShotFired(Event):
    pass


@dataclass
class BossHit(Event):
    box: Box


@dataclass
class LifeLost(Event):
    lives_left: int


@dataclass
class Message(Event):
    """Words to show the player for a few seconds."""

    text: str


@dataclass
class GameEnded(Event):
    won: bool
