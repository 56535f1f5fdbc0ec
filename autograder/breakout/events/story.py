"""Follows a game as it is played, handing each track to the keeper of its role."""

from collections.abc import Iterator
from math import inf

from autograder.breakout.events.balls import Balls
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.paddle import Paddle
from autograder.breakout.events.wall import Wall, Walls
from autograder.sandbox.trace import Frame
from autograder.watch.casting import Casting
from autograder.watch.scene import Scene, jolt_in
from autograder.watch.shapes import Box
from autograder.watch.tracks import Move, Track

BALL, PADDLE, PADDLE_PIECE, BRICK = "ball", "paddle", "piece of the paddle", "brick"


class Story(Scene):
    """No ball counts before the frame `opens_at`: a title screen may play a game of its own."""

    def __init__(
        self, casting: Casting, *, opens_at: float = inf, is_erratic: bool = False
    ) -> None:
        super().__init__()
        self.casting = casting
        self.opens_at = opens_at
        self.is_erratic = is_erratic  # this program serves from somewhere other than the centre
        self.balls = Balls(self)
        self.bricks = Walls(self, self.balls.touch)
        self.paddle = Paddle(PADDLE_PIECE in casting.roles, casting.has_seen)
        self._covered: dict[Track, Track] = {}  # each ball that is hidden, and what hides it

    @property
    def flights(self) -> list[Flight]:
        return self.balls.flights

    @property
    def walls(self) -> list[Wall]:
        if not self.bricks.play_began:
            self.bricks.settle(rested_for=0)
        return self.bricks.all

    @property
    def wall(self) -> Wall:
        """The latest wall, which may have no bricks."""
        return self.walls[-1]

    @property
    def has_broken_brick(self) -> bool:
        return any(flight.removals for flight in self.flights)

    @property
    def paddle_line(self) -> float:
        """The height of the paddle's top, or of where it would be."""
        box = self.paddle.last_box
        return box.top if box else self.window.height * 0.92

    def was_lost(self, flight: Flight) -> bool:
        """Whether a flight has ended up past the paddle. Its last move may not have been shown."""
        ball, (_, dy) = flight.box_at(-1), flight.speed_near(flight.steps)
        paddle = self.paddle.box_at(flight.frames[-1])
        is_above = paddle is not None and ball.bottom <= paddle.top + dy
        if paddle and is_above and flight.is_touching(flight.steps, paddle, 0):
            return ball.bottom + dy >= self.window.bottom and ball.gap_to(paddle) > dy
        return ball.bottom + dy >= self.paddle_line

    def highlights(self, first: int, last: int) -> Iterator[list[tuple[int, float, float]]]:
        for flight in self.flights:
            if flight.frames[0] <= last and flight.frames[-1] >= first:
                points = zip(flight.frames, flight.xs, flight.ys, strict=True)
                yield [point for point in points if first <= point[0] <= last]

    def see(self, frame: Frame) -> None:
        super().see(frame)
        if not self.bricks.is_settled:
            self.bricks.settle()

    def _see_window(self, window: Box) -> None:
        # A window that opens once play has begun, for high scores say, moves no wall.
        if not (self.flights and self.wall.bricks):
            self.window = window

    def _role_of(self, track: Track) -> str | None:
        return self.casting.role_of(track)

    def _is_scenery(self, tracks: list[Track]) -> bool:
        return not any(track.role or track.look.kind == "text" for track in tracks[-50:])

    def _follow(self, frame: Frame, moves: list[Move], changed: list[Track]) -> None:
        is_open = self.frame > self.opens_at
        if not changed and len(moves) == 1 and moves[0].track.role == BALL:  # the usual frame
            if is_open and not self._is_covered(moves[0].track):
                self.balls.see(moves, (0, 0), frame.repeats, frame.milliseconds)
            return
        for track in changed:
            track.role = track.role or self._role_of(track)
        cast: dict[str | None, list[Track]] = {}
        for track in dict.fromkeys([*(move.track for move in moves), *changed]):
            cast.setdefault(track.role, []).append(track)

        if pieces := cast.get(PADDLE) or cast.get(PADDLE_PIECE):
            self.paddle.see(pieces, self.frame, frame.repeats)
        if BALL in cast and is_open:
            flying = [m for m in moves if m.track.role == BALL and not self._is_covered(m.track)]
            shaken = [move for move in moves if move.track.role == BRICK]
            jolt = jolt_in(shaken, len(self.wall.standing)) if len(shaken) > 1 else (0, 0)
            self.balls.see(flying, jolt, frame.repeats, frame.milliseconds)
        if BRICK in cast:
            in_play = any(self.frame - f.frames[-1] < 10 for f in self.flights[-5:])
            self.balls.see_breaks(self.bricks.see(cast[BRICK], in_play=in_play))
        for track in changed if self.balls.journeys else ():
            if not track.is_shown:
                self.balls.lose_sight(track)
            elif track.role is None and track.born == self.frame:
                self._cover_balls(track)
        for track in changed:
            if track.role == BALL and track.has_just_appeared:
                self.balls.find_again(track)

    def _cover_balls(self, cover: Track) -> None:
        look, window = cover.look, self.window
        is_huge = look.width * look.height >= 0.9 * window.width * window.height
        if is_huge and cover.is_solid and look.kind in ("rect", "image"):
            for ball in [ball for ball in self.balls.journeys if ball.depth < cover.depth]:
                self._covered[ball] = cover
                self.balls.lose_sight(ball)

    def _is_covered(self, ball: Track) -> bool:
        cover = self._covered.get(ball)
        if cover is None:
            return False
        if not (cover.is_shown and cover.is_solid and cover.depth > ball.depth):
            del self._covered[ball]
            self.balls.find_again(ball)
        return True
