"""The paddle, and the controls that move it."""

from dataclasses import dataclass

from ..settings import PADDLE_HEIGHT, PADDLE_TOP, PADDLE_WIDTH, WIDTH
from .ball import MAX_SLANT, Ball
from .geometry import Body, clamp

KEY_SPEED = 480
SIZE_STEP = 16
SMALLEST_SIZE, LARGEST_SIZE = -2, 4  # in steps from the usual width


@dataclass
class Controls:
    """All that a player can do to the paddle. A person and the robot fill in the same form."""

    pointer_x: float | None = None  # where the mouse has just moved to
    direction: int = 0  # -1 or 1 while a key for left or right is down
    release: bool = False  # space or a click


class Paddle(Body):
    def __init__(self, x: float = WIDTH / 2) -> None:
        super().__init__(x, PADDLE_TOP + PADDLE_HEIGHT / 2, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.is_sticky = False
        self.is_armed = False
        self._size = 0
        self.slide_to(x)

    def obey(self, controls: Controls, seconds: float) -> None:
        x = self.x if controls.pointer_x is None else controls.pointer_x
        self.slide_to(x + controls.direction * KEY_SPEED * seconds)

    def slide_to(self, x: float) -> None:
        self.x = clamp(x, self.width / 2, WIDTH - self.width / 2)

    def resize(self, steps: int) -> None:
        self._size = int(clamp(self._size + steps, SMALLEST_SIZE, LARGEST_SIZE))
        self.width = max(PADDLE_WIDTH + self._size * SIZE_STEP, SIZE_STEP)
        self.slide_to(self.x)

    def hold(self, ball: Ball) -> None:
        ball.held_at = ball.x - self.x
        ball.vx = ball.vy = ball.idle_seconds = 0.0
        self.carry(ball)

    def carry(self, ball: Ball) -> None:
        offset = clamp(ball.held_at or 0.0, -self.width / 2, self.width / 2)
        ball.x = clamp(self.x + offset, ball.width / 2, WIDTH - ball.width / 2)
        ball.y = PADDLE_TOP - ball.height / 2

    def send_up(self, ball: Ball, speed: float) -> None:
        """The further from the centre the ball is, the flatter it leaves."""
        reach = (self.width + ball.width) / 2
        ball.aim(MAX_SLANT * (ball.x - self.x) / reach, speed, upward=True)
        ball.held_at = None
        ball.idle_seconds = 0.0
