"""A state machine in an endless loop. A banner covers the ball at the end; a click starts anew."""

import random
from enum import Enum, auto

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * 4) // NBRICKS_PER_ROW
BALL_RADIUS = 10
NTURNS = 3
BANDS = ["red", "orange", "yellow", "green", "cyan"]


class State(Enum):
    READY = auto()
    PLAYING = auto()
    OVER = auto()


class Arcade(GraphicsProgram):
    def place(self, shape, x, y, color="black"):
        shape.filled = True
        shape.color = color
        self.add(shape, x, y)
        return shape

    def new_game(self):
        self.remove_all()
        inset = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + 4) + 4) / 2
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                x, y = inset + col * (BRICK_WIDTH + 4), 70 + row * 12
                self.place(GRect(BRICK_WIDTH, 8), x, y, BANDS[row // 2 % 5]).is_brick = True
        self.remaining = NBRICK_ROWS * NBRICKS_PER_ROW
        self.balls = NTURNS
        self.paddle = self.place(GRect(PADDLE_WIDTH, 10), (WIDTH - PADDLE_WIDTH) / 2, 560)
        self.ball = self.place(GOval(2 * BALL_RADIUS, 2 * BALL_RADIUS), 0, 0)
        self.end_turn()

    def end_turn(self):
        self.ball.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        self.state = State.READY
        if self.balls == 0 or self.remaining == 0:
            self.state = State.OVER
            self.place(GRect(280, 90), 60, 255, "light gray")
            verdict = "You lost." if self.remaining else "You won!"
            self.add(GLabel(verdict + " Click to play again."), 110, 304)

    def run(self):
        self.new_game()
        while True:
            if self.state is State.PLAYING:
                self.update(self.ball)
            self.pause(16)

    def update(self, ball):
        ball.move(self.vx, self.vy)
        if ball.x <= 0:
            self.vx = abs(self.vx)
        if ball.x >= WIDTH - ball.width:
            self.vx = -abs(self.vx)
        if ball.y <= 0:
            self.vy = abs(self.vy)
        for i, j in ((0, 0), (1, 0), (0, 1), (1, 1)):
            other = self.get_element_at(ball.x + i * ball.width, ball.y + j * ball.height)
            if other is self.paddle and self.vy > 0:
                self.vy = -self.vy
            elif getattr(other, "is_brick", False):
                self.remove(other)
                self.remaining -= 1
                self.vy = -self.vy
                break
        if ball.y > HEIGHT:
            self.balls -= 1
            self.end_turn()
        elif self.remaining == 0:
            self.end_turn()

    def mouse_pressed(self, event):
        match self.state:
            case State.READY:
                self.vx, self.vy = random.choice([-1, 1]) * random.uniform(2, 5), 5
                self.state = State.PLAYING
            case State.OVER:
                self.new_game()

    def mouse_moved(self, event):
        x = max(0, min(event.x - PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH))
        self.add(self.paddle, x, 560)


if __name__ == "__main__":
    Arcade().start(WIDTH, HEIGHT)
