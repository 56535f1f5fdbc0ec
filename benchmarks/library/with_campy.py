"""campy, which draws with Tk."""

from importlib import import_module

from benchmarks.library.course import BALL, CORNERS, DELAY, HEIGHT, WIDTH, Flight, bricks

shapes = import_module("campy.graphics.gobjects")
pause = import_module("campy.gui.events.timer").pause
window = import_module("campy.graphics.gwindow").GWindow(WIDTH, HEIGHT)
for x, y, width, height, color in bricks():
    brick = shapes.GRect(width, height)
    brick.filled, brick.fill_color, brick.color = True, color, color
    window.add(brick, x, y)
ball, flight = shapes.GOval(BALL, BALL), Flight()
ball.filled = True
window.add(ball, flight.x, flight.y)
while True:
    x, y = flight.step()
    ball.move(x - ball.x, y - ball.y)  # this draws at once
    for dx, dy in CORNERS:
        window.get_object_at(x + dx, y + dy)
    pause(DELAY)
