"""Speeds are in pixels a second, scaled by time.perf_counter. The window closes at the end."""

import random
import time
from dataclasses import dataclass
from time import sleep

from acmgraphics import GOval, GraphicsProgram, GRect

WIDTH, HEIGHT = 400, 600
NBRICK_ROWS, NBRICKS_PER_ROW = 10, 10
PADDLE_WIDTH = 60
BALL_RADIUS = 10
NTURNS = 3
LONGEST_STEP = 0.02  # seconds; after a hiccup the ball must not jump over a brick


@dataclass
class Velocity:
    x: float
    y: float


def filled(shape, color):
    shape.set_color(color)
    shape.set_filled(True)
    return shape


class SmoothBreakout(GraphicsProgram):
    def init(self):
        self.set_background("#f4f0e6")
        self.paddle = filled(GRect(PADDLE_WIDTH, 10), "dark gray")
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - 40)
        width = (WIDTH - 4 * (NBRICKS_PER_ROW - 1)) // NBRICKS_PER_ROW
        left = (WIDTH + 4 - (width + 4) * NBRICKS_PER_ROW) / 2
        for row in range(NBRICK_ROWS):
            color = ("red", "orange", "yellow", "green", "cyan")[row // 2 % 5]
            for col in range(NBRICKS_PER_ROW):
                self.add(filled(GRect(width, 8), color), left + col * (width + 4), 70 + row * 12)

    def bricks_remain(self):
        return self.get_element_count() > 2  # more than the paddle and the ball

    def run(self):
        ball = filled(GOval(2 * BALL_RADIUS, 2 * BALL_RADIUS), "dark gray")
        self.add(ball)
        for _ in range(NTURNS):
            if self.bricks_remain():
                ball.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
                sleep(0.75)
                self.fly(ball, Velocity(random.choice((-1, 1)) * random.uniform(110, 300), 300))
        sleep(1)
        self.exit()

    def fly(self, ball, velocity):
        before = time.perf_counter()
        while ball.y < HEIGHT and self.bricks_remain():
            sleep(0.014)
            now = time.perf_counter()
            elapsed, before = min(now - before, LONGEST_STEP), now
            ball.move(velocity.x * elapsed, velocity.y * elapsed)
            self.bounce(ball, velocity)

    def bounce(self, ball, velocity):
        left, right, top, bottom = ball.x, ball.x + ball.width, ball.y, ball.y + ball.height
        if left <= 0:
            velocity.x = abs(velocity.x)
        if right >= WIDTH:
            velocity.x = -abs(velocity.x)
        if top <= 0:
            velocity.y = abs(velocity.y)
        corners = ((left, top), (right, top), (left, bottom), (right, bottom))
        other = next(filter(None, (self.get_element_at(*point) for point in corners)), None)
        if other is self.paddle:
            velocity.y = -abs(velocity.y)
        elif other:
            velocity.y *= -1
            self.remove(other)

    def mouse_moved(self, event):
        half = PADDLE_WIDTH / 2
        self.paddle.x = min(max(event.x, half), WIDTH - half) - half


if __name__ == "__main__":
    SmoothBreakout().start(WIDTH, HEIGHT)
