# A second file (helper_parts.py) uses GRect without importing it.
from acmgraphics import *
from helper_parts import new_brick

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
rgen = RandomGenerator.get_instance()


class Breakout(GraphicsProgram):
    def run(self):
        self.make_wall()
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT)
        self.left = NBRICK_ROWS * NBRICKS_PER_ROW
        for turn in range(NTURNS):
            if self.left > 0:
                self.one_turn()

    def make_wall(self):
        x0 = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) + BRICK_SEP) / 2
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                brick = new_brick(BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_color(ROW_COLORS[row // 2 % 5])
                self.add(brick, x0 + col * (BRICK_WIDTH + BRICK_SEP), BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP))

    def mouse_moved(self, event):
        self.paddle.x = max(0, min(event.x - PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH))

    def one_turn(self):
        size = 2 * BALL_RADIUS
        self.ball = GOval(size, size)
        self.ball.set_filled(True)
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        self.vx = rgen.next_double(1.0, 3.0)
        if rgen.next_boolean():
            self.vx = -self.vx
        self.vy = 3
        self.pause(500)
        while self.ball.y + size < HEIGHT and self.left > 0:
            self.ball.move(self.vx, self.vy)
            if self.ball.x <= 0 or self.ball.x + size >= WIDTH:
                self.vx = -self.vx
            if self.ball.y <= 0:
                self.vy = abs(self.vy)
            hit = self.touching()
            if hit is self.paddle:
                self.vy = -abs(self.vy)
            elif hit is not None:
                self.remove(hit)
                self.left -= 1
                self.vy = -self.vy
            self.pause(10)
        self.remove(self.ball)

    def touching(self):
        for dy in (0, 2 * BALL_RADIUS):
            for dx in (0, 2 * BALL_RADIUS):
                thing = self.get_element_at(self.ball.x + dx, self.ball.y + dy)
                if thing is not None:
                    return thing
        return None


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
