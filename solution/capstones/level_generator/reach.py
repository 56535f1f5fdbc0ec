"""What can be told about a grid without playing it."""

from collections.abc import Sequence

from ...arcade.settings import COLUMNS

Cell = tuple[int, int]  # a row and a column

HITS = {"G": 1, "Y": 2, "R": 3, "M": 4, "?": 3.5, "C": 1}
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))
AROUND = (*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))


def cells_of(grid: Sequence[str]) -> dict[Cell, str]:
    return {
        (row, column): symbol
        for row, symbols in enumerate(grid)
        for column, symbol in enumerate(symbols)
        if symbol != "."
    }


def sealed_bricks(grid: Sequence[str]) -> list[Cell]:
    """Return the bricks that white ones keep from the ball, even after every blast in reach."""
    cells = cells_of(grid)
    reached = {(len(grid), 0)}  # the open space below the wall; row -1 is the space above it
    frontier = list(reached)
    while frontier:
        row, column = frontier.pop()
        explodes = cells.get((row, column)) == "C"
        for down, across in AROUND if explodes else SIDES:
            cell = row + down, column + across
            is_inside = -1 <= cell[0] <= len(grid) and 0 <= cell[1] < COLUMNS
            if is_inside and cell not in reached and (explodes or cells.get(cell) != "W"):
                reached.add(cell)
                frontier.append(cell)
    return [cell for cell, symbol in cells.items() if symbol != "W" and cell not in reached]


def hits_needed(grid: Sequence[str]) -> float:
    """Count the hits that are left once every cyan brick has gone off."""
    cells = cells_of(grid)
    blasted = {
        (row + down, column + across)
        for (row, column), symbol in cells.items()
        if symbol == "C"
        for down, across in AROUND
    }
    return sum(HITS.get(symbol, 0) for cell, symbol in cells.items() if cell not in blasted)
