"""Where an assignment puts things, scaled so that every window is equally wide on the page."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from acmgraphics.scene.drawing import Drawing
from autograder.data.assignment import Assignment
from autograder.data.colors import color_code
from autograder.data.possible import impossibilities
from autograder.data.rules import columns_in
from autograder.grading.assignments import load_assignment
from autograder.publish.handout.figures.ink import BLACK, GREY, Box, Point, block, dot

WIDTH = 400
MAX_BRICKS = 5_000
MAX_ASPECT = 5
NEARLY_WHITE = 0xE0

Place = tuple[int, int]  # a brick's row and column


def can_be_drawn(assignment: Assignment) -> bool:
    constants = assignment.constants
    return (
        constants["NBRICK_ROWS"] * constants["NBRICKS_PER_ROW"] <= MAX_BRICKS
        and 1 / MAX_ASPECT <= constants["WIDTH"] / constants["HEIGHT"] <= MAX_ASPECT
        and not any(impossibilities(constants, assignment.points, slack=constants["WIDTH"] / 20))
    )


@dataclass(frozen=True)
class Court:
    constants: tuple[tuple[str, float], ...]
    colors: tuple[str, ...]
    rows_per_color: int
    pattern: tuple[str, ...]
    kicker_bounce: int
    row_points: tuple[float, ...]

    @classmethod
    def of(cls, assignment: Assignment) -> "Court":
        """The classic assignment stands in for whatever is left open, or cannot be drawn."""
        classic = load_assignment()
        constants = (assignment if can_be_drawn(assignment) else classic).constants
        names = assignment.rules["row_colors"] or classic.rules["row_colors"]
        rules = assignment.rules
        return cls(
            tuple(constants.items()),
            tuple(map(color_code, names)),
            rules["rows_per_color"],
            tuple(rules["wall_pattern"]),
            rules["kicker_bounce"],
            tuple(rules["row_points"]),
        )

    def value(self, name: str) -> float:
        return dict(self.constants)[name]

    def length(self, name: str) -> float:
        return self.value(name) * WIDTH / self.value("WIDTH")

    def named(self, name: str) -> str:
        return f"{name} = {self.value(name):g}"

    @property
    def height(self) -> float:
        return self.length("HEIGHT")

    @property
    def window(self) -> Box:
        return 0, 0, WIDTH, self.height

    @property
    def centre(self) -> Point:
        return WIDTH / 2, self.height / 2

    @property
    def radius(self) -> float:
        return self.length("BALL_RADIUS")

    @property
    def rows(self) -> int:
        return int(self.value("NBRICK_ROWS"))

    @property
    def columns(self) -> int:
        return int(self.value("NBRICKS_PER_ROW"))

    @property
    def wall_bottom(self) -> float:
        _, top, _, height = self.box_at((self.rows - 1, 0))
        return top + height

    @property
    def paddle_top(self) -> float:
        return self.height - self.length("PADDLE_Y_OFFSET") - self.length("PADDLE_HEIGHT")

    def places(self) -> Iterator[Place]:
        return ((row, column) for row in range(self.rows) for column in self.columns_in(row))

    def columns_in(self, row: int) -> list[int]:
        return columns_in(self.pattern, row, self.columns)

    def lowest_brick(self, column: int) -> Place:
        """The brick of the bottom row that is nearest to this column."""
        row = self.rows - 1
        return row, min(self.columns_in(row), key=lambda other: abs(other - column))

    def worth(self, row: int) -> float:
        points = self.row_points
        return points[row % len(points)] if points else 10 * (self.rows - row)

    def box_at(self, place: Place) -> Box:
        width, height, gap = map(self.length, ("BRICK_WIDTH", "BRICK_HEIGHT", "BRICK_SEP"))
        left = (WIDTH + gap - self.columns * (width + gap)) / 2
        top = self.length("BRICK_Y_OFFSET")
        return left + place[1] * (width + gap), top + place[0] * (height + gap), width, height

    def brick(self, row: int, box: Box) -> Drawing:
        color = self.colors[row // self.rows_per_color % len(self.colors)]
        is_pale = min(bytes.fromhex(color[1:])) >= NEARLY_WHITE
        return block(box, color, GREY if is_pale else None)

    def wall(self, gone: Collection[Place] = ()) -> list[Drawing]:
        return [self.brick(at[0], self.box_at(at)) for at in self.places() if at not in gone]

    def paddle_box(self, middle: float) -> Box:
        width = self.length("PADDLE_WIDTH")
        left = sorted((0, middle - width / 2, WIDTH - width))[1]
        return left, self.paddle_top, width, self.length("PADDLE_HEIGHT")

    def paddle(self, middle: float = WIDTH / 2) -> Drawing:
        return block(self.paddle_box(middle), BLACK)

    def ball(self, at: Point) -> Drawing:
        return dot(at, self.radius, BLACK)

    def worn(self, share: float) -> set[Place]:
        """The bricks that are missing once about this share has gone, more of them on the right."""
        return {
            (row, column)
            for row, column in self.places()
            if (self.rows - row - 0.5) / self.rows
            < share * (0.4 + 1.2 * column / self.columns) + 0.05 * (column * 7 % 3 - 1)
        }

    def leg(self, start: Point, slant: float, to_y: float) -> list[Point]:
        """The corners of a path to that height. It goes `slant` across for each step up or down.

        The side walls are mirrors, so this is a straight line, folded up like a map.
        """
        (x, y), room = start, max(1, WIDTH - 2 * self.radius)
        first = (x - self.radius) / room
        last = first + slant * abs(to_y - y) / room
        folds = [n for n in range(-20, 21) if min(first, last) < n < max(first, last)]
        shares = sorted((fold - first) / (last - first) for fold in folds)
        return [
            (
                self.radius + room * abs((first + share * (last - first) + 1) % 2 - 1),
                y + share * (to_y - y),
            )
            for share in (0, *shares, 1)
        ]
