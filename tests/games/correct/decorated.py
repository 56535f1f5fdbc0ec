"""A dark background, a score, ovals for the spare lives and a countdown before each serve."""

import random

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_SEP = 4
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) // NBRICKS_PER_ROW
BALL_RADIUS = 10
NTURNS = 3
PALETTE = ["#ff0000", "#ffc800", "#ffff00", "#00ff00", "#00ffff"]


class NightBreakout(GraphicsProgram):
    def paint(self, shape, color):
        shape.set_color(color)
        shape.set_filled(True)
        self.add(shape)
        return shape

    def write(self, text, y, font):
        label = GLabel(text)
        label.set_font(font)
        label.set_color("white")
        self.add(label, (WIDTH - label.get_width()) / 2, y)
        return label

    def init(self):
        self.sky = self.paint(GRect(0, 0, WIDTH, HEIGHT), (16, 16, 48))
        self.bricks = []
        pitch = BRICK_WIDTH + BRICK_SEP
        left = (WIDTH - NBRICKS_PER_ROW * pitch + BRICK_SEP) / 2
        for row in range(NBRICK_ROWS):
            for col in range(NBRICKS_PER_ROW):
                brick = GRect(left + col * pitch, 70 + 12 * row, BRICK_WIDTH, 8)
                self.bricks.append(self.paint(brick, PALETTE[row // 2 % 5]))
        self.paddle = self.paint(GRect(170, HEIGHT - 40, PADDLE_WIDTH, 10), "white")
        self.hearts = [self.paint(GOval(8 + 16 * n, 582, 12, 12), "pink") for n in range(NTURNS)]
        self.score = 0
        self.scoreboard = self.write("Score: 0", 40, "Monospaced-bold-18")

    def run(self):
        size = 2 * BALL_RADIUS
        while self.hearts and self.bricks:
            self.count_down()
            ball = GOval(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, size, size)
            self.paint(ball, "white")
            self.rally(ball, size)
            self.remove(ball)
            if self.bricks:
                self.remove(self.hearts.pop())
        self.write("Game over" if self.bricks else "You win!", 320, "Serif-bold-36")

    def count_down(self):
        for number in (3, 2, 1):
            digit = self.write(number, 380, "SansSerif-bold-48")
            self.pause(1000)
            self.remove(digit)

    def rally(self, ball, size):
        vx, vy = random.uniform(1.5, 4), 4
        if random.random() < 0.5:
            vx = -vx
        while self.bricks and ball.y < HEIGHT:
            self.pause(15)
            ball.move(vx, vy)
            if ball.x <= 0:
                vx = abs(vx)
            elif ball.x >= WIDTH - size:
                vx = -abs(vx)
            if ball.y <= 0:
                vy = abs(vy)
            for across, down in ((0, size), (size, size), (0, 0), (size, 0)):
                hit = self.get_element_at(ball.x + across, ball.y + down)
                if hit is self.paddle:
                    vy = -abs(vy)
                    break
                if isinstance(hit, GRect) and hit is not self.sky:
                    self.smash(hit)
                    vy = -vy
                    break

    def smash(self, brick):
        self.remove(brick)
        if brick in self.bricks:
            self.bricks.remove(brick)
            self.score += 10
            self.scoreboard.set_label(f"Score: {self.score}")

    def mouse_moved(self, event):
        self.paddle.x = min(max(event.x - PADDLE_WIDTH / 2, 0), WIDTH - PADDLE_WIDTH)


if __name__ == "__main__":
    NightBreakout().start(WIDTH, HEIGHT, "Night Breakout")
