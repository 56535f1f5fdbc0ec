"""The ball: the round thing that moves by itself."""

from collections.abc import Callable
from math import hypot

from autograder.watch.flight import Bounce, Flight
from autograder.watch.shapes import Box, Move, Shape

STILL = 1e-9
SHORTEST_JUMP = 55.0  # a longer move is the ball being put somewhere, unless it is that fast
HANDOVER_FRAMES = 3  # a ball must be this long at rest before another can take its role
CROWD = 3  # so many look-alikes that set off together are snow or confetti
NEAR_CENTRE = 20.0  # pixels

SceneryNear = Callable[[Box], list[tuple[Shape, Box]]]


class BallTracker:
    def __init__(self, expected_size: float, scenery_near: SceneryNear) -> None:
        self.shape: Shape | None = None
        self.flights: list[Flight] = []
        self.flight: Flight | None = None  # the one that has not ended
        self.serving_area: Box | None = None  # if set, a flight begins only at its centre
        self._expected_size = expected_size
        self._scenery_near = scenery_near
        self._decorations: set[int] = set()
        self._is_returning = False  # it is being carried back to where it is served from
        self._half_step: float | None = None  # the move across that awaits its move down
        self._likelihood: tuple[bool, float] | None = None  # of the best ball so far

    def likelihood(self, shape: Shape) -> tuple[bool, float] | None:
        """How much a shape looks like the ball; None if it cannot be."""
        look = shape.look
        size = look.width
        if look.kind == "text" or not 0.7 * size <= look.height <= 1.4 * size:
            return None
        if not 0.2 * self._expected_size <= size <= 4 * self._expected_size:
            return None
        return look.kind == "oval", -round(abs(size - self._expected_size))

    def see(
        self, moves: list[Move], frame: int, time: float, repeats: int, ms: float, floor: float
    ) -> None:
        """Follow `repeats` frames, which came after the given frame and time."""
        if self.serving_area is not None:
            flying = self.flight and self.shape
            moves = [
                move
                for move in moves
                if move.shape is flying or _leaves_centre(move, repeats, self.serving_area)
            ]
        own = next((move for move in moves if move.shape is self.shape), None)
        if own is None or len(moves) > 1:
            own = self._successor(moves, own, frame, floor) or own
        if own is None:
            return
        ball, dx, dy = own
        x = ball.x + ball.look.width / 2 - dx * repeats
        y = ball.y + ball.look.height / 2 - dy * repeats
        flight = self.flight
        is_at_floor = flight is not None and y + flight.radius >= floor and dy < -flight.radius
        if is_at_floor or (repeats == 1 and max(abs(dx), abs(dy)) > SHORTEST_JUMP):
            speed = max(flight.speed_near(flight.steps)) if flight else 0
            if max(abs(dx), abs(dy)) > 2.5 * speed:
                self.end_flight()
                self._is_returning = repeats > 1
                return
        if flight is None:
            if abs(dy) < STILL:
                return  # it is being carried on the paddle
            if self._is_being_put_back(y, dy, floor):
                return
            flight = self.flight = Flight(ball, x, y, frame, time)
            self.flights.append(flight)
        if repeats == 1:
            if self._is_half_a_step(flight, dy):
                self._half_step = (self._half_step or 0) + dx
                return
            if self._half_step:
                x, dx, self._half_step = x - self._half_step, dx + self._half_step, 0
        self._note_bounces(flight, dx, dy)
        counts = range(1, repeats + 1)
        flight.xs += [x + dx * count for count in counts]
        flight.ys += [y + dy * count for count in counts]
        flight.times += [time + ms * count for count in counts]
        flight.frames += range(frame + 1, frame + repeats + 1)

    def end_flight(self) -> None:
        if self.flight is not None:
            self.flight.ended = True
            if self.flight.steps == 1 and self.shape is not None and len(self.flights) > 1:
                self.flights.pop()  # a nudge into place, not a journey
        self.flight = self._half_step = None

    def lose_sight(self) -> None:
        self.shape = None
        self.end_flight()

    def forget(self) -> None:
        """What has moved so far was decoration."""
        self.lose_sight()
        self.flights = []
        self._likelihood = None

    def _successor(
        self, moves: list[Move], own: Move | None, frame: int, floor: float
    ) -> Move | None:
        """Give the role to a likelier shape, or to a like one if the ball is out of play."""
        rivals = [
            (likelihood, move.shape.depth, move)
            for move in moves
            if move is not own
            and move.shape.id not in self._decorations
            and abs(move.dy) > STILL
            and (likelihood := self.likelihood(move.shape))
        ]
        if not rivals:
            return None
        likelihood, _, move = max(rivals, key=lambda rival: rival[:2])
        crowd = [rival[2].shape for rival in rivals if rival[0] == likelihood]
        apart = sum(other.box.gap_to(move.shape.box) > move.shape.look.width for other in crowd)
        if apart >= CROWD - 1 and self.flight is None:
            self._decorations.update(shape.id for shape in crowd)
            return self._successor(moves, own, frame, floor)
        has_played = any(flight.removals for flight in self.flights)
        if self._likelihood is None or (likelihood > self._likelihood and not has_played):
            self.forget()
            self._likelihood = likelihood
        elif likelihood < self._likelihood or self._is_in_play(own, frame, floor):
            return None
        if move.shape.y > floor:
            return None  # a dead ball, still falling
        self.end_flight()
        self.shape = move.shape
        return move

    def _is_half_a_step(self, flight: Flight, dy: float) -> bool:
        """Some programs show the move across and the move down in frames of their own."""
        if abs(dy) > STILL:
            return False
        began_so = flight.steps == 1 and abs(flight.velocity_at(1)[0]) < STILL
        return began_so or self._half_step is not None

    def _is_being_put_back(self, y: float, dy: float, floor: float) -> bool:
        first = self.flights[0] if self.flights else None
        is_rising = first is not None and dy < 0 < first.velocity_at(1)[1] and y > first.ys[0]
        self._is_returning = is_rising and (self._is_returning or y > 0.85 * floor)
        return self._is_returning

    def _is_in_play(self, own: Move | None, frame: int, floor: float) -> bool:
        flight = self.flight
        if flight is None:
            return own is not None
        if own is not None:
            return flight.ys[-1] - flight.radius < floor
        return flight.ys[-1] < 0.9 * floor and frame - flight.frames[-1] < HANDOVER_FRAMES

    def _note_bounces(self, flight: Flight, dx: float, dy: float) -> None:
        heading_x = flight.heading_x if abs(dx) < STILL else 1 if dx > 0 else -1
        heading_y = flight.heading_y if abs(dy) < STILL else 1 if dy > 0 else -1
        for axis, old, new in (
            ("x", flight.heading_x, heading_x),
            ("y", flight.heading_y, heading_y),
        ):
            if old and new != old:
                scenery = self._scenery_near(flight.box_at(flight.steps))
                flight.bounces.append(Bounce(flight.steps, axis, new, scenery))
        flight.heading_x, flight.heading_y = heading_x, heading_y


def _leaves_centre(move: Move, repeats: int, area: Box) -> bool:
    """Whether a move is a serve, rather than an arrival or a bobbing on the spot."""
    box = move.shape.box
    x, y = box.centre_x - area.centre_x, box.top + box.height / 2 - area.height / 2
    before, after = hypot(x - move.dx * repeats, y - move.dy * repeats), hypot(x, y)
    return before <= NEAR_CENTRE and after > (before if abs(move.dx) > STILL else NEAR_CENTRE)
