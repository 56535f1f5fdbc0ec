"""One level in play: the things in it, and all that can be done to them."""

from __future__ import annotations

from collections import deque
from random import Random
from typing import TYPE_CHECKING

from ..settings import CELL_HEIGHT, COLUMNS, HEIGHT, PADDLE_TOP, WIDTH
from .ball import Ball
from .bricks import BRICK_KINDS, Brick, cell_box
from .events import (
    BallReleased,
    BrickBroken,
    BrickHit,
    Event,
    Explosion,
    PowerUpCaught,
    WallLowered,
)
from .flight import fly_ball, fly_shot
from .geometry import Body
from .paddle import Controls, Paddle
from .power_ups import POWER_UPS, Capsule, Shot, TimedPowerUp
from .rule import Obstacle
from .wall import Wall

if TYPE_CHECKING:
    from .level import Level

MAX_CAPSULES = 3  # in the air at once, so that a long chain of blasts does not rain them


class Playfield:
    def __init__(self, level: Level, random: Random, paddle_x: float = WIDTH / 2) -> None:
        self.level = level
        self.random = random
        self.wall = Wall(level.grid)
        self.rules = [make_rule() for make_rule in level.rules]
        self.paddle = Paddle(paddle_x)
        self.balls: list[Ball] = []
        self.capsules: list[Capsule] = []
        self.shots: list[Shot] = []
        self.active: dict[str, TimedPowerUp] = {}  # by name
        self.ball_speed = level.ball_speed
        self.balls_plough = self.balls_burn = False
        self.is_serving = self.is_paddle_destroyed = False
        self.seconds = 0.0  # of play: the clock waits for the serve
        self.points = 0
        self.news: deque[Event] = deque()
        self._next_drops: list[str] = []
        self.new_paddle()

    # Questions

    @property
    def is_cleared(self) -> bool:
        return self.wall.is_cleared and all(rule.allows_finish() for rule in self.rules)

    @property
    def is_overrun(self) -> bool:
        """Whether the wall has left the ball no room above the paddle."""
        return self.wall.bottom > PADDLE_TOP - CELL_HEIGHT

    def obstacles(self) -> list[Obstacle]:
        return [obstacle for rule in self.rules for obstacle in rule.obstacles()]

    # Time

    def step(self, controls: Controls, seconds: float) -> None:
        self.move_paddle(controls, seconds)
        if controls.release:
            self._release_balls()
        self.wall.step(seconds)
        if self.is_serving:
            return
        self.seconds += seconds
        for ball in self.balls:
            if ball.held_at is None:
                fly_ball(self, ball, seconds)
        self.balls = [ball for ball in self.balls if ball.y - ball.height / 2 < HEIGHT]
        for shot in list(self.shots):
            fly_shot(self, shot, seconds)
        for capsule in list(self.capsules):
            self._move_capsule(capsule, seconds)
        for power_up in list(self.active.values()):
            power_up.step(self, seconds)
        for rule in self.rules:
            rule.step(self, seconds)

    def move_paddle(self, controls: Controls, seconds: float) -> None:
        self.paddle.obey(controls, seconds)
        for ball in self.balls:
            if ball.held_at is not None:
                self.paddle.carry(ball)

    # Actions, for the rules and the power-ups

    def announce(self, event: Event) -> None:
        self.news.append(event)

    def hit_brick(self, brick: Brick, by: Body | None = None) -> None:
        if brick.take_hit():
            self.break_brick(brick, by)
        else:
            self.announce(BrickHit(brick))

    def break_brick(self, brick: Brick, by: Body | None = None) -> None:
        """Break a brick whatever its strength. What it drops starts with the velocity of `by`."""
        if brick.explodes:
            self.blast(brick, by)
        else:
            self._remove_brick(brick, by)

    def blast(self, centre: Brick, by: Body | None = None) -> None:
        """Break a brick and its neighbours, and theirs in turn if they explode."""
        self._remove_brick(centre, by)
        fuses = deque([centre])
        while fuses:
            brick = fuses.popleft()
            self.announce(Explosion(brick.box))
            for neighbour in self.wall.neighbours(brick):
                self._remove_brick(neighbour, by)
                if neighbour.explodes:
                    fuses.append(neighbour)

    def add_brick(self, symbol: str, row: int, column: int) -> bool:
        """Add a brick if its cell is in the window and free, and return whether it was."""
        box = cell_box(row, column)
        is_inside = 0 <= column < COLUMNS and box.top >= 0 and box.bottom < PADDLE_TOP - CELL_HEIGHT
        in_the_way = [thing.box for thing in self.balls] + [thing.box for thing in self.obstacles()]
        if not is_inside or self.wall.at(row, column) or any(map(box.overlaps, in_the_way)):
            return False
        self.wall.add(BRICK_KINDS[symbol](), row, column)
        return True

    def lower_wall(self) -> None:
        self.wall.lower()
        for ball in self.balls:
            # The wall takes along any ball that it would land on.
            if any(brick.box.overlaps(ball.box) for brick in self.wall.near(ball.box)):
                ball.y += CELL_HEIGHT
        self.announce(WallLowered())

    def drop(self, name: str, x: float, y: float, vx: float = 0, vy: float = 0) -> None:
        self.capsules.append(Capsule(POWER_UPS[name](), x, y, vx, vy))

    def set_ball_speed(self, speed: float) -> None:
        self.ball_speed = speed
        for ball in self.balls:
            ball.set_speed(speed)

    def destroy_paddle(self) -> None:
        self.is_paddle_destroyed = True
        self.balls = []
        self.announce(Explosion(self.paddle.box))

    def clear_away(self) -> None:
        """Remove everything that moves, and end every power-up."""
        for power_up in list(self.active.values()):
            power_up.end(self)
        self.balls, self.capsules, self.shots = [], [], []

    def new_paddle(self) -> None:
        """Start a life, with one ball waiting on a plain paddle."""
        self.clear_away()
        self.paddle = Paddle(self.paddle.x)
        # Off centre, so that the player can see which way it will go.
        offset = self.random.uniform(0.3, 0.6) * self.random.choice((-1, 1)) * self.paddle.width / 2
        self.balls = [Ball(self.paddle.x + offset, PADDLE_TOP)]
        self.paddle.hold(self.balls[0])
        self.is_serving, self.is_paddle_destroyed = True, False

    def _release_balls(self) -> None:
        self.is_serving = False
        for ball in self.balls:
            if ball.held_at is not None:
                self.paddle.send_up(ball, self.ball_speed)
                self.announce(BallReleased())

    def _remove_brick(self, brick: Brick, by: Body | None) -> None:
        self.wall.remove(brick)
        self.points += brick.points
        self.announce(BrickBroken(brick))
        if self.random.random() < self.level.drop_chance and len(self.capsules) < MAX_CAPSULES:
            vx, vy = (by.vx, by.vy) if by else (0, 0)
            self.drop(self._deal_power_up(), brick.box.x, brick.box.y, vx, vy)

    def _deal_power_up(self) -> str:
        # Dealt like cards, not thrown like dice: nobody gets five shrinks in a row.
        if not self._next_drops:
            self._next_drops = self.random.sample(list(POWER_UPS), len(POWER_UPS))
        return self._next_drops.pop()

    def _move_capsule(self, capsule: Capsule, seconds: float) -> None:
        is_caught = capsule.path(seconds).overlaps(self.paddle.box)
        capsule.move(seconds)
        if is_caught or capsule.box.top > HEIGHT:
            self.capsules.remove(capsule)
        if is_caught:
            capsule.power_up.apply(self)
            self.announce(PowerUpCaught(capsule.power_up))
