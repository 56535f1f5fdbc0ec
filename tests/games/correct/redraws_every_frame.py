"""Keeps the game as numbers, then clears the canvas and draws it all again for every frame."""

import random

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect

W = 400
H = 600
NBRICK_ROWS = 10
NBRICKS_PER_ROW = 10
PADDLE_WIDTH = 60
BALL_RADIUS = 10
NTURNS = 3
BW = (W - (NBRICKS_PER_ROW - 1) * 4) // NBRICKS_PER_ROW
D = 2 * BALL_RADIUS


def sprite(kind, x, y, w, h, color="black"):
    shape = kind(x, y, w, h)
    shape.filled = True
    shape.color = color
    return shape


def new_ball():
    vx = random.uniform(3.5, 9) * random.choice([-1, 1])
    return {"x": (W - D) / 2, "y": (H - D) / 2, "vx": vx, "vy": 9, "wait": 25}


class Flipbook(GraphicsProgram):
    px = (W - PADDLE_WIDTH) / 2

    def mouse_moved(self, event):
        self.px = max(0, min(W - PADDLE_WIDTH, event.x - PADDLE_WIDTH / 2))

    def run(self):
        x0 = (W - NBRICKS_PER_ROW * (BW + 4) + 4) / 2
        self.wall = {}
        for r in range(NBRICK_ROWS):
            color = ["red", "orange", "yellow", "green", "cyan"][r // 2 % 5]
            for c in range(NBRICKS_PER_ROW):
                x, y = x0 + c * (BW + 4), 70 + r * 12
                self.wall[x, y] = sprite(GRect, x, y, BW, 8, color)
        self.lives = NTURNS
        self.ball = new_ball()
        while self.lives and self.wall:
            self.draw()
            self.pause(33)
            self.update(self.ball)
        self.remove_all()
        self.add(GLabel("GAME OVER" if self.wall else "ALL CLEAR", 165, 300))

    def update(self, b):
        if b["wait"]:
            b["wait"] -= 1
            return
        x = b["x"] = b["x"] + b["vx"]
        y = b["y"] = b["y"] + b["vy"]
        if x < 0:
            b["vx"] = abs(b["vx"])
        if x > W - D:
            b["vx"] = -abs(b["vx"])
        if y < 0:
            b["vy"] = abs(b["vy"])
        if self.px - D < x < self.px + PADDLE_WIDTH and 560 - D < y < 570:
            b["vy"] = -abs(b["vy"])
        near = [(bx, by) for bx, by in self.wall if by - D < y < by + 8 and bx - D < x < bx + BW]
        if near:
            del self.wall[min(near, key=lambda at: abs(at[0] + BW / 2 - x - BALL_RADIUS))]
            b["vy"] = -b["vy"]
        if y > H:
            self.lives -= 1
            self.ball = new_ball()

    def draw(self):
        self.remove_all()
        for brick in self.wall.values():
            self.add(brick)
        self.add(sprite(GRect, self.px, 560, PADDLE_WIDTH, 10))
        self.add(sprite(GOval, self.ball["x"], self.ball["y"], D, D))
        self.add(GLabel(f"Lives: {self.lives}", 8, 20))


if __name__ == "__main__":
    Flipbook().start(W, H)
