"""Target: three circles at the centre of the window, red, white and red."""

from acmgraphics import GOval, GraphicsProgram

# The window, in pixels
WIDTH = 400
HEIGHT = 400

# The radius of the biggest circle
OUTER_RADIUS = 72


class Target(GraphicsProgram):
    def run(self) -> None:
        # The biggest goes first, or it would hide the others.
        self.add_circle(OUTER_RADIUS, "red")
        self.add_circle(0.65 * OUTER_RADIUS, "white")
        self.add_circle(0.3 * OUTER_RADIUS, "red")

    def add_circle(self, radius: float, color: str) -> None:
        circle = GOval(WIDTH / 2 - radius, HEIGHT / 2 - radius, 2 * radius, 2 * radius)
        circle.set_filled(True)
        circle.set_color(color)
        self.add(circle)


if __name__ == "__main__":
    Target().start(WIDTH, HEIGHT)
