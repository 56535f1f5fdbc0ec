"""Plays a solution with a simple robot, and keeps every frame."""

from collections.abc import Callable
from typing import NamedTuple

from acmgraphics import GraphicsProgram, RandomGenerator
from acmgraphics.displays.base import Audio, Input
from acmgraphics.displays.headless import HeadlessDisplay
from acmgraphics.hooks import hooks
from acmgraphics.scene.drawing import Drawing
from acmgraphics.scene.scene import Scene
from solution.breakout import (
    BALL_RADIUS,
    BRICK_HEIGHT,
    HEIGHT,
    PADDLE_HEIGHT,
    PADDLE_Y_OFFSET,
    WIDTH,
)

MAX_FRAMES = 50_000
PADDLE_TOP = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT

Point = tuple[float, float]


class Frame(NamedTuple):
    drawings: list[Drawing]
    ball: Point  # its centre, or where it last was
    bricks: int
    has_sound: bool


Film = list[Frame]


def record(
    game: GraphicsProgram,
    *,
    seed: int,
    until: Callable[[Film], bool],
    mouse: Callable[[Film], float] = lambda film: film[-1].ball[0],
) -> Film:
    """`mouse` gives the pointer's x from the film so far. The robot clicks whenever it is asked."""
    camera = _Camera(until, mouse)
    RandomGenerator.get_instance().set_seed(seed)
    usual, hooks.make_display = hooks.make_display, lambda: camera
    try:
        game.start(WIDTH, HEIGHT)
    finally:
        hooks.make_display = usual
    if not until(camera.film):
        raise RuntimeError(f"With seed {seed}, the game never came to the moment for the figure.")
    return camera.film


def turns(film: Film) -> list[int]:
    """The frames at which the ball changed direction."""
    found = []
    for index in range(1, len(film) - 1):
        (x0, y0), (x1, y1), (x2, y2) = (frame.ball for frame in film[index - 1 : index + 2])
        if (x1 - x0) * (x2 - x1) < 0 or (y1 - y0) * (y2 - y1) < 0:
            found.append(index)
    return found


def catches(film: Film) -> list[int]:
    """The frames at which the paddle sent the ball back up."""
    ys = [frame.ball[1] for frame in film]
    return [
        index
        for index in turns(film)
        if ys[index] >= max(ys[index - 1], ys[index + 1], PADDLE_TOP - 2 * BALL_RADIUS)
    ]


class _Camera(HeadlessDisplay):
    def __init__(self, until: Callable[[Film], bool], mouse: Callable[[Film], float]) -> None:
        super().__init__()
        self.film: Film = []
        self._is_done, self._mouse = until, mouse
        self._drawings: dict[int, Drawing | None] = {}
        self._has_sound = self._has_acted = False

    def play(self, audio: Audio) -> None:
        self._has_sound = True

    def draw(self, scene: Scene) -> None:
        if self._has_acted:
            return  # the same pause, drawn again after the robot's move
        self._drawings |= scene.take_changes()
        drawings = list(filter(None, self._drawings.values()))
        ball = self.film[-1].ball if self.film else (WIDTH / 2, HEIGHT / 2)
        for x, y, _, look in drawings:
            if look.kind == "oval":
                ball = (x + BALL_RADIUS, y + BALL_RADIUS)
        bricks = sum(look.height == BRICK_HEIGHT for *_, look in drawings)
        self.film.append(Frame(drawings, ball, bricks, self._has_sound))
        self._has_sound = False

    def wait(self, until: float | None) -> list[Input]:
        if self._is_done(self.film) or len(self.film) > MAX_FRAMES:
            return [Input("close")]
        x = round(self._mouse(self.film))
        if until is None:
            return [Input("press", x, HEIGHT // 2), Input("release", x, HEIGHT // 2)]
        self._has_acted = not self._has_acted
        return [Input("move", x, HEIGHT // 2)] if self._has_acted else super().wait(until)
