"""Mouse reporter: a label that says where the pointer is."""

from acmgraphics import GLabel, GraphicsProgram, MouseEvent

# The window, in pixels
WIDTH = 400
HEIGHT = 300

INDENT = 20


class MouseReporter(GraphicsProgram):
    def run(self) -> None:
        self.label = GLabel("Move the mouse", INDENT, HEIGHT / 2)
        self.label.set_font("SansSerif-24")
        self.label.set_color("blue")
        self.add(self.label)

    def mouse_moved(self, event: MouseEvent) -> None:
        # The text comes first, because it changes the label's width.
        self.label.set_label(f"{event.x}, {event.y}")
        is_touched = self.label.contains(event.x, event.y)
        self.label.set_color("red" if is_touched else "blue")


if __name__ == "__main__":
    MouseReporter().start(WIDTH, HEIGHT)
