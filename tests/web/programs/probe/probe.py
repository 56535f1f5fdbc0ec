"""Prints what it hears, and does something else for each of a few keys."""

from helper import divide

from acmgraphics import GImage, GraphicsProgram, SoundClip


class Probe(GraphicsProgram):
    def run(self):
        self.add(GImage("green.png"), 100, 100)
        self.add(GImage("photo.jpg"), 200, 100)
        self.add(GImage("blue.bmp"), 300, 100)
        print("pixel", hex(GImage("green.png").get_pixel_array()[39][39]))
        try:
            GImage("damaged.png")
        except ValueError as error:
            print(error)
        self.wait_for_click()
        SoundClip("beep.wav").play()

    def mouse_moved(self, event):
        print("moved", event.x, event.y)

    def mouse_dragged(self, event):
        print("dragged", event.x, event.y)

    def mouse_clicked(self, event):
        print("clicked", event.x, event.y)

    def key_released(self, event):
        print("released", event.key)

    def key_pressed(self, event):
        print("pressed", event.key)
        if event.key == "e":
            try:
                divide(1, 0)
            finally:
                import numpy  # noqa: F401
        elif event.key == "i":
            print("Hello,", input("Name? "))
        elif event.key == "f":
            while True:
                print("flood")


Probe().start(400, 600, "The probe")
