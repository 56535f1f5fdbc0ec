"""cmu-graphics."""

import os
from importlib import import_module

from benchmarks.library.course import BALL, CORNERS, DELAY, HEIGHT, WIDTH, Flight, bricks

CMU_GRAPHICS_NO_UPDATE = True  # without this name in __main__, importing it goes online
os.environ["CI"] = "1"  # or it starts a console

cmu = import_module("cmu_graphics")
cmu.app.width, cmu.app.height = WIDTH, HEIGHT
cmu.app.setMaxShapeCount(100_000)
cmu.app.stepsPerSecond = 1000 / (DELAY or 1)
wall = cmu.Group(*(cmu.Rect(*brick[:4], fill=brick[4]) for brick in bricks()))
ball, flight = cmu.Oval(0, 0, BALL, BALL), Flight()


def onStep() -> None:
    x, y = flight.step()
    ball.centerX, ball.centerY = x + BALL / 2, y + BALL / 2
    for dx, dy in CORNERS:
        wall.hitTest(x + dx, y + dy)


cmu.cmu_graphics.run()
