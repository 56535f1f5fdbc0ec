"""Straight from the handout: Java-style calls, four corners, a click and a new ball each turn."""

from acmgraphics import Color, GOval, GraphicsProgram, GRect, RandomGenerator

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
BALL_RADIUS = 10
NTURNS = 3
COLORS = [Color.RED, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN]


class Breakout(GraphicsProgram):
    def run(self):
        self.rgen = RandomGenerator.get_instance()
        self.create_bricks()
        self.create_paddle()
        self.add_mouse_listeners()
        for _turn in range(NTURNS):
            self.play_turn()
            if self.bricks_left == 0:
                break

    def create_bricks(self):
        wall_width = NBRICKS_PER_ROW * BRICK_WIDTH + (NBRICKS_PER_ROW - 1) * BRICK_SEP
        left = (WIDTH - wall_width) / 2
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                x = left + col * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_color(COLORS[row // 2 % len(COLORS)])
                self.add(brick)
        self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW

    def create_paddle(self):
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        y = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, y)

    def mouse_moved(self, e):
        x = e.get_x() - PADDLE_WIDTH / 2
        x = max(0, min(x, WIDTH - PADDLE_WIDTH))
        self.paddle.set_location(x, self.paddle.get_y())

    def play_turn(self):
        self.ball = GOval(2 * BALL_RADIUS, 2 * BALL_RADIUS)
        self.ball.set_filled(True)
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        self.wait_for_click()
        self.vy = 3.0
        self.vx = self.rgen.next_double(1.0, 3.0)
        if self.rgen.next_boolean(0.5):
            self.vx = -self.vx
        while self.ball.get_y() + 2 * BALL_RADIUS < HEIGHT and self.bricks_left > 0:
            self.ball.move(self.vx, self.vy)
            self.check_walls()
            self.check_collisions()
            self.pause(10)
        self.remove(self.ball)

    def check_walls(self):
        if self.ball.get_x() <= 0:
            self.vx = abs(self.vx)
        if self.ball.get_x() + 2 * BALL_RADIUS >= WIDTH:
            self.vx = -abs(self.vx)
        if self.ball.get_y() <= 0:
            self.vy = abs(self.vy)

    def check_collisions(self):
        collider = self.get_colliding_object()
        if collider is self.paddle:
            self.vy = -abs(self.vy)
        elif collider is not None:
            self.remove(collider)
            self.bricks_left -= 1
            self.vy = -self.vy

    def get_colliding_object(self):
        x, y, size = self.ball.get_x(), self.ball.get_y(), 2 * BALL_RADIUS
        for px, py in [(x, y), (x + size, y), (x, y + size), (x + size, y + size)]:
            found = self.get_element_at(px, py)
            if found is not None:
                return found
        return None


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
