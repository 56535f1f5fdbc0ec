"""Breakout, by student06."""

from random import choice, uniform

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


class Breakout(GraphicsProgram):
    def init(self):
        across = BRICK_WIDTH + BRICK_SEP
        down = BRICK_HEIGHT + BRICK_SEP
        edge = (WIDTH + BRICK_SEP - across * NBRICKS_PER_ROW) / 2
        for r in range(NBRICK_ROWS):
            for c in range(NBRICKS_PER_ROW):
                brick = GRect(BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_fill_color(ROW_COLORS[r // 2 % 5])
                self.add(brick, edge + c * across, BRICK_Y_OFFSET + r * down)
        self.num_bricks = NBRICK_ROWS * NBRICKS_PER_ROW
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle, 170, HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT)

    def run(self):
        d = 2 * BALL_RADIUS
        ball = GOval(d, d)
        ball.set_filled(True)
        for _ in range(NTURNS):
            self.add(ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
            self.wait_for_click()
            vx, vy = uniform(1, 3) * choice([1, -1]), 3
            while ball.y + d < HEIGHT:
                self.pause(10)
                ball.move(vx, vy)
                if ball.x < 0 or ball.x + d > WIDTH:
                    vx = -vx
                if ball.y < 0:
                    vy = -vy
                found = self.collider(ball.x, ball.y, d)
                if found == self.paddle:
                    vy = -3
                elif found is not None:
                    self.remove(found)
                    vy = -vy
                    self.num_brick -= 1
                if self.num_bricks == 0:
                    return

    def collider(self, x, y, d):
        return (
            self.get_element_at(x, y)
            or self.get_element_at(x + d, y)
            or self.get_element_at(x + d, y + d)
            or self.get_element_at(x, y + d)
        )

    def mouse_moved(self, event):
        middle = max(PADDLE_WIDTH / 2, min(event.x, WIDTH - PADDLE_WIDTH / 2))
        self.paddle.x = middle - PADDLE_WIDTH / 2


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
