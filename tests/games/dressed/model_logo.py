"""Breakout, contest entry: logo."""

import math
import random

from acmgraphics import *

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

PADDLE_TOP = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
FRAME_MS = 10
PAPER, INK = "white", "black"

rgen = RandomGenerator.get_instance()
fx = random.Random()  # for decorations only


def serve_speed():
    speed = rgen.next_double(1.0, 3.0)
    return speed if rgen.next_boolean() else -speed


def box(x, y, w, h, color):
    shape = GRect(x, y, w, h)
    shape.filled, shape.color = True, color
    return shape


def disc(x, y, r, color):
    shape = GOval(x - r, y - r, 2 * r, 2 * r)
    shape.filled, shape.color = True, color
    return shape


def text(words, x, y, size, color=INK):
    label = GLabel(words)
    label.font, label.color = f"SansSerif-bold-{size}", color
    label.set_location(x - label.width / 2, y)
    return label


def button(words, y, color="royalblue", x=WIDTH / 2, w=170):
    face = GRoundRect(x - w / 2, y - 22, w, 44, 16)
    face.filled, face.color = True, color
    whole = GCompound()
    whole.add(face)
    whole.add(text(words, x, y + 6, 18, "white"))
    return whole


def alpha(c, a):
    return Color(c.get_red(), c.get_green(), c.get_blue(), int(a))


def tween(ms):
    frames = max(1, round(ms / FRAME_MS))
    return [(i + 1) / frames for i in range(frames)]


def brick_corner(row, col):
    wall = NBRICKS_PER_ROW * BRICK_WIDTH + (NBRICKS_PER_ROW - 1) * BRICK_SEP
    return (WIDTH - wall) / 2 + col * (BRICK_WIDTH + BRICK_SEP), BRICK_Y_OFFSET + row * (
        BRICK_HEIGHT + BRICK_SEP
    )


def new_brick(row, col):
    return box(
        *brick_corner(row, col), BRICK_WIDTH, BRICK_HEIGHT, ROW_COLORS[row // 2 % len(ROW_COLORS)]
    )


class World:
    """The rules, as arithmetic. It knows nothing about what is drawn."""

    def __init__(self):
        self.cells = {(r, c) for r in range(NBRICK_ROWS) for c in range(NBRICKS_PER_ROW)}

    def serve(self):
        self.x, self.y, self.vx, self.vy = WIDTH / 2, HEIGHT / 2, serve_speed(), 3.0

    def touches(self, x, y, w, h):
        dx = self.x - max(x, min(self.x, x + w))
        dy = self.y - max(y, min(self.y, y + h))
        return dx * dx + dy * dy <= BALL_RADIUS * BALL_RADIUS

    def step(self, paddle_x):
        self.x += self.vx
        self.y += self.vy
        if self.x <= BALL_RADIUS:
            self.vx = abs(self.vx)
        if self.x >= WIDTH - BALL_RADIUS:
            self.vx = -abs(self.vx)
        if self.y <= BALL_RADIUS:
            self.vy = abs(self.vy)
        saved = self.vy > 0 and self.touches(paddle_x, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT)
        broken = []
        if self.y - BALL_RADIUS <= brick_corner(NBRICK_ROWS, 0)[1]:
            broken = sorted(
                cell
                for cell in self.cells
                if self.touches(*brick_corner(*cell), BRICK_WIDTH, BRICK_HEIGHT)
            )
        if saved or broken:
            self.vy = -self.vy
        self.cells.difference_update(broken)
        return saved, broken

    def missed(self):
        return self.vy > 0 and self.y + BALL_RADIUS >= HEIGHT


class Breakout(GraphicsProgram):
    """Draws a World."""

    def run(self):
        while True:
            self.opening()
            if not self.ending(self.play_game()):
                break

    def play_game(self):
        for _ in range(NTURNS):
            self.before_serve()
            self.world.serve()
            self.flying = True
            while self.world.cells and not self.world.missed():
                saved, broken = self.world.step(self.paddle.x)
                self.ball.set_location(self.world.x - BALL_RADIUS, self.world.y - BALL_RADIUS)
                if saved:
                    self.paddle_hit()
                for cell in broken:
                    brick = self.pictures.pop(cell)
                    self.remove(brick)
                    self.brick_gone(brick)
                self.frame()
            self.flying = False
            self.remove(self.ball)
            if not self.world.cells:
                return True
            self.lives -= 1
            self.after_miss()
        return False

    @property
    def bricks(self):
        return list(self.pictures.values())

    def frame(self):
        self.animate()
        self.pause(FRAME_MS / self.tempo)

    def decorate(self, shape):
        self.add(shape)
        return shape

    def build(self):
        self.world = World()
        self.pictures = {cell: new_brick(*cell) for cell in sorted(self.world.cells)}
        self.show(*self.bricks)
        self.paddle = self.make_paddle()
        self.add(self.paddle, self.paddle_left(), PADDLE_TOP)

    def put_ball(self):
        self.ball = self.make_ball()
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)

    def mouse_moved(self, event):
        self.mouse = (event.x, event.y)
        if self.paddle is not None:
            self.paddle.x = self.paddle_left()

    # ---- odds and ends shared by all the extras ----
    def init(self):
        self.mouse = (WIDTH / 2, HEIGHT / 2)
        self.click = self.paddle = self.ball = None
        self.flying = False
        self.tempo = 1.0
        self.effects, self.backdrop = [], []
        self.ball_color = INK
        self.games = 0

    def clear_screen(self):
        self.remove_all()
        self.set_background(PAPER)
        self.effects, self.backdrop = [], []
        self.paddle = self.ball = None
        self.lives, self.score = NTURNS, 0
        self.games += 1
        self.effects.append(self.logo())

    def behind(self, shape):
        """Adds a decoration behind the game, but in front of the backdrop."""
        self.add(shape)
        shape.send_to_back()
        for layer in reversed(self.backdrop):
            layer.send_to_back()
        return shape

    def show(self, *shapes):
        for shape in shapes:
            self.add(shape)
        return list(shapes)

    def hide(self, shapes):
        for shape in shapes:
            self.remove(shape)

    def animate(self):
        for effect in list(self.effects):
            if next(effect, "done") == "done":
                self.effects.remove(effect)

    def rest(self, ms):
        for _ in tween(ms):
            self.frame()

    def next_click(self):
        self.click = None
        while self.click is None:
            self.frame()
        return self.click

    def mouse_clicked(self, event):
        self.click = (event.x, event.y)

    def mouse_dragged(self, event):
        self.mouse_moved(event)

    def paddle_left(self):
        return max(0, min(WIDTH - PADDLE_WIDTH, self.mouse[0] - PADDLE_WIDTH / 2))

    def ball_centre(self):
        return self.ball.x + BALL_RADIUS, self.ball.y + BALL_RADIUS

    def opening(self):
        self.clear_screen()
        if self.games == 1:
            pass
        self.build()
        self.effects.append(self.hoppers())
        pass
        self.rest(FRAME_MS)

    def before_serve(self):
        pass
        self.put_ball()
        pass

    def after_miss(self):
        pass

    def ending(self, won):
        if won:
            self.add(text("You win!", WIDTH / 2, HEIGHT / 2 + 40, 32))
            self.rest(1000)  # let the last brick finish going
        else:
            self.add(text("Game over", WIDTH / 2, HEIGHT / 2 + 40, 32))
        pass
        return False

    def brick_gone(self, brick):
        self.score += 10
        self.effects.append(self.white_out(self.decorate(brick)))

    def paddle_hit(self):
        pass

    # ---- the extras ----
    def logo(self):
        logo, dx, dy = GCompound(), 1.0, 0.8
        plate = disc(24, 24, 24, Color(150, 110, 220, 90))
        logo.add(plate)
        logo.add(text("CS1", 24, 30, 16, "gray"))
        self.behind(logo).set_location(60, 380)
        while True:
            logo.move(dx, dy)
            if not 0 < logo.x < WIDTH - 48:
                dx = -dx
            if not 0 < logo.y < HEIGHT - 48:
                dy = -dy
            yield

    def white_out(self, brick):
        brick.color = "white"
        for t in tween(240):
            brick.visible = int(t * 6) % 2 == 0
            yield
        self.remove(brick)

    def hoppers(self):
        icons, n = (
            [self.decorate(disc(14 + 18 * i, HEIGHT - 9, 6, "tomato")) for i in range(NTURNS)],
            0,
        )
        while True:
            n += FRAME_MS
            for i, icon in enumerate(icons):
                if i < self.lives:
                    icon.y = HEIGHT - 14 - 6 * abs(math.sin(n / 220 + i))
                elif icon.width > 0.5:
                    icon.scale(0.92)
                else:
                    self.remove(icon)
            yield

    def make_ball(self):
        return disc(BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, self.ball_color)

    def make_paddle(self):
        return box(0, 0, PADDLE_WIDTH, PADDLE_HEIGHT, INK)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
