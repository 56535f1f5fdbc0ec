"""Breakout, by student05. I ran out of time after the paddle."""

from acmgraphics import GraphicsProgram, GRect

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
        # Stage 1: bricks.
        row_width = (BRICK_WIDTH + BRICK_SEP) * NBRICKS_PER_ROW - BRICK_SEP
        for n in range(NBRICK_ROWS * NBRICKS_PER_ROW):
            row = n // NBRICKS_PER_ROW
            column = n % NBRICKS_PER_ROW
            rect = GRect(BRICK_WIDTH, BRICK_HEIGHT)
            rect.filled = True
            rect.color = ROW_COLORS[row // 2 % 5]
            rect.x = (WIDTH - row_width) / 2 + column * (BRICK_WIDTH + BRICK_SEP)
            rect.y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
            self.add(rect)

        # Stage 2: paddle.
        self.paddle = GRect(0, HEIGHT - PADDLE_Y_OFFSET, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.filled = True
        self.add(self.paddle)

        # Stage 3: ball and walls.

    def mouse_moved(self, event):
        self.paddle.x = event.x - PADDLE_WIDTH / 2
        if self.paddle.x < 0:
            self.paddle.x = 0
        if self.paddle.x > WIDTH - PADDLE_WIDTH:
            self.paddle.x = WIDTH - PADDLE_WIDTH


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
