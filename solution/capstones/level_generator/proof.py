"""The robot plays a level, to prove that it can be won and to say how hard it is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...arcade.level_file import LevelError
from ...arcade.robot import Robot
from ...arcade.rules.game import Game, Phase
from ...arcade.rules.geometry import clamp
from ...arcade.rules.level import Level
from ...arcade.settings import FRAME_SECONDS, NTURNS
from ..levels import RuleFailed
from .design import EASIEST, HARDEST
from .reach import Cell, sealed_bricks

GAMES = 6  # for a rating
MOST_GAMES = 30  # in search of one win
LONGEST_GAME = 600  # seconds
# A game's effort is its length in seconds, and more for what went wrong in it.
SECONDS_PER_LIFE = 10
SECONDS_PER_BRICK_LEFT = 2
EASIEST_EFFORT, EFFORT_PER_POINT = 24, 5


class Trial(NamedTuple):
    is_won: bool
    effort: float
    left: list[Cell]  # where in the grid the bricks that were never broken began


class Rating(NamedTuple):
    difficulty: float
    wins: int
    games: int

    def __str__(self) -> str:
        return f"The robot won {self.wins} of {self.games} games. Difficulty {self.difficulty:.1f}."


def verify(level: Level, source: str = "level") -> Rating:
    """Return the level's rating, or raise LevelError with the line that is to blame."""
    _refuse_sealed_bricks(level, source)
    trials = [play(level, seed) for seed in range(GAMES)]
    while not any(trial.is_won for trial in trials):
        if len(trials) == MOST_GAMES:
            raise _never_won(level, source, trials)
        trials.append(play(level, len(trials)))
    return rate(trials)


def rate(trials: Sequence[Trial]) -> Rating:
    effort = sum(trial.effort for trial in trials) / len(trials)
    difficulty = clamp((effort - EASIEST_EFFORT) / EFFORT_PER_POINT, EASIEST, HARDEST)
    return Rating(round(difficulty, 1), sum(trial.is_won for trial in trials), len(trials))


def play(level: Level, seed: int) -> Trial:
    """Have the robot play one game. If the level's script breaks down, raise its error."""
    game, robot = Game([level], seed), Robot(seed)
    field = game.field
    homes = {brick: (brick.row, brick.column) for brick in field.wall}  # the wall may fall
    for _ in range(round(LONGEST_GAME / FRAME_SECONDS)):
        for event in game.step(robot.decide(game)):
            if isinstance(event, RuleFailed):
                raise event.error
        if game.is_over or game.phase is Phase.CLEARED:
            break
    left = [brick for brick in field.wall if brick.is_needed]
    mishaps = SECONDS_PER_LIFE * (NTURNS - game.lives) + SECONDS_PER_BRICK_LEFT * len(left)
    cells = [homes[brick] for brick in left if brick in homes]
    return Trial(game.phase is Phase.CLEARED, field.seconds + mishaps, cells)


def _refuse_sealed_bricks(level: Level, source: str) -> None:
    """A lucky power-up would get in, but a level must not depend on luck. A script may open it."""
    sealed = sealed_bricks(level.grid)
    if sealed and "script" in level.extras:
        luckless = replace(level, drop_chance=0)
        if any(play(luckless, seed).is_won for seed in range(GAMES)):
            return
    if sealed:
        row, column = sealed[0]
        cause = f"white bricks shut in brick {column + 1} of this row. Leave the ball a way in."
        raise LevelError(source, _line_of(level, row), cause)


def _never_won(level: Level, source: str, trials: Sequence[Trial]) -> LevelError:
    start = f"the robot lost all {len(trials)} of its games"
    survivors = Counter(cell for trial in trials for cell in trial.left)
    if not survivors:
        script = level.extras.get("script")
        cause = f"{start} to bricks that the script added. Add fewer, or softer ones."
        return LevelError(source, script.line if script else None, cause)
    (row, column), times = survivors.most_common(1)[0]
    cause = (
        f"{start}, and in {times} of them never broke brick {column + 1} of this row. "
        "Try fewer or softer bricks, or an easier way in."
    )
    return LevelError(source, _line_of(level, row), cause)


def _line_of(level: Level, row: int) -> int | None:
    return level.row_lines[row] if level.row_lines else None
