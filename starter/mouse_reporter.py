"""Mouse reporter: a label that says where the pointer is.

Play it:     python mouse_reporter.py
Check it:    breakout check mouse_reporter.py
"""

from acmgraphics import GLabel, GraphicsProgram, MouseEvent

# Use these names, not the numbers: your program should still work when they are changed.

# The window, in pixels
WIDTH = 400
HEIGHT = 300


class MouseReporter(GraphicsProgram):
    def run(self) -> None:
        """Runs once, when the window opens."""

        # Make the label here. How will mouse_moved reach it?

    def mouse_moved(self, event: MouseEvent) -> None:
        """Runs each time the mouse moves. The pointer is at event.x, event.y."""

        # Change the label's text, and then choose its colour.


if __name__ == "__main__":
    MouseReporter().start(WIDTH, HEIGHT)
