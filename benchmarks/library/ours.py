"""acmgraphics, made to draw every frame. Left alone, it skips those that nobody could see."""

from math import inf

from acmgraphics import GOval, GraphicsProgram, GRect
from acmgraphics.displays import window
from benchmarks.library.course import BALL, CORNERS, DELAY, HEIGHT, WIDTH, Flight, bricks


class Course(GraphicsProgram):
    def run(self) -> None:
        for x, y, width, height, color in bricks():
            brick = GRect(x, y, width - 1, height - 1)  # its outline adds a pixel
            brick.set_filled(True)
            brick.set_color(color)
            self.add(brick)
        ball, flight = GOval(BALL, BALL), Flight()
        ball.set_filled(True)
        self.add(ball)
        while True:
            x, y = flight.step()
            ball.set_location(x, y)
            for dx, dy in CORNERS:
                self.get_element_at(x + dx, y + dy)
            self.pause(DELAY)


window.MAX_FRAME_GAP = -inf
Course().start(WIDTH, HEIGHT)
