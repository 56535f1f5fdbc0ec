"""The Haunted House. Your pointer is a lantern. Each night calls the next one, recursively."""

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


class Breakout(GraphicsProgram):
    def conjure(self, shape, color, where=None):
        shape.set_filled(True)
        shape.set_color(color)
        (self if where is None else where).add(shape)
        return shape

    def run(self):
        self.set_background("#140d1f")
        self.conjure(GOval(40, 225, 70, 70), "#d8d5b0")
        self.conjure(
            GPolygon(
                [(220, 540), (220, 400), (260, 340), (300, 400), (330, 370), (370, 420), (370, 540)]
            ),
            "#07040c",
        )
        self.windows = [self.conjure(GRect(x, 430, 14, 22), "goldenrod") for x in (240, 285, 335)]
        self.ghosts = []
        for _ in range(3):
            ghost = GCompound()
            self.conjure(GRoundRect(0, 0, 28, 38, 24), Color(255, 255, 255, 90), ghost)
            for x in (6, 17):
                self.conjure(GOval(x, 10, 5, 8), "black", ghost)
            self.add(ghost)
            self.ghosts.append(ghost)
        self.lantern = self.conjure(GOval(-100, -100, 70, 70), Color(255, 230, 140, 45))
        self.whisper = GLabel("Press any key... if you dare", 20, 42)
        self.whisper.set_font("Serif-bolditalic-24")
        self.whisper.set_color("plum")
        self.add(self.whisper)
        self.plank = self.conjure(
            GRect(
                (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - PADDLE_Y_OFFSET, PADDLE_WIDTH, PADDLE_HEIGHT
            ),
            "ivory",
        )
        self.hour, self.dared, self.souls, self.tombs = 0, False, [], []
        while not self.dared:
            self.haunt()
        self.dig(0)
        self.whisper.set_label(
            "You survived. You win!" if self.night(1) else "You are one of us now..."
        )
        while True:
            self.haunt()

    def dig(self, row):
        if row < NBRICK_ROWS:
            for col in range(NBRICKS_PER_ROW):
                x = (
                    WIDTH / 2
                    + (col - NBRICKS_PER_ROW / 2) * (BRICK_WIDTH + BRICK_SEP)
                    + BRICK_SEP / 2
                )
                self.tombs.append(
                    self.conjure(
                        GRect(
                            x,
                            BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP),
                            BRICK_WIDTH,
                            BRICK_HEIGHT,
                        ),
                        ROW_COLORS[row // 2 % len(ROW_COLORS)],
                    )
                )
            self.dig(row + 1)

    def haunt(self):
        self.hour += 1
        for i, ghost in enumerate(self.ghosts):
            ghost.set_location(
                WIDTH / 2 + 160 * math.sin(self.hour / (130 + 35 * i) + 2 * i),
                350 + 100 * math.cos(self.hour / 90 + 2 * i),
            )
        if self.hour % 17 == 0:
            random.choice(self.windows).set_visible(random.random() < 0.7)
        for soul in self.souls[:]:
            soul.move(math.sin(soul.y / 8), -1.5)
            if soul.y < -10:
                self.souls.remove(soul)
                self.remove(soul)
        self.pause(10)

    def night(self, number):
        """Play this night and all of the later ones. True means that the player won."""
        if number > NTURNS:
            return False
        self.whisper.set_label(f"Night {number} of {NTURNS}")
        r = BALL_RADIUS
        wisp = self.wisp = self.conjure(GOval(WIDTH / 2, HEIGHT / 2, 0, 0), "#c6ffe0")
        for step in range(1, 65):  # it materialises
            grown = r * step / 64
            wisp.set_bounds(WIDTH / 2 - grown, HEIGHT / 2 - grown, 2 * grown, 2 * grown)
            self.haunt()
        vx, vy = random.choice((-1, 1)) * random.uniform(1, 3), 3
        while self.tombs and wisp.y < HEIGHT:
            self.haunt()
            wisp.move(vx, vy)
            if wisp.x <= 0 and vx < 0 or wisp.x + 2 * r >= WIDTH and vx > 0:
                vx = -vx
            if wisp.y <= 0 and vy < 0:
                vy = -vy
            felt = [
                self.get_element_at(wisp.x + a, wisp.y + b) for a in (0, 2 * r) for b in (0, 2 * r)
            ]
            tomb = next((t for t in felt if t in self.tombs), None)
            if self.plank in felt:
                vy = -abs(vy)
            elif tomb is not None:
                self.tombs.remove(tomb)
                tomb.set_color(
                    Color(255, 255, 255, 70)
                )  # only its ghost is left, behind everything
                tomb.send_to_back()
                self.souls.append(tomb)
                vy = -vy
        self.remove(wisp)
        return not self.tombs or self.night(number + 1)

    def key_pressed(self, event):
        self.dared = True

    def mouse_moved(self, event):
        self.lantern.set_location(event.x - 35, event.y - 35)
        self.plank.x = min(max(event.x - PADDLE_WIDTH / 2, 0), WIDTH - PADDLE_WIDTH)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
