"""Breakout, by student03."""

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
ROW_COLORS = ["red", "orange", "yellow", "green", "cyan"]
BALL_RADIUS = 10
NTURNS = 3
SIZE = BALL_RADIUS * 2


class Breakout(GraphicsProgram):
    def draw(self, shape, color):
        shape.filled = True
        shape.color = color
        self.add(shape)
        return shape

    def run(self):
        gap = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) + BRICK_SEP) / 2
        for i in range(NBRICK_ROWS):
            for j in range(NBRICKS_PER_ROW):
                x = gap + j * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + i * (BRICK_HEIGHT + BRICK_SEP)
                self.draw(GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT), ROW_COLORS[i // 2 % 5])
        top = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
        self.paddle = self.draw(GRect(170, top, PADDLE_WIDTH, PADDLE_HEIGHT), "black")
        self.score = 0
        for _ in range(NTURNS):
            ball = self.draw(GOval((WIDTH - SIZE) / 2, (HEIGHT - SIZE) / 2, SIZE, SIZE), "blue")
            self.wait_for_click()
            self.dx = random.uniform(2, 5)
            self.dy = 5
            while ball.y < HEIGHT:
                self.animate(ball)
                if self.score == NBRICK_ROWS * NBRICKS_PER_ROW:
                    print("You win!")
                    return
                time.sleep(0.02)
            self.remove(ball)
        print("Game over. Score:", self.score)

    def animate(self, ball):
        ball.move(self.dx, self.dy)
        if ball.x <= 0:
            self.dx = abs(self.dx)
        if ball.x >= WIDTH - SIZE:
            self.dx = -abs(self.dx)
        if ball.y <= 0:
            self.dy = abs(self.dy)
        for a, b in [(0, 0), (SIZE, 0), (0, SIZE), (SIZE, SIZE)]:
            hit = self.get_element_at(ball.x + a, ball.y + b)
            if hit == self.paddle:
                self.dy = -abs(self.dy)
            elif hit:
                self.remove(hit)
                self.score += 1
                self.dy = -self.dy
                break

    def mouse_moved(self, event):
        if PADDLE_WIDTH / 2 <= event.x <= WIDTH - PADDLE_WIDTH / 2:
            self.paddle.x = event.x - PADDLE_WIDTH / 2


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
