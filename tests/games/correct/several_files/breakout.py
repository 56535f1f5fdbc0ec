"""Three files, with the constants in one of their own and a subclass for every piece."""

import settings
from pieces import Ball, Brick, Paddle

from acmgraphics import GLabel, GraphicsProgram


class Breakout(GraphicsProgram):
    def init(self):
        for row in range(settings.NBRICK_ROWS):
            for column in range(settings.NBRICKS_PER_ROW):
                self.add(Brick(row, column))
        self.standing = self.get_element_count()
        self.paddle = Paddle()
        self.add(self.paddle)
        self.status = GLabel("", 6, settings.HEIGHT - 6)
        self.add(self.status)

    def run(self):
        for number in range(1, settings.NTURNS + 1):
            self.status.text = f"Ball {number} of {settings.NTURNS}"
            if self.play(Ball()):
                self.status.text = "Cleared!"
                break
        else:
            self.status.text = "Out of balls"
        self.remove(self.paddle)

    def play(self, ball):
        self.add(ball)
        self.wait_for_click()
        while self.standing and ball.y < self.get_height():
            ball.fly()
            for x, y in ball.corners():
                piece = self.get_element_at(x, y)
                if hasattr(piece, "hit_by"):
                    piece.hit_by(ball, self)
                    break
            self.pause(20)
        self.remove(ball)
        return not self.standing

    def mouse_moved(self, event):
        self.paddle.centre_on(event.x)


if __name__ == "__main__":
    Breakout().start(settings.WIDTH, settings.HEIGHT)
