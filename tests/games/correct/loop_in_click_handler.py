"""`run` only sets the scene: each turn is played inside the click handler.

The paddle stays frozen until the first click.
"""

from random import choice, uniform

from acmgraphics import GLabel, GOval, GraphicsProgram, GRect

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * 4) // NBRICKS_PER_ROW
BALL_RADIUS = 10
NTURNS = 3


class ClickToPlay(GraphicsProgram):
    def __init__(self):
        self.started = False
        self.flying = False
        self.misses = 0
        self.broken = 0

    def run(self):
        names = ("RED", "ORANGE", "YELLOW", "GREEN", "CYAN")
        start = (WIDTH - BRICK_WIDTH * NBRICKS_PER_ROW - 4 * (NBRICKS_PER_ROW - 1)) / 2
        for c in range(NBRICKS_PER_ROW):
            for r in range(NBRICK_ROWS):
                block = GRect(start + c * (BRICK_WIDTH + 4), 70 + r * 12, BRICK_WIDTH, 8)
                block.color = names[r // 2 % 5]
                block.filled = True
                self.add(block)
        self.pad = GRect((WIDTH - PADDLE_WIDTH) / 2, 560, PADDLE_WIDTH, 10)
        self.pad.filled = True
        self.add(self.pad)
        self.ball = GOval(BALL_RADIUS * 2, BALL_RADIUS * 2)
        self.ball.filled = True
        self.add(self.ball, 200 - BALL_RADIUS, 300 - BALL_RADIUS)
        self.prompt = GLabel("Click to serve", 160, 360)
        self.add(self.prompt)

    def won(self):
        return self.broken == NBRICK_ROWS * NBRICKS_PER_ROW

    def mouse_moved(self, event):
        if self.started:
            left = event.x - PADDLE_WIDTH // 2
            self.pad.x = sorted([0, left, WIDTH - PADDLE_WIDTH])[1]

    def mouse_clicked(self, event):
        if self.flying or self.won() or self.misses >= NTURNS:
            return
        self.started = self.flying = True
        self.remove(self.prompt)
        self.vx, self.vy = choice((1, -1)) * uniform(1.5, 4), 4
        while not self.won():
            self.step()
            self.pause(1000 / 120)
            if self.ball.y >= HEIGHT:
                self.misses += 1
                break
        self.ball.set_location(200 - BALL_RADIUS, 300 - BALL_RADIUS)
        if self.won() or self.misses >= NTURNS:
            self.prompt.text = "Well played!" if self.won() else "No balls left"
        self.add(self.prompt)
        self.flying = False

    def step(self):
        ball = self.ball
        ball.move(self.vx, self.vy)
        if ball.x <= 0 or ball.x + ball.width >= WIDTH:
            self.vx = abs(self.vx) if ball.x <= 0 else -abs(self.vx)
        if ball.y <= 0:
            self.vy = abs(self.vy)
        for x in (ball.x, ball.x + ball.width):
            for y in (ball.y, ball.y + ball.height):
                obj = self.get_element_at(x, y)
                if obj is self.pad:
                    self.vy = -abs(self.vy)
                elif obj is not None:
                    self.remove(obj)
                    self.broken += 1
                    self.vy = -self.vy
                    return


def main():
    ClickToPlay().start(WIDTH, HEIGHT)


if __name__ == "__main__":
    main()
