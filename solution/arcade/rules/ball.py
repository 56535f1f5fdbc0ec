"""The ball: where it is going. What it runs into is the business of `flight`."""

from __future__ import annotations

from math import copysign, hypot, sqrt

from ..settings import BALL_RADIUS
from .geometry import Body, clamp

# A slant is the sideways share of the speed: 0 is straight up or down, and 1 is level.
MIN_SLANT = 0.08
MAX_SLANT = 0.87  # any flatter, and the player would wait too long for the ball to come back


class Ball(Body):
    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, 2 * BALL_RADIUS, 2 * BALL_RADIUS)
        self.held_at: float | None = None  # how far from the paddle's centre, while it sits there
        self.idle_seconds = 0.0  # since it last touched the paddle or did any damage

    @property
    def speed(self) -> float:
        return hypot(self.vx, self.vy)

    @property
    def slant(self) -> float:
        return self.vx / self.speed

    def aim(self, slant: float, speed: float, *, upward: bool) -> None:
        slant = copysign(clamp(abs(slant), MIN_SLANT, MAX_SLANT), slant)
        self.vx = speed * slant
        self.vy = speed * sqrt(1 - slant * slant) * (-1 if upward else 1)

    def set_speed(self, speed: float) -> None:
        if self.held_at is None:
            self.aim(self.slant, speed, upward=self.vy < 0)

    def bounce(self, *, sideways: bool) -> None:
        if sideways:
            self.vx = -self.vx
        else:
            self.vy = -self.vy

    def twin(self, turn: float) -> Ball:
        """Return a second ball in the same place, whose slant differs by `turn`."""
        twin = Ball(self.x, self.y)
        if self.held_at is None:
            twin.aim(self.slant - copysign(turn, self.vx), self.speed, upward=self.vy < 0)
        else:
            twin.held_at = self.held_at - copysign(self.width, self.held_at)
        return twin
