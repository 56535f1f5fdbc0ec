"""One long method with attributes, `random` and `time.sleep`. No clicks; the ball ends parked."""

import random
import time

from acmgraphics import GOval, GraphicsProgram, GRect

WIDTH, HEIGHT = 400, 600
PADDLE_WIDTH = 60
NBRICKS_PER_ROW = 10
NBRICK_ROWS = 10
BALL_RADIUS = 10
NTURNS = 3
RAINBOW = "red red orange orange yellow yellow green green cyan cyan".split()


class MyGame(GraphicsProgram):
    def run(self):
        w = (WIDTH - 4 * (NBRICKS_PER_ROW - 1)) // NBRICKS_PER_ROW
        margin = (WIDTH - NBRICKS_PER_ROW * (w + 4) + 4) // 2
        count = 0
        for i in range(NBRICK_ROWS):
            for j in range(NBRICKS_PER_ROW):
                b = GRect(w, 8)
                b.filled = True
                b.fill_color = RAINBOW[i % 10]
                self.add(b, margin + j * (w + 4), 70 + i * 12)
                count += 1

        self.bat = GRect(0, HEIGHT - 30, PADDLE_WIDTH, 10)
        self.bat.filled = True
        self.add(self.bat)

        d = BALL_RADIUS * 2
        ball = GOval(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS, d, d)
        ball.filled = True
        self.add(ball)

        lives = NTURNS
        dx = random.uniform(2, 5) * random.choice([-1, 1])
        dy = 5
        while lives > 0 and count > 0:
            time.sleep(1 / 60)
            ball.x += dx
            ball.y += dy
            if (ball.x < 0 and dx < 0) or (ball.x + d > WIDTH and dx > 0):
                dx = -dx
            if ball.y < 0 and dy < 0:
                dy = -dy
            thing = (
                self.get_element_at(ball.x, ball.y)
                or self.get_element_at(ball.x + d, ball.y)
                or self.get_element_at(ball.x, ball.y + d)
                or self.get_element_at(ball.x + d, ball.y + d)
            )
            if thing == self.bat:
                if dy > 0:
                    dy *= -1
            elif thing:
                self.remove(thing)
                count -= 1
                dy = -dy
            if ball.y > HEIGHT:
                lives -= 1
                ball.x = WIDTH / 2 - BALL_RADIUS
                ball.y = HEIGHT / 2 - BALL_RADIUS
                dx = random.choice([-1, 1]) * random.uniform(2, 5)
                time.sleep(1)
        print("You won!" if count == 0 else "You lost!")

    def mouse_moved(self, event):
        if event.x < PADDLE_WIDTH / 2:
            self.bat.x = 0
        elif event.x > WIDTH - PADDLE_WIDTH / 2:
            self.bat.x = WIDTH - PADDLE_WIDTH
        else:
            self.bat.x = event.x - PADDLE_WIDTH / 2


if __name__ == "__main__":
    MyGame().start(WIDTH, HEIGHT)
