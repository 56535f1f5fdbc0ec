"""What the settings need to know about the warm-ups. Each has a preset of the same name."""

from collections.abc import Iterator

NAMES = ("pyramid", "target", "mouse_reporter", "bouncing_ball")
# The warm-ups have these rules of the classic assignment's, and none of its tolerances.
SHARED_RULES = ("partial_credit",)
SMALLEST_BRICK, SMALLEST_TARGET, SMALLEST_WINDOW = 6, 30, 150  # pixels
MOST_IN_BASE = 60


def impossibilities(warm_up: str, constants: dict[str, float]) -> Iterator[str]:
    """Give each reason why no correct program could pass."""
    width, height = constants["WIDTH"], constants["HEIGHT"]
    if min(width, height) < SMALLEST_WINDOW:
        yield f"the window is too small to check. Make WIDTH and HEIGHT {SMALLEST_WINDOW} or more."
    if warm_up == "pyramid":
        count = constants["BRICKS_IN_BASE"]
        across, down = constants["BRICK_WIDTH"], constants["BRICK_HEIGHT"]
        if count * across > width or count * down > height:
            yield (
                f"a pyramid {count * across:g} wide and {count * down:g} high does not fit in the "
                "window. Lower BRICKS_IN_BASE."
            )
        if min(across / 2, down) < SMALLEST_BRICK or not 3 <= count <= MOST_IN_BASE:
            yield (
                f"the checks need bricks of at least {2 * SMALLEST_BRICK} by {SMALLEST_BRICK}, "
                f"and 3 to {MOST_IN_BASE} in the base."
            )
    if warm_up == "target":
        most = min(width, height) / 2 - 10
        if not SMALLEST_TARGET <= constants["OUTER_RADIUS"] <= most:
            yield f"for every ring to show, OUTER_RADIUS must be {SMALLEST_TARGET} to {most:g}."
    if warm_up == "bouncing_ball" and not 3 <= constants["BALL_RADIUS"] <= min(width, height) / 6:
        yield f"for the ball to have room, BALL_RADIUS must be 3 to {min(width, height) / 6:.0f}."
