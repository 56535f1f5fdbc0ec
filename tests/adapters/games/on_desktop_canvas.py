import random
from time import sleep

import graphics

NTURNS = 3
COLORS = ["red2", "dark orange", "gold", "lime green", "cyan"]

canvas = graphics.Canvas(420, 600)
canvas.set_canvas_title("Breakout")
bricks = []
for row in range(10):
    for column in range(10):
        x, y = 7 + 41 * column, 70 + 12 * row
        bricks.append(canvas.create_rectangle(x, y, x + 37, y + 8))
        canvas.set_color(bricks[-1], COLORS[row // 2])
paddle = canvas.create_rectangle(180, 560, 240, 570)
canvas.set_fill_color(paddle, "black")
turns = NTURNS
while turns and bricks:
    ball = canvas.create_oval(200, 290, 220, 310, fill="black")
    canvas.wait_for_click()
    dx, dy = random.randint(2.0, 6.0) * random.choice([-1, 1]), 6
    while bricks and canvas.get_top_y(ball) < 580:
        canvas.move_to(paddle, min(max(canvas.get_mouse_x() - 30, 0), 360), 560)
        canvas.move(ball, dx, dy)
        left, top, right, bottom = canvas.coords(ball)
        touched = canvas.find_overlapping(left, top, right, bottom)
        if paddle in touched:
            dy = -abs(dy)
        elif touched[0] in bricks:
            bricks.remove(touched[0])
            canvas.delete(touched[0])
            dy = -dy
        if left <= 0 or right >= canvas.get_canvas_width():
            dx = abs(dx) if left <= 0 else -abs(dx)
        if top <= 0:
            dy = abs(dy)
        canvas.update()
        sleep(1 / 60)
    canvas.delete(ball)
    turns -= 1
canvas.mainloop()
