"""Gets a ball moving, as a person would: by the way in, by waiting, and then by clicking."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.breakout.robot.cues import CLICK, ENTER, SPACE, Cue, Option, options_on
from autograder.breakout.robot.habits import Habits
from autograder.checking.game import Game, never

# A program may count down before it serves. We wait this long, in its own time, before clicking.
PATIENCE_MS = 6_000
FEWEST_PATIENT_FRAMES = 30
HASTY_WAITS_MS = (30, 400, 1_500)  # before each try of a cue that has worked before
LONGEST_FLOURISH = 1_500  # frames
LOOK_EVERY = 6  # frames: the fastest ball is lost in twenty
FLOOR_SWEEPS = 200
MOST_OPTIONS = 8


class Serve(NamedTuple):
    flight: Flight
    cues: tuple[Cue, ...]  # that it took


def wait_patiently(game: Game[Story], until: Callable[[], bool], ms: float = PATIENCE_MS) -> bool:
    """Wait for something, and for any ball that is on its way to show what it is doing."""
    seen = game.seen
    enough = seen.frame + (FEWEST_PATIENT_FRAMES if ms >= PATIENCE_MS else 0)
    game.wait(ms, until, look_every=LOOK_EVERY)
    last = seen.frame + LONGEST_FLOURISH
    while not (until() or game.is_idle) and (
        seen.frame < enough or (seen.balls.is_stirring and seen.frame < last)
    ):
        game.advance(LOOK_EVERY if seen.balls.is_stirring else 2)
    return until()


class Server:
    def __init__(self, game: Game[Story], habits: Habits) -> None:
        self.game = game
        self.seen = game.seen
        self.habits = habits
        self.serves: list[Serve] = []
        self._way_in = list(habits.way_in)
        if not self._way_in:
            self.seen.opens_at = 0

    def enter(self) -> None:
        """Go through any menus, up to the cue that serves the first ball."""
        while self._way_in:
            cue = self._way_in.pop(0)
            self.game.wait(cue.wait)
            if not self._way_in:
                self.seen.opens_at = self.seen.frame
            cue.give(self.game)

    def serve(
        self,
        *,
        hurry: Sequence[Cue] = (),
        insist: bool = True,
        wary: bool = False,
        until: Callable[[], bool] = never,
    ) -> bool:
        """Returns whether a ball is moving.

        `hurry` holds the cues that a serve like this took before. `wary` is for when no ball is
        due: it also feels for one that cannot be seen.
        """
        given = list(self._way_in)
        self.enter()
        since = self.seen.frame
        for cue, wait in self._attempts(hurry, insist):
            if cue is not None:
                cue.give(self.game)
                given.append(cue)
            if wary and given == [CLICK]:
                self._cover_the_floor(since)
            wait_patiently(self.game, lambda: bool(self._moving_since(since)) or until(), wait)
            if flight := self._moving_since(since):
                self.serves.append(Serve(flight, tuple(given)))
                return True
            if self.game.is_over or until():
                break
        return False

    def _moving_since(self, frame: int) -> Flight | None:
        moving = [flight for flight in self.seen.balls.in_play if flight.frames[-1] > frame]
        return min(moving, key=lambda flight: flight.is_extra, default=None)

    def _attempts(self, hurry: Sequence[Cue], insist: bool) -> Iterator[tuple[Cue | None, float]]:
        """Each thing that a person would try, and how long they would then wait."""
        if hurry:
            yield None, HASTY_WAITS_MS[0]
            yield from ((hurry[-1], wait) for wait in HASTY_WAITS_MS[1:])
        yield None, PATIENCE_MS
        usual = [cue for cue in self.habits.way_in[-1:] if cue.keys]
        for cue in (*usual, CLICK, CLICK, *((CLICK, SPACE, ENTER) if insist else ())):
            yield cue, PATIENCE_MS
        tried: set[str] = {"click", "space", "enter"}
        for _ in range(MOST_OPTIONS if insist else 0):
            options = [each for each in self._options() if each.name not in tried]
            if self.habits.hands_off or not options:
                break
            _, name, cue = min(options, key=lambda option: option.unlikeliness)
            tried.add(name)
            yield cue, PATIENCE_MS / 2

    def _options(self) -> Iterator[Option]:
        return options_on(self.seen)

    def _cover_the_floor(self, since: int) -> None:
        """The click may have served a ball that is not shown. If the paddle meets it, bricks go."""
        game, seen, paddle = self.game, self.seen, self.seen.paddle.box
        if not (self.serves and paddle and self.habits.can_steer):
            return
        places = ceil(seen.window.width / max(paddle.width + 2 * self.serves[0].flight.radius, 20))
        for sweep in range(FLOOR_SWEEPS):
            if game.is_idle or seen.balls.is_stirring or self._moving_since(since):
                break
            centre = (sweep % places + 0.5) * seen.window.width / places
            game.move_mouse(self.habits.mouse_for(centre), self.habits.mouse_y, 1)
