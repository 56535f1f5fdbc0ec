"""Breakout: knock out every brick before you run out of turns."""

from acmgraphics import GLabel, GObject, GOval, GraphicsProgram, GRect, MouseEvent, RandomGenerator

# The window, in pixels
WIDTH = 400
HEIGHT = 600

# The paddle, and how far it sits above the bottom of the window
PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_Y_OFFSET = 30

# The wall of bricks, and how far it sits below the top of the window
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_SEP = 4
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) // NBRICKS_PER_ROW
BRICK_HEIGHT = 8
BRICK_Y_OFFSET = 70
ROW_COLORS = ["red", "orange", "yellow", "green", "cyan"]  # two rows of each

# The ball, and how many of them the player gets
BALL_RADIUS = 10
NTURNS = 3

BALL_SIZE = 2 * BALL_RADIUS
DELAY = 10  # milliseconds between frames


class Breakout(GraphicsProgram):
    def run(self) -> None:
        self.add_bricks()
        self.add_paddle()
        self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW
        turns_left = NTURNS
        while turns_left > 0 and self.bricks_left > 0:
            self.play_turn()
            turns_left -= 1
        if self.bricks_left == 0:
            rocket = GOval(190, 580, 20, 20)
            rocket.set_filled(True)
            rocket.set_color("red")
            self.add(rocket)
            for i in range(80):
                rocket.move(1, -5)
                self.pause(10)
        self.announce("You win!" if self.bricks_left == 0 else "Game over")

    def add_bricks(self) -> None:
        wall_width = NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) - BRICK_SEP
        left = (WIDTH - wall_width) / 2
        for row in range(NBRICK_ROWS):
            for column in range(NBRICKS_PER_ROW):
                x = left + column * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_color(ROW_COLORS[row // 2 % len(ROW_COLORS)])
                self.add(brick)

    def add_paddle(self) -> None:
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT)

    def mouse_moved(self, event: MouseEvent) -> None:
        # A quick flick can land the mouse anywhere, so stop at the wall; don't ignore the move.
        x = event.x - PADDLE_WIDTH / 2
        self.paddle.x = max(0, min(x, WIDTH - PADDLE_WIDTH))

    def play_turn(self) -> None:
        self.serve()
        while self.ball.y + BALL_SIZE < HEIGHT and self.bricks_left > 0:
            self.ball.move(self.vx, self.vy)
            self.bounce_off_walls()
            self.bounce_off_objects()
            self.pause(DELAY)
        self.remove(self.ball)

    def serve(self) -> None:
        self.ball = GOval(BALL_SIZE, BALL_SIZE)
        self.ball.set_filled(True)
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        # The speed and the side are drawn separately, so the ball never drops straight down.
        rgen = RandomGenerator.get_instance()
        self.vx = rgen.next_double(1.0, 3.0)
        if rgen.next_boolean():
            self.vx = -self.vx
        self.vy = 3.0
        self.pause(1000)  # give the player a moment to get ready

    def bounce_off_walls(self) -> None:
        if self.ball.x <= 0:
            self.vx = abs(self.vx)
        if self.ball.x + BALL_SIZE >= WIDTH:
            self.vx = -abs(self.vx)
        if self.ball.y <= 0:
            self.vy = abs(self.vy)

    def bounce_off_objects(self) -> None:
        collider = self.get_colliding_object()
        if collider is self.paddle:
            # Always upward. Reversing instead would trap a ball that is hit from the side.
            self.vy = -abs(self.vy)
        elif collider is not None:
            self.remove(collider)
            self.bricks_left -= 1
            self.vy = -self.vy

    def get_colliding_object(self) -> GObject | None:
        # The corners of the ball's box lie outside the ball, so it never finds itself.
        for y in (self.ball.y, self.ball.y + BALL_SIZE):
            for x in (self.ball.x, self.ball.x + BALL_SIZE):
                collider = self.get_element_at(x, y)
                if collider is not None:
                    return collider
        return None

    def announce(self, message: str) -> None:
        label = GLabel(message)
        label.set_font("SansSerif-bold-36")
        self.add(label, (WIDTH - label.width) / 2, HEIGHT / 2)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
