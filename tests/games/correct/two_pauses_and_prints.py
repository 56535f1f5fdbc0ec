"""Pauses twice a step and prints as it goes. Every mouse move makes a new paddle.

There is no paddle at all until the mouse first moves.
"""

import random

from acmgraphics import GOval, GraphicsProgram, GRect, pause

WIDTH = 400
HEIGHT = 600
PADDLE_WIDTH = 60
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BRICK_WIDTH = (WIDTH - (NBRICKS_PER_ROW - 1) * 4) // NBRICKS_PER_ROW
BALL_RADIUS = 10
NTURNS = 3


class Breakout(GraphicsProgram):
    paddle = None

    def mouse_moved(self, event):
        if self.paddle is not None:
            self.remove(self.paddle)
        x = event.x - PADDLE_WIDTH / 2
        if x < 0:
            x = 0
        if x + PADDLE_WIDTH > WIDTH:
            x = WIDTH - PADDLE_WIDTH
        self.paddle = GRect(x, 565, PADDLE_WIDTH, 10)
        self.paddle.set_filled(True)
        self.add(self.paddle)

    def draw_row(self, y, color):
        x = WIDTH / 2 - (NBRICKS_PER_ROW * (BRICK_WIDTH + 4) - 4) / 2
        for _ in range(NBRICKS_PER_ROW):
            rect = GRect(x, y, BRICK_WIDTH, 8)
            rect.set_filled(True)
            rect.set_fill_color(color)
            rect.set_color("white")
            self.add(rect)
            x = x + BRICK_WIDTH + 4

    def run(self):
        colors = ["Red", "Orange", "Yellow", "Green", "Cyan"]
        for i in range(NBRICK_ROWS):
            self.draw_row(70 + i * 12, colors[int(i / 2) % 5])
        hits = 0
        turn = 1
        while turn <= NTURNS:
            print("DEBUG turn", turn)
            ball = GOval(BALL_RADIUS * 2, BALL_RADIUS * 2)
            ball.set_filled(True)
            self.add(ball, WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
            self.wait_for_click()
            speed_x = 2 + random.random() * 3
            if random.randint(1, 2) == 1:
                speed_x = speed_x * -1
            speed_y = 5
            # A lost ball is left where it fell, below the window.
            while ball.get_y() <= HEIGHT:
                ball.move(speed_x, speed_y)
                pause(8)
                left, top = ball.get_x(), ball.get_y()
                right, bottom = left + BALL_RADIUS * 2, top + BALL_RADIUS * 2
                if left < 0:
                    speed_x = abs(speed_x)
                if right > WIDTH:
                    speed_x = -abs(speed_x)
                if top < 0:
                    speed_y = abs(speed_y)
                for corner in [(left, top), (right, top), (left, bottom), (right, bottom)]:
                    obj = self.get_element_at(corner[0], corner[1])
                    if isinstance(obj, GRect):
                        print("DEBUG hit at", corner, "speed", speed_x, speed_y)
                        if obj == self.paddle:
                            speed_y = -5
                        else:
                            self.remove(obj)
                            speed_y = -speed_y
                            hits = hits + 1
                        break
                if hits == NBRICK_ROWS * NBRICKS_PER_ROW:
                    print("WINNER")
                    return
                pause(8)
            turn = turn + 1
        print("LOSER")


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
