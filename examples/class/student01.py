"""Breakout, by student01."""

import random

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect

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
ROW_COLORS = ["red", "orange", "yellow", "green", "cyan"]
BALL_RADIUS = 10
NTURNS = 3


class Breakout(GraphicsProgram):
    def run(self):
        self.bricks = []
        for row in range(NBRICK_ROWS):
            self.make_row(row)
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.filled = True
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT)
        turns = NTURNS
        while turns > 0 and self.bricks:
            self.one_turn()
            turns -= 1
        message = GLabel("Better luck next time" if self.bricks else "You did it!")
        message.font = "SansSerif-bold-24"
        self.add(message, (WIDTH - message.width) / 2, HEIGHT / 2)

    def make_row(self, row):
        step = BRICK_WIDTH + BRICK_SEP
        left = (WIDTH - NBRICKS_PER_ROW * step + BRICK_SEP) / 2
        top = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
        for i in range(NBRICKS_PER_ROW):
            brick = GRect(left + i * step, top, BRICK_WIDTH, BRICK_HEIGHT)
            brick.filled = True
            brick.color = ROW_COLORS[row // 2 % len(ROW_COLORS)]
            self.add(brick)
            self.bricks.append(brick)

    def one_turn(self):
        size = 2 * BALL_RADIUS
        ball = GOval(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, size, size)
        ball.filled = True
        self.add(ball)
        self.wait_for_click()
        vx = random.uniform(1, 3) * random.choice([-1, 1])
        vy = 3
        while ball.y < HEIGHT and self.bricks:
            ball.move(vx, vy)
            if (ball.x < 0 and vx < 0) or (ball.x + size > WIDTH and vx > 0):
                vx = -vx
            if ball.y < 0 and vy < 0:
                vy = -vy
            other = self.touching(ball)
            if other is self.paddle:
                # Only a falling ball bounces, or it would stick to the paddle.
                if vy > 0:
                    vy = -vy
            elif other is not None:
                self.remove(other)
                self.bricks.remove(other)
                vy = -vy
            self.pause(10)
        self.remove(ball)

    def touching(self, ball):
        for y in (ball.y, ball.y + ball.height):
            for x in (ball.x, ball.x + ball.width):
                other = self.get_element_at(x, y)
                if other is not None:
                    return other
        return None

    def mouse_moved(self, event):
        self.paddle.x = max(0, min(WIDTH - PADDLE_WIDTH, event.x - PADDLE_WIDTH / 2))


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
