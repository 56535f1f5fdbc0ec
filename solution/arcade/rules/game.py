"""A whole game: one level after another, with lives and a score."""

from collections.abc import Iterable
from enum import Enum, auto
from random import Random, getrandbits

from ..settings import FRAME_SECONDS, NTURNS, WIDTH
from .events import Event, GameEnded, LevelCleared, LevelStarted, LifeLost
from .level import Level
from .paddle import Controls
from .playfield import Playfield

CLEARED_SECONDS = 1.5
WRECKED_SECONDS = 1.0


class Phase(Enum):
    PLAYING = auto()
    WRECKED = auto()  # a moment with no paddle, after a bomb
    CLEARED = auto()  # a moment of triumph, before the next level
    WON = auto()
    LOST = auto()


class Game:
    """The levels are taken one at a time, so there may be no end of them.

    The same levels, seed and controls always give the same game.
    """

    def __init__(self, levels: Iterable[Level], seed: int | None = None) -> None:
        self.random = Random(getrandbits(64) if seed is None else seed)
        self.lives = NTURNS
        self.level_number = 0
        self.levels_skipped = 0
        self._levels = iter(levels)
        self._earlier_points = 0
        self._countdown = 0.0
        first = next(self._levels, None)
        if first is None:
            raise ValueError("A game needs at least one level.")
        self.start_level(first, WIDTH / 2)

    @property
    def score(self) -> int:
        return self._earlier_points + self.field.points

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    def step(self, controls: Controls, seconds: float = FRAME_SECONDS) -> list[Event]:
        """Play one frame, and return what has happened since the last."""
        events = self._spread_news()
        if self.phase is Phase.PLAYING:
            self.field.step(controls, seconds)
            events += self._spread_news()
            # Measuring the wall is slow, and it cannot move without an event.
            if events or not self.field.balls or self.field.is_cleared:
                self._judge()
        else:
            self.field.move_paddle(controls, seconds)
            self._countdown -= seconds
            if self._countdown <= 0 and self.phase is Phase.WRECKED:
                self._next_life()
            elif self._countdown <= 0 and self.phase is Phase.CLEARED:
                self._next_level()
        return events + self._spread_news()

    def skip_level(self) -> None:
        if not self.is_over:
            self.levels_skipped += self.phase is not Phase.CLEARED
            self._next_level()

    def start_level(self, level: Level, paddle_x: float) -> None:
        self.level_number += 1
        self.field = Playfield(level, self.random, paddle_x)
        self.phase = Phase.PLAYING
        self.field.announce(LevelStarted(level, self.level_number))

    def lose_life(self) -> None:
        self.lives -= 1
        self.field.clear_away()
        self.field.announce(LifeLost(self.lives))
        if self.lives <= 0:
            self.end(won=False)
        elif self.field.is_paddle_destroyed:
            self.phase, self._countdown = Phase.WRECKED, WRECKED_SECONDS
        else:
            self._next_life()

    def end(self, *, won: bool) -> None:
        self.phase = Phase.WON if won else Phase.LOST
        self.field.clear_away()
        self.field.announce(GameEnded(won))

    def _judge(self) -> None:
        field = self.field
        if field.is_cleared:
            self.phase, self._countdown = Phase.CLEARED, CLEARED_SECONDS
            field.clear_away()
            field.announce(LevelCleared())
        elif field.is_overrun:
            self.end(won=False)
        elif not field.balls:
            self.lose_life()

    def _next_life(self) -> None:
        self.field.new_paddle()
        self.phase = Phase.PLAYING

    def _next_level(self) -> None:
        level = next(self._levels, None)
        if level is None:
            self.end(won=True)
        else:
            self._earlier_points = self.score
            self.start_level(level, self.field.paddle.x)

    def _spread_news(self) -> list[Event]:
        """Tell the rules. What they announce in reply joins the queue, so nothing recurses."""
        field, events = self.field, []
        while field.news:
            events.append(field.news.popleft())
            for rule in field.rules:
                rule.notice(field, events[-1])
        return events
