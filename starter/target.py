"""Target: three circles at the centre of the window, red, white and red.

Play it:     python target.py
Check it:    breakout check target.py
"""

from acmgraphics import GOval, GraphicsProgram

# Use these names, not the numbers: your program should still work when they are changed.

# The window, in pixels
WIDTH = 400
HEIGHT = 400

# The radius of the biggest circle
OUTER_RADIUS = 72


class Target(GraphicsProgram):
    def run(self) -> None:
        """Runs once, when the window opens."""

        # Draw one circle at the centre. Could one method draw all three?


if __name__ == "__main__":
    Target().start(WIDTH, HEIGHT)
