import math
import random

from acmgraphics import GOval, GraphicsProgram, GRect

from . import config as cfg
from .wall import make_bricks


class Game(GraphicsProgram):
    def init(self):
        self.targets = set(make_bricks())
        self.bar = GRect(170, 560, cfg.PADDLE_WIDTH, 10)
        self.orb = GOval(2 * cfg.BALL_RADIUS, 2 * cfg.BALL_RADIUS)
        self.bar.filled = self.orb.filled = True
        self.dice = random.Random()
        for shape in (self.bar, *self.targets):
            self.add(shape)

    def mouse_moved(self, event):
        room = self.get_width() - self.bar.width
        self.bar.x = min(room, max(0, event.x - self.bar.width / 2))

    def run(self):
        r = cfg.BALL_RADIUS
        for _ in range(cfg.NTURNS):
            self.add(self.orb, self.get_width() / 2 - r, self.get_height() / 2 - r)
            self.pause(1500)
            self.dx = self.dice.choice([-1, 1]) * self.dice.uniform(cfg.SLOWEST, cfg.FASTEST)
            self.dy = cfg.FALL
            while self.orb.y < self.get_height():
                self.tick(self.orb, 2 * r)
                if not self.targets:
                    return
                self.pause(12)

    def tick(self, orb, size):
        orb.move(self.dx, self.dy)
        points = [(orb.x + i, orb.y + j) for i in (0, size) for j in (0, size)]
        touching = [self.get_element_at(x, y) for x, y in points]
        struck = [shape for shape in touching if shape in self.targets]
        if struck:
            # Every brick touched goes, but the ball turns only once.
            for brick in struck:
                self.remove(brick)
            self.targets.difference_update(struck)
            self.dy = -self.dy
        elif self.bar in touching and self.dy > 0:
            lean = (orb.x + size / 2 - self.bar.x) / self.bar.width * 2 - 1
            speed = cfg.SLOWEST + min(abs(lean), 1) * (cfg.FASTEST - cfg.SLOWEST)
            self.dx, self.dy = math.copysign(speed, lean), -self.dy
        if orb.x <= 0:
            self.dx = abs(self.dx)
        if orb.x + size >= self.get_width():
            self.dx = -abs(self.dx)
        if orb.y <= 0:
            self.dy = abs(self.dy)
