"""Bouncing ball: a ball that stays inside four walls.

Play it:     python bouncing_ball.py
Check it:    breakout check bouncing_ball.py
"""

from acmgraphics import GOval, GraphicsProgram

# Use these names, not the numbers: your program should still work when they are changed.

# The window, in pixels
WIDTH = 500
HEIGHT = 300

# Half the width of the ball
BALL_RADIUS = 15


class BouncingBall(GraphicsProgram):
    def run(self) -> None:
        """Runs once, when the window opens."""

        # Add the ball, then loop: move a little, look at the walls, pause.


if __name__ == "__main__":
    BouncingBall().start(WIDTH, HEIGHT)
