"""Draws many levels side by side, so that a designer can judge them at a glance."""

from collections.abc import Sequence
from math import ceil

from acmgraphics import GCompound

from ..arcade.rules.level import Level
from ..arcade.rules.wall import Wall
from ..arcade.settings import COLUMNS
from ..arcade.view import theme

CELL_WIDTH, CELL_HEIGHT, MARGIN = 12, 6, 10
RAINBOW = theme.GHOST  # it has no colour of its own


def sheet(levels: Sequence[Level], across: int = 5) -> GCompound:
    """A notebook shows the result as a picture."""
    width = COLUMNS * CELL_WIDTH + 2 * MARGIN
    height = max(len(level.grid) for level in levels) * CELL_HEIGHT + 4 * MARGIN
    whole = across * width, ceil(len(levels) / across) * height + MARGIN
    picture = GCompound()
    picture.add(theme.bar(whole[0] / 2, whole[1] / 2, *whole, theme.INK))
    for number, level in enumerate(levels):
        left, top = number % across * width, number // across * height
        picture.add(theme.Caption(left + width / 2, top + 22, "plain-11", theme.TEXT, level.name))
        for brick in Wall(level.grid):
            is_rainbow = level.grid[brick.row][brick.column] == "?"
            color = RAINBOW if is_rainbow else theme.BRICKS[brick.color]
            x = left + MARGIN + (brick.column + 0.5) * CELL_WIDTH
            y = top + 3 * MARGIN + (brick.row + 0.5) * CELL_HEIGHT
            picture.add(theme.bar(x, y, CELL_WIDTH - 2, CELL_HEIGHT - 2, color))
    return picture
