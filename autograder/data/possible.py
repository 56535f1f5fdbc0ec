"""Finds constants with which no correct program could pass its checks."""

from collections.abc import Collection, Iterator

FIRST_STEP = 3  # the ball has fallen this far before it first looks round
PADDLE_CHECKS = {"paddle_follows", "paddle_clamped"}
WALL_CHECKS = {"bricks_layout"}
NEED_NO_BALL = {"no_crash", "follows_constants"} | WALL_CHECKS | PADDLE_CHECKS


def impossibilities(
    constants: dict[str, float], checks: Collection[str], slack: float = 0
) -> Iterator[str]:
    """Give each reason. Only what these checks need counts: a term may stop at the wall.

    `slack` is how many pixels of the wall may be out of the window.
    """
    width, height, gap = constants["WIDTH"], constants["HEIGHT"], constants["BRICK_SEP"]
    ball, paddle = 2 * constants["BALL_RADIUS"], constants["PADDLE_WIDTH"]
    wall_width = constants["NBRICKS_PER_ROW"] * (constants["BRICK_WIDTH"] + gap) - gap
    wall_height = constants["NBRICK_ROWS"] * (constants["BRICK_HEIGHT"] + gap) - gap
    wall_bottom = constants["BRICK_Y_OFFSET"] + wall_height
    paddle_line = height - constants["PADDLE_Y_OFFSET"]
    lower_wall = "Lower NBRICK_ROWS, BRICK_HEIGHT or BRICK_Y_OFFSET, or raise HEIGHT."

    if wall_width - width > 2 * slack:
        yield (
            f"the wall is {wall_width:g} wide, and does not fit in a window of {width:g}. "
            "Lower NBRICKS_PER_ROW or BRICK_WIDTH, or raise WIDTH."
        )
    if wall_bottom - height > slack:
        yield f"the wall ends at y = {wall_bottom:g}, below the floor at {height:g}. {lower_wall}"
    if PADDLE_CHECKS & set(checks):
        if paddle >= width:
            yield (
                f"a paddle of {paddle:g} has no room to move in a window of {width:g}. "
                "Lower PADDLE_WIDTH."
            )
        if paddle_line < 0:
            yield "the paddle is above the top of the window. Lower PADDLE_Y_OFFSET."
    if set(checks) <= NEED_NO_BALL:
        return
    if ball >= min(width, height):
        yield f"a ball {ball:g} across has no room to move in the window. Lower BALL_RADIUS."
    if wall_bottom > (height - ball) / 2 + FIRST_STEP:
        does = "covers" if constants["BRICK_Y_OFFSET"] < (height + ball) / 2 else "is in the way of"
        yield (
            f"the wall {does} the serve. It reaches down to y = {wall_bottom:g}, and the ball "
            f"starts with its top at {(height - ball) / 2:g}. {lower_wall}"
        )
    if paddle_line < (height + ball) / 2:
        yield (
            f"the paddle, at y = {paddle_line:g}, is not below the ball, which starts with its "
            f"bottom at {(height + ball) / 2:g}. Lower PADDLE_Y_OFFSET."
        )
    if "three_turns" in checks and paddle + ball >= width:
        yield (
            f"a ball {ball:g} across can never get past a paddle of {paddle:g} in a window of "
            f"{width:g}, so no turn is ever lost. Lower PADDLE_WIDTH."
        )
