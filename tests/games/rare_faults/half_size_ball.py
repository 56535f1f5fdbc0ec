"""Breakout: knock out every brick before you run out of turns.

Play it:     python breakout.py
Check it:    breakout check breakout.py --stage 1

Work through the five stages in order. The handout explains each one.
"""

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect, RandomGenerator

# Use these names, not the numbers: your game should still work when they are changed.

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


class Breakout(GraphicsProgram):
    def run(self):
        self.make_bricks()
        self.make_paddle()
        self.lives = NTURNS
        while self.lives > 0 and self.bricks_left > 0:
            self.make_ball()
            self.wait_for_click()
            while self.ball.y < HEIGHT and self.bricks_left > 0:
                self.ball.move(self.vx, self.vy)
                self.check_walls()
                self.check_hit()
                self.pause(10)
            self.remove(self.ball)
            self.lives = self.lives - 1
        if self.bricks_left == 0:
            self.add(GLabel("You win!", 170, 300))
        else:
            self.add(GLabel("Game over", 170, 300))

    def make_bricks(self):
        self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW
        total = NBRICKS_PER_ROW * BRICK_WIDTH + (NBRICKS_PER_ROW - 1) * BRICK_SEP
        left = (WIDTH - total) / 2
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                x = left + col * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_color(ROW_COLORS[row // 2 % 5])
                self.add(brick)

    def make_paddle(self):
        self.paddle = GRect(170, HEIGHT - PADDLE_Y_OFFSET, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle)

    def mouse_moved(self, event):
        x = event.x - PADDLE_WIDTH / 2
        if x < 0:
            x = 0
        if x > WIDTH - PADDLE_WIDTH:
            x = WIDTH - PADDLE_WIDTH
        self.paddle.set_location(x, HEIGHT - PADDLE_Y_OFFSET)

    def make_ball(self):
        self.ball = GOval(
            WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, BALL_RADIUS, BALL_RADIUS
        )
        self.ball.set_filled(True)
        self.add(self.ball)
        rgen = RandomGenerator.get_instance()
        self.vx = rgen.next_double(1.0, 3.0)
        if rgen.next_boolean():
            self.vx = -self.vx
        self.vy = 3

    def check_walls(self):
        if self.ball.x <= 0 or self.ball.x + 2 * BALL_RADIUS >= WIDTH:
            self.vx = -self.vx
        if self.ball.y <= 0:
            self.vy = -self.vy

    def get_hit(self):
        x = self.ball.x
        y = self.ball.y
        d = 2 * BALL_RADIUS
        for cx, cy in [(x, y), (x + d, y), (x, y + d), (x + d, y + d)]:
            thing = self.get_element_at(cx, cy)
            if thing != None:
                return thing
        return None

    def check_hit(self):
        thing = self.get_hit()
        if thing == self.paddle:
            self.vy = -abs(self.vy)
        elif thing != None:
            self.remove(thing)
            self.bricks_left = self.bricks_left - 1
            self.vy = -self.vy


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
