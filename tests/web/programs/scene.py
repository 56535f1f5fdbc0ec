"""Every kind of shape, each in a cell of its own, for comparing one display with another."""

import acmgraphics as g

CELL, COLUMNS, ROWS = 80, 8, 5
BACKGROUND = "#fff8e8"
RED, GREEN, BLUE, CLEAR = 0xFFE02020, 0xFF20A040, 0xFF2040E0, 0x00000000


def painted(shape, outline, fill=None):
    shape.set_color(outline)
    if fill:
        shape.set_filled(True)
        shape.set_fill_color(fill)
    return shape


def group(*shapes):
    compound = g.GCompound()
    for shape in shapes:
        compound.add(shape)
    return compound


def label(text, font, color="black"):
    shape = painted(g.GLabel(text, 6, 45), color)
    shape.set_font(font)
    return shape


def star():
    polygon = g.GPolygon()
    polygon.add_vertex(8, 30)
    for edge in range(5):
        polygon.add_polar_edge(64, -144 * edge)
    return polygon


def picture(pixels, width, height):
    image = g.GImage(pixels, 10, 12)
    image.set_size(width, height)
    return image


def gradient(side):
    return [
        [g.GImage.create_rgb_pixel(255 * x // side, 255 * y // side, 90) for x in range(side)]
        for y in range(side)
    ]


def pen():
    shape = g.GPen(10, 65)
    shape.set_fill_color("orange")
    shape.start_filled_region()
    shape.draw_line(25, -50)
    shape.draw_line(30, 40)
    shape.end_filled_region()
    return shape


def turtle():
    shape = g.GTurtle(10, 60)
    shape.set_speed(1)
    shape.left(35)
    shape.forward(40)
    return shape


def restacked():
    shapes = [painted(g.GRect(n * 14 + 8, n * 12 + 10, 36, 36), "black", color)
              for n, color in enumerate(("red", "green", "blue"))]  # fmt: skip
    compound = group(*shapes)
    shapes[0].send_to_front()
    shapes[2].send_to_back()
    return compound


def with_one_hidden():
    hidden = painted(g.GRect(5, 5, 70, 70), "red", "red")
    hidden.set_visible(False)
    return group(painted(g.GOval(20, 20, 30, 30), "blue", "cyan"), hidden)


def scaled():
    compound = group(group(painted(g.GOval(4, 8, 28, 30), "black", "pink")), g.GLine(4, 8, 32, 38))
    compound.scale(2, 1.5)
    return compound


def cells():
    return {
        "empty rectangle": g.GRect(10, 15, 60, 45),
        "brick": painted(g.GRect(10, 35, 36, 8), "red", "red"),
        "edged rectangle": painted(g.GRect(10, 15, 60, 45), "blue", "yellow"),
        "rectangle between pixels": painted(g.GRect(10.5, 15.4, 50.5, 40.6), "black", "green"),
        "flat rectangle": g.GRect(10, 40, 60, 0),
        "empty round rectangle": g.GRoundRect(10, 15, 60, 45),
        "round rectangle": painted(g.GRoundRect(10, 15, 60, 45, 40, 20), "black", "orange"),
        "raised rectangle": painted(g.G3DRect(10, 15, 60, 45, True), "gray", "gray"),
        "empty oval": g.GOval(8, 20, 64, 40),
        "ball": painted(g.GOval(30.3, 30.7, 20, 20), "black", "black"),
        "edged oval": painted(g.GOval(20, 8, 40, 64), "blue", "magenta"),
        "spark": painted(g.GOval(38, 38, 3, 3), "red", "red"),
        "level line": g.GLine(10, 40, 70, 40),
        "slanted line": painted(g.GLine(70, 12, 10, 66), "blue"),
        "arc": g.GArc(10, 10, 60, 60, 30, 200),
        "wedge": painted(g.GArc(10, 10, 60, 60, 45, 270), "black", "yellow"),
        "empty star": star(),
        "filled star": painted(star(), "black", "green"),
        "pen": pen(),
        "turtle": turtle(),
        "picture": picture(gradient(56), 56, 56),
        "shrunk picture": picture(gradient(150), 60, 40),
        "stretched picture": picture(gradient(40), 60, 50),
        "pixel art": picture([[RED, CLEAR, BLUE], [CLEAR, GREEN, RED]], 60, 50),
        "see-through colours": group(
            painted(g.GRect(8, 8, 44, 44), "red", "red"),
            painted(g.GOval(26, 26, 44, 44), "#0000ff80", "#0000ff80"),
        ),
        "see-through fill": painted(g.GRoundRect(10, 15, 60, 45), "black", "#00a00060"),
        "stacking order": restacked(),
        "hidden shape": with_one_hidden(),
        "scaled compound": scaled(),
        "default label": g.GLabel("Score: 120", 6, 45),
        "accents": label("Zoë Åñ", "SansSerif-20", "blue"),
        "markup": label("<b>&lt;", "Monospaced-15"),
        "sans serif": label("Waltz", "SansSerif-24"),
        "sans serif bold": label("Win!", "SansSerif-bold-30", "red"),
        "serif": label("Fjord", "Serif-28"),
        "serif italic": label("jiffy", "Serif-italic-30"),
        "serif bold italic": label("AVA", "Serif-bolditalic-28"),
        "monospaced bold": label("0il1", "Monospaced-bold-26"),
        "spaces": label(" a   b", "SansSerif-italic-22"),
        "past the edge": painted(g.GOval(30, 30, 4000, 90), "black", "cyan"),
    }


def fill(canvas):
    canvas.set_background(BACKGROUND)
    for index, shape in enumerate(cells().values()):
        row, column = divmod(index, COLUMNS)
        canvas.add(group(shape), column * CELL, row * CELL)


class Scene(g.GraphicsProgram):
    def run(self):
        fill(self)
        self.pause(50)
        print("drawn")


if __name__ == "__main__":
    Scene().start(COLUMNS * CELL, ROWS * CELL)
