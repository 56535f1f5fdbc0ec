from itertools import cycle, product

from acmgraphics import Color, GRect

from .config import NBRICK_ROWS, NBRICKS_PER_ROW, SIZE


def make_bricks():
    shades = cycle([Color.RED, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN])
    pairs = [next(shades) for _ in range(NBRICK_ROWS)]
    pitch = (SIZE[0] + 4) // NBRICKS_PER_ROW
    indent = (SIZE[0] + 4 - pitch * NBRICKS_PER_ROW) / 2
    for row, col in product(reversed(range(NBRICK_ROWS)), range(NBRICKS_PER_ROW)):
        brick = GRect(x=indent + col * pitch, y=70 + row * 12, width=pitch - 4, height=8)
        brick.filled, brick.color = True, pairs[row // 2]
        yield brick
