"""The wall comes down on a player who takes too long."""

from .events import Event, Message, PaddleHit
from .playfield import Playfield
from .rule import Rule

GRACE_SECONDS = 30


class FallingWall(Rule):
    def __init__(self) -> None:
        self.is_falling = False

    def step(self, field: Playfield, seconds: float) -> None:
        if not self.is_falling and field.seconds >= GRACE_SECONDS:
            self.is_falling = True
            field.announce(Message("The wall is falling!"))

    def notice(self, field: Playfield, event: Event) -> None:
        if self.is_falling and isinstance(event, PaddleHit):
            field.lower_wall()
