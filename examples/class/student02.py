"""Breakout, by student02."""

from acmgraphics import GOval, GraphicsProgram, GRect, RandomGenerator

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
        self.setup()
        for _ in range(NTURNS):
            if self.bricks_left > 0:
                self.serve()
                self.play()
        self.remove(self.ball)

    def setup(self):
        total = NBRICKS_PER_ROW * BRICK_WIDTH + (NBRICKS_PER_ROW - 1) * BRICK_SEP
        y = BRICK_Y_OFFSET
        for row in range(NBRICK_ROWS):
            x = (WIDTH - total) / 2
            for _ in range(NBRICKS_PER_ROW):
                brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_color(ROW_COLORS[(row % 10) // 2])
                self.add(brick)
                x += BRICK_WIDTH + BRICK_SEP
            y += BRICK_HEIGHT + BRICK_SEP
        self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW
        self.paddle = GRect(170, HEIGHT - PADDLE_Y_OFFSET, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle)
        self.ball = GOval(BALL_RADIUS * 2, BALL_RADIUS * 2)
        self.ball.set_filled(True)

    def serve(self):
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        rgen = RandomGenerator.get_instance()
        self.vx = rgen.next_double(1.5, 4)
        if rgen.next_boolean():
            self.vx = -self.vx
        self.vy = 4
        self.pause(1000)

    def play(self):
        while self.ball.get_y() < HEIGHT and self.bricks_left > 0:
            self.ball.move(self.vx, self.vy)
            x = self.ball.get_x()
            y = self.ball.get_y()
            if x < 0 or x + BALL_RADIUS * 2 > WIDTH:
                self.vx = -self.vx
            if y < 0:
                self.vy = -self.vy
            thing = self.get_element_at(x, y)
            if thing is None:
                thing = self.get_element_at(x + BALL_RADIUS * 2, y)
            if thing is None:
                thing = self.get_element_at(x, y + BALL_RADIUS * 2)
            if thing is None:
                thing = self.get_element_at(x + BALL_RADIUS * 2, y + BALL_RADIUS * 2)
            if thing is not None:
                self.vy = -self.vy
                if thing != self.paddle:
                    self.remove(thing)
                    self.bricks_left -= 1
            self.pause(15)

    def mouse_moved(self, event):
        x = event.get_x() - PADDLE_WIDTH / 2
        x = max(x, 0)
        x = min(x, WIDTH - PADDLE_WIDTH)
        self.paddle.set_location(x, HEIGHT - PADDLE_Y_OFFSET)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
