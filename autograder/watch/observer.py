"""Watches frames go by and keeps the story of a game: its walls, flights and paddle."""

from autograder.sandbox.trace import Frame, Problem
from autograder.watch.ball import BallTracker
from autograder.watch.flight import Flight, Removal
from autograder.watch.paddle import PaddleTracker
from autograder.watch.shapes import Box, Move, Shape
from autograder.watch.wall import Wall, find_wall

NEARBY = 40.0  # pixels
MIN_BRICKS = 4  # fewer than this may be a title screen


class Observer:
    """The constants only break ties between shapes; a game of any size can be followed."""

    def __init__(self, constants: dict[str, float]) -> None:
        self.frame = 0
        self.time = 0.0
        self.has_window = False
        self.window = Box(0, 0, constants["WIDTH"], constants["HEIGHT"])
        self.background: str | None = None
        self.shapes: dict[int, Shape] = {}
        self.scenery: dict[int, Shape] = {}  # every shape that is not a standing brick
        self.ball = BallTracker(2 * constants["BALL_RADIUS"], self._scenery_near)
        self.paddle = PaddleTracker(constants["PADDLE_WIDTH"])
        self.walls: list[tuple[int, Wall]] = []  # each with the frame at which it was built
        self.sounds: list[tuple[int, str, int]] = []  # frame, action, which sound
        self.problems: list[tuple[int, Problem]] = []
        self._brick_size = (constants["BRICK_WIDTH"], constants["BRICK_HEIGHT"])
        self.wall_has_moved = False  # in play: a brick's box is then only where it ended up
        self._wall_may_be_new = False
        self._covered: dict[int, dict[int, Shape]] = {}  # by the id of the shape that hides them

    @property
    def wall(self) -> Wall:
        """The latest wall. It is looked for only when needed: it may go up brick by brick."""
        if self._wall_may_be_new:
            self._find_wall()
        return self.walls[-1][1] if self.walls else Wall([])

    @property
    def flights(self) -> list[Flight]:
        return self.ball.flights

    @property
    def has_broken_brick(self) -> bool:
        return any(len(wall.standing) < len(wall.bricks) for _, wall in self.walls)

    @property
    def labels(self) -> list[Shape]:
        return [shape for shape in self.scenery.values() if shape.look.kind == "text"]

    @property
    def paddle_line(self) -> float:
        """The height of the paddle's top, or of where it would be."""
        box = self.paddle.last_box
        return box.top if box else self.window.height * 0.92

    def was_lost(self, flight: Flight) -> bool:
        """Whether a flight has ended up past the paddle. Its last move may not have been shown."""
        ball, (_, dy) = flight.box_at(-1), flight.speed_near(flight.steps)
        paddle = self.paddle.box_at(flight.frames[-1])
        if (
            paddle
            and ball.bottom <= paddle.top + dy
            and flight.is_touching(flight.steps, paddle, 0)
        ):
            return ball.bottom + dy >= self.window.bottom and ball.gap_to(paddle) > dy
        return ball.bottom + dy >= self.paddle_line

    def see(self, frame: Frame) -> None:
        repeats = frame.repeats
        moves = []
        for shape_id, dx, dy in frame.moves:
            if shape := self.shapes.get(shape_id):
                shape.x += dx * repeats
                shape.y += dy * repeats
                moves.append(Move(shape, dx, dy))
        if frame.notes:
            self._see_notes(frame)
        gone = self._see_changes(frame, moves) if frame.changes else []

        only_ball_moved = len(moves) == 1 and moves[0].shape is self.ball.shape
        if moves:
            if not only_ball_moved:
                gone += self._see_bricks_move(moves)
            movers = [move for move in moves if move.shape.id in self.scenery]
            self.ball.see(
                movers, self.frame, self.time, repeats, frame.milliseconds, self.window.bottom
            )
            if self._wall_may_be_new and self.ball.flight is not None:
                self._find_wall()
        if gone:
            self._see_removals(gone)
        if frame.changes or (moves and not only_ball_moved):
            others = [move for move in moves if move.shape is not self.ball.shape]
            self.paddle.see(others, self.scenery, self.window, self.frame, repeats)
        self.frame += repeats
        self.time += frame.milliseconds * repeats

    def _see_notes(self, frame: Frame) -> None:
        for kind, *fields in frame.notes:
            if kind == "window":
                self.has_window, self.background = True, fields[2]
                # A window that opens once play has begun, for high scores say, moves no wall.
                if not (self.flights and self.walls and len(self.walls[0][1].bricks) >= MIN_BRICKS):
                    self.window = Box(0, 0, *fields[:2])
            elif kind == "sound":
                self.sounds.append((self.frame + 1, fields[0], fields[1]))
            elif kind == "problem":
                self.problems.append((self.frame + 1, fields[0]))

    def _see_changes(self, frame: Frame, moves: list[Move]) -> list[Shape]:
        """Apply the changes, add the moves that they imply, and return what has gone."""
        gone = []
        wall = self.walls[-1][1] if self.walls else Wall([])
        for shape_id, drawing in frame.changes:
            shape = self.shapes.get(shape_id)
            if drawing is None:
                if shape is not None:
                    del self.shapes[shape_id]
                    self.scenery.pop(shape_id, None)
                    gone.append(shape)
                    uncovered = self._covered.pop(shape_id, {})
                    self.scenery |= {key: s for key, s in uncovered.items() if key in self.shapes}
            elif shape is None:
                shape = self.shapes[shape_id] = self.scenery[shape_id] = Shape(shape_id, drawing)
                if not self._wall_may_be_new and shape.look.kind != "text":
                    is_early = not self.flights or len(wall.bricks) < MIN_BRICKS
                    self._wall_may_be_new = is_early or wall.could_hold(shape)
                if self._hides_ball(shape):
                    self.ball.lose_sight()
                    behind = [key for key, s in self.scenery.items() if s.depth < shape.depth]
                    self._covered[shape_id] = {key: self.scenery.pop(key) for key in behind}
            else:
                old = shape.box
                shape.x, shape.y, shape.depth, shape.look = drawing
                new = shape.box
                dx, dy = (
                    new.centre_x - old.centre_x,
                    (new.top + new.bottom - old.top - old.bottom) / 2,
                )
                if dx or dy:
                    moves.append(Move(shape, dx, dy))
                brick = wall.standing.get(shape_id)
                if brick and brick.color != self.background == shape.color and self.flights:
                    gone.append(shape)  # painted out
        return gone

    def _see_bricks_move(self, moves: list[Move]) -> list[Shape]:
        """A wall may shift as a whole. A brick that moves alone has been knocked out."""
        if not self.walls:
            return []
        wall = self.walls[-1][1]
        moved = [wall.standing[move.shape.id] for move in moves if move.shape.id in wall.standing]
        is_whole = len(moved) == len(wall.standing) and (len(moved) > 2 or self.wall_has_moved)
        if not self.flights:
            self._wall_may_be_new = self._wall_may_be_new or bool(moved)
        elif not is_whole or any(b.shape.box.gap_to(b.box) >= NEARBY for b in moved):
            return [brick.shape for brick in moved]
        elif moved:
            for brick in moved:
                brick.box = brick.shape.box
            wall.bottom = max(brick.box.bottom for brick in moved)
            self.wall_has_moved = True
        return []

    def _see_removals(self, gone: list[Shape]) -> None:
        flight = self.flights[-1] if self.flights else None
        standing = self.walls[-1][1].standing if self.walls else {}
        for shape in gone:
            brick = standing.pop(shape.id, None)
            if brick is not None:
                brick.gone_at = self.frame + 1
                self._wall_may_be_new = self._wall_may_be_new or flight is None
            if shape is self.ball.shape:
                self.ball.lose_sight()
            elif flight is not None:
                box = brick.box if brick else shape.box
                flight.removals.append(Removal(flight.steps, self.frame + 1, shape, box, brick))

    def _find_wall(self) -> None:
        self._wall_may_be_new = False
        old = self.walls[-1][1] if self.walls else Wall([])
        knocked_out = {
            brick.shape.id for brick in old.bricks if brick.gone_at and brick.shape.box != brick.box
        }
        paddle = self.paddle.shape if self.paddle.has_answered else None
        shapes = [
            s
            for s in self.shapes.values()
            if s.id not in knocked_out and s not in (paddle, self.ball.shape)
        ]
        wall = find_wall(shapes, self.window, self._brick_size)
        is_untouched = not any(
            removal.brick for flight in self.flights for removal in flight.removals
        )
        if is_untouched:
            if len(old.bricks) < MIN_BRICKS <= len(wall.bricks) and any(
                f.steps > 20 for f in self.flights
            ):
                self.ball.forget()  # it was bouncing about on a title screen
            self.walls = [(self.frame + 1, wall)] if wall.bricks else []
        elif restored := old.take_back(wall):
            for flight in self.flights:
                flight.removals = [r for r in flight.removals if r.brick not in restored]
        elif len(wall.bricks) > len(old.standing):
            self.walls.append((self.frame + 1, wall))
        else:
            return
        self.scenery = {key: s for key, s in self.shapes.items() if key not in wall.standing}

    def _hides_ball(self, shape: Shape) -> bool:
        look, ball = shape.look, self.ball.shape
        is_solid = look.kind == "image" or (look.kind == "rect" and len(look.fill or "") == 7)
        is_huge = look.width * look.height >= 0.9 * self.window.width * self.window.height
        return is_solid and is_huge and ball is not None and shape.depth > ball.depth

    def _scenery_near(self, box: Box) -> list[tuple[Shape, Box]]:
        return [
            (shape, shape.box)
            for shape in self.scenery.values()
            if shape is not self.ball.shape
            and shape not in self.paddle.parts
            and shape.box.gap_to(box) < NEARBY
        ]
