"""A correct game in many small methods, for the other files here to vary one at a time."""

import random

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * 4) // NBRICKS_PER_ROW
BALL_RADIUS = 10
NTURNS = 3
SIZE = 2 * BALL_RADIUS
COLORS = ["red", "orange", "yellow", "green", "cyan"]


def solid(shape, color="black"):
    shape.filled, shape.color = True, color
    return shape


def touches(a, b):
    return a.y < b.y + b.height and b.y < a.y + a.height and -a.width < a.x - b.x < b.width


class Plain(GraphicsProgram):
    def run(self):
        self.bricks, self.paddle, self.ball, self.turns = [], None, None, NTURNS
        self.decorate()
        self.build_wall()
        self.paddle = self.make_paddle()
        self.add(self.paddle, (WIDTH - PADDLE_WIDTH) / 2, 560)
        while self.turns and self.bricks:
            self.play_turn()
        self.finish()

    def decorate(self):
        pass

    def build_wall(self):
        left = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + 4) + 4) / 2
        for row in range(NBRICK_ROWS):
            for column in range(NBRICKS_PER_ROW):
                self.bricks.append(self.make_brick(COLORS[row // 2 % 5]))
                self.add(self.bricks[-1], left + column * (BRICK_WIDTH + 4), 70 + row * 12)

    def make_brick(self, color):
        return solid(GRect(BRICK_WIDTH, 8), color)

    def make_paddle(self):
        return solid(GRect(PADDLE_WIDTH, 10))

    def make_ball(self):
        return solid(GOval(SIZE, SIZE))

    def mouse_moved(self, event):
        if getattr(self, "paddle", None):
            self.move_paddle(max(0, min(event.x - PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH)))

    def move_paddle(self, x):
        self.paddle.x = x

    def play_turn(self):
        self.place_ball()
        self.get_ready()
        self.launch()
        while self.bricks and not self.is_missed():
            self.step()
            self.show()
        self.clear_ball()
        self.turns -= 1

    def place_ball(self):
        self.ball = self.make_ball()
        self.add(self.ball, (WIDTH - SIZE) / 2, (HEIGHT - SIZE) / 2)

    def get_ready(self):
        self.wait_for_click()

    def launch(self):
        self.vx, self.vy = random.uniform(2, 5) * random.choice((-1, 1)), 6

    def is_missed(self):
        return self.ball.y > HEIGHT

    def step(self):
        self.ball.move(self.vx, self.vy)
        self.meet_walls()
        self.meet_things()

    def show(self):
        self.pause(16)

    def meet_walls(self):
        if self.ball.x < 0:
            self.vx = abs(self.vx)
        if self.ball.x + SIZE > WIDTH:
            self.vx = -abs(self.vx)
        if self.ball.y < 0:
            self.vy = abs(self.vy)

    def meet_things(self):
        if self.vy > 0 and touches(self.ball, self.paddle):
            self.hit_paddle()
        elif self.ball.y < 200:
            for brick in self.bricks:
                if touches(self.ball, brick):
                    self.bricks.remove(brick)
                    self.hit_brick(brick)
                    break

    def hit_paddle(self):
        self.vy = -self.vy

    def hit_brick(self, brick):
        self.remove(brick)
        self.vy = -self.vy

    def clear_ball(self):
        self.remove(self.ball)

    def finish(self):
        self.say("Game over" if self.bricks else "You win")

    def say(self, text, x=160, y=305):
        label = GLabel(text, x, y)
        self.add(label)
        return label
