import random

from pgl import GCompound, GOval, GRect, GWindow

N_BALLS = 3
COLORS = ["Red", "Orange", "Green", "Cyan", "Blue"]


def solid(shape, color="Black"):
    shape.set_filled(True)
    shape.setColor(color)
    return shape


def breakout():
    def follow(e):
        paddle.set_location(min(e.get_x(), 310), 557)

    def serve(e):
        if not gw.moving and gw.balls and wall.get_element_count():
            gw.moving = True

    def place_ball():
        gw.add(ball, 172, 292)
        gw.vx, gw.vy = random.uniform(2, 4) * random.choice([-1, 1]), 6
        gw.moving = False

    def step():
        if not gw.moving:
            return
        ball.move(gw.vx, gw.vy)
        x, y = ball.getX(), ball.getY()
        for corner in ((x, y), (x + 16, y), (x, y + 16), (x + 16, y + 16)):
            thing = gw.get_element_at(*corner)
            if thing is paddle:
                gw.vy = -abs(gw.vy)
            elif thing is wall:
                wall.remove(wall.get_element_at(*corner))
                gw.vy = -gw.vy
                break
        if x < 0 or x > 344:
            gw.vx = abs(gw.vx) if x < 0 else -abs(gw.vx)
        if y < 0:
            gw.vy = abs(gw.vy)
        if y > 584 or not wall.get_element_count():
            gw.balls -= 1
            gw.remove(ball)
            place_ball()
            if not gw.balls:
                gw.remove(ball)

    gw = GWindow(360, 600)
    wall = GCompound()
    for row in range(10):
        for column in range(10):
            wall.add(solid(GRect(2 + 35.8 * column, 60 + 11 * row, 33.8, 9), COLORS[row // 2]))
    gw.add(wall)
    paddle = solid(GRect(155, 557, 50, 13))
    gw.add(paddle)
    ball = solid(GOval(16, 16))
    gw.balls = N_BALLS
    place_ball()
    gw.add_event_listener("mousemove", follow)
    gw.addEventListener("click", serve)
    gw.set_interval(step, 10)


if __name__ == "__main__":
    breakout()
