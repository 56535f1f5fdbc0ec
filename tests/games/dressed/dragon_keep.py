"""Dragon Keep. A siege goes on for ever, until an exception says how it ended."""

import itertools
import math
import random
from contextlib import contextmanager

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


class Missed(Exception):
    pass


class Breached(Exception):
    pass


def herald(shape, color):
    shape.filled, shape.color = True, color
    return shape


class Breakout(GraphicsProgram):
    @contextmanager
    def showing(self, *shapes):
        for shape in shapes:
            self.add(shape)
        yield
        for shape in shapes:
            self.remove(shape)

    def scroll(self, words):
        label = GLabel(words)
        label.font, label.color = "Serif-bold-20", "#4a2a0a"
        label.set_location((WIDTH - label.width) / 2, 377)
        return herald(GRoundRect(30, 345, WIDTH - 60, 50), "wheat"), label

    def run(self):
        self.set_background("#2c3350")
        for x in (0, WIDTH - 60):
            self.add(herald(GRect(x, HEIGHT - 190, 60, 190), "#454a5c"))
            for k in range(3):
                self.add(herald(GRect(x + 23 * k, HEIGHT - 204, 14, 14), "#454a5c"))
        self.dragon, self.beats = GCompound(), itertools.count()
        self.wing = herald(GPolygon([(-12, 0), (12, 0), (-8, -30)]), "darkred")
        self.fire = herald(GPolygon([(38, -8), (75, -16), (70, 2)]), "darkorange")
        for part in (
            herald(GOval(-25, -7, 50, 15), "seagreen"),
            herald(GOval(20, -14, 20, 12), "seagreen"),
            herald(GPolygon([(-20, -4), (-52, 6), (-20, 5)]), "seagreen"),
            self.wing,
            self.fire,
        ):
            self.dragon.add(part)
        self.add(self.dragon, -90, 250)
        self.shield = herald(
            GRect(
                (WIDTH - PADDLE_WIDTH) / 2, HEIGHT - PADDLE_Y_OFFSET, PADDLE_WIDTH, PADDLE_HEIGHT
            ),
            "goldenrod",
        )
        self.add(self.shield)
        hearts = [
            herald(GPolygon([(0, 8), (-9, -2), (-5, -7), (0, -3), (5, -7), (9, -2)]), "crimson")
            for _ in range(NTURNS)
        ]
        for i, heart in enumerate(hearts):
            self.add(heart, 18 + 24 * i, 20)
        with self.showing(*self.scroll("Hear ye! Click to lay siege.")):
            self.wait_for_click()
        self.build()
        try:
            for heart in reversed(hearts):
                try:
                    self.siege()
                except Missed:
                    heart.filled = False
                finally:
                    self.remove(self.boulder)
            ending = "Alas, the keep stands. Game over."
        except Breached:
            ending = "Huzzah! The keep is thine!"
        with self.showing(*self.scroll(ending)):
            while True:
                self.moment()

    def build(self):
        """The masons lower the rows from the sky, the bottom one first."""
        self.masonry = []
        moat = (WIDTH - NBRICKS_PER_ROW * BRICK_WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) / 2
        for row in reversed(range(NBRICK_ROWS)):
            course = [
                herald(
                    GRect(
                        moat + c * (BRICK_WIDTH + BRICK_SEP),
                        -BRICK_HEIGHT,
                        BRICK_WIDTH,
                        BRICK_HEIGHT,
                    ),
                    ROW_COLORS[row // 2 % len(ROW_COLORS)],
                )
                for c in range(NBRICKS_PER_ROW)
            ]
            for stone in course:
                self.add(stone)
            for step in range(1, 17):
                for stone in course:
                    stone.y = (BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)) * (step / 16) ** 2
                self.moment()
            self.masonry += course

    def moment(self):
        t = next(self.beats)
        self.dragon.set_location(t * 0.9 % (WIDTH + 220) - 90, 250 + 18 * math.sin(t / 30))
        self.fire.visible = t % 160 < 35
        if t % 18 == 0:
            self.wing.rotate(30 if t % 36 else -30)
        self.pause(10)

    def siege(self):
        d = 2 * BALL_RADIUS
        rock = self.boulder = herald(GOval((WIDTH - d) / 2, (HEIGHT - d) / 2, d, d), "gainsboro")
        self.add(rock)
        for _ in range(100):
            self.moment()
        vx, vy = random.uniform(1, 3) * random.choice((-1, 1)), 3
        while True:
            rock.move(vx, vy)
            if rock.y > HEIGHT:
                raise Missed
            if rock.x <= 0:
                vx = abs(vx)
            if rock.x + d >= WIDTH:
                vx = -abs(vx)
            if rock.y <= 0:
                vy = abs(vy)
            for x, y in itertools.product((rock.x, rock.x + d), (rock.y, rock.y + d)):
                struck = self.get_element_at(x, y)
                if struck is self.shield:
                    vy = -abs(vy)
                    break
                if struck in self.masonry:
                    self.masonry.remove(struck)
                    self.remove(struck)
                    if not self.masonry:
                        raise Breached
                    vy = -vy
                    break
            self.moment()

    def mouse_moved(self, event):
        self.shield.x = max(0, min(WIDTH - PADDLE_WIDTH, event.x - PADDLE_WIDTH / 2))


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
