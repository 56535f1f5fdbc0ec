"""The picture in each warm-up's handout, drawn with its assignment's constants."""

from collections.abc import Callable

from acmgraphics.scene.drawing import Drawing
from autograder.publish.handout.figures.ink import (
    BLACK,
    Point,
    block,
    dot,
    picture,
    pointer,
    ring,
    side_by_side,
    trail,
    words,
)

Values = dict[str, float]
RED, BLUE = "#ff0000", "#0000ff"


def _window(marks: list[Drawing], constants: Values) -> bytes:
    width, height = constants["WIDTH"], constants["HEIGHT"]
    return picture(marks, (0, 0, width, height))


def _pyramid(constants: Values) -> bytes:
    across, down = constants["BRICK_WIDTH"], constants["BRICK_HEIGHT"]
    layer = [(constants["WIDTH"] / 2, constants["HEIGHT"] - constants["BRICKS_IN_BASE"] * down)]
    marks = []
    while layer[0][1] < constants["HEIGHT"] - down / 2:  # each brick rests on two more
        marks += [block((x - across / 2, y, across, down), "#f3d9a4", BLACK) for x, y in layer]
        layer = sorted({(x + side * across / 2, y + down) for x, y in layer for side in (-1, 1)})
    return _window(marks, constants)


def _target(constants: Values) -> bytes:
    centre = constants["WIDTH"] / 2, constants["HEIGHT"] / 2
    rings = ((1, RED), (0.65, "#ffffff"), (0.3, RED))
    return _window([dot(centre, n * constants["OUTER_RADIUS"], c) for n, c in rings], constants)


def _mouse_reporter(constants: Values) -> bytes:
    width, height = constants["WIDTH"], constants["HEIGHT"]

    def window(x: int, y: int, color: str) -> list[Drawing]:
        return [words(f"{x}, {y}", (20, height / 2), "SansSerif-24", 0, color), pointer((x, y))]

    away = window(round(width * 0.7), round(height * 0.25), BLUE)
    return side_by_side([away, window(92, round(height / 2 - 4), RED)], (width, height), 1.6)


def _bouncing_ball(constants: Values) -> bytes:
    radius = constants["BALL_RADIUS"]
    across, down = constants["WIDTH"] - 2 * radius, constants["HEIGHT"] - 2 * radius
    # As shares of the room that the ball's centre has. Every leg has the same slope.
    shares = ((0.55, 0.25), (0.925, 1), (1, 0.85), (0.575, 0), (0.075, 1), (0, 0.85), (0.2, 0.45))
    stops: list[Point] = [(radius + x * across, radius + y * down) for x, y in shares]
    rings = [ring(stop, radius) for stop in stops[1:-1]]
    return _window([*trail(stops), *rings, dot(stops[-1], radius, BLACK)], constants)


FIGURES: dict[str, Callable[[Values], bytes]] = {
    "pyramid": _pyramid,
    "target": _target,
    "mouse_reporter": _mouse_reporter,
    "bouncing_ball": _bouncing_ball,
}
