"""The classic game with tough bricks, which are compounds with a dot for each hit left."""

import random

from acmgraphics import GCompound, GLabel, GOval, GraphicsProgram, GRect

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

STRENGTHS = {"green": 1, "yellow": 2, "red": 3, "magenta": 4}
COLORS = [None, "green", "yellow", "red", "magenta"]
KINDS = [*STRENGTHS, *STRENGTHS, "green", "white", "cyan", "cyan", "rainbow"]


class Brick(GCompound):
    def __init__(self, kind, row, column):
        super().__init__()
        self.kind, self.row, self.column = kind, row, column
        self.cycling = kind == "rainbow"
        self.strength = STRENGTHS.get(kind, 1)
        self.points = {"rainbow": 20, "white": 0}.get(kind, 5 * self.strength)
        self.paint()

    def paint(self):
        self.remove_all()
        body = GRect(BRICK_WIDTH, BRICK_HEIGHT)
        body.set_filled(True)
        self.add(body)
        if self.kind in ("white", "cyan"):
            body.set_fill_color(self.kind)
            return
        body.set_fill_color(COLORS[self.strength])
        for number in range(self.strength):
            dot = GOval(4 + 7 * number, 2, 4, 4)
            dot.set_filled(True)
            self.add(dot)


class Breakout(GraphicsProgram):
    def run(self):
        self.bricks = {}
        left = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) + BRICK_SEP) / 2
        kinds = KINDS * NBRICK_ROWS * NBRICKS_PER_ROW
        kinds = random.sample(kinds[: NBRICK_ROWS * NBRICKS_PER_ROW], NBRICK_ROWS * NBRICKS_PER_ROW)
        for row in range(NBRICK_ROWS):
            for column in range(NBRICKS_PER_ROW):
                brick = self.bricks[row, column] = Brick(kinds.pop(), row, column)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                self.add(brick, left + column * (BRICK_WIDTH + BRICK_SEP), y)
        self.needed = sum(brick.kind != "white" for brick in self.bricks.values())
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle, 170, HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT)
        self.score = self.frames = 0
        self.label = GLabel("Score: 0", 10, HEIGHT - 8)
        self.add(self.label)
        for _ in range(NTURNS):
            if self.needed > 0:
                self.play_turn()

    def mouse_moved(self, event):
        self.paddle.x = max(0, min(event.x - PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH))

    def play_turn(self):
        size = 2 * BALL_RADIUS
        ball = GOval(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, size, size)
        ball.set_filled(True)
        self.add(ball)
        self.wait_for_click()
        vx, vy = random.uniform(1, 3) * random.choice((-1, 1)), 5
        while ball.y + size < HEIGHT and self.needed > 0:
            ball.move(vx, vy)
            if ball.x <= 0 or ball.x + size >= WIDTH:
                vx = abs(vx) if ball.x <= 0 else -abs(vx)
            if ball.y <= 0:
                vy = abs(vy)
            corners = [(ball.x + dx, ball.y + dy) for dy in (0, size) for dx in (0, size)]
            for thing in [self.get_element_at(x, y) for x, y in corners]:
                if thing is self.paddle:
                    vy = -abs(vy)
                elif isinstance(thing, Brick):
                    self.hit(thing)
                    vy = -vy
                    break
            self.cycle()
            self.pause(16)
        self.remove(ball)

    def cycle(self):
        self.frames += 1
        if self.frames % 40 == 0:
            for brick in self.bricks.values():
                if brick.cycling:
                    brick.strength = brick.strength % 4 + 1
                    brick.paint()

    def hit(self, brick):
        brick.cycling = False
        if brick.kind == "white":
            return
        brick.strength -= 1
        if brick.strength == 0:
            self.destroy(brick)
        else:
            brick.paint()
        self.label.set_label(f"Score: {self.score}")

    def destroy(self, brick, chain=True):
        del self.bricks[brick.row, brick.column]
        self.remove(brick)
        self.score += brick.points
        self.needed -= brick.kind != "white"
        if brick.kind == "cyan" and chain:
            for down in (-1, 0, 1):
                for across in (-1, 0, 1):
                    other = self.bricks.get((brick.row + down, brick.column + across))
                    if other is not None:
                        self.destroy(other)


Breakout().start(WIDTH, HEIGHT)
