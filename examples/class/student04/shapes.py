"""The constants and shapes for student04's Breakout."""

from acmgraphics import GOval, GRect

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


def make_brick(row, col):
    x = WIDTH / 2 + (col - NBRICKS_PER_ROW / 2) * (BRICK_WIDTH + BRICK_SEP) + BRICK_SEP / 2
    y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
    brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
    brick.set_filled(True)
    brick.set_color(ROW_COLORS[row // 2 % 5])
    return brick


def make_paddle():
    y = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT
    paddle = GRect((WIDTH - PADDLE_WIDTH) / 2, y, PADDLE_WIDTH, PADDLE_HEIGHT)
    paddle.set_filled(True)
    return paddle


def make_ball():
    ball = GOval(2 * BALL_RADIUS, 2 * BALL_RADIUS)
    ball.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
    ball.set_filled(True)
    return ball
