"""Jelly! Everything looks soft and wobbly, but the sums underneath are exact."""

import math
import random

from acmgraphics import *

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


class Blob(GOval):
    def __init__(self):
        super().__init__(2 * BALL_RADIUS, 2 * BALL_RADIUS)
        self.filled, self.color = True, "deeppink"
        self.cx, self.cy, self.wobble, self.since = WIDTH / 2, HEIGHT / 2, 0, 0
        self.vx, self.vy = random.uniform(1, 3) * random.choice((-1, 1)), 3
        self.reshape()

    def reshape(self):
        squash = self.wobble * math.cos(self.since / 2) * 0.88**self.since
        w, h = BALL_RADIUS * (1 + squash), BALL_RADIUS * (1 - squash)
        self.set_bounds(self.cx - w, self.cy - h, 2 * w, 2 * h)

    def boing(self, vx, vy):
        if (vx, vy) != (self.vx, self.vy):
            self.wobble, self.since = (0.35 if vy != self.vy else -0.35), 0
            self.vx, self.vy = vx, vy

    def roll(self):
        self.cx += self.vx
        self.cy += self.vy
        self.since += 1
        if self.cx <= BALL_RADIUS:
            self.boing(abs(self.vx), self.vy)
        if self.cx >= WIDTH - BALL_RADIUS:
            self.boing(-abs(self.vx), self.vy)
        if self.cy <= BALL_RADIUS:
            self.boing(self.vx, abs(self.vy))
        self.reshape()

    def presses(self, box):
        return (
            -BALL_RADIUS < self.cy - box.y < box.height + BALL_RADIUS
            and -BALL_RADIUS < self.cx - box.x < box.width + BALL_RADIUS
        )


class Sweet(GRect):
    def __init__(self, row, col):
        tray = NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) - BRICK_SEP
        super().__init__(
            (WIDTH - tray) / 2 + col * (BRICK_WIDTH + BRICK_SEP),
            BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP),
            BRICK_WIDTH,
            BRICK_HEIGHT,
        )
        self.filled, self.color, self.solid = True, ROW_COLORS[row // 2 % len(ROW_COLORS)], True
        self.gloss = GRect(self.x + 2, self.y + 1, BRICK_WIDTH * 0.5, 2)
        self.gloss.filled, self.gloss.color = True, Color(255, 255, 255, 150)

    def melt(self):
        self.set_bounds(
            self.x + self.width * 0.06,
            self.y + self.height * 0.06,
            self.width * 0.88,
            self.height * 0.88,
        )
        return self.width < 2


class Breakout(GraphicsProgram):
    def init(self):
        self.set_background("#fff0f6")
        for n in range(24):
            dot = GOval(n % 4 * 105 + n // 4 % 2 * 45, 215 + n // 4 * 55, 20, 20)
            dot.filled, dot.color = True, "#ffdcec"
            self.add(dot)
        self.sweets = [Sweet(r, c) for r in range(NBRICK_ROWS) for c in range(NBRICKS_PER_ROW)]
        for sweet in self.sweets:
            self.add(sweet)
            self.add(sweet.gloss)
        self.wish = (WIDTH - PADDLE_WIDTH) / 2
        self.spoon = GRoundRect(self.wish, HEIGHT - PADDLE_Y_OFFSET, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.spoon.filled, self.spoon.color = True, "mediumpurple"
        self.add(self.spoon)
        self.letters, self.melting, self.beat, self.helpings = [], [], 0, NTURNS
        self.dish_up()

    def spell(self, text):
        for letter in self.letters:
            self.remove(letter)
        self.letters = [
            GLabel(ch, WIDTH / 2 + (i - len(text) / 2) * 16, 40) for i, ch in enumerate(text)
        ]
        for letter in self.letters:
            letter.font, letter.color = "Monospaced-bold-26", "mediumvioletred"
            self.add(letter)

    def dish_up(self):
        self.blob, self.stage = Blob(), "setting"
        self.add(self.blob)
        self.spell(f"click! {self.helpings} left")

    def run(self):
        while True:
            self.beat += 1
            gap = self.wish - self.spoon.x
            self.spoon.x += gap if abs(gap) < 1 else gap * 0.4
            for i, letter in enumerate(self.letters):
                letter.y = 40 + 5 * math.sin(self.beat / 9 + i)
            for sweet in self.melting[:]:
                if sweet.melt():
                    self.melting.remove(sweet)
                    self.remove(sweet)
            if self.stage == "wobbling":
                self.play()
            self.pause(10)

    def play(self):
        blob = self.blob
        blob.roll()
        if blob.presses(self.spoon):
            blob.boing(blob.vx, -abs(blob.vy))
        for sweet in self.sweets:
            if sweet.solid and blob.presses(sweet):
                sweet.solid = False
                self.remove(sweet.gloss)
                self.melting.append(sweet)
                blob.boing(blob.vx, -blob.vy)
                break
        eaten = not any(sweet.solid for sweet in self.sweets)
        if eaten or blob.cy > HEIGHT + BALL_RADIUS:
            self.remove(blob)
            self.helpings -= 1
            if eaten or self.helpings == 0:
                self.stage = "done"
                self.spell("yummy, you win!" if eaten else "splat. game over")
            else:
                self.dish_up()

    def mouse_pressed(self, event):
        if self.stage == "setting":
            self.stage = "wobbling"
            self.spell("")

    def mouse_moved(self, event):
        self.wish = max(0, min(WIDTH - PADDLE_WIDTH, event.x - PADDLE_WIDTH / 2))

    def mouse_dragged(self, event):
        self.mouse_moved(event)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
