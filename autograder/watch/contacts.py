"""Says what the ball met: at each bounce, and each time that it came down to the paddle."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from autograder.watch.flight import Bounce, Flight
from autograder.watch.observer import Observer
from autograder.watch.shapes import Box
from autograder.watch.wall import Brick, Wall

WALLS = ("left", "right", "top")
BORDER_LENGTH = 0.6  # of the window: a shape this long is a drawn wall, not a decoration


def depth_in_wall(seen: Observer, ball: Box, side: str) -> float:
    """How far the ball is past a side of the window. Negative if it has not reached it."""
    window = seen.window
    if side == "left":
        return -ball.left
    if side == "right":
        return ball.right - window.right
    return -ball.top if side == "top" else ball.bottom - window.bottom


def side_behind(bounce: Bounce) -> str:
    """The side of the window that a bounce turns the ball away from."""
    if bounce.axis == "x":
        return "left" if bounce.heading > 0 else "right"
    return "top" if bounce.heading > 0 else "bottom"


def cause_of(seen: Observer, flight: Flight, bounce: Bounce, slack: float) -> str | None:
    """Return "wall", "brick", "paddle", "floor" or "border", or None if none was near."""
    step, ball = bounce.step, flight.box_at(bounce.step)
    speed = flight.speed_near(step)[bounce.axis == "y"]
    if flight.bricks_removed_near(step):
        return "brick"
    sides = ("left", "right") if bounce.axis == "x" else ("top",)
    if any(depth_in_wall(seen, ball, side) > -speed - slack for side in sides):
        return "wall"
    frames = flight.frames[max(0, step - 1) : step + 2]
    paddles = [box for frame in frames if (box := seen.paddle.box_at(frame))]
    if any(flight.is_touching(step, box, slack) for box in paddles):
        return "paddle"
    if bounce.axis == "y" and depth_in_wall(seen, ball, "bottom") > -speed - 2:
        return "floor"
    for shape, box in bounce.scenery:
        length = (
            box.height / seen.window.height if bounce.axis == "x" else box.width / seen.window.width
        )
        edges = (box.left, box.right) if bounce.axis == "x" else (box.top, box.bottom)
        low, high = (ball.left, ball.right) if bounce.axis == "x" else (ball.top, ball.bottom)
        is_at_edge = any(low - speed - slack <= edge <= high + speed + slack for edge in edges)
        if length >= BORDER_LENGTH and is_at_edge and shape.look.kind != "text":
            return "border"
    return None


def wall_at(seen: Observer, frame: int) -> Wall:
    latest = seen.wall
    return next((wall for built, wall in reversed(seen.walls) if built <= frame), latest)


def bricks_at(seen: Observer, flight: Flight, step: int, slack: float) -> list[Brick]:
    """The bricks that were standing next to the ball at this step."""
    frame, ball = flight.frames[step], flight.box_at(step)
    wall = wall_at(seen, frame)
    reach = slack + max(flight.speed_near(step))
    if ball.top > wall.bottom + reach:
        return []
    near = [
        brick
        for brick in wall.bricks
        if (brick.gone_at is None or brick.gone_at > frame) and ball.gap_to(brick.box) <= reach
    ]
    return sorted(near, key=lambda brick: ball.gap_to(brick.box))


class Arrival(NamedTuple):
    """The ball has come down to the height of the paddle."""

    flight: Flight
    step: int  # the first at which it was there, or the last before it turned
    paddle: Box
    reversals: list[Bounce]  # up or down, until it left the paddle's height
    came_back: bool

    @property
    def frame(self) -> int:
        return self.flight.frames[self.step]


def arrivals(seen: Observer, flight: Flight, slack: float) -> Iterator[Arrival]:
    reversals = [bounce for bounce in flight.bounces if bounce.axis == "y"]
    ends = [*(bounce.step for bounce in reversals), flight.steps]
    busy_until = -1
    for index, end in enumerate(ends):
        start = ends[index - 1] if index else 0
        paddle = seen.paddle.box_at(flight.frames[max(0, end - 1)]) or seen.paddle.last_box
        if paddle is None or start < busy_until or flight.ys[end] <= flight.ys[start]:
            continue
        touch_y = paddle.top - flight.radius
        speed = flight.speed_near(end)[1]
        has_turned = index < len(reversals)
        if flight.ys[end] < touch_y - (speed + slack if has_turned else 0):
            continue
        step = min(end, bisect_left(flight.ys, touch_y, start, end + 1))
        clear_y = touch_y - speed - slack
        last = index
        while last + 1 < len(ends) and flight.ys[ends[last + 1]] > clear_y:
            last += 1
        came_back = last + 1 < len(ends) or (
            has_turned and flight.heading_y < 0 and not flight.ended
        )
        busy_until = ends[last] + 1
        paddle = seen.paddle.box_at(flight.frames[max(0, step - 1)]) or paddle
        yield Arrival(flight, step, paddle, reversals[index : last + 1], came_back)
