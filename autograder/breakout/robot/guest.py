"""The robot as a check's `Player` knows it: see `autograder.checking.player.Robot`."""

from collections.abc import Mapping
from dataclasses import replace

from autograder.breakout.events.story import BALL, BRICK, Story
from autograder.breakout.robot.cues import Cue
from autograder.breakout.robot.habits import Habits
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.robot.server import wait_patiently
from autograder.checking.game import Game
from autograder.watch.shapes import Shape

STILL_FRAMES = 10  # a ball that has not moved for so long is out of play


class GuestRobot:
    def __init__(
        self, game: Game[Story], habits: Habits, doubts: Mapping[str, str], bricks: int
    ) -> None:
        """Go through any menus, and wait for the paddle and so many bricks to appear."""
        self.game, self._doubts, self._is_lost = game, doubts, False
        self._serving_cues: tuple[Cue, ...] = ()

        def is_set() -> bool:
            seen = game.seen
            return len(seen.wall.bricks) >= bricks and seen.paddle.box is not None

        # A cue that only serves is left for the check to give, or to ask for.
        if len(habits.way_in) == 1 and game.wait(habits.way_in[0].wait, is_set):
            self._serving_cues, habits = habits.way_in, replace(habits, way_in=())
        self._player = Player(game, habits)
        self._player.enter()
        wait_patiently(game, lambda: is_set() or bool(game.seen.flights))

    def shapes_of(self, role: str) -> list[Shape]:
        seen = self.game.seen
        if role == BRICK:
            return [b.track for row in seen.wall.rows() for b in row if b.gone_at is None]
        if role == BALL:
            balls = [flight.ball for flight in seen.balls.in_play]
            return [*balls] or [track for track in seen.shapes.values() if track.role == BALL]
        paddle = seen.paddle.shape
        return [paddle] if paddle and seen.paddle.box else []

    def doubt_about(self, role: str) -> str:
        return self._doubts.get(role, "")

    def serve(self) -> bool:
        player = self._player
        if player.serves and not self._is_lost:
            flight = player.flight
            if not flight.ended and player.seen.frame - flight.frames[-1] < STILL_FRAMES:
                return True
        if self._is_lost:  # or its last few steps would pass for a serve
            lost = player.flight
            wait_patiently(self.game, lambda: lost.ended)
        self._is_lost = False
        return player.serve(hurry=() if player.serves else self._serving_cues)

    def meet_ball(self, aim: float | None) -> bool:
        outcome = self._player.lose_turn() if aim is None else self._player.catch(aim=aim)
        self._is_lost = outcome is Outcome.LOST
        return not self._is_lost if aim is None else outcome is Outcome.RETURNED
