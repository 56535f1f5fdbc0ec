"""Joins a level's script to the game, as one more rule."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from ...arcade.level_file import LevelError
from ...arcade.rules import events
from ...arcade.rules.bricks import EMPTY
from ...arcade.rules.level import Extra, Level
from ...arcade.rules.playfield import Playfield
from ...arcade.rules.rule import Rule
from ...arcade.settings import WALL_TOP, WIDTH
from ..levels import RuleFailed
from .errors import ScriptError
from .interpreter import Interpreter
from .parser import parse
from .syntax import Script

EVENT_NAMES: dict[type[events.Event], str] = {
    events.LevelStarted: "start",
    events.BallReleased: "serve",
    events.PaddleHit: "paddle_hit",
    events.BrickHit: "brick_hit",
    events.BrickBroken: "brick_broken",
    events.PowerUpCaught: "catch",
    events.LifeLost: "life_lost",
}


def with_script(level: Level, source: str) -> Level:
    """Return the level with its script switched on, or raise LevelError."""
    extra = level.extras.get("script")
    if extra is None:
        return level
    if not isinstance(extra.value, str):
        raise LevelError(source, extra.line, "script needs its lines between ''' and '''.")
    try:
        script = parse(extra.value)
    except ScriptError as error:
        raise _in_file(error, extra, source) from None
    return replace(level, rules=(*level.rules, partial(ScriptRule, script, extra, source)))


def _in_file(error: ScriptError, extra: Extra, source: str) -> LevelError:
    """Count lines and columns as the designer's editor does."""
    column = error.column + (extra.column - 1 if error.line == 1 else 0)
    cause = f"{error.cause} {error.suggestion}"
    return LevelError(source, extra.line + error.line - 1, cause, column)


class ScriptRule(Rule):
    """It has no `step`: a frame in which nothing happens costs the script nothing."""

    def __init__(self, script: Script, extra: Extra, source: str) -> None:
        self._world = _FieldWorld()
        self._interpreter = Interpreter(script, self._world)
        self._place = extra, source
        self._is_over = False

    def notice(self, field: Playfield, event: events.Event) -> None:
        self._is_over |= isinstance(event, events.LevelCleared | events.GameEnded)
        name = EVENT_NAMES.get(type(event))
        if name is None or self._is_over:
            return
        self._world.field, self._world.bricks_left = field, None
        if isinstance(event, events.BrickHit | events.BrickBroken):
            self._world.last_cell = event.brick.row, event.brick.column
        try:
            self._interpreter.handle(name)
        except ScriptError as error:
            # The level goes on without its script: a stranger's mistake must not end the game.
            problem = _in_file(error, *self._place)
            field.announce(RuleFailed(f"Script stopped at line {problem.line}", problem))


class _FieldWorld:
    """The playfield as a script sees it, with rows and columns that count from 1."""

    field: Playfield
    last_cell = -1, -1
    bricks_left: int | None = None  # kept until the wall changes, so that every step is cheap

    def read(self, name: str) -> int:
        field = self.field
        if self.bricks_left is None:
            self.bricks_left = sum(brick.is_needed for brick in field.wall)
        return {
            "bricks_left": self.bricks_left,
            "balls": len(field.balls),
            "points": field.points,
            "seconds": int(field.seconds),
            "row": self.last_cell[0] + 1,
            "column": self.last_cell[1] + 1,
        }[name]

    def act(self, name: str, *arguments: int | str) -> None:
        field, size = self.field, len(self.field.wall)
        match name, arguments:
            case "say", [str(text)]:
                field.announce(events.Message(text))
            case "drop", [str(power_up)]:
                field.drop(power_up, field.random.uniform(0.25, 0.75) * WIDTH, WALL_TOP)
            case "add_row", [str(symbols)]:
                self._add_row(symbols)
            case "add_brick", [str(symbol), int(row), int(column)] if row >= 1:
                field.add_brick(symbol, row - 1, column - 1)
            case "blast", [int(row), int(column)] if brick := field.wall.at(row - 1, column - 1):
                field.blast(brick)
            case "lower_wall", []:
                field.lower_wall()
            case "add_points", [int(points)]:
                field.points = max(0, field.points + points)
        if len(field.wall) != size:
            self.bricks_left = None

    def _add_row(self, symbols: Iterable[str]) -> None:
        """It goes on top of the wall, which makes room if it must."""
        top = min((brick.row for brick in self.field.wall), default=1)
        if top <= 0:
            self.field.lower_wall()
            top += 1
        for column, symbol in enumerate(symbols):
            if symbol != EMPTY:
                self.field.add_brick(symbol, top - 1, column)
