"""The figures of the five extensions that leave the game looking as it did."""

from math import cos, radians, sin

from acmgraphics.scene.drawing import Drawing
from autograder.publish.handout.figures.court import WIDTH, Court
from autograder.publish.handout.figures.ink import (
    BLACK,
    CRIMSON,
    GREY,
    block,
    picture,
    ring,
    side_by_side,
    trail,
    words,
)
from autograder.publish.handout.figures.stages import SLANT, first_brick, headline, lost, won


def _sound(court: Court) -> bytes:
    left, _, width, _ = court.box_at(court.lowest_brick(court.columns * 7 // 10))
    ripples = [ring((left + width / 2, court.wall_bottom), size, CRIMSON) for size in (7, 14, 21)]
    top = max(0, court.wall_bottom - 60)
    return picture([*first_brick(court), *ripples], (0, top, WIDTH, min(190, court.height - top)))


def _messages(court: Court) -> bytes:
    advice = words(
        "Click to serve", (WIDTH / 2, court.height * 0.55 + 44), "SansSerif-20", 0.5, BLACK
    )
    before = [*court.wall(), court.paddle(), headline(court, "Breakout"), advice]
    return side_by_side([before, lost(court), won(court)], (WIDTH, court.height))


def _rebound(court: Court, x: float, degrees: float, step: float) -> list[Drawing]:
    """Ten steps from where the ball leaves the paddle."""
    y, angle = court.paddle_top - court.radius, radians(degrees)
    end = (x + 10 * step * sin(angle), y - 10 * step * cos(angle))
    return [*trail([(x, y), end], step), court.ball(end)]


def _around_paddle(court: Court, marks: list[Drawing]) -> bytes:
    top = court.paddle_top - 2 * court.radius - 115
    bottom = court.paddle_top + court.length("PADDLE_HEIGHT") + 30
    return picture(marks, (0, top, WIDTH, bottom - top))


def _steering(court: Court) -> bytes:
    reach = min(court.length("PADDLE_WIDTH"), WIDTH / 2) / 2
    marks = [court.paddle()]
    for place in (-0.9, -0.45, 0, 0.45, 0.9):
        marks += _rebound(court, WIDTH / 2 + place * reach, place * 60, 10)
    return _around_paddle(court, marks)


def _kicker(court: Court) -> bytes:
    marks = []
    for number, x, step in ((court.kicker_bounce - 1, 80, 8), (court.kicker_bounce, 260, 13)):
        _, top, width, height = court.paddle_box(x)
        width = min(width, 150)
        marks += [block((x - width / 2, top, width, height), BLACK), *_rebound(court, x, 40, step)]
        marks.append(words(f"bounce {number}", (x, top + height + 20), "SansSerif-16"))
    return _around_paddle(court, marks)


def _score(court: Court) -> bytes:
    gone = court.worn(0.25)
    score = sum(court.worth(row) for row, _ in gone)
    ball = court.leg(court.centre, SLANT, (court.centre[1] + court.paddle_top) / 2)[-1]
    marks = [*court.wall(gone), court.paddle(ball[0]), court.ball(ball)]
    marks.append(words(f"Score: {score:g}", (8, court.height - 8), "SansSerif-bold-16", 0, BLACK))
    marks.append(block((WIDTH, 0, 1, court.height), GREY))
    pitch = court.length("BRICK_HEIGHT") + court.length("BRICK_SEP")
    for row in range(0, court.rows, 1 + int(11 // pitch)):
        _, top, _, height = court.box_at((row, 0))
        at = (WIDTH + 34, top + height / 2 + 4)
        marks.append(words(f"{court.worth(row):g}", at, "SansSerif-bold-12", 1))
    return picture(marks, (0, 0, WIDTH + 40, court.height))


FIGURES = {
    "sound": _sound,
    "messages": _messages,
    "steering": _steering,
    "kicker": _kicker,
    "score": _score,
}
