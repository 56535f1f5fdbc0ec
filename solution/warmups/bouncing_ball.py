"""Bouncing ball: a ball that stays inside four walls."""

from acmgraphics import GOval, GraphicsProgram

# The window, in pixels
WIDTH = 500
HEIGHT = 300

# Half the width of the ball
BALL_RADIUS = 15

BALL_SIZE = 2 * BALL_RADIUS
DELAY = 10  # milliseconds between frames


class BouncingBall(GraphicsProgram):
    def run(self) -> None:
        ball = GOval(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, BALL_SIZE, BALL_SIZE)
        ball.set_filled(True)
        self.add(ball)
        vx, vy = 3, 2
        while True:
            ball.move(vx, vy)
            if ball.x <= 0 or ball.x + BALL_SIZE >= WIDTH:
                vx = -vx
            if ball.y <= 0 or ball.y + BALL_SIZE >= HEIGHT:
                vy = -vy
            self.pause(DELAY)


if __name__ == "__main__":
    BouncingBall().start(WIDTH, HEIGHT)
