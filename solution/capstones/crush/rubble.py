"""Loose bricks: rigid bodies that the ball can still hit."""

from math import cos, sin

from pymunk import Body, Poly, Space

from ...arcade.rules.bricks import Brick
from ...arcade.rules.events import BrickBroken, BrickHit
from ...arcade.rules.geometry import Box
from ...arcade.rules.playfield import Playfield
from ...arcade.rules.rule import Obstacle
from ...arcade.settings import BRICK_GAP, CELL_HEIGHT, CELL_WIDTH

SIZE = CELL_WIDTH - BRICK_GAP, CELL_HEIGHT - BRICK_GAP
FRICTION = 0.6
ANVIL_MASS = 9  # of a white brick. Any other has 1.
KICK = 0.4  # the share of the ball's velocity that a brick takes


class Rubble(Obstacle):
    def __init__(self, brick: Brick, space: Space) -> None:
        self.brick = brick
        self.cracks = 0
        self.is_squeezed = False  # once it has been, it stays pale
        self.body = Body()
        self.body.position = brick.box.x, brick.box.y
        shape = Poly.create_box(self.body, SIZE)
        shape.mass, shape.friction = 1 if brick.is_needed else ANVIL_MASS, FRICTION
        space.add(self.body, shape)

    @property
    def box(self) -> Box:
        return self.brick.box

    @property
    def is_gone(self) -> bool:
        return self.body.space is None

    def follow_body(self) -> None:
        """The ball knows only upright boxes, so it meets the one that holds the tilted brick."""
        across, down = abs(cos(self.body.angle)), abs(sin(self.body.angle))
        width, height = SIZE[0] * across + SIZE[1] * down, SIZE[0] * down + SIZE[1] * across
        self.brick.box = Box.around(*self.body.position, width, height)

    def take_hit(self, field: Playfield) -> None:
        self.kick(field)
        if field.balls_plough or field.balls_burn:
            self.shatter(field)
        else:
            self.damage(field)

    def kick(self, field: Playfield) -> None:
        """A ball that has just bounced off the brick sends it the other way, spinning."""
        for ball in field.balls:
            if ball.path(-0.02).overlaps(self.box):
                push = -KICK * ball.vx, -KICK * ball.vy
                self.body.apply_impulse_at_world_point(push, (ball.x, ball.y))

    def damage(self, field: Playfield, *, pays: bool = True) -> None:
        if self.is_gone:
            return
        if self.brick.take_hit():
            self.shatter(field, pays=pays)
        else:
            self.cracks += self.brick.is_needed
            field.announce(BrickHit(self.brick))

    def shatter(self, field: Playfield, *, pays: bool = True) -> None:
        if space := self.body.space:
            space.remove(self.body, *self.body.shapes)
            field.points += self.brick.points * pays
            field.announce(BrickBroken(self.brick))
