# No method named run.
import random
from acmgraphics import *

NBRICK_ROWS = 10
NBRICKS_PER_ROW = 10
NTURNS = 3
COLOURS = ["red", "orange", "yellow", "green", "cyan"]


class Game(GraphicsProgram):
    def solid(self, shape, colour="black"):
        shape.filled = True
        shape.color = colour
        self.add(shape)
        return shape

    def main(self):
        w = (400 - 4 * (NBRICKS_PER_ROW - 1)) // NBRICKS_PER_ROW
        left = (404 - NBRICKS_PER_ROW * (w + 4)) / 2
        for r in range(NBRICK_ROWS):
            for c in range(NBRICKS_PER_ROW):
                self.solid(GRect(left + c * (w + 4), 70 + 12 * r, w, 8), COLOURS[r // 2 % 5])
        self.paddle = self.solid(GRect(170, 560, 60, 10))
        bricks = NBRICK_ROWS * NBRICKS_PER_ROW
        for turn in range(NTURNS):
            ball = self.solid(GOval(190, 290, 20, 20))
            vx, vy = random.uniform(1, 3) * random.choice([-1, 1]), 3
            self.pause(1000)
            while ball.y < 580 and bricks:
                ball.move(vx, vy)
                if ball.x <= 0: vx = abs(vx)
                if ball.x >= 380: vx = -abs(vx)
                if ball.y <= 0: vy = abs(vy)
                hit = self.touching(ball)
                if hit is self.paddle:
                    vy = -abs(vy)
                elif hit is not None:
                    self.remove(hit)
                    bricks -= 1
                    vy = -vy
                self.pause(10)
            self.remove(ball)
            if not bricks:
                break

    def touching(self, ball):
        for dy in (0, 20):
            for dx in (0, 20):
                hit = self.get_element_at(ball.x + dx, ball.y + dy)
                if hit is not None:
                    return hit

    def mouse_moved(self, event):
        self.paddle.x = max(0, min(event.x - 30, 340))


Game().start(400, 600)
