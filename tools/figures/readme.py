"""The README's picture: three moments of the classic game, side by side."""

from acmgraphics.painting import render_png
from acmgraphics.scene.drawing import Drawing, Look
from solution.breakout import HEIGHT, WIDTH
from tools.figures.classic import breaking_out, first_brick, opening

FOLDER = "docs/images"
MARGIN = 12


def figures() -> dict[str, bytes]:
    window = (0.0, 0.0, (-2,), Look("rect", WIDTH, HEIGHT, None, "#ffffff"))
    moments = [opening(), first_brick(), breaking_out()]
    drawings: list[Drawing] = [
        (x + MARGIN + number * (WIDTH + MARGIN), y + MARGIN, depth, look)
        for number, moment in enumerate(moments)
        for x, y, depth, look in [window, *moment]
    ]
    width = MARGIN + len(moments) * (WIDTH + MARGIN)
    return {"game": render_png(drawings, width, HEIGHT + 2 * MARGIN, "#4c5561", 1.5)}
