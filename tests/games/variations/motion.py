"""Correct games in which the ball or the paddle moves in an unusual way."""

import math

from plain import *


class SpeedsUpAllTheTime(Plain):
    def step(self):
        if abs(self.vy) < 9:
            self.vx, self.vy = self.vx * 1.0005, self.vy * 1.0005
        super().step()


class VeryFast(Plain):
    def launch(self):
        self.vx, self.vy = random.uniform(6, 12) * random.choice((-1, 1)), 15


class ServesAtAnAngle(Plain):
    def launch(self):
        angle = math.radians(random.uniform(20, 65) * random.choice((-1, 1)))
        self.vx, self.vy = 7 * math.sin(angle), 7 * math.cos(angle)


class ServesOnADiagonal(Plain):
    def launch(self):
        self.vx, self.vy = random.choice((-5, 5)), 5


class SeveralMovesInAFrame(Plain):
    def launch(self):
        self.vx, self.vy = random.uniform(1, 3) * random.choice((-1, 1)), 3

    def step(self):
        for _ in range(4):
            super().step()


class OneAxisAtATime(Plain):
    def step(self):
        for dx, dy in ((self.vx, 0), (0, self.vy)):
            self.ball.move(dx, dy)
            self.axis = "vx" if dx else "vy"
            self.meet_things()
        self.meet_walls()

    def hit_brick(self, brick):
        self.remove(brick)
        setattr(self, self.axis, -getattr(self, self.axis))


class LooksBeforeItMoves(Plain):
    def step(self):
        x, y = self.ball.x, self.ball.y
        self.ball.move(self.vx, self.vy)
        self.meet_walls()
        self.meet_things()
        self.ball.set_location(x + self.vx, y + self.vy)


class PausesBeforeItLooks(Plain):
    def step(self):
        self.meet_walls()
        self.meet_things()
        self.ball.move(self.vx, self.vy)


class IsPushedOutOfThings(Plain):
    def meet_walls(self):
        super().meet_walls()
        self.ball.set_location(max(0, min(self.ball.x, WIDTH - SIZE)), max(0, self.ball.y))

    def hit_paddle(self):
        super().hit_paddle()
        self.ball.y = self.paddle.y - SIZE

    def hit_brick(self, brick):
        self.ball.y = brick.y - SIZE if self.vy > 0 else brick.y + brick.height
        super().hit_brick(brick)


class BreaksEveryBrickItTouches(Plain):
    def hit_brick(self, brick):
        super().hit_brick(brick)
        for other in [other for other in self.bricks if touches(self.ball, other)]:
            self.bricks.remove(other)
            self.remove(other)


class BouncesAwayFromTheBrick(Plain):
    def hit_brick(self, brick):
        self.remove(brick)
        self.vy = math.copysign(self.vy, self.ball.y + BALL_RADIUS - brick.y - 4)


class BouncesOffTheNearestSide(Plain):
    def hit_brick(self, brick):
        self.remove(brick)
        ball = self.ball
        across = min(ball.x + SIZE - brick.x, brick.x + brick.width - ball.x)
        down = min(ball.y + SIZE - brick.y, brick.y + brick.height - ball.y)
        if across < down:
            self.vx = -self.vx
        else:
            self.vy = -self.vy


class EveryHitChangesTheAngle(Plain):
    def hit_paddle(self):
        super().hit_paddle()
        self.vx = random.uniform(2, 6) * random.choice((-1, 1))

    def hit_brick(self, brick):
        super().hit_brick(brick)
        self.vx = math.copysign(random.uniform(2, 6), self.vx)


class PaddleAimsTheBall(Plain):
    def hit_paddle(self):
        reach = (self.ball.x + BALL_RADIUS - self.paddle.x) / PADDLE_WIDTH - 0.5
        self.vx, self.vy = 7 * math.sin(1.8 * reach), -7 * math.cos(1.8 * reach)


class SideOfThePaddleOnlyDeflects(Plain):
    def hit_paddle(self):
        if self.ball.y + SIZE - self.vy <= self.paddle.y:
            self.vy = -self.vy
        else:
            self.vx = math.copysign(self.vx, self.ball.x - self.paddle.x - PADDLE_WIDTH / 2)


class LostOncePastThePaddle(Plain):
    def is_missed(self):
        return self.vy > 0 and self.ball.y + SIZE > self.paddle.y + self.paddle.height


class PaddleEases(Plain):
    goal = (WIDTH - PADDLE_WIDTH) / 2

    def move_paddle(self, x):
        self.goal = x

    def show(self):
        self.paddle.x += (self.goal - self.paddle.x) * 0.25
        super().show()


class PaddleHasATopSpeed(PaddleEases):
    def show(self):
        self.paddle.x += max(-10, min(self.goal - self.paddle.x, 10))
        self.pause(16)


class PaddleSpansTheWindowInProportion(Plain):
    def mouse_moved(self, event):
        self.move_paddle(event.x / (WIDTH - 1) * (WIDTH - PADDLE_WIDTH))


class PaddleIsHeldByItsLeftEnd(Plain):
    def mouse_moved(self, event):
        self.move_paddle(min(event.x, WIDTH - PADDLE_WIDTH))


class PaddleReturnsToTheCentre(Plain):
    def place_ball(self):
        super().place_ball()
        self.paddle.x = (WIDTH - PADDLE_WIDTH) / 2


class HesitatesAtEachHit(Plain):
    def hit_paddle(self):
        super().hit_paddle()
        self.pause(80)

    def hit_brick(self, brick):
        super().hit_brick(brick)
        self.pause(80)


class UnevenPauses(Plain):
    def show(self):
        self.pause(random.uniform(5, 25))
