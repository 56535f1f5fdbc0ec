"""Says what the ball met at each bounce."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple

from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.breakout.events.wall import Brick, Wall
from autograder.checking.game import Game
from autograder.watch.paths import Bounce
from autograder.watch.shapes import Box
from autograder.watch.tracks import Track

WALLS = ("left", "right", "top")
BORDER_LENGTH = 0.6  # of the window: a shape this long is a drawn wall, not a decoration
THICKEST_BORDER = 0.2  # of the window

Cause = Literal["wall", "brick", "paddle", "floor"]


class Contact(NamedTuple):
    game: Game[Story]
    flight: Flight
    step: int
    axis: str
    side: str  # of the window, that it turns the ball away from
    cause: Cause | None


def contacts_of(
    game: Game[Story], flight: Flight, hit_steps: list[int], slack: float
) -> Iterator[Contact]:
    borders = borders_in(game.seen)
    for bounce in flight.bounces:
        index = bisect_left(hit_steps, bounce.step - 2)
        is_hit = index < len(hit_steps) and hit_steps[index] <= bounce.step + 2
        cause = "brick" if is_hit else _cause_of(game.seen, flight, bounce, slack, borders)
        yield Contact(game, flight, bounce.step, bounce.axis, _side_behind(bounce), cause)


def borders_in(seen: Story) -> list[Track]:
    """The shapes that are long enough to be drawn walls."""
    width, height = BORDER_LENGTH * seen.window.width, BORDER_LENGTH * seen.window.height
    return [
        track
        for track in seen.tracks.values()
        if track.role is None and track.look.kind != "text"
        if track.look.width >= width or track.look.height >= height
    ]


def depth_in_wall(seen: Story, ball: Box, side: str) -> float:
    """How far the ball is past a side of the window. Negative if it has not reached it."""
    window = seen.window
    if side == "left":
        return -ball.left
    if side == "right":
        return ball.right - window.right
    return -ball.top if side == "top" else ball.bottom - window.bottom


def wall_at(seen: Story, frame: int) -> Wall:
    return next((wall for wall in reversed(seen.walls) if wall.built_at <= frame), seen.wall)


def bricks_at(seen: Story, flight: Flight, step: int, slack: float) -> list[Brick]:
    """The bricks that were standing next to the ball at this step, nearest first."""
    frame, ball = flight.frames[step], flight.box_at(step)
    wall = wall_at(seen, frame)
    reach = slack + max(flight.speed_near(step))
    if ball.top > wall.bottom + reach:
        return []
    near = [
        brick
        for brick in wall.bricks
        if brick.box.top - reach <= ball.bottom and ball.top <= brick.box.bottom + reach
        if (brick.gone_at is None or brick.gone_at > frame) and ball.gap_to(brick.box) <= reach
    ]
    return sorted(near, key=lambda brick: ball.gap_to(brick.box))


def _side_behind(bounce: Bounce) -> str:
    if bounce.axis == "x":
        return "left" if bounce.heading > 0 else "right"
    return "top" if bounce.heading > 0 else "bottom"


def _cause_of(
    seen: Story, flight: Flight, bounce: Bounce, slack: float, borders: list[Track]
) -> Cause | None:
    step, ball, is_across = bounce.step, flight.box_at(bounce.step), bounce.axis == "x"
    speed = flight.speed_near(step)[not is_across]
    sides = ("left", "right") if is_across else ("top",)
    depth = max(depth_in_wall(seen, ball, side) for side in sides)
    if depth > -speed - slack:
        return "wall"
    frames = flight.frames[max(0, step - 1) : step + 2]
    paddles = [box for frame in frames if (box := seen.paddle.box_at(frame))]
    if any(flight.is_touching(step, box, slack) for box in paddles):
        return "paddle"
    if not is_across and depth_in_wall(seen, ball, "bottom") > -speed - 2:
        return "floor"
    window = seen.window
    if -depth > THICKEST_BORDER * (window.width if is_across else window.height):
        return None
    low, high = (ball.left, ball.right) if is_across else (ball.top, ball.bottom)
    for shape in filter(None, (track.at(flight.frames[step]) for track in borders)):
        box = shape.box
        length = box.height / window.height if is_across else box.width / window.width
        edges = (box.left, box.right) if is_across else (box.top, box.bottom)
        is_at_edge = any(low - speed - slack <= edge <= high + speed + slack for edge in edges)
        if length >= BORDER_LENGTH and is_at_edge:
            return "wall"
    return None
