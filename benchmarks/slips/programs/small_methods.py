"""Breakout, with a method for each job."""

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
DELAY = 10


class Breakout(GraphicsProgram):
    def run(self):
        self.set_up()
        for turn in range(NTURNS):
            self.play_turn()
            if self.has_won():
                break

    def set_up(self):
        self.bricks_hit = 0
        self.make_wall()
        self.make_paddle()

    def make_wall(self):
        for row in range(NBRICK_ROWS):
            self.make_row(row)

    def make_row(self, row):
        y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
        for col in range(NBRICKS_PER_ROW):
            x = self.left_margin() + col * (BRICK_WIDTH + BRICK_SEP)
            self.make_brick(x, y, self.row_color(row))

    def left_margin(self):
        gaps = (NBRICKS_PER_ROW - 1) * BRICK_SEP
        return (WIDTH - NBRICKS_PER_ROW * BRICK_WIDTH - gaps) / 2

    def row_color(self, row):
        pair = row // 2
        return ROW_COLORS[pair % len(ROW_COLORS)]

    def make_brick(self, x, y, color):
        brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
        brick.set_filled(True)
        brick.set_color(color)
        self.add(brick)

    def make_paddle(self):
        self.paddle = GRect(0, 0, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - PADDLE_Y_OFFSET)

    def mouse_moved(self, event):
        x = self.keep_inside(event.x - PADDLE_WIDTH / 2)
        self.paddle.set_location(x, self.paddle.y)

    def keep_inside(self, x):
        if x < 0:
            return 0
        if x + PADDLE_WIDTH > WIDTH:
            return WIDTH - PADDLE_WIDTH
        return x

    def make_ball(self):
        x = WIDTH / 2 - BALL_RADIUS
        y = HEIGHT / 2 - BALL_RADIUS
        self.ball = GOval(x, y, BALL_RADIUS * 2, BALL_RADIUS * 2)
        self.ball.set_filled(True)
        self.add(self.ball)

    def choose_speed(self):
        rgen = RandomGenerator.get_instance()
        self.vx = rgen.next_double(1.0, 3.0)
        if rgen.next_boolean():
            self.vx = -self.vx
        self.vy = 3.0

    def play_turn(self):
        self.make_ball()
        self.choose_speed()
        self.wait_for_click()
        while not self.hit_floor() and not self.has_won():
            self.ball.move(self.vx, self.vy)
            self.check_walls()
            self.check_collisions()
            self.pause(DELAY)
        self.remove(self.ball)

    def check_walls(self):
        if self.ball.x <= 0 and self.vx < 0:
            self.vx = -self.vx
        elif self.ball.x + self.ball.width >= WIDTH and self.vx > 0:
            self.vx = -self.vx
        if self.ball.y <= 0 and self.vy < 0:
            self.vy = -self.vy

    def get_collider(self):
        for dx in [0, 2 * BALL_RADIUS]:
            for dy in [0, 2 * BALL_RADIUS]:
                found = self.get_element_at(self.ball.x + dx, self.ball.y + dy)
                if found is not None:
                    return found
        return None

    def check_collisions(self):
        collider = self.get_collider()
        if collider is self.paddle:
            self.hit_paddle()
        elif collider is not None:
            self.hit_brick(collider)

    def hit_paddle(self):
        if self.vy > 0:
            self.vy = -self.vy

    def hit_brick(self, brick):
        self.remove(brick)
        self.bricks_hit += 1
        self.vy = -self.vy

    def hit_floor(self):
        return self.ball.y + self.ball.height >= HEIGHT

    def has_won(self):
        return self.bricks_hit == NBRICK_ROWS * NBRICKS_PER_ROW


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
