"""Records the classic solution for the students' download.

    python -m tools.record_demonstration

Run it again whenever solution/breakout.py looks or plays differently. A test says when.
"""

import json
from typing import Any

from acmgraphics import RandomGenerator
from acmgraphics.displays.base import Input
from acmgraphics.displays.headless import HeadlessDisplay
from acmgraphics.hooks import hooks
from acmgraphics.scene.drawing import Drawing
from acmgraphics.scene.scene import Scene
from autograder.data.files import write_atomically
from autograder.data.replay import Replay
from autograder.publish.download.demonstration import FORMAT, RECORDING
from solution import breakout
from solution.breakout import BALL_RADIUS, HEIGHT, PADDLE_HEIGHT, PADDLE_Y_OFFSET, WIDTH

SEEDS = range(40)  # the shortest win is kept
MAX_FRAMES = 30_000
HAND_SPEED = 5  # pixels a frame
MISSED_FALL = 4  # the robot lets this one go, to show a lost turn
CATCH_HEIGHT = HEIGHT - PADDLE_Y_OFFSET - PADDLE_HEIGHT - 2 * BALL_RADIUS


class Robot:
    """Glides to where the ball will land."""

    def __init__(self) -> None:
        self.x = self._target = WIDTH // 2
        self._falls = 0
        self._is_falling = False
        self._last_y = 0.0

    def watch(self, x: float, y: float, dx: float, dy: float) -> None:
        is_falling = dy > 0 and y > HEIGHT / 2 - BALL_RADIUS
        is_new_ball = y < self._last_y
        if is_falling and (is_new_ball or not self._is_falling):
            self._falls += 1
            span = WIDTH - 2 * BALL_RADIUS
            landing = span - abs((x + dx * (CATCH_HEIGHT - y) / dy) % (2 * span) - span)
            self._target = round(landing + BALL_RADIUS)
            if self._falls == MISSED_FALL:
                self._target += 80 if landing < span / 2 else -80
        self._is_falling, self._last_y = is_falling, y
        self.x += max(-HAND_SPEED, min(self._target - self.x, HAND_SPEED))


class Recorder(HeadlessDisplay):
    def __init__(self) -> None:
        super().__init__()
        self.first: list[list[Any]] = []
        self.frames: list[list[Any]] = []
        self.count = 0
        self.shown: dict[int, Drawing] = {}
        self._numbers: dict[int, int] = {}  # ids from 0, whatever ran before in this process
        self._robot = Robot()
        self._has_moved = False
        self._shown_at = 0.0

    def draw(self, scene: Scene) -> None:
        if self._has_moved:
            return  # the same pause, drawn again after the robot's move
        moves: list[list[float]] = []
        changes: list[list[Any]] = []
        for key, drawing in scene.take_changes().items():
            number = self._numbers.setdefault(key, len(self._numbers))
            before = self.shown.pop(number, None)
            if drawing is None:
                changes.append([number])
                continue
            self.shown[number] = drawing
            if before is None or before[2:] != drawing[2:]:
                changes.append([number, *drawing])
            elif before != drawing:
                dx, dy = round(drawing[0] - before[0], 6), round(drawing[1] - before[1], 6)
                moves.append([number, dx, dy])
                if drawing[3].kind == "oval":
                    self._robot.watch(drawing[0], drawing[1], dx, dy)
        self._add_frame([self.now() - self._shown_at, sorted(moves), changes])

    def wait(self, until: float | None) -> list[Input]:
        if until is None or self.count > MAX_FRAMES:
            return [Input("close")]
        self._has_moved = not self._has_moved
        if self._has_moved:
            return [Input("move", self._robot.x, HEIGHT // 2)]
        return super().wait(until)

    def _add_frame(self, frame: list[Any]) -> None:
        if not self.count:
            self.first = frame[2]
        elif self.frames and self.frames[-1][1:] == frame:
            self.frames[-1][0] += 1
        else:
            self.frames.append([1, *frame])
        self.count += 1
        self._shown_at = self.now()


def record(seed: int) -> Replay | None:
    """Play one game. None unless the robot won it."""
    recorder = Recorder()
    RandomGenerator.get_instance().set_seed(seed)
    usual, hooks.make_display = hooks.make_display, lambda: recorder
    game = breakout.Breakout()
    try:
        game.start(WIDTH, HEIGHT)
    finally:
        hooks.make_display = usual
    if game.bricks_left:
        return None
    drawings, frames = json.loads(json.dumps([recorder.first, recorder.frames]))
    return Replay(seed, {}, [], WIDTH, HEIGHT, "#ffffff", 0, drawings, frames, moment=0)


def main() -> None:
    replay = min(filter(None, map(record, SEEDS)), key=lambda replay: replay.last_frame)
    data = {"format": FORMAT, "replay": vars(replay)}
    write_atomically(RECORDING, json.dumps(data, separators=(",", ":")) + "\n")
    print(f"Wrote {RECORDING}: seed {replay.seed}, {replay.last_frame:,} frames.")


if __name__ == "__main__":
    main()
