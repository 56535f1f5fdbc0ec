"""The scrapyard: loose bricks pile up on a grate, and a press comes down to ruin what is left.

The ball is small enough to pass through the grate. Whatever the ball, a fall or a weight breaks
scores; whatever the press breaks does not.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from pymunk import Body, Poly, Space

from ...arcade.rules.bricks import Brick
from ...arcade.rules.events import BrickBroken, BrickHit, Event, Message
from ...arcade.rules.geometry import Box
from ...arcade.rules.level import Level
from ...arcade.rules.playfield import Playfield
from ...arcade.rules.rule import Obstacle, Rule
from ...arcade.settings import COLUMNS, HEIGHT, WIDTH
from .detector import DamageDetector
from .events import Crush, Impact, Limits
from .rubble import FRICTION, Rubble

GRAVITY = 600
GRATE_TOP = 305
PRESS_START, PRESS_SPEED = 76, 5
THICKNESS = 200  # of the press, the grate and the sides, so that nothing is forced through them
# A short drop is harmless, and a brick can bear six others but not one anvil.
LIMITS = Limits(speed=350, impulse=20, force=7 * GRAVITY, depth=3, seconds=0.5)
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))


@dataclass
class Harmed(Event):
    box: Box
    by: Impact | Crush


class Scrapyard(Rule):
    def __init__(self) -> None:
        self.rubble: dict[Body, Rubble] = {}
        self.space = Space()
        self.space.gravity = 0, GRAVITY
        self._detector = DamageDetector(self.space, LIMITS)
        self._fixed: dict[Brick, Poly] = {}  # rubble may land on what still stands
        self._wall_has_changed = True
        self._add_slab(Box(-THICKNESS, GRATE_TOP, WIDTH + THICKNESS, GRATE_TOP + THICKNESS))
        self._add_slab(Box(-THICKNESS, -HEIGHT, 0, HEIGHT))
        self._add_slab(Box(WIDTH, -HEIGHT, WIDTH + THICKNESS, HEIGHT))
        self._press = Body(body_type=Body.KINEMATIC)
        self._press.position, self._press.velocity = (0, PRESS_START), (0, PRESS_SPEED)
        self.space.add(self._press)
        self._add_slab(Box(0, -THICKNESS, WIDTH, 0), self._press)

    @property
    def press_bottom(self) -> float:
        return self._press.position.y

    def step(self, field: Playfield, seconds: float) -> None:
        self._shake_wall(field)
        for event in self._detector.advance(seconds):
            if isinstance(event, Impact):
                self._strike(field, event)
            else:
                self._squeeze(field, event)
        self.rubble = {body: piece for body, piece in self.rubble.items() if not piece.is_gone}
        for piece in self.rubble.values():
            piece.follow_body()
        for ball in field.balls:
            if ball.box.top < self.press_bottom:
                ball.y, ball.vy = self.press_bottom + ball.height / 2, abs(ball.vy)

    def notice(self, field: Playfield, event: Event) -> None:
        if isinstance(event, (BrickHit, BrickBroken)):
            self._wall_has_changed = True
            if event.brick in field.wall:
                self._loosen(field, event.brick).kick(field)

    def obstacles(self) -> Iterable[Obstacle]:
        return [piece for piece in self.rubble.values() if not piece.is_gone]

    def allows_finish(self) -> bool:
        return not any(piece.brick.is_needed for piece in self.rubble.values())

    def _strike(self, field: Playfield, impact: Impact) -> None:
        for body in (impact.striker, impact.struck):
            if (piece := self.rubble.get(body)) and piece.brick.is_needed and not piece.is_gone:
                field.announce(Harmed(piece.box, impact))
                for _ in range(round((impact.speed / LIMITS.speed) ** 2)):  # as its energy grows
                    piece.damage(field)

    def _squeeze(self, field: Playfield, crush: Crush) -> None:
        piece = self.rubble[crush.victim]
        is_press = crush.crusher is self._press
        if piece.is_gone or not (is_press or piece.brick.is_needed):
            return
        piece.is_squeezed = True
        field.announce(Harmed(piece.box, crush))
        if piece.brick.is_needed:
            piece.damage(field, pays=not is_press)
        else:
            piece.shatter(field)

    def _shake_wall(self, field: Playfield) -> None:
        """The wall hangs from the sides of the window, until the press reaches it."""
        if any(brick.box.top <= self.press_bottom for brick in self._fixed if brick in field.wall):
            field.announce(Message("The wall gives way!"))
            for brick in field.wall:
                self._loosen(field, brick)
        if self._wall_has_changed:
            for brick in _unsupported(field):
                self._loosen(field, brick)
            for brick in [brick for brick in self._fixed if brick not in field.wall]:
                self.space.remove(self._fixed.pop(brick))
            for brick in field.wall:
                if brick not in self._fixed:
                    self._fixed[brick] = self._add_slab(brick.box)
            self._wall_has_changed = False

    def _loosen(self, field: Playfield, brick: Brick) -> Rubble:
        field.wall.remove(brick)
        self._wall_has_changed = True
        piece = Rubble(brick, self.space)
        self.rubble[piece.body] = piece
        return piece

    def _add_slab(self, box: Box, body: Body | None = None) -> Poly:
        corners = [(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        slab = Poly(body or self.space.static_body, corners)
        slab.friction = FRICTION
        self.space.add(slab)
        return slab


def _unsupported(field: Playfield) -> list[Brick]:
    frontier = [brick for brick in field.wall if brick.column in (0, COLUMNS - 1)]
    held = set(frontier)
    while frontier:
        brick = frontier.pop()
        for down, across in SIDES:
            neighbour = field.wall.at(brick.row + down, brick.column + across)
            if neighbour and neighbour not in held:
                held.add(neighbour)
                frontier.append(neighbour)
    return [brick for brick in field.wall if brick not in held]


SCRAPYARD = Level(
    name="Scrapyard",
    hint="Drop the white anvils. Beat the press!",
    grid=(
        *["." * COLUMNS] * 4,
        "..W.WW.W..",
        "YRMMMMMMRY",
        ".RMRRRRMR.",
        ".YRMYYMRY.",
        ".YYR..RYY.",
        "..Y....Y..",
    ),
    ball_speed=330,
    drop_chance=0,
    rules=(Scrapyard,),
)
