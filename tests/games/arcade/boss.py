"""The classic game, and then a boss: an oval with a bar of segments and round bombs."""

import random

from acmgraphics import GOval, GraphicsProgram, GRect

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
COLORS = ["red", "orange", "yellow", "green", "cyan"]
HEALTH = 6


class Breakout(GraphicsProgram):
    def run(self):
        self.bricks, self.bombs, self.health = [], [], []
        self.ufo, self.won, self.bombed, self.skip = None, False, False, False
        for row in range(NBRICK_ROWS):
            self.add_row(BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP), COLORS[row // 2])
        top = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
        self.paddle = self.solid(GRect(170, top, PADDLE_WIDTH, PADDLE_HEIGHT), "black")
        self.turns = NTURNS
        while self.turns > 0 and not self.won:
            self.play_turn()
            self.turns -= 1

    def solid(self, shape, color):
        shape.set_filled(True)
        shape.set_color(color)
        self.add(shape)
        return shape

    def add_row(self, y, color):
        left = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) + BRICK_SEP) / 2
        for column in range(NBRICKS_PER_ROW):
            x = left + column * (BRICK_WIDTH + BRICK_SEP)
            self.bricks.append(self.solid(GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT), color))

    def mouse_moved(self, event):
        self.paddle.x = max(0, min(event.x - PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH))

    def key_pressed(self, event):
        self.skip = event.key == "s"

    def play_turn(self):
        size = 2 * BALL_RADIUS
        ball = GOval(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, size, size)
        vx, vy = random.uniform(1, 3) * random.choice((-1, 1)), 4
        if self.bombed:
            ball.set_location(self.paddle.x + PADDLE_WIDTH / 2 - BALL_RADIUS, self.paddle.y - size)
            vy = -vy
        self.bombed = False
        self.solid(ball, "black")
        self.pause(800)
        while ball.y + size < HEIGHT and not self.won and not self.bombed:
            ball.move(vx, vy)
            if ball.x <= 0 or ball.x + size >= WIDTH:
                vx = abs(vx) if ball.x <= 0 else -abs(vx)
            if ball.y <= 0:
                vy = abs(vy)
            corners = [(ball.x + dx, ball.y + dy) for dy in (0, size) for dx in (0, size)]
            for thing in filter(None, [self.get_element_at(x, y) for x, y in corners]):
                if thing is self.paddle:
                    vy = -abs(vy)
                elif thing is self.ufo and vy < 0:
                    vy = -vy
                    self.hurt_boss()
                elif thing in self.bricks:
                    self.bricks.remove(thing)
                    self.remove(thing)
                    vy = -vy
                    break
            if self.ufo is not None:
                self.move_boss()
            elif self.skip or not self.bricks:
                self.start_boss()
            self.pause(12)
        for shape in [ball, *self.bombs]:
            self.remove(shape)
        self.bombs = []

    def start_boss(self):
        for brick in self.bricks:
            self.remove(brick)
        self.bricks, self.reload = [], 100
        self.ufo = self.solid(GOval(150, 50, 100, 30), "gray")
        self.health = [self.solid(GRect(10 + 22 * n, 8, 20, 8), "red") for n in range(HEALTH)]

    def move_boss(self):
        gap = self.paddle.x + PADDLE_WIDTH / 2 - (self.ufo.x + 50)
        self.ufo.move(max(-1, min(gap, 1)), 0)
        self.reload -= 1
        if self.reload == 0:
            self.reload = 180
            self.bombs.append(self.solid(GOval(self.ufo.x + 40, 80, 20, 20), "red"))
        for bomb in list(self.bombs):
            bomb.move(0, 3)
            if bomb.get_bounds().intersects(self.paddle.get_bounds()):
                self.bombed = True
            elif bomb.y > HEIGHT:
                self.bombs.remove(bomb)
                self.remove(bomb)

    def hurt_boss(self):
        self.remove(self.health.pop())
        if len(self.health) == 3:
            self.add_row(140, "green")
        self.won = not self.health


Breakout().start(WIDTH, HEIGHT)
