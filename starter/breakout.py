"""Breakout: knock out every brick before you run out of turns.

Play it:     python breakout.py
Check it:    breakout check breakout.py --stage 1

Work through the five stages in order. The handout explains each one.
"""

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect, MouseEvent, RandomGenerator

# Use these names, not the numbers: your game should still work when they are changed.

# The window, in pixels
WIDTH = 400
HEIGHT = 600

# The paddle, and how far it sits above the bottom of the window
PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_Y_OFFSET = 30

# The wall of bricks, and how far it sits below the top of the window
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_SEP = 4
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) // NBRICKS_PER_ROW
BRICK_HEIGHT = 8
BRICK_Y_OFFSET = 70
ROW_COLORS = ["red", "orange", "yellow", "green", "cyan"]  # two rows of each

# The ball, and how many of them the player gets
BALL_RADIUS = 10
NTURNS = 3


class Breakout(GraphicsProgram):
    def run(self) -> None:
        """Runs once, when the window opens. Give each job a method, and call it from here."""

        # Stage 1: bricks.
        # Build the wall, centred in the window. Can you draw one brick? One row?

        # Stage 2: paddle.
        # Add it here, and move it in mouse_moved below. How will both methods reach it?

        # Stage 3: ball and walls.
        # Serve from the centre, then loop: move a little, look at the walls, pause.

        # Stage 4: collisions.
        # Ask what the ball is touching. What should the paddle do to it? And a brick?

        # Stage 5: finishing.
        # The floor ends a turn. What are the two ways for the whole game to end?

    def mouse_moved(self, event: MouseEvent) -> None:
        """Runs each time the mouse moves. The pointer is at event.x, event.y."""

        # Stage 2: follow the mouse, but keep the whole paddle in the window.


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
