"""The classic game with three levels in plain text files, driven by a timer."""

import random
import sys

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect, Timer

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_Y_OFFSET = 30
BRICK_SEP = 4
BRICK_WIDTH = 36
BRICK_HEIGHT = 8
BRICK_Y_OFFSET = 70
BALL_RADIUS = 10
NTURNS = 3
COLORS = {"r": "red", "o": "orange", "y": "yellow", "g": "green", "c": "cyan"}


def read_level(number):
    with open(f"levels/level{number}.txt") as file:
        rows = file.read().split()
    for line, row in enumerate(rows, 1):
        if set(row) - {*COLORS, "."}:
            sys.exit(f"Level {number}, line {line}: unknown brick")
    return rows


class Breakout(GraphicsProgram):
    def init(self):
        self.paddle = GRect(PADDLE_WIDTH, PADDLE_HEIGHT)
        self.paddle.set_filled(True)
        self.add(self.paddle, 170, HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT)
        self.ball = GOval(2 * BALL_RADIUS, 2 * BALL_RADIUS)
        self.ball.set_filled(True)
        self.add(self.ball)
        self.bricks, self.level, self.turns, self.state = [], 0, NTURNS, "waiting"
        self.next_level()
        Timer(12, self.tick).start()

    def next_level(self):
        for brick in self.bricks:
            self.remove(brick)
        self.bricks = []
        self.level += 1
        if self.level > 3:
            self.state = "over"
            self.add(GLabel("You win", 170, 250))
            return
        for row, symbols in enumerate(read_level(self.level)):
            for column, symbol in enumerate(symbols):
                if symbol in "roygc":
                    brick = GRect(BRICK_WIDTH, BRICK_HEIGHT)
                    brick.set_filled(True)
                    brick.set_color(COLORS[symbol])
                    y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                    self.add(brick, 2 + column * (BRICK_WIDTH + BRICK_SEP), y)
                    self.bricks.append(brick)
        self.new_ball()

    def new_ball(self):
        self.ball.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        self.vx, self.vy = random.uniform(1, 3) * random.choice((-1, 1)), 4
        self.state = "waiting"

    def mouse_moved(self, event):
        self.paddle.x = max(0, min(event.x - PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH))

    def mouse_clicked(self, event):
        if self.state == "waiting":
            self.state = "playing"

    def key_pressed(self, event):
        if event.key == "s" and self.state != "over":
            self.next_level()

    def tick(self):
        if self.state != "playing":
            return
        ball, size = self.ball, 2 * BALL_RADIUS
        ball.move(self.vx, self.vy)
        if ball.x <= 0 or ball.x + size >= WIDTH:
            self.vx = abs(self.vx) if ball.x <= 0 else -abs(self.vx)
        if ball.y <= 0:
            self.vy = abs(self.vy)
        corners = [(ball.x + dx, ball.y + dy) for dy in (0, size) for dx in (0, size)]
        for thing in [self.get_element_at(x, y) for x, y in corners]:
            if thing is self.paddle:
                self.vy = -abs(self.vy)
            elif thing in self.bricks:
                self.bricks.remove(thing)
                self.remove(thing)
                self.vy = -self.vy
                break
        if not self.bricks:
            self.next_level()
        elif ball.y + size >= HEIGHT:
            self.turns -= 1
            if self.turns:
                self.new_ball()
            else:
                self.state = "over"


Breakout().start(WIDTH, HEIGHT)
