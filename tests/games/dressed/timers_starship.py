"""Breakout, contest entry: starship."""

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
FRAME_MS = 12
PAPER, INK = "#0b0b22", "white"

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


class Breakout(GraphicsProgram):
    """No loop: one timer for the ball, one for cut-scenes, one for the extras."""

    def run(self):
        self.ball_timer = Timer(FRAME_MS, self.move_ball)
        self.scene_timer = Timer(FRAME_MS, self.step_scene)
        self.extras_timer = Timer(FRAME_MS, self.animate)
        self.extras_timer.start()
        self.new_game(True)

    def play_scene(self, scene, then):
        self.scene, self.then = scene, then
        self.scene_timer.start()

    def step_scene(self):
        try:
            next(self.scene)
        except StopIteration as end:
            self.scene_timer.stop()
            self.then(end.value)

    def new_game(self, wanted):
        if wanted:
            self.play_scene(self.opening(), self.next_turn)

    def next_turn(self, _):
        if self.lives > 0:
            self.play_scene(self.before_serve(), self.launch)
        else:
            self.play_scene(self.ending(False), self.new_game)

    def launch(self, _):
        self.vx, self.vy = serve_speed(), 3.0
        self.flying = True
        self.ball_timer.set_delay(round(FRAME_MS / self.tempo))
        self.ball_timer.start()

    def stop_ball(self):
        self.flying = False
        self.ball_timer.stop()
        self.remove(self.ball)

    def move_ball(self):
        ball, size = self.ball, 2 * BALL_RADIUS
        ball.move(self.vx, self.vy)
        if (ball.x <= 0 and self.vx < 0) or (ball.x + size >= WIDTH and self.vx > 0):
            self.vx = -self.vx
        if ball.y <= 0 and self.vy < 0:
            self.vy = -self.vy
        if ball.y >= HEIGHT:
            self.stop_ball()
            self.lives -= 1
            self.play_scene(self.after_miss(), self.next_turn)
            return
        if (
            self.vy > 0
            and ball.y + size < HEIGHT
            and self.touches(self.paddle.x, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT)
        ):
            self.vy = -self.vy
            self.paddle_hit()
        for brick in self.bricks:
            if self.touches(brick.x, brick.y, BRICK_WIDTH, BRICK_HEIGHT):
                self.bricks.remove(brick)
                self.remove(brick)
                self.vy = -self.vy
                self.brick_gone(brick)
                break
        if not self.bricks:
            self.stop_ball()
            self.play_scene(self.ending(True), self.new_game)

    def touches(self, x, y, w, h):
        bx, by, size = self.ball.x, self.ball.y, 2 * BALL_RADIUS
        return by < y + h and y < by + size and bx < x + w and x < bx + size

    def decorate(self, shape):
        self.add(shape)
        return shape

    def build(self):
        self.paddle = self.make_paddle()
        self.add(self.paddle, self.paddle_left(), PADDLE_TOP)
        self.bricks = []
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                self.bricks += self.show(new_brick(row, col))

    def put_ball(self):
        if self.ball is None:
            self.ball = self.make_ball()
        self.add(self.ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)

    def mouse_moved(self, event):
        self.mouse = (event.x, event.y)
        if self.paddle is not None:
            self.paddle.set_location(self.paddle_left(), PADDLE_TOP)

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
        self.effects.append(self.stars())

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
            yield

    def next_click(self):
        self.click = None
        while self.click is None:
            yield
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
        self.effects.append(self.jets())
        pass
        yield from self.rest(FRAME_MS)

    def before_serve(self):
        yield from self.warp_in()
        self.put_ball()
        yield from self.rest(300)
        yield

    def after_miss(self):
        pass
        yield

    def ending(self, won):
        if won:
            yield from self.fireworks()
        else:
            self.add(text("Game over", WIDTH / 2, HEIGHT / 2 + 40, 32))
        pass
        yield
        return False

    def brick_gone(self, brick):
        self.score += 10
        pass

    def paddle_hit(self):
        pass

    # ---- the extras ----
    def warp_in(self):
        ring, seed = self.show(GOval(1, 1), disc(WIDTH / 2, HEIGHT / 2, 1, self.ball_color))
        ring.color = "deepskyblue"
        for t in tween(800):
            for shape, r in ((ring, BALL_RADIUS + 90 * (1 - t)), (seed, BALL_RADIUS * t)):
                shape.set_bounds(WIDTH / 2 - r, HEIGHT / 2 - r, 2 * r, 2 * r)
            yield
        self.hide([ring, seed])

    def stars(self):
        field = [
            (
                self.behind(box(fx.uniform(0, WIDTH), fx.uniform(0, HEIGHT), k, k, "lightgray")),
                0.3 * k,
            )
            for k in (1, 2, 3) * 8
        ]
        planet = self.behind(disc(320, 420, 11, "peru"))
        while True:
            for star, speed in field + [(planet, 0.1)]:
                star.y = (star.y + speed) % HEIGHT
            yield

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

    def jets(self):
        flames = [self.behind(disc(0, 0, 3, "orangered")) for _ in range(2)]
        while True:
            for flame, k in zip(flames, (0.15, 0.85)):
                flame.set_bounds(
                    self.paddle.x + PADDLE_WIDTH * k - 3,
                    PADDLE_TOP + PADDLE_HEIGHT,
                    6,
                    fx.uniform(6, 15),
                )
            yield

    def fireworks(self):
        self.add(text("YOU WIN", WIDTH / 2, 340, 40))
        for _ in range(4):
            color = fx.choice(ROW_COLORS)
            rocket = disc(fx.uniform(100, 300), HEIGHT, 5, color)
            self.add(rocket)
            while rocket.y > 170:
                rocket.move(0.4, -7)
                yield
            self.remove(rocket)
            sparks = self.show(*[disc(rocket.x, rocket.y, 3, color) for _ in range(16)])
            for t in tween(500):
                for i, spark in enumerate(sparks):
                    spark.move_polar(2.5 * (1 - t), i * 22.5)
                yield
            self.hide(sparks)

    def make_ball(self):
        return disc(BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, self.ball_color)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
