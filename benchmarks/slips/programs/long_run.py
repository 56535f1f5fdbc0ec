"""Breakout, all in one method."""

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
        # bricks
        wall_width = NBRICKS_PER_ROW * BRICK_WIDTH + (NBRICKS_PER_ROW - 1) * BRICK_SEP
        y = BRICK_Y_OFFSET
        for row in range(NBRICK_ROWS):
            x = (WIDTH - wall_width) / 2
            for col in range(NBRICKS_PER_ROW):
                brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_filled(True)
                brick.set_color(ROW_COLORS[row // 2 % 5])
                self.add(brick)
                x = x + BRICK_WIDTH + BRICK_SEP
            y = y + BRICK_HEIGHT + BRICK_SEP

        # paddle
        paddle_x = (WIDTH - PADDLE_WIDTH) / 2
        paddle_y = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
        self.paddle = GRect(paddle_x, paddle_y, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle)

        # ball
        size = 2 * BALL_RADIUS
        ball = GOval(0, 0, size, size)
        ball.set_filled(True)
        self.add(ball)

        # play
        rgen = RandomGenerator.get_instance()
        bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW
        turns = NTURNS
        while turns > 0 and bricks_left > 0:
            ball.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
            vy = 3
            vx = rgen.next_double(1.0, 3.0)
            if rgen.next_boolean():
                vx = -vx
            self.pause(500)

            while ball.y + size < HEIGHT and bricks_left > 0:
                ball.move(vx, vy)
                if ball.x <= 0:
                    vx = abs(vx)
                if ball.x + size >= WIDTH:
                    vx = -abs(vx)
                if ball.y <= 0:
                    vy = abs(vy)

                thing = self.get_element_at(ball.x, ball.y)
                if thing is None:
                    thing = self.get_element_at(ball.x + size, ball.y)
                if thing is None:
                    thing = self.get_element_at(ball.x, ball.y + size)
                if thing is None:
                    thing = self.get_element_at(ball.x + size, ball.y + size)

                if thing == self.paddle:
                    vy = -abs(vy)
                elif thing is not None:
                    self.remove(thing)
                    bricks_left = bricks_left - 1
                    vy = -vy
                self.pause(10)
            turns = turns - 1
        self.remove(ball)

    def mouse_moved(self, event):
        left = event.x - PADDLE_WIDTH / 2
        if left < 0:
            left = 0
        if left > WIDTH - PADDLE_WIDTH:
            left = WIDTH - PADDLE_WIDTH
        self.paddle.x = left


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
