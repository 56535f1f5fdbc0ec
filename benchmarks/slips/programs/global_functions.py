"""Breakout, with plain functions and global variables."""

import random

from acmgraphics import GOval, GraphicsProgram, GRect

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
ROW_COLORS = ["red", "orange", "yellow", "green", "cyan"]
BALL_RADIUS = 10
NTURNS = 3
DIAMETER = BALL_RADIUS * 2

paddle = None
ball = None
vx = 0
vy = 0
bricks = []


def draw_bricks(window):
    step = BRICK_WIDTH + BRICK_SEP
    start = (WIDTH - (NBRICKS_PER_ROW * step - BRICK_SEP)) / 2
    shade = 0
    for i in range(NBRICK_ROWS):
        for j in range(NBRICKS_PER_ROW):
            left = start + j * step
            top = BRICK_Y_OFFSET + i * (BRICK_HEIGHT + BRICK_SEP)
            rect = GRect(left, top, BRICK_WIDTH, BRICK_HEIGHT)
            rect.set_filled(True)
            rect.set_color(ROW_COLORS[shade])
            window.add(rect)
            bricks.append(rect)
        if i % 2 == 1:
            shade = (shade + 1) % len(ROW_COLORS)


def draw_paddle(window):
    global paddle
    top = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
    paddle = GRect(WIDTH / 2 - PADDLE_WIDTH / 2, top, PADDLE_WIDTH, PADDLE_HEIGHT)
    paddle.set_filled(True)
    window.add(paddle)


def move_paddle(mouse_x):
    new_x = mouse_x - PADDLE_WIDTH / 2
    new_x = max(new_x, 0)
    new_x = min(new_x, WIDTH - PADDLE_WIDTH)
    paddle.x = new_x


def draw_ball(window):
    global ball
    ball = GOval(0, 0, DIAMETER, DIAMETER)
    ball.set_filled(True)
    window.add(ball)


def serve():
    global vx, vy
    ball.x = (WIDTH - DIAMETER) / 2
    ball.y = (HEIGHT - DIAMETER) / 2
    vx = random.uniform(1, 3) * random.choice([-1, 1])
    vy = 3


def move_ball():
    global vx, vy
    ball.x += vx
    ball.y += vy
    if ball.x < 0 or ball.x > WIDTH - DIAMETER:
        vx = -vx
    if ball.y < 0:
        vy = abs(vy)


def touching(window):
    right = ball.x + DIAMETER
    bottom = ball.y + DIAMETER
    corners = [(ball.x, ball.y), (right, ball.y), (ball.x, bottom), (right, bottom)]
    for x, y in corners:
        shape = window.get_element_at(x, y)
        if shape is not None:
            return shape
    return None


def collide(window):
    global vy
    hit = touching(window)
    if hit == paddle and vy > 0:
        vy = -vy
    if hit in bricks:
        bricks.remove(hit)
        window.remove(hit)
        vy *= -1


def play(window):
    lives = NTURNS
    serve()
    while True:
        move_ball()
        collide(window)
        if len(bricks) == 0:
            print("You win!")
            break
        if ball.y > HEIGHT - DIAMETER:
            lives -= 1
            if lives == 0:
                print("You lose.")
                break
            serve()
            window.pause(700)
        window.pause(10)
    window.remove(ball)


class Breakout(GraphicsProgram):
    def run(self):
        draw_bricks(self)
        draw_paddle(self)
        draw_ball(self)
        play(self)

    def mouse_moved(self, event):
        move_paddle(event.x)


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
