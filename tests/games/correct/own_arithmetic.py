"""Never asks the canvas: circle-and-box geometry, side bounces, four sub-steps in a slow frame."""

import math
import random

import acmgraphics as acm

SCREEN_W, SCREEN_H = 400, 600
NBRICK_ROWS: int = 10
NBRICKS_PER_ROW: int = 10
BALL_RADIUS: int = 10
PADDLE_WIDTH: int = 60
NTURNS: int = 3
CELL_W = (SCREEN_W - 4 * (NBRICKS_PER_ROW - 1)) // NBRICKS_PER_ROW + 4
CELL_H = 12
WALL_X = (SCREEN_W - CELL_W * NBRICKS_PER_ROW + 4) / 2
WALL_Y = 70
HUES = [(255, 0, 0), (255, 200, 0), (255, 255, 0), (0, 255, 0), (0, 255, 255)]
SUBSTEPS = 4


def offset_from(box, x, y):
    """The vector from the nearest point of the box to (x, y)."""
    return x - min(max(x, box.x), box.x + box.width), y - min(max(y, box.y), box.y + box.height)


class Simulation(acm.GraphicsProgram):
    def solid(self, shape, color="black"):
        shape.filled, shape.color = True, color
        self.add(shape)
        return shape

    def init(self):
        self.grid = {}
        for r in range(NBRICK_ROWS):
            for c in range(NBRICKS_PER_ROW):
                box = acm.GRect(WALL_X + c * CELL_W, WALL_Y + r * CELL_H, CELL_W - 4, 8)
                self.grid[r, c] = self.solid(box, HUES[r // 2 % 5])
        self.racket = self.solid(acm.GRect((SCREEN_W - PADDLE_WIDTH) / 2, 560, PADDLE_WIDTH, 10))
        self.disc = self.solid(acm.GOval(2 * BALL_RADIUS, 2 * BALL_RADIUS), "blue")

    def run(self):
        attempts = 0
        while attempts < NTURNS and self.grid:
            attempts += 1
            self.cx, self.cy = SCREEN_W / 2, SCREEN_H / 2
            angle = math.radians(random.uniform(22, 44)) * random.choice((-1, 1))
            self.u, self.v = 3 * math.sin(angle), 3 * math.cos(angle)
            self.show()
            self.wait_for_click()
            while self.grid and self.cy - BALL_RADIUS < SCREEN_H:
                for _ in range(SUBSTEPS):
                    if self.grid:
                        self.advance()
                self.show()
                acm.pause(40)
        self.disc.visible = False

    def show(self):
        self.disc.set_location(self.cx - BALL_RADIUS, self.cy - BALL_RADIUS)

    def advance(self):
        self.cx += self.u
        self.cy += self.v
        if not BALL_RADIUS < self.cx < SCREEN_W - BALL_RADIUS:
            self.u = math.copysign(self.u, SCREEN_W / 2 - self.cx)
        if self.cy < BALL_RADIUS:
            self.v = abs(self.v)
        if self.v > 0 and math.hypot(*offset_from(self.racket, self.cx, self.cy)) <= BALL_RADIUS:
            self.v = -self.v
        for cell in self.cells_under_ball():
            dx, dy = offset_from(self.grid[cell], self.cx, self.cy)
            if math.hypot(dx, dy) <= BALL_RADIUS:
                self.remove(self.grid.pop(cell))
                if dx * self.u < 0 and (abs(dx) > abs(dy) or dy * self.v > 0):
                    self.u = -self.u
                else:
                    self.v = -self.v
                return

    def cells_under_ball(self):
        x, y, reach = self.cx - WALL_X, self.cy - WALL_Y, BALL_RADIUS
        rows = range(int((y - reach) // CELL_H), int((y + reach) // CELL_H) + 1)
        cols = range(int((x - reach) // CELL_W), int((x + reach) // CELL_W) + 1)
        return [(r, c) for r in rows for c in cols if (r, c) in self.grid]

    def mouse_moved(self, pointer):
        self.racket.x = min(max(pointer.x - PADDLE_WIDTH / 2, 0), SCREEN_W - PADDLE_WIDTH)


if __name__ == "__main__":
    Simulation().start(width=SCREEN_W, height=SCREEN_H, title="Bricks")
