"""Programs for each warm-up, written in unlike ways. The wrong ones name the checks they fail."""

from textwrap import dedent, indent

from autograder import load_assignment

HELPERS = """
def solid(shape, color):
    shape.set_filled(True)
    shape.set_color(color)
    return shape
"""
PLACES = """
def places():
    for row in range(BRICKS_IN_BASE):
        count = BRICKS_IN_BASE - row
        for column in range(count):
            left = (WIDTH - count * BRICK_WIDTH) / 2
            yield left + column * BRICK_WIDTH, HEIGHT - (row + 1) * BRICK_HEIGHT
W, H = BRICK_WIDTH * 1, BRICK_HEIGHT * 1
"""
CIRCLES = """
def circle(r, color):
    return solid(GOval(WIDTH / 2 - r, HEIGHT / 2 - r, 2 * r, 2 * r), color)
RINGS = [(OUTER_RADIUS, "red"), (0.65 * OUTER_RADIUS, "white"), (0.3 * OUTER_RADIUS, "red")]
"""
BOUNCE = """
D = 2 * BALL_RADIUS
def step(x, y, vx, vy):
    x, y = x + vx, y + vy
    if x < 0 or x + D > WIDTH:
        vx = -vx
    if y < 0 or y + D > HEIGHT:
        vy = -vy
    return x, y, vx, vy
"""
SHARED = {"pyramid": PLACES, "target": CIRCLES, "mouse_reporter": "", "bouncing_ball": BOUNCE}


def program(warm_up, body, *edits):
    """`body` is that of `run`, up to any line "---", and then other methods."""
    constants = "".join(f"{k} = {v}\n" for k, v in load_assignment(warm_up).constants.items())
    run, _, methods = dedent(body).partition("---\n")
    text = (
        f"import math, random\nfrom acmgraphics import *\n{constants}{HELPERS}{SHARED[warm_up]}\n"
        f"class Program(GraphicsProgram):\n    def run(self):\n{indent(run, ' ' * 8)}\n"
        f"{indent(methods, ' ' * 4)}\nProgram().start(WIDTH, HEIGHT)\n"
    )
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


BRICKS = "for x, y in places():\n    self.add(GRect(x, y, W, H))\n"
FILLED = "for x, y in places():\n    self.add(solid(GRect(x, y, W, H), 'black'))\n"
TARGET = "for r, color in RINGS:\n    self.add(circle(r, color))\n"
REPORTER = """
self.label = GLabel("", 20, HEIGHT / 2)
self.add(self.label)
---
def mouse_moved(self, e):
    self.label.set_label(f"{e.x},{e.y}")
    self.label.set_color("red" if self.get_element_at(e.x, e.y) is self.label else "blue")
"""
BALL = """
ball = solid(GOval(D, D), "black")
self.add(ball)
x, y, vx, vy = 50, 60, 3, 4
while True:
    x, y, vx, vy = step(x, y, vx, vy)
    ball.set_location(x, y)
    self.pause(10)
"""

RIGHT = {
    "pyramid": {
        "all black": [FILLED],
        "shuffled and slow": [
            BRICKS + "    self.pause(1000)\n", "in places()", "in sorted(places(), key=hash)"
        ],
        "polygons in a compound": ["""
            whole = GCompound()
            for x, y in places():
                brick = GPolygon()
                for corner in ((0, 0), (W, 0), (W, H), (0, H)):
                    brick.add_vertex(*corner)
                whole.add(brick, x - 50, y)
            self.add(whole, 50, 0)
        """],
        "four lines to a brick": ["""
            for x, y in places():
                for a, b, c, d in ((0, 0, W, 0), (W, 0, W, H), (W, H, 0, H), (0, 0, 0, H)):
                    self.add(GLine(x + a, y + b, x + c, y + d))
        """],
        "bars with dividers": ["""
            for n in range(1, BRICKS_IN_BASE + 1):
                x, y = (WIDTH - n * W) / 2, HEIGHT - (BRICKS_IN_BASE - n + 1) * H
                self.add(solid(GRect(x, y, n * W, H), "orange"))
                self.add(GRect(x, y, n * W, H))
                for k in range(n):
                    self.add(GLine(x + k * W, y, x + k * W, y + H))
        """],
        "scenery, shadows and mortar": ["""
            self.add(solid(GRect(0, 0, WIDTH, HEIGHT), "skyblue"))
            self.add(solid(GRect(10, 10, W, H), "white"))
            for x, y in places():
                self.add(solid(GRect(x + 3, y + 3, W - 2, H - 2), "gray"))
                self.add(solid(GRoundRect(x + 1, y + 1, W - 2, H - 2, 4), "gold"))
            self.add(solid(GRect(WIDTH / 2 - 10, HEIGHT - 30, 20, 30), "brown"))
            self.add(GLabel("Giza", 20, 60))
            sun = solid(GOval(0, 5, 30, 30), "yellow")
            self.add(sun)
            while True:
                sun.x = (sun.x + 1) % WIDTH
                self.pause(20)
        """],
        "after a click": ["self.wait_for_click()\n" + BRICKS],
        "long lines": ["""
            for n in range(1, BRICKS_IN_BASE + 1):
                x, y = (WIDTH - n * W) // 2, HEIGHT - 1 - (BRICKS_IN_BASE - n + 1) * H
                self.add(GLine(x, y, x + n * W, y))
                for k in range(n + 1):
                    self.add(GLine(x + k * W, y, x + k * W, y + H))
            self.add(GLine(0, HEIGHT - 1, WIDTH, HEIGHT - 1))
        """],
        "lines with no floor": ["""
            for x, y in places():
                for a, b, c, d in ((0, 0, W, 0), (W, 0, W, H), (0, 0, 0, H)):
                    self.add(GLine(x + a, y + b, x + c, y + d))
        """],
        "a brick for each click": ["""
            self.rest = places()
            ---
            def mouse_clicked(self, event):
                for x, y in self.rest:
                    self.add(GRect(x, y, W, H))
                    break
        """],
        "falling into place": ["""
            for x, y in places():
                brick = GRect(x, y - 200, W, H)
                self.add(brick)
                for _ in range(20):
                    brick.move(0, 10)
                    self.pause(10)
        """],
        "redrawn for ever": [f"while True:\n    self.remove_all()\n{indent(BRICKS, '    ')}    self.pause(50)\n"],
        "built and wiped for ever": [f"while True:\n    self.remove_all()\n{indent(BRICKS, '    ')}        self.pause(30)\n"],
        "closes itself": [BRICKS + "self.pause(500)\nself.exit()\n"],
    },
    "target": {
        "outlined, on grass, with a cross-hair": ["""
            self.add(solid(GRect(0, 0, WIDTH, HEIGHT), "green"))
            for r, color in RINGS:
                ring = circle(r, "black")
                ring.set_fill_color(color)
                self.add(ring)
            self.add(GLine(0, HEIGHT / 2, WIDTH, HEIGHT / 2))
            self.add(GLine(WIDTH / 2, 0, WIDTH / 2, HEIGHT))
            self.add(solid(GOval(5, 5, 30, 30), "red"))
            self.add(GLabel("10", WIDTH / 2, HEIGHT / 2))
        """],
        "smallest first": ["""
            for r, color in reversed(RINGS):
                self.add(ring := circle(r, color))
                ring.send_to_back()
                self.pause(3000)
        """],
        "arcs": [TARGET, "GOval(WIDTH", "GArc(WIDTH", "2 * r), color", "2 * r, 0, 360), color"],
        "polygons": ["""
            for r, color in RINGS:
                ring = solid(GPolygon(), color)
                for n in range(60):
                    ring.add_vertex(r * math.cos(n * math.pi / 30), r * math.sin(n * math.pi / 30))
                self.add(ring, WIDTH // 2, HEIGHT // 2)
        """],
        "growing, after a key": ["""
            self.add(GLabel("Press a key", 10, 20))
            ---
            def key_pressed(self, event):
                for n in range(1, 21):
                    self.remove_all()
                    for r, color in RINGS:
                        self.add(circle(r * n / 20, color))
                    self.pause(40)
        """],
        "on pink, in a red frame, with a hole": ["""
            for inset, color in ((10, "red"), (20, "pink")):
                self.add(solid(GRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset), color))
            for r, color in [*RINGS, (5, "black")]:
                self.add(circle(r, color))
        """],
        "other shades": [TARGET, '"red"', '"#cc0010"', '"white"', '"#fafafa"'],
    },
    "mouse_reporter": {
        "plain": [REPORTER],
        "words, and looks first": ["""
            self.label = GLabel("Hello", WIDTH / 2, 30)
            self.add(self.label)
            self.add(GLabel("Week 3", 5, 15))
            ---
            def mouse_moved(self, e):
                self.label.set_color("crimson" if self.label.contains(e.x, e.y) else "navy")
                self.label.set_label(f"x = {float(e.x)}, y = {float(e.y)}")
        """],
        "a new label each time": ["""
            pass
            ---
            def mouse_moved(self, e):
                self.remove_all()
                label = GLabel(f"({e.x}, {e.y})")
                self.add(label, (WIDTH - label.width) / 2, HEIGHT - 10)
                label.set_color("red" if label.contains(e.x, e.y) else "blue")
        """],
        "in a loop, after a click": ["""
            self.at = 0, 0
            self.wait_for_click()
            self.add(label := GLabel("", 20, 100))
            while True:
                label.set_label("%d %d" % self.at)
                label.set_color("red" if label.contains(*self.at) else "blue")
                self.pause(200)
            ---
            def mouse_moved(self, e):
                self.at = e.x, e.y
        """],
    },
    "bouncing_ball": {
        "fast": [BALL, "3, 4", "17, -13"],
        "slow, by chance": [BALL, "3, 4", "random.randint(-1, 1), 0.7"],
        "after a click": ["self.wait_for_click()" + BALL],
        "redrawn in new colours": ["""
            x, y, vx, vy = 50, 60, 3, 4
            while True:
                x, y, vx, vy = step(x, y, vx, vy)
                self.remove_all()
                self.add(solid(GOval(x, y, D, D), "red" if vx > 0 else "blue"))
                self.pause(10)
        """],
        "a face in the snow": ["""
            flakes = [solid(GOval(n * 37, n * 23, 5, 5), "gray") for n in range(8)]
            face = GCompound()
            face.add(solid(GOval(D, D), "yellow"))
            face.add(solid(GOval(6, 6, 4, 4), "black"))
            for shape in (face, *flakes):
                self.add(shape)
            x, y, vx, vy = 50, 60, 5, 4
            while True:
                x, y, vx, vy = step(x, y, vx, vy)
                face.set_location(x, y)
                for flake in flakes:
                    flake.y = (flake.y + 2) % HEIGHT
                self.pause(10)
        """],
        "with a trail": [BALL + "    self.add(GOval(x + D / 2, y + D / 2, 2, 2))\n"],
        "with gravity": [BALL, "    ball.set_l", "    vy += 0.2 * (y + D < HEIGHT)\n            ball.set_l"],
        "placed after a click": [BALL, "x, y, vx, vy = 50, 60,", "self.wait_for_click()\n        x, y, vx, vy = 300, 200,"],
        "its own sizes": [BALL, "WIDTH = 500", "WIDTH = 800", "BALL_RADIUS = 15", "BALL_RADIUS = 6"],
        "on a timer": ["""
            self.ball, self.state = GOval(D, D), (50, 60, 6, 5)
            self.add(self.ball)
            SwingTimer(20, self.tick).start()
            ---
            def tick(self, *_):
                self.state = step(*self.state)
                self.ball.set_location(*self.state[:2])
        """],
        "ghosts and a shadow": ["""
            x, y, vx, vy, ghosts = 50, 60, 7, 5, []
            self.add(shadow := solid(GOval(D, D), "gray"))
            self.add(ball := solid(GOval(D, D), "red"))
            while True:
                ghosts.append(GOval(x, y, D, D))
                self.add(ghosts[-1])
                if len(ghosts) > 4:
                    self.remove(ghosts.pop(0))
                x, y, vx, vy = step(x, y, vx, vy)
                ball.set_location(x, y)
                shadow.set_location(x + 6, y + 6)
                self.pause(10)
        """],
        "inside drawn walls": [
            "self.add(GRect(20, 20, WIDTH - 40, HEIGHT - 40))" + BALL,
            "x < 0", "x < 20", "y < 0", "y < 20", "> WIDTH", "> WIDTH - 20", "> HEIGHT", "> HEIGHT - 20",
        ],
        "for a while": [BALL, "while True", "for _ in range(1000)"],
    },
}  # fmt: skip

WRONG = {
    "pyramid": {
        "no top brick": ("pyramid_rows", BRICKS, "range(BRICKS_IN_BASE)", "range(BRICKS_IN_BASE - 1)"),
        "one too many": ("pyramid_rows", FILLED, "range(count)", "range(count + 1)"),
        "a hole": ("pyramid_rows", FILLED, "in places()", "in [p for n, p in enumerate(places()) if n != 20]"),
        "upside down": ("pyramid_rows", BRICKS, "BRICKS_IN_BASE - row", "row + 1"),
        "bricks on end": ("pyramid_rows", BRICKS, "x, y, W, H", "x, y, H, W"),
        "hollow bars": ("pyramid_rows", "for n in range(1, 15):\n    self.add(GRect(300 - 15 * n, 120 + 12 * n, 30 * n, 12))"),
        "behind the sky": ("pyramid_rows", BRICKS + "self.add(solid(GRect(WIDTH, HEIGHT), 'blue'))"),
        "white on white": ("pyramid_rows", FILLED, "'black'", "'white'"),
        "a staircase": ("pyramid_centred", BRICKS, "WIDTH - count *", "WIDTH - BRICKS_IN_BASE *"),
        "floating": ("pyramid_on_floor", BRICKS, "(row + 1)", "(row + 2)"),
        "a fixed middle": ("follows_constants", BRICKS, "(WIDTH - count", "(600 - count"),
        "a fixed height": ("follows_constants", BRICKS, "1) * BRICK_HEIGHT", "1) * 12"),
        "a crash": ("no_crash", BRICKS + "1 / 0"),
    },
    "target": {
        "biggest last": ("target_rings", TARGET, "in RINGS", "in reversed(RINGS)"),
        "hollow": ("target_rings", TARGET, "set_filled(True)", "set_filled(False)"),
        "squares": ("target_rings", TARGET, "GOval", "GRect"),
        "one corner": ("target_rings", TARGET, "WIDTH / 2 - r, HEIGHT / 2 - r", "128, 128"),
        "a blue ring": ("target_rings", TARGET, '"white"', '"blue"'),
        "radius for width": ("target_sizes", TARGET, "circle(r, color))", "circle(r / 2, color))"),
        "a share of a share": ("target_sizes", TARGET, "0.3 *", "0.3 * 0.65 *"),
        "off centre": ("target_centred", TARGET, "WIDTH / 2 - r", "WIDTH / 3 - r"),
        "a fixed radius": ("follows_constants", TARGET, "0.65 * OUTER_RADIUS", "47"),
        "width for height": ("follows_constants", TARGET, "HEIGHT / 2", "WIDTH / 2"),
    },
    "mouse_reporter": {
        "y first": ("shows_position", REPORTER, "{e.x},{e.y}", "{e.y},{e.x}"),
        "above the window": ("shows_position", REPORTER, "HEIGHT / 2", "0"),
        "piling up": ("shows_position", REPORTER, "self.label.set_label(f\"{e.x},{e.y}\")", "self.label = GLabel(f'{e.x},{e.y}', 9, 99); self.add(self.label)"),
        "never red": ("red_when_touched", REPORTER, '"red"', '"blue"'),
        "stays red": ("blue_otherwise", REPORTER, 'else "blue"', 'or self.label.get_color() == Color.RED else "blue"'),
        "only x": ("blue_otherwise", REPORTER, "at(e.x, e.y)", "at(e.x, HEIGHT / 2 - 3)"),
        "a fixed window": ("follows_constants", REPORTER, "start(WIDTH, HEIGHT)", "start(400, 300)"),
    },
    "bouncing_ball": {
        "still": ("ball_moves", BALL, "3, 4", "0, 0"),
        "level": ("ball_moves", BALL, "3, 4", "3, 0"),
        "no ceiling": ("ball_stays_inside", BALL, "y < 0 or ", ""),
        "sinks in": ("ball_stays_inside", BALL, "x + D > WIDTH", "x > WIDTH"),
        "turns early": ("ball_bounces", BALL, "y + D > HEIGHT", "y + 2 * D > HEIGHT"),
        "slides": ("ball_bounces", BALL, "vx = -vx", "vx = 0"),
        "wraps round": ("ball_bounces", BALL, "vx = -vx", "x = 0"),
        "half size": ("follows_constants", BALL, "D = 2 * BALL_RADIUS", "D = 1 * BALL_RADIUS"),
        "a fixed wall": ("follows_constants", BALL, "x + D > WIDTH", "x + D > 500"),
        "no pause": ("no_crash", BALL, "self.pause(10)", "pass"),
    },
}  # fmt: skip
