"""Pyramid: a pyramid of bricks, centred on the bottom of the window.

Play it:     python pyramid.py
Check it:    breakout check pyramid.py
"""

from acmgraphics import GraphicsProgram, GRect

# Use these names, not the numbers: your program should still work when they are changed.

# The window, in pixels
WIDTH = 600
HEIGHT = 300

# One brick, and how many of them are in the bottom row
BRICK_WIDTH = 30
BRICK_HEIGHT = 12
BRICKS_IN_BASE = 14


class Pyramid(GraphicsProgram):
    def run(self) -> None:
        """Runs once, when the window opens."""

        # Can you draw one brick? One row, centred? Then every row.


if __name__ == "__main__":
    Pyramid().start(WIDTH, HEIGHT)
