"""All five extensions, done otherwise than in solution/extended.py.

One endless loop, a title screen with its own click, music, one label that is made afresh for the
lives and the score, steering that changes the speed, and a kicker that shortens the pause.
"""

import random
import time

from acmgraphics import *

WIDTH, HEIGHT = 400, 600
NBRICK_ROWS = 10
NBRICKS_PER_ROW = 10
PADDLE_WIDTH = 60
BALL_RADIUS = 10
NTURNS = 3
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * 4) // NBRICKS_PER_ROW
VALUES = {"red": 700, "orange": 500, "yellow": 300, "green": 100, "cyan": 100}
SIZE = 2 * BALL_RADIUS


class Game(GraphicsProgram):
    def solid(self, shape, color):
        shape.filled, shape.color = True, color
        self.add(shape)
        return shape

    def init(self):
        self.state = "title"
        self.lives, self.points, self.hits = NTURNS, 0, 0
        self.blip = SoundClip.tone(600, 30)
        SoundClip.tone(110, 900).loop()
        self.values = {}
        left = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + 4) + 4) / 2
        for row in range(NBRICK_ROWS):
            color = list(VALUES)[row // 2 % 5]
            for col in range(NBRICKS_PER_ROW):
                brick = GRect(left + col * (BRICK_WIDTH + 4), 70 + 12 * row, BRICK_WIDTH, 8)
                self.values[self.solid(brick, color)] = VALUES[color]
        self.bat = self.solid(GRect(170, 570, PADDLE_WIDTH, 10), "blue")
        self.ball = self.solid(GOval(200 - BALL_RADIUS, 300 - BALL_RADIUS, SIZE, SIZE), "gray")
        self.banner = GLabel("Keep the ball up with the mouse. Click to go on.", 60, 250)
        self.status = GLabel("")
        self.add(self.banner)
        self.add(self.status)

    def mouse_moved(self, e):
        self.bat.x = min(max(e.x - PADDLE_WIDTH / 2, 0), WIDTH - PADDLE_WIDTH)

    def mouse_pressed(self, e):
        if self.state == "title":
            self.state, self.banner.text = "ready", "Ready?"
        elif self.state == "ready":
            self.state, self.banner.text = "flying", ""
            self.dx, self.dy = random.choice([-1, 1]) * random.uniform(2, 4), 5

    def run(self):
        while True:
            if self.state == "flying":
                self.step()
            time.sleep(0.016 if self.hits >= 7 else 0.02)
            self.remove(self.status)
            self.status = GLabel(f"Lives {self.lives} - {self.points:,} pts", 10, 20)
            self.add(self.status)

    def step(self):
        ball, bat, before = self.ball, self.bat, (self.dx, self.dy)
        ball.move(self.dx, self.dy)
        if ball.x < 0 or ball.x + SIZE > WIDTH:
            self.dx = abs(self.dx) if ball.x < 0 else -abs(self.dx)
        if ball.y < 0:
            self.dy = abs(self.dy)
        if self.dy > 0 and self.touches(bat):
            self.hits += 1
            self.dx, self.dy = (ball.x + BALL_RADIUS - bat.x - PADDLE_WIDTH / 2) / 5, -5
        for brick in self.values if ball.y < 200 else ():
            if self.touches(brick):
                self.points += self.values.pop(brick)
                self.remove(brick)
                self.dy = -self.dy
                break
        if (self.dx, self.dy) != before:
            self.blip.play()
        if not self.values:
            self.state, self.banner.text = "over", "Not a brick left. Well played!"
        elif ball.y > HEIGHT:
            self.lives -= 1
            ball.set_location(200 - BALL_RADIUS, 300 - BALL_RADIUS)
            self.state = "ready" if self.lives else "over"
            self.banner.text = "Ready?" if self.lives else "That was your last ball."

    def touches(self, box):
        ball = self.ball
        return -SIZE < ball.x - box.x < box.width and -SIZE < ball.y - box.y < box.height


Game().start(WIDTH, HEIGHT)
