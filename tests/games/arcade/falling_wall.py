"""The classic game with a falling wall, timed by the real clock."""

import random
import time

from acmgraphics import GOval, GraphicsProgram, GRect

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_Y_OFFSET = 30
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_SEP = 4
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) // NBRICKS_PER_ROW
BRICK_HEIGHT = 8
BRICK_Y_OFFSET = 70
BALL_RADIUS = 10
NTURNS = 3
COLORS = ["red", "orange", "yellow", "green", "cyan"]


class Breakout(GraphicsProgram):
    def run(self):
        self.bricks = []
        left = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) + BRICK_SEP) / 2
        for row in range(NBRICK_ROWS):
            for column in range(NBRICKS_PER_ROW):
                x = left + column * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                self.bricks.append(self.block(x, y, BRICK_WIDTH, BRICK_HEIGHT, COLORS[row // 2]))
        top = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
        self.paddle = self.block(170, top, PADDLE_WIDTH, PADDLE_HEIGHT, "black")
        self.crushed = False
        self.began = time.time()
        for _ in range(NTURNS):
            if self.bricks and not self.crushed:
                self.play_turn()

    def block(self, x, y, width, height, color):
        block = GRect(x, y, width, height)
        block.set_filled(True)
        block.set_color(color)
        self.add(block)
        return block

    def mouse_moved(self, event):
        self.paddle.x = max(0, min(event.x - PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH))

    def play_turn(self):
        size = 2 * BALL_RADIUS
        ball = GOval(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, size, size)
        ball.set_filled(True)
        self.add(ball)
        self.pause(1000)
        vx, vy = random.uniform(1, 3) * random.choice((-1, 1)), 4
        while ball.y + size < HEIGHT and self.bricks and not self.crushed:
            ball.move(vx, vy)
            if ball.x <= 0 or ball.x + size >= WIDTH:
                vx = abs(vx) if ball.x <= 0 else -abs(vx)
            if ball.y <= 0:
                vy = abs(vy)
            corners = [(ball.x + dx, ball.y + dy) for dy in (0, size) for dx in (0, size)]
            things = [self.get_element_at(x, y) for x, y in corners]
            if self.paddle in things:
                if vy > 0 and time.time() - self.began >= 30:
                    self.lower_wall()
                vy = -abs(vy)
            elif brick := next(filter(None, things), None):
                self.bricks.remove(brick)
                self.remove(brick)
                vy = -vy
            self.pause(15)
        self.remove(ball)

    def lower_wall(self):
        for brick in self.bricks:
            brick.move(0, BRICK_HEIGHT + BRICK_SEP)
        self.crushed = any(brick.y + BRICK_HEIGHT >= self.paddle.y for brick in self.bricks)


Breakout().start(WIDTH, HEIGHT)
