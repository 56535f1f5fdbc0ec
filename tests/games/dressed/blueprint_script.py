"""Blueprint: a technical drawing that plays Breakout. Plain functions, and hardly a class."""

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
PALE = "#7fa8dd"
sheet = None
ball = GOval(2 * BALL_RADIUS, 2 * BALL_RADIUS)
paddle = GRect(
    (WIDTH - PADDLE_WIDTH) / 2,
    HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT,
    PADDLE_WIDTH,
    PADDLE_HEIGHT,
)
outline = GRect(paddle.x, paddle.y, PADDLE_WIDTH, PADDLE_HEIGHT)  # a dreamy copy that lags behind
measure = GLabel("")
parts = []


def draft(shape, color, solid=False):
    shape.set_color(color)
    if solid:
        shape.set_filled(True)
    sheet.add(shape)
    return shape


def note(words, x, y, size=13):
    label = draft(GLabel(words, x, y), "white")
    label.set_font(f"Monospaced-plain-{size}")
    return label


def rule_sheet():
    sheet.set_background("#123a75")
    for x in range(0, WIDTH, 40):
        draft(GLine(x, 0, x, HEIGHT), "#1f4b8c")
    for y in range(0, HEIGHT, 40):
        draft(GLine(0, y, WIDTH, y), "#1f4b8c")
    draft(GRect(WIDTH - 170, 8, 162, 44), PALE)
    note("DWG 1976: BREAKOUT", WIDTH - 164, 26)
    note("SCALE 1:1", WIDTH - 164, 44)


def draw_wall():
    datum = (WIDTH - NBRICKS_PER_ROW * BRICK_WIDTH - (NBRICKS_PER_ROW - 1) * BRICK_SEP) / 2
    for row in range(NBRICK_ROWS):
        for col in range(NBRICKS_PER_ROW):
            parts.append(
                draft(
                    GRect(
                        datum + col * (BRICK_WIDTH + BRICK_SEP),
                        BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP),
                        BRICK_WIDTH,
                        BRICK_HEIGHT,
                    ),
                    PALE,
                )
            )
    for n, part in enumerate(parts):  # pencil first, then colour
        part.set_filled(True)
        part.set_color(ROW_COLORS[n // NBRICKS_PER_ROW // 2 % len(ROW_COLORS)])
        if n % NBRICKS_PER_ROW == 0:
            pause(70)


def follow(event):
    paddle.x = max(0, min(WIDTH - PADDLE_WIDTH, event.x - PADDLE_WIDTH / 2))
    measure.set_label(f"|< {paddle.x:.0f} mm")
    measure.set_location(min(paddle.x, WIDTH - 70), HEIGHT - 10)


def collider():
    d = 2 * BALL_RADIUS
    for shape in [paddle] + parts:
        if abs(shape.y - ball.y) <= d + shape.height:
            for x, y in ((0, 0), (d, 0), (0, d), (d, d)):
                if shape.contains(ball.x + x, ball.y + y):
                    return shape
    return None


def trial(number):
    ball.set_location(WIDTH / 2 - BALL_RADIUS, HEIGHT / 2 - BALL_RADIUS)
    draft(ball, "white", True)
    request = note(f"TEST {number}/{NTURNS}: CLICK", 10, 30, 16)
    sheet.wait_for_click()
    sheet.remove(request)
    guides = [draft(GLine(0, 0, WIDTH, 0), PALE), draft(GLine(0, 0, 0, HEIGHT), PALE)]
    tag = note("", 0, 0, 11)
    vx, vy = random.uniform(1, 3) * random.choice((-1, 1)), 3
    while parts and ball.y + 2 * BALL_RADIUS < HEIGHT:
        ball.move(vx, vy)
        if ball.x <= 0:
            vx = abs(vx)
        if ball.x + 2 * BALL_RADIUS >= WIDTH:
            vx = -abs(vx)
        if ball.y <= 0:
            vy = abs(vy)
        shape = collider()
        if shape is paddle:
            vy = -abs(vy)
        elif shape is not None:
            parts.remove(shape)
            shape.set_filled(False)  # a faint pencil line shows where it was
            shape.set_color("#2a5aa0")
            shape.send_to_back()
            vy = -vy
        guides[0].y, guides[1].x = ball.y + BALL_RADIUS, ball.x + BALL_RADIUS
        tag.set_label(f"v=({vx:+.1f},{vy:+.0f})")
        tag.set_location(ball.x + 2 * BALL_RADIUS + 5, ball.y - 3)
        outline.x += (paddle.x - outline.x) * 0.12
        pause(10)
    for shape in guides + [tag, ball]:
        sheet.remove(shape)


def main():
    rule_sheet()
    draft(outline, PALE)
    draft(paddle, "white", True)
    draft(measure, PALE)
    sheet.get_gcanvas().add_mouse_motion_listener(follow)
    draw_wall()
    number = 0
    while parts and number < NTURNS:
        number += 1
        trial(number)
    color = "tomato" if parts else "springgreen"
    draft(GRoundRect(WIDTH / 2 - 120, 320, 240, 64), color)
    note("REJECTED" if parts else "APPROVED", WIDTH / 2 - 96, 365, 40).set_color(color)


class Breakout(GraphicsProgram):
    def run(self):
        global sheet
        sheet = self
        main()


if __name__ == "__main__":
    Breakout().start(WIDTH, HEIGHT)
