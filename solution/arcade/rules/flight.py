"""Moves balls and shots through the playfield, from one contact to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..settings import HEIGHT, WIDTH
from .ball import Ball
from .bricks import Brick
from .events import EdgeHit, PaddleHit
from .geometry import Body, Box, Contact
from .paddle import Paddle
from .power_ups import Shot
from .rule import Obstacle

if TYPE_CHECKING:
    from .playfield import Playfield

FAR = 10 * HEIGHT
EDGES = (Box(-FAR, -FAR, 0, FAR), Box(WIDTH, -FAR, FAR, FAR), Box(-FAR, -FAR, FAR, 0))
MAX_CONTACTS = 16  # in one step: a ball that is wedged in a crack waits for the next

# White bricks can keep a ball going round and round. First we jog it, and then we fetch it.
JOG_SECONDS = 5
FETCH_SECONDS = 20

Target = Brick | Obstacle | Paddle | None  # None is an edge of the window


def fly_ball(field: Playfield, ball: Ball, seconds: float) -> None:
    ball.idle_seconds += seconds
    if ball.idle_seconds > FETCH_SECONDS:
        ball.x = field.paddle.x
        field.paddle.hold(ball)
        return
    # The paddle can jump onto the ball. Only a falling ball counts, or it would stick.
    if ball.vy > 0 and ball.y < field.paddle.box.bottom and ball.box.overlaps(field.paddle.box):
        _meet_paddle(field, ball)
    for _ in range(MAX_CONTACTS):
        found = _first_contact(field, ball, seconds)
        if found is None:
            ball.move(seconds)
            return
        contact, target = found
        ball.move(contact.seconds)
        seconds -= contact.seconds
        if isinstance(target, Paddle):
            _meet_paddle(field, ball)
        elif isinstance(target, Brick):
            _meet_brick(field, ball, target, contact)
        else:
            ball.bounce(sideways=contact.sideways)
            if target is None:
                field.announce(EdgeHit())
            else:
                target.take_hit(field)


def fly_shot(field: Playfield, shot: Shot, seconds: float) -> None:
    found = _first_contact(field, shot, seconds)
    if found is None:
        shot.move(seconds)
        return
    field.shots.remove(shot)
    _, target = found
    if isinstance(target, Brick):
        field.hit_brick(target, field.balls[0] if field.balls else shot)
    elif isinstance(target, Obstacle):
        target.take_hit(field)


def _first_contact(field: Playfield, body: Body, seconds: float) -> tuple[Contact, Target] | None:
    path = body.path(seconds)
    targets: list[tuple[Box, Target]] = [(brick.box, brick) for brick in field.wall.near(path)]
    targets += [(obstacle.box, obstacle) for obstacle in field.obstacles()]
    if path.left <= 0 or path.right >= WIDTH or path.top <= 0:
        targets += [(edge, None) for edge in EDGES]
    if body.vy > 0 and body.y < field.paddle.y < path.bottom + field.paddle.height:
        targets.append((field.paddle.box, field.paddle))
    if not targets:
        return None
    contacts = [
        # On the crack between two bricks, the one that is more under the ball takes the hit.
        (contact, abs(box.x - body.x) + abs(box.y - body.y), target)
        for box, target in targets
        if (contact := body.contact_with(box, seconds))
    ]
    if not contacts:
        return None
    contact, _, target = min(contacts, key=lambda found: found[:2])
    return contact, target


def _meet_paddle(field: Playfield, ball: Ball) -> None:
    if field.paddle.is_sticky:
        field.paddle.hold(ball)
    else:
        field.paddle.send_up(ball, field.ball_speed)
    field.announce(PaddleHit(ball))


def _meet_brick(field: Playfield, ball: Ball, brick: Brick, contact: Contact) -> None:
    if field.balls_burn:
        field.blast(brick, ball)
    elif field.balls_plough:
        field.break_brick(brick, ball)
    else:
        field.hit_brick(brick, ball)
    if not field.balls_plough:
        ball.bounce(sideways=contact.sideways)
    if brick.is_needed or brick not in field.wall:
        ball.idle_seconds = 0.0
    elif ball.idle_seconds > JOG_SECONDS:
        # Towards steeper or flatter, but never back into the brick.
        slant = field.random.uniform(0.2, 0.8) * (1 if ball.vx > 0 else -1)
        ball.aim(slant, ball.speed, upward=ball.vy < 0)
