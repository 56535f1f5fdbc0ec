"""The moving pieces of Breakout."""

import random

from acmgraphics import GOval, GRect


class Paddle:
    def __init__(self, width, height, y):
        self.width = width
        self.rect = GRect(0, y, width, height)
        self.rect.set_filled(True)

    def follow(self, mouse_x, window_width):
        half = self.width / 2
        if mouse_x < half:
            self.rect.x = 0
        elif mouse_x > window_width - half:
            self.rect.x = window_width - self.width
        else:
            self.rect.x = mouse_x - half


class Ball:
    def __init__(self, radius):
        self.radius = radius
        self.oval = GOval(0, 0, 2 * radius, 2 * radius)
        self.oval.set_filled(True)
        self.vx = 0
        self.vy = 0

    def serve(self, center_x, center_y):
        self.oval.set_location(center_x - self.radius, center_y - self.radius)
        self.vx = random.uniform(1.0, 3.0)
        if random.random() < 0.5:
            self.vx *= -1
        self.vy = 3

    def left(self):
        return self.oval.x

    def right(self):
        return self.oval.x + 2 * self.radius

    def top(self):
        return self.oval.y

    def bottom(self):
        return self.oval.y + 2 * self.radius

    def corners(self):
        points = []
        for y in (self.top(), self.bottom()):
            points.append((self.left(), y))
            points.append((self.right(), y))
        return points

    def step(self):
        self.oval.move(self.vx, self.vy)

    def bounce_off_walls(self, window_width):
        if self.left() <= 0:
            self.vx = abs(self.vx)
        if self.right() >= window_width:
            self.vx = -abs(self.vx)
        if self.top() <= 0:
            self.vy = abs(self.vy)

    def go_up(self):
        self.vy = -abs(self.vy)

    def reverse(self):
        self.vy = -self.vy
