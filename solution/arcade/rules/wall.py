"""The bricks of one level, kept by row and column."""

from collections.abc import Iterable, Iterator

from ..settings import CELL_HEIGHT, CELL_WIDTH, WALL_TOP
from .bricks import BRICK_KINDS, EMPTY, RAINBOW_SECONDS, Brick
from .geometry import Box


class Wall:
    def __init__(self, grid: Iterable[str] = ()) -> None:
        self._cells: dict[tuple[int, int], Brick] = {}
        self._seconds = 0.0
        self._beat = 0
        for row, symbols in enumerate(grid):
            for column, symbol in enumerate(symbols):
                if symbol != EMPTY:
                    self.add(BRICK_KINDS[symbol](), row, column)

    def __iter__(self) -> Iterator[Brick]:
        return iter(list(self._cells.values()))

    def __contains__(self, brick: Brick) -> bool:
        return self.at(brick.row, brick.column) is brick

    def __len__(self) -> int:
        return len(self._cells)

    def at(self, row: int, column: int) -> Brick | None:
        return self._cells.get((row, column))

    @property
    def is_cleared(self) -> bool:
        return not any(brick.is_needed for brick in self._cells.values())

    @property
    def bottom(self) -> float:
        return max((brick.box.bottom for brick in self._cells.values()), default=0.0)

    def near(self, box: Box) -> list[Brick]:
        """Return the bricks whose cells the box touches, without looking at any others."""
        first_row = int((box.top - WALL_TOP) // CELL_HEIGHT)
        last_row = int((box.bottom - WALL_TOP) // CELL_HEIGHT)
        columns = range(int(box.left // CELL_WIDTH), int(box.right // CELL_WIDTH) + 1)
        return self._within(range(first_row, last_row + 1), columns)

    def neighbours(self, brick: Brick) -> list[Brick]:
        rows = range(brick.row - 1, brick.row + 2)
        columns = range(brick.column - 1, brick.column + 2)
        return [other for other in self._within(rows, columns) if other is not brick]

    def add(self, brick: Brick, row: int, column: int) -> None:
        brick.place(row, column)
        brick.tick(self._beat)
        self._cells[row, column] = brick

    def remove(self, brick: Brick) -> None:
        del self._cells[brick.row, brick.column]

    def lower(self) -> None:
        bricks, self._cells = list(self), {}
        for brick in bricks:
            self.add(brick, brick.row + 1, brick.column)

    def step(self, seconds: float) -> None:
        self._seconds += seconds
        beat = int(self._seconds / RAINBOW_SECONDS)
        if beat != self._beat:
            self._beat = beat
            for brick in self:
                brick.tick(beat)

    def _within(self, rows: range, columns: range) -> list[Brick]:
        cells = self._cells
        return [cells[row, column] for row in rows for column in columns if (row, column) in cells]
