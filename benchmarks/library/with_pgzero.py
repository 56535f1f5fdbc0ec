"""Pygame Zero, with its clock, which is fixed at 60 frames a second, set to the course's pace."""

from importlib import import_module
from types import SimpleNamespace

import pygame

from benchmarks.library import course
from benchmarks.library.course import BALL, CORNERS, DELAY, Flight, bricks

WIDTH, HEIGHT = course.WIDTH, course.HEIGHT

pgzrun = import_module("pgzrun")
paced = pygame.time.Clock()
stand_in = SimpleNamespace(tick=lambda _: paced.tick(1000 / DELAY if DELAY else 0))
vars(pygame.time)["Clock"] = lambda: stand_in
boxes = [pygame.Rect(brick[:4]) for brick in bricks()]
colors = [tuple(pygame.Color(brick[4])) for brick in bricks()]
flight = Flight()


def update() -> None:
    x, y = flight.step()
    for dx, dy in CORNERS:
        pygame.Rect(x + dx, y + dy, 1, 1).collidelist(boxes)


def draw() -> None:
    canvas = globals()["screen"]  # Pygame Zero puts it there
    canvas.fill((255, 255, 255))
    for box, color in zip(boxes, colors, strict=True):
        canvas.draw.filled_rect(box, color)
    canvas.draw.filled_circle((flight.x + BALL // 2, flight.y + BALL // 2), BALL // 2, (0, 0, 0))


pgzrun.go()
