"""Breakout, driven by a timer. Click to serve."""

from acmgraphics import GOval, GraphicsProgram, GRect, RandomGenerator, Timer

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
TIME_STEP = 10

rgen = RandomGenerator.get_instance()


class Breakout(GraphicsProgram):
    def run(self):
        self.moving = False
        self.game_over = False
        self.balls_left = NTURNS
        self.count = NBRICK_ROWS * NBRICKS_PER_ROW
        self.dx = 0
        self.dy = 0
        self.create_bricks()

        self.paddle = GRect(0, HEIGHT - PADDLE_Y_OFFSET, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.x = (WIDTH - PADDLE_WIDTH) / 2
        self.paddle.set_filled(True)
        self.add(self.paddle)

        self.ball = GOval(0, 0, 2 * BALL_RADIUS, 2 * BALL_RADIUS)
        self.ball.set_filled(True)
        self.center_ball()
        self.add(self.ball)

        self.timer = Timer(TIME_STEP, self.tick)
        self.timer.start()

    def create_bricks(self):
        spare = WIDTH - NBRICKS_PER_ROW * BRICK_WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP
        row = 0
        while row < NBRICK_ROWS:
            col = 0
            while col < NBRICKS_PER_ROW:
                x = spare / 2 + col * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                block = GRect(0, 0, BRICK_WIDTH, BRICK_HEIGHT)
                block.set_filled(True)
                block.set_color(ROW_COLORS[row // 2 % len(ROW_COLORS)])
                self.add(block, x, y)
                col += 1
            row += 1

    def center_ball(self):
        self.ball.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)

    def mouse_moved(self, event):
        x = event.x - PADDLE_WIDTH / 2
        self.paddle.x = max(0, min(x, WIDTH - PADDLE_WIDTH))

    def mouse_clicked(self, event):
        if not self.moving and not self.game_over:
            self.dx = rgen.next_double(1.0, 3.0)
            if rgen.next_boolean():
                self.dx = -self.dx
            self.dy = 3
            self.moving = True

    def tick(self):
        if not self.moving:
            return
        self.ball.move(self.dx, self.dy)
        if self.ball.x <= 0 or self.ball.x >= WIDTH - 2 * BALL_RADIUS:
            self.dx = -self.dx
        if self.ball.y <= 0:
            self.dy = abs(self.dy)

        obj = self.get_colliding_object()
        if obj == self.paddle:
            self.dy = -abs(self.dy)
        elif obj is not None:
            self.remove(obj)
            self.dy = -self.dy
            self.count -= 1

        if self.count == 0:
            self.end_game()
        elif self.ball.y >= HEIGHT - 2 * BALL_RADIUS:
            self.lose_ball()

    def get_colliding_object(self):
        x = self.ball.x
        y = self.ball.y
        d = 2 * BALL_RADIUS
        if self.get_element_at(x, y) is not None:
            return self.get_element_at(x, y)
        elif self.get_element_at(x + d, y) is not None:
            return self.get_element_at(x + d, y)
        elif self.get_element_at(x, y + d) is not None:
            return self.get_element_at(x, y + d)
        else:
            return self.get_element_at(x + d, y + d)

    def lose_ball(self):
        self.moving = False
        self.balls_left -= 1
        if self.balls_left > 0:
            self.center_ball()
        else:
            self.end_game()

    def end_game(self):
        self.game_over = True
        self.timer.stop()
        self.remove(self.ball)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
