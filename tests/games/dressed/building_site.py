"""Shiny bricks are craned into place before the wrecking ball arrives."""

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

WALL_LEFT = (WIDTH - NBRICKS_PER_ROW * BRICK_WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) / 2
PADDLE_TOP = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT


def filled_in(shape, color):
    shape.set_filled(True)
    shape.set_color(color)
    return shape


def caption(text, y, size, color, x=None):
    label = GLabel(text)
    label.set_font(f"SansSerif-bold-{size}")
    label.set_color(color)
    label.set_location((WIDTH - label.width) / 2 if x is None else x, y)
    return label


def tinted(shape, color):
    shape.set_color(color)
    return shape


class Brick(GCompound):
    def __init__(self, r, c):
        super().__init__()
        self.add(filled_in(GRect(BRICK_WIDTH, BRICK_HEIGHT), ROW_COLORS[r // 2 % len(ROW_COLORS)]))
        self.add(
            filled_in(GRect(2, 1, BRICK_WIDTH - 4, BRICK_HEIGHT / 5), Color(255, 255, 255, 130))
        )
        self.home = (
            WALL_LEFT + c * (BRICK_WIDTH + BRICK_SEP),
            BRICK_Y_OFFSET + r * (BRICK_HEIGHT + BRICK_SEP),
        )
        self.lag = c * 2 + (NBRICK_ROWS - r) * 3


class Breakout(GraphicsProgram):
    def init(self):
        self.set_background("#cfd8dc")
        self.paddle = filled_in(
            GRect(WIDTH / 2 - PADDLE_WIDTH / 2, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT), "#263238"
        )
        self.lives = NTURNS
        for x in range(0, WIDTH, 30):
            self.add(
                filled_in(
                    GPolygon(
                        [
                            (x, HEIGHT),
                            (x + 10, HEIGHT - 12),
                            (x + 24, HEIGHT - 12),
                            (x + 14, HEIGHT),
                        ]
                    ),
                    "goldenrod",
                )
            )
        self.add(tinted(GLine(0, 22, WIDTH, 22), "gray"))
        self.trolley = filled_in(GRect(WIDTH / 2 - 12, 16, 24, 12), "darkorange")
        self.add(self.trolley)
        self.add(self.paddle)
        self.cones = []
        for i in range(NTURNS):
            self.cones.append(filled_in(GPolygon([(0, 18), (7, 0), (14, 18)]), "orangered"))
            self.add(self.cones[-1], 8 + 18 * i, 34)

    def build(self):
        self.bricks = [Brick(r, c) for r in range(NBRICK_ROWS) for c in range(NBRICKS_PER_ROW)]
        for k in self.bricks:
            self.add(k, k.home[0], -BRICK_HEIGHT - 5)
        for t in range(max(k.lag for k in self.bricks) + 21):
            for k in self.bricks:
                if 0 <= t - k.lag <= 20:
                    k.y = k.home[1] - (k.home[1] + BRICK_HEIGHT) * (1 - (t - k.lag) / 20) ** 2
            self.pause(20)

    def swing(self):
        b = self.ball = filled_in(
            GOval(
                WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, 2 * BALL_RADIUS, 2 * BALL_RADIUS
            ),
            "#37474f",
        )
        self.add(b)
        self.pause(800)
        vx, vy = (
            RandomGenerator.get_instance().next_double(1.0, 3.0)
            * (1 if RandomGenerator.get_instance().next_boolean() else -1),
            3,
        )
        while self.bricks and b.y < HEIGHT:
            b.move(vx, vy)
            self.trolley.x = b.x + BALL_RADIUS - 12
            if b.x <= 0 and vx < 0 or (b.x >= WIDTH - 2 * BALL_RADIUS and vx > 0):
                vx = -vx
            if b.y <= 0:
                vy = abs(vy)
            if b.get_bounds().intersects(self.paddle.get_bounds()):
                vy = -abs(vy)
            found = [
                o
                for o in (
                    self.get_element_at(b.x + i, b.y + j)
                    for j in (0, 2 * BALL_RADIUS)
                    for i in (0, 2 * BALL_RADIUS)
                )
                if isinstance(o, Brick)
            ]
            if found:
                self.remove(found[0])
                self.bricks.remove(found[0])
                vy = -vy
            self.pause(10)
        self.remove(b)

    def run(self):
        self.build()
        while self.cones:
            self.swing()
            if not self.bricks:
                self.add(caption("DEMOLISHED!", HEIGHT / 2, 34, "darkorange"))
                return
            self.remove(self.cones.pop())
            self.lives -= 1
        self.add(caption("SITE CLOSED", HEIGHT / 2, 34, "firebrick"))

    def mouse_moved(self, e):
        self.paddle.x = max(0, min(WIDTH - PADDLE_WIDTH, e.x - PADDLE_WIDTH / 2))


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
