"""Functions and globals, a star import, no main guard, and exit() when the game is over."""

from random import *

from acmgraphics import *

NBRICK_ROWS = 10
NBRICKS_PER_ROW = 10
PADDLE_WIDTH = 60
NTURNS = 3

stripes = ["red", "orange", "yellow", "green", "cyan"]
things = []
xspeed = 0
yspeed = 0

p = GRect(170, 570, PADDLE_WIDTH, 10)
p.set_filled(True)
b = GOval(20, 20)
b.set_filled(True)
b.set_color("magenta")


def setup():
    wide = int((400 - 4 * (NBRICKS_PER_ROW - 1)) / NBRICKS_PER_ROW)
    spare = 400 - wide * NBRICKS_PER_ROW - 4 * (NBRICKS_PER_ROW - 1)
    while len(things) < NBRICK_ROWS * NBRICKS_PER_ROW:
        down = len(things) // NBRICKS_PER_ROW
        along = len(things) % NBRICKS_PER_ROW
        t = GRect(spare / 2 + along * (wide + 4), 70 + down * 12, wide, 8)
        t.set_filled(True)
        t.set_color(stripes[down % 10 // 2])
        things.append(t)
        window.add(t)
    window.add(p)


def go():
    global xspeed, yspeed
    b.move(xspeed, yspeed)
    if b.x + xspeed < 0 or b.x + xspeed > 380:
        xspeed = 0 - xspeed
    if b.y + yspeed < 0:
        yspeed = 0 - yspeed
    for i in range(4):
        t = window.get_element_at(b.x + 20 * (i % 2), b.y + 20 * (i // 2))
        if t == p:
            yspeed = -7
        elif t is not None:
            window.remove(t)
            things.remove(t)
            yspeed = 0 - yspeed
            return


def finish(words):
    window.remove(b)
    window.add(GLabel(words, 170, 300))
    pause(2000)
    exit()


class Window(GraphicsProgram):
    def run(self):
        global xspeed, yspeed
        setup()
        for _ in range(NTURNS):
            self.add(b, 190, 290)
            self.wait_for_click()
            xspeed = uniform(2.5, 6) * choice([1, -1])
            yspeed = 7
            while b.y < 600:
                go()
                if len(things) == 0:
                    finish("you win")
                pause(25)
        finish("you lose")

    def mouse_moved(self, e):
        # The paddle's left edge follows the pointer.
        p.set_location(max(0, min(e.x, 400 - PADDLE_WIDTH)), 570)


window = Window()
window.start(400, 600)
