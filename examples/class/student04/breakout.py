"""Breakout, by student04."""

import random

from shapes import *

from acmgraphics import GraphicsProgram


class Breakout(GraphicsProgram):
    def run(self):
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                self.add(make_brick(row, col))
        self.paddle = make_paddle()
        self.add(self.paddle)
        lives = NTURNS
        while lives > 0:
            self.ball = make_ball()
            self.add(self.ball)
            self.wait_for_click()
            self.vx = random.choice([-1, 1]) * random.uniform(1.5, 4)
            self.vy = 4
            while self.ball.y < HEIGHT:
                self.ball.move(self.vx, self.vy)
                self.walls()
                self.collisions()
                self.pause(12)
            self.remove(self.ball)
            lives -= 1

    def walls(self):
        if self.ball.x < 0:
            self.vx = abs(self.vx)
        elif self.ball.x + self.ball.width > WIDTH:
            self.vx = -abs(self.vx)
        if self.ball.y < 0:
            self.vy = abs(self.vy)

    def collisions(self):
        for i in (0, 2 * BALL_RADIUS):
            for j in (0, 2 * BALL_RADIUS):
                obj = self.get_element_at(self.ball.x + i, self.ball.y + j)
                if obj is self.paddle:
                    self.vy = -abs(self.vy)
                elif obj is not None:
                    self.remove(obj)
                    self.vy = -self.vy
                    return

    def mouse_moved(self, event):
        self.paddle.x = min(max(0, event.x - PADDLE_WIDTH / 2), WIDTH - PADDLE_WIDTH)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
