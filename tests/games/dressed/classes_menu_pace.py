"""Breakout, contest entry: menu pace."""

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


class Wall(GCompound):
    """Holds the bricks and nothing else, so whatever is found in it is a brick."""

    def __init__(self):
        super().__init__()
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                self.add(new_brick(row, col))

    def knock_out(self, points):
        for x, y in points:
            brick = self.get_element_at(x, y)
            if brick is not None:
                self.remove(brick)
                return brick
        return None

    def is_empty(self):
        return self.get_element_count() == 0


class Flight:
    """One ball's journey, from the serve to the floor."""

    def __init__(self, shape):
        self.shape, self.vx, self.vy = shape, serve_speed(), 3.0

    def corners(self):
        d = 2 * BALL_RADIUS
        return [(self.shape.x + i, self.shape.y + j) for j in (0, d) for i in (0, d)]

    def advance(self):
        self.shape.move(self.vx, self.vy)
        if (
            self.shape.x <= 0
            and self.vx < 0
            or self.shape.x >= WIDTH - 2 * BALL_RADIUS
            and self.vx > 0
        ):
            self.vx *= -1
        if self.shape.y <= 0 and self.vy < 0:
            self.vy *= -1

    def is_over(self):
        return self.vy > 0 and self.shape.y + 2 * BALL_RADIUS >= HEIGHT


class Referee:
    def __init__(self, game):
        self.game = game

    def turn(self):
        game, flight = self.game, Flight(self.game.ball)
        while not flight.is_over() and not game.wall.is_empty():
            flight.advance()
            if flight.vy > 0 and any(game.paddle.contains(*p) for p in flight.corners()):
                flight.vy *= -1
                game.paddle_hit()
            brick = game.wall.knock_out(flight.corners())
            if brick is not None:
                flight.vy *= -1
                game.brick_gone(brick)
            game.frame()

    def match(self):
        game = self.game
        while game.lives > 0:
            game.before_serve()
            game.flying = True
            self.turn()
            game.flying = False
            game.remove(game.ball)
            if game.wall.is_empty():
                return True
            game.lives -= 1
            game.after_miss()
        return False


class Breakout(GraphicsProgram):
    def run(self):
        self.opening()
        while self.ending(Referee(self).match()):
            self.opening()

    @property
    def bricks(self):
        return list(self.wall)

    def frame(self):
        self.animate()
        self.pause(FRAME_MS / self.tempo)

    def decorate(self, shape):
        self.add(shape)
        return shape

    def build(self):
        self.wall = Wall()
        self.add(self.wall)
        self.paddle = self.make_paddle()
        self.add(self.paddle, self.paddle_left(), PADDLE_TOP)

    def put_ball(self):
        self.ball = self.make_ball()
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)

    def mouse_moved(self, event):
        self.mouse = (event.x, event.y)
        if self.paddle is not None:
            self.paddle.move(self.paddle_left() - self.paddle.x, 0)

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
        pass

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
            self.main_menu()
            self.choose_speed()
        self.build()
        pass
        pass
        self.rest(FRAME_MS)

    def before_serve(self):
        pass
        self.put_ball()
        self.block_for_click()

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
        pass

    # ---- the extras ----
    def block_for_click(self):
        hint = self.show(text("Click to serve", WIDTH / 2, HEIGHT / 2 + 60, 16))
        self.wait_for_click()
        self.hide(hint)

    def main_menu(self):
        while True:
            play, rules = button("PLAY", 350), button("HOW TO PLAY", 420)
            page = self.show(
                text("BREAKOUT", WIDTH / 2, 190, 48, "crimson"),
                text("deluxe edition", WIDTH / 2, 220, 16),
                play,
                rules,
            )
            chosen, self.click = None, None
            while chosen is None:
                self.frame()
                for b in (play, rules):
                    b.get_element(0).color = "orange" if b.contains(*self.mouse) else "royalblue"
                    if self.click and b.contains(*self.click):
                        chosen = b
                self.click = None
            self.hide(page)
            if chosen is play:
                return
            back = button("BACK", 500)
            lines = [
                "Slide the paddle with the mouse.",
                "Break every brick to win.",
                f"You have {NTURNS} balls.",
            ]
            page = self.show(
                back, *[text(s, WIDTH / 2, 200 + 36 * i, 17) for i, s in enumerate(lines)]
            )
            while True:
                where = self.next_click()
                if back.contains(*where):
                    break
            self.hide(page)

    def choose_speed(self):
        """Difficulty changes only how fast the clock runs."""
        picked = []
        page = self.show(text("Pick your pace", WIDTH / 2, 150, 30))
        for i, (name, tempo, color) in enumerate(
            [
                ("Chill", 0.8, "seagreen"),
                ("Classic", 1.0, "goldenrod"),
                ("Turbo", 1.25, "firebrick"),
            ]
        ):
            b = button(name, 380, color, 76 + 124 * i, 108)
            b.add_mouse_listener(lambda event, tempo=tempo: picked.append(tempo))
            page += self.show(b)
        while not picked:
            self.frame()
        self.tempo = picked[0]
        self.hide(page)

    def make_paddle(self):
        w, h, ship = PADDLE_WIDTH, PADDLE_HEIGHT, GCompound()
        for part in (
            box(0, 0, w, h, "silver"),
            box(0, 0, w / 6, h, "crimson"),
            box(w * 5 / 6, 0, w / 6, h, "crimson"),
            box(w / 6, 2, w * 2 / 3, 2, "white"),
            disc(w / 2, h / 2, h / 3, "deepskyblue"),
        ):
            ship.add(part)
        return ship

    def make_ball(self):
        return disc(BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, self.ball_color)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
