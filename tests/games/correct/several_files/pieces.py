from settings import *

from acmgraphics import GOval, GRect, RandomGenerator


class Brick(GRect):
    COLORS = ("red", "orange", "yellow", "green", "cyan")

    def __init__(self, row, column):
        super().__init__(BRICK_WIDTH, BRICK_HEIGHT)
        from_middle = (column - NBRICKS_PER_ROW / 2) * (BRICK_WIDTH + BRICK_SEP)
        self.move((WIDTH + BRICK_SEP) / 2 + from_middle, 70 + row * (BRICK_HEIGHT + BRICK_SEP))
        self.set_filled(True)
        self.set_color(self.COLORS[row // 2 % 5])

    def hit_by(self, ball, game):
        ball.vy *= -1
        game.remove(self)
        game.standing -= 1


class Paddle(GRect):
    def __init__(self):
        super().__init__(0, HEIGHT - 30 - PADDLE_HEIGHT, PADDLE_WIDTH, PADDLE_HEIGHT)
        self.set_filled(True)
        self.centre_on(WIDTH / 2)

    def centre_on(self, x):
        self.x = max(0, min(WIDTH - self.width, x - self.width / 2))

    def hit_by(self, ball, game):
        ball.vy = -abs(ball.vy)


class Ball(GOval):
    def __init__(self):
        super().__init__(2 * BALL_RADIUS, 2 * BALL_RADIUS)
        self.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
        self.set_filled(True)
        dice = RandomGenerator.get_instance()
        self.vx = dice.next_double(2, 6) * (2 * dice.next_int(0, 1) - 1)
        self.vy = 6

    def fly(self):
        self.move(self.vx, self.vy)
        inside = max(0, min(WIDTH - self.width, self.x))
        if inside != self.x:
            self.x, self.vx = inside, -self.vx
        if self.y < 0:
            self.y, self.vy = 0, -self.vy

    def corners(self):
        for y in (self.y, self.y + self.height):
            for x in (self.x, self.x + self.width):
                yield x, y
