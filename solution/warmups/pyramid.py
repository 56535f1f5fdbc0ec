"""Pyramid: a pyramid of bricks, centred on the bottom of the window."""

from acmgraphics import GraphicsProgram, GRect

# The window, in pixels
WIDTH = 600
HEIGHT = 300

# One brick, and how many of them are in the bottom row
BRICK_WIDTH = 30
BRICK_HEIGHT = 12
BRICKS_IN_BASE = 14


class Pyramid(GraphicsProgram):
    def run(self) -> None:
        for row in range(BRICKS_IN_BASE):
            self.add_row(BRICKS_IN_BASE - row, HEIGHT - (row + 1) * BRICK_HEIGHT)

    def add_row(self, bricks: int, y: float) -> None:
        left = (WIDTH - bricks * BRICK_WIDTH) / 2
        for column in range(bricks):
            self.add(GRect(left + column * BRICK_WIDTH, y, BRICK_WIDTH, BRICK_HEIGHT))


if __name__ == "__main__":
    Pyramid().start(WIDTH, HEIGHT)
