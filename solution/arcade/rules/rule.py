"""The two ways to add to the game without changing it: a new rule, and a new thing to hit."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from .events import Event
from .geometry import Box

if TYPE_CHECKING:
    from .playfield import Playfield


class Obstacle(ABC):
    """Something other than a brick that stops balls and shots."""

    @property
    @abstractmethod
    def box(self) -> Box: ...

    @abstractmethod
    def take_hit(self, field: Playfield) -> None: ...


class Rule:
    """A twist that lasts for one level. Override the methods that it needs."""

    def step(self, field: Playfield, seconds: float) -> None:
        """Called once a frame while the ball is in play."""

    def notice(self, field: Playfield, event: Event) -> None:
        """Called for every event of the level, from LevelStarted on."""

    def obstacles(self) -> Iterable[Obstacle]:
        """What balls and shots can hit."""
        return ()

    def hazards(self) -> Iterable[Box]:
        """What the paddle should keep away from. The robot asks."""
        return ()

    def allows_finish(self) -> bool:
        """A level is cleared when its bricks have gone and all its rules agree."""
        return True
