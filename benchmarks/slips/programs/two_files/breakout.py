"""Breakout. The ball and the paddle are in pieces.py."""

from pieces import Ball, Paddle

from acmgraphics import GraphicsProgram, GRect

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
        self.remaining = 0
        self.build_wall()
        self.paddle = Paddle(PADDLE_WIDTH, PADDLE_HEIGHT, HEIGHT - PADDLE_Y_OFFSET)
        self.paddle.follow(WIDTH / 2, WIDTH)
        self.add(self.paddle.rect)
        self.ball = Ball(BALL_RADIUS)
        self.add(self.ball.oval)

        used = 0
        while used < NTURNS and self.remaining > 0:
            self.ball.serve(WIDTH / 2, HEIGHT / 2)
            self.pause(800)
            self.rally()
            used += 1
        self.remove(self.ball.oval)

    def build_wall(self):
        total = NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) - BRICK_SEP
        margin = (WIDTH - total) / 2
        for r in range(NBRICK_ROWS):
            color = ROW_COLORS[(r % 10) // 2]
            for c in range(NBRICKS_PER_ROW):
                x = margin + c * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + r * (BRICK_HEIGHT + BRICK_SEP)
                brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
                brick.set_color(color)
                brick.set_filled(True)
                self.add(brick)
                self.remaining += 1

    def rally(self):
        while self.ball.bottom() < HEIGHT:
            self.ball.step()
            self.ball.bounce_off_walls(WIDTH)
            other = self.find_hit()
            if other is self.paddle.rect:
                self.ball.go_up()
            elif other is not None:
                self.remove(other)
                self.ball.reverse()
                self.remaining -= 1
                if self.remaining == 0:
                    return
            self.pause(10)

    def find_hit(self):
        for x, y in self.ball.corners():
            shape = self.get_element_at(x, y)
            if shape is not None:
                return shape
        return None

    def mouse_moved(self, event):
        self.paddle.follow(event.x, WIDTH)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
