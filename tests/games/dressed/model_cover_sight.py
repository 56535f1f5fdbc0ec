"""Breakout, contest entry: cover sight."""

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

PADDLE_TOP = HEIGHT - PADDLE_Y_OFFSET
FRAME_MS = 10
PAPER, INK = "#fdf3dc", "#333333"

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
        self.effects.append(self.crosshair())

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
        pass
        self.cover_card()
        self.rest(FRAME_MS)

    def before_serve(self):
        pass
        self.put_ball()
        self.blink_until_click()

    def after_miss(self):
        pass

    def ending(self, won):
        if won:
            self.add(text("You win!", WIDTH / 2, HEIGHT / 2 + 40, 32))
        else:
            self.add(text("Game over", WIDTH / 2, HEIGHT / 2 + 40, 32))
        pass
        return False

    def brick_gone(self, brick):
        self.score += 10
        pass

    def paddle_hit(self):
        self.effects.append(self.paddle_flash())

    # ---- the extras ----
    def blink_until_click(self):
        hint = text("click to launch", WIDTH / 2, HEIGHT / 2 + 60, 16)
        self.add(hint)
        self.click, n = None, 0
        while self.click is None:
            n += FRAME_MS
            hint.visible = n % 800 < 500
            self.frame()
        self.remove(hint)

    def cover_card(self):
        """A dimmed card over the finished board, with a START button."""
        start = button("START", 410, "seagreen")
        page = self.show(
            box(0, 0, WIDTH, HEIGHT, Color(0, 0, 0, 170)),
            box(50, 220, 300, 240, "ivory"),
            text("Ready?", WIDTH / 2, 280, 30, "black"),
            text("Move the mouse to steer.", WIDTH / 2, 330, 15, "black"),
            start,
        )
        while True:
            where = self.next_click()
            if start.contains(*where):
                break
        self.hide(page)

    def crosshair(self):
        sight = GCompound()
        for part in (GOval(-9, -9, 18, 18), GLine(-13, 0, 13, 0), GLine(0, -13, 0, 13)):
            part.color = "red"
            sight.add(part)
        self.decorate(sight)
        while True:
            sight.set_location(*self.mouse)
            yield

    def paddle_flash(self):
        aura = self.behind(box(0, PADDLE_TOP - 4, PADDLE_WIDTH + 8, PADDLE_HEIGHT + 8, "magenta"))
        self.paddle.color = "magenta"
        for t in tween(300):
            aura.x, aura.color = self.paddle.x - 4, Color(255, 0, 255, int(120 * (1 - t)))
            yield
        self.paddle.color = INK
        self.remove(aura)

    def make_ball(self):
        return disc(BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, self.ball_color)

    def make_paddle(self):
        return box(0, 0, PADDLE_WIDTH, PADDLE_HEIGHT, INK)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
