"""The classic game with the eight power-ups: coloured discs, with one label for all the timers."""

import random

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
PADDLE_HEIGHT = 10
PADDLE_Y_OFFSET = 30
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_SEP = 4
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) // NBRICKS_PER_ROW
BRICK_HEIGHT = 8
BRICK_Y_OFFSET = 70
BALL_RADIUS = 10
NTURNS = 3
COLORS = ["red", "orange", "yellow", "green", "cyan"]

DELAY = 20
DROP_CHANCE = 0.6
POWERS = {
    "expand": "blue",
    "shrink": "red",
    "multi": "gray",
    "fast": "pink",
    "thru": "magenta",
    "grab": "green",
    "fire": "orange",
    "shoot": "cyan",
}


class Breakout(GraphicsProgram):
    def run(self):
        self.bricks = {}
        left = (WIDTH - NBRICKS_PER_ROW * (BRICK_WIDTH + BRICK_SEP) + BRICK_SEP) / 2
        for row in range(NBRICK_ROWS):
            for column in range(NBRICKS_PER_ROW):
                x = left + column * (BRICK_WIDTH + BRICK_SEP)
                y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
                brick = self.solid(GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT), COLORS[row // 2])
                self.bricks[brick] = (row, column)
        top = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
        self.paddle = self.solid(GRect(170, top, PADDLE_WIDTH, PADDLE_HEIGHT), "black")
        self.label = GLabel("", 5, HEIGHT - 8)
        self.add(self.label)
        self.balls, self.turns = [], NTURNS
        while self.turns > 0 and self.bricks:
            self.play_turn()
            self.turns -= 1

    def solid(self, shape, color, vx=0, vy=0):
        shape.set_filled(True)
        shape.set_color(color)
        shape.vx, shape.vy, shape.held = vx, vy, False
        self.add(shape)
        return shape

    def mouse_moved(self, event):
        x = max(0, min(event.x - self.paddle.width / 2, WIDTH - self.paddle.width))
        for ball in self.balls:
            if ball.held:
                ball.x = max(0, min(ball.x + x - self.paddle.x, WIDTH - ball.width))
        self.paddle.x = x

    def mouse_clicked(self, event):
        for ball in self.balls:
            ball.held = False

    def new_ball(self, x, y, vx, vy):
        self.balls.append(
            self.solid(GOval(x, y, 2 * BALL_RADIUS, 2 * BALL_RADIUS), "black", vx, vy)
        )

    def play_turn(self):
        self.drops, self.shots, self.timers = [], [], {}
        vx = random.uniform(1, 4) * random.choice((-1, 1))
        self.new_ball(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, vx, 6)
        self.pause(1000)
        while self.balls and self.bricks:
            for ball in list(self.balls):
                if not ball.held:
                    self.move_ball(ball)
            self.move_drops()
            self.move_shots()
            self.timers = {name: ms - DELAY for name, ms in self.timers.items() if ms > DELAY}
            self.label.text = "  ".join(f"{n} {ms // 1000 + 1}" for n, ms in self.timers.items())
            self.pause(DELAY)
        for shape in self.balls + self.drops + self.shots:
            self.remove(shape)
        self.balls = []
        self.resize(PADDLE_WIDTH)

    def move_ball(self, ball):
        boost, size = 1.3 if "fast" in self.timers else 1, ball.width
        ball.move(ball.vx * boost, ball.vy * boost)
        self.bounce_off_walls(ball)
        corners = [(ball.x + dx, ball.y + dy) for dy in (0, size) for dx in (0, size)]
        for thing in [self.get_element_at(x, y) for x, y in corners]:
            if thing is self.paddle and ball.vy > 0:
                ball.vy = -ball.vy
                ball.held = "grab" in self.timers
            elif thing in self.bricks:
                self.hit(thing, ball)
                break
        if ball.y + size >= HEIGHT:
            self.balls.remove(ball)
            self.remove(ball)

    def bounce_off_walls(self, shape):
        if shape.x <= 0 or shape.x + shape.width >= WIDTH:
            shape.vx = abs(shape.vx) if shape.x <= 0 else -abs(shape.vx)
        if shape.y <= 0:
            shape.vy = abs(shape.vy)

    def hit(self, brick, ball):
        row, column = self.bricks[brick]
        reach = 1 if "fire" in self.timers else 0
        for other, (r, c) in list(self.bricks.items()):
            if abs(r - row) <= reach and abs(c - column) <= reach:
                del self.bricks[other]
                self.remove(other)
        if random.random() < DROP_CHANCE:
            name = random.choice(list(POWERS))
            drop = self.solid(GOval(brick.x + 8, brick.y, 20, 20), POWERS[name], ball.vx, ball.vy)
            drop.name = name
            drop.send_to_back()
            self.drops.append(drop)
        if "thru" not in self.timers:
            ball.vy = -ball.vy

    def move_drops(self):
        for drop in list(self.drops):
            drop.vy += 0.2
            drop.move(drop.vx, drop.vy)
            self.bounce_off_walls(drop)
            caught = drop.get_bounds().intersects(self.paddle.get_bounds())
            if caught or drop.y > HEIGHT:
                self.drops.remove(drop)
                self.remove(drop)
            if caught:
                self.apply(drop.name)

    def apply(self, name):
        if name == "expand":
            self.resize(min(self.paddle.width + 20, 140))
        elif name == "shrink":
            self.resize(max(self.paddle.width - 10, 30))
        elif name == "multi":
            for ball in self.balls[: 4 - len(self.balls)]:
                self.new_ball(ball.x, ball.y, -ball.vx, ball.vy)
        else:
            self.timers[name] = 9000

    def resize(self, width):
        self.paddle.set_size(width, PADDLE_HEIGHT)
        self.paddle.x = min(self.paddle.x, WIDTH - width)

    def move_shots(self):
        if self.timers.get("shoot", 1) % 1000 == 0:
            x = self.paddle.x + self.paddle.width / 2
            self.shots.append(self.solid(GRect(x, self.paddle.y - 10, 2, 10), "red"))
        for shot in list(self.shots):
            shot.move(0, -7)
            brick = self.get_element_at(shot.x, shot.y - 2)
            if brick in self.bricks or shot.y < 0:
                self.shots.remove(shot)
                self.remove(shot)
            if brick in self.bricks:
                del self.bricks[brick]
                self.remove(brick)


Breakout().start(WIDTH, HEIGHT)
