"""A computer player. It sees what a person sees, and has only a person's controls."""

from math import hypot, sqrt
from random import Random

from .rules.ball import MAX_SLANT, Ball
from .rules.bricks import Brick
from .rules.game import Game
from .rules.geometry import Body, Box, clamp
from .rules.paddle import Controls
from .rules.playfield import Playfield
from .rules.power_ups import GRAVITY, TOP_FALLING_SPEED
from .settings import COLUMNS, FRAME_SECONDS, PADDLE_TOP, WIDTH

SERVE_FRAMES = 40  # long enough for someone watching to read the level's name
DANGER_HEIGHT = 110  # a bomb this far above the paddle is worth dodging
SPARE_SECONDS = 0.25  # to leave between a capsule and the ball


class Robot:
    """`hand_speed` is in pixels a second; `shakiness` is how many pixels its aim may be out."""

    def __init__(self, seed: int = 0, hand_speed: float = 1100, shakiness: float = 3) -> None:
        self._random = Random(seed)
        self._hand_speed = hand_speed
        self._shakiness = shakiness
        self._frames_holding = 0
        self._plan: tuple[Ball, int] | None = None  # a falling ball, and its landing place
        self._offset = 0.0  # where on the paddle to take it, from -1 to 1
        self._error = 0.0

    def play(self, game: Game, max_seconds: float = 1800) -> None:
        """Play with no display until the game ends, or its time is up."""
        for _ in range(round(max_seconds / FRAME_SECONDS)):
            if game.is_over:
                break
            game.step(self.decide(game))

    def decide(self, game: Game, seconds: float = FRAME_SECONDS) -> Controls:
        field = game.field
        is_holding = any(ball.held_at is not None for ball in field.balls)
        self._frames_holding = self._frames_holding + 1 if is_holding else 0
        reach, x = self._hand_speed * seconds, field.paddle.x
        goal = _dodge(field, self._goal(field))
        return Controls(
            pointer_x=x + clamp(goal - x, -reach, reach),
            release=self._frames_holding > (SERVE_FRAMES if field.is_serving else 5),
        )

    def _goal(self, field: Playfield) -> float:
        flying = [ball for ball in field.balls if ball.vy and ball.y < PADDLE_TOP + ball.height]
        if not flying:
            return field.paddle.x
        ball = min(flying, key=_seconds_to_land)
        seconds = _seconds_to_land(ball)
        # A rising ball may come back off the wall at any moment.
        spare = seconds if ball.vy > 0 else (PADDLE_TOP - ball.y) / -ball.vy
        for capsule in field.capsules:
            falling = _seconds_to_fall(capsule)
            if capsule.power_up.is_helpful and 0 < falling < spare - SPARE_SECONDS:
                return _x_after(capsule, falling)
        if ball.vy < 0:
            self._plan = None
            return (ball.x + WIDTH / 2) / 2
        landing = _x_after(ball, seconds)
        if self._plan is None or self._plan[0] is not ball or abs(self._plan[1] - landing) > 10:
            self._plan = ball, round(landing)
            self._offset = clamp(self._slant_from(field, landing) / MAX_SLANT, -0.8, 0.8)
            self._error = self._random.uniform(-self._shakiness, self._shakiness)
        return landing - self._offset * (field.paddle.width + ball.width) / 2 + self._error

    def _slant_from(self, field: Playfield, x: float) -> float:
        """Pick something to hit, and return the slant that would send the ball there."""
        boxes = [obstacle.box for obstacle in field.obstacles()]
        exposed = sorted(_exposed_bricks(field), key=lambda b: (b.explodes, b.row), reverse=True)
        boxes += [brick.box for brick in exposed[:3]]
        # A wild shot now and then finds the way round a white brick.
        if not boxes or self._random.random() < 0.15:
            return self._random.uniform(-MAX_SLANT, MAX_SLANT)
        target = self._random.choice(boxes)
        return (target.x - x) / (hypot(target.x - x, PADDLE_TOP - target.bottom) or 1)


def _exposed_bricks(field: Playfield) -> list[Brick]:
    lowest: list[Brick | None] = [None] * COLUMNS
    for brick in sorted(field.wall, key=lambda brick: brick.row):
        lowest[brick.column] = brick
    return [brick for brick in lowest if brick and brick.is_needed]


def _seconds_to_land(ball: Ball) -> float:
    height = PADDLE_TOP - ball.height / 2 - ball.y
    return height / ball.vy if ball.vy > 0 else (height + 2 * ball.y) / -ball.vy


def _seconds_to_fall(capsule: Body) -> float:
    height = PADDLE_TOP - capsule.y
    if height <= 0 or capsule.vy >= TOP_FALLING_SPEED:
        return height / max(capsule.vy, 1)
    speed = min(sqrt(capsule.vy * capsule.vy + 2 * GRAVITY * height), TOP_FALLING_SPEED)
    speeding_up = (speed - capsule.vy) / GRAVITY
    return speeding_up + (height - speeding_up * (speed + capsule.vy) / 2) / speed


def _x_after(body: Body, seconds: float) -> float:
    """Bouncing between two walls is a straight line, folded up like a road map."""
    span = WIDTH - body.width
    unfolded = (body.x - body.width / 2 + body.vx * seconds) % (2 * span)
    return body.width / 2 + min(unfolded, 2 * span - unfolded)


def _dodge(field: Playfield, goal: float) -> float:
    for rule in field.rules:
        for hazard in rule.hazards():
            if hazard.bottom > PADDLE_TOP - DANGER_HEIGHT and hazard.top < field.paddle.box.bottom:
                goal = _step_aside(field, hazard, goal)
    return goal


def _step_aside(field: Playfield, hazard: Box, goal: float) -> float:
    half = field.paddle.width / 2
    left, right = hazard.left - half - 1, hazard.right + half + 1
    is_too_late_to_cross = hazard.bottom > PADDLE_TOP - DANGER_HEIGHT / 3
    wants_left = (field.paddle.x if is_too_late_to_cross else goal) < hazard.x
    if left >= half and (wants_left or right > WIDTH - half):
        return min(goal, left)
    return max(goal, right)
