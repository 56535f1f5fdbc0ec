import random
import time

from graphics import Canvas

TURNS = 3
COLORS = ["red", "orange", "yellow", "green", "cyan"]


def main():
    canvas = Canvas(500, 600)
    for row in range(10):
        for column in range(10):
            x, y = 50.5 * column, 50 + 15 * row
            canvas.create_rectangle(x, y, x + 45.5, y + 10, COLORS[row // 2])
    paddle = canvas.create_rectangle(210, 570, 290, 585, "black")
    canvas.create_text(10, 10, text="Breakout", font_size=16, color="black")
    bricks = 100
    for _ in range(TURNS):
        ball = canvas.create_oval(240, 290, 260, 310, "blue")
        dx, dy = random.randint(4, 8) * random.choice([-1, 1]), 8
        while bricks and canvas.get_top_y(ball) < 600:
            canvas.moveto(paddle, min(max(canvas.get_mouse_x() - 40, 0), 420), 570)
            canvas.move(ball, dx, dy)
            x, y = canvas.coords(ball)
            for thing in canvas.find_overlapping(x, y, x + 20, y + 20):
                if thing == paddle:
                    dy = -abs(dy)
                elif thing != ball:
                    canvas.delete(thing)
                    bricks -= 1
                    dy = -dy
                    break
            if x <= 0 or x >= 480:
                dx = abs(dx) if x <= 0 else -abs(dx)
            if y <= 0:
                dy = abs(dy)
            time.sleep(0.02)
        canvas.delete(ball)
        if not bricks:
            break


if __name__ == "__main__":
    main()
