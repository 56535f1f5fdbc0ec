"""The figures of the five stages."""

from acmgraphics.scene.drawing import Drawing
from solution.breakout import BALL_RADIUS, BRICK_Y_OFFSET, PADDLE_WIDTH, WIDTH, Breakout
from solution.stages import stage3
from tools.figures.film import PADDLE_TOP, Film, catches, record, turns
from tools.figures.ink import CRIMSON, GREY, NAVY, arrow, dot, picture, ring, trail, words

SEED = 3


def figures() -> dict[str, bytes]:
    return {
        "opening": picture(opening()),
        "path": picture(_path()),
        "first_brick": picture(first_brick()),
        "corners": _corners(),
        "side_hit": _side_hit(),
        "breaking_out": picture(breaking_out()),
    }


def opening() -> list[Drawing]:
    return record(Breakout(), seed=SEED, until=bool)[0].drawings


def first_brick() -> list[Drawing]:
    film = _to_first_brick()
    catch = catches(film)[-1]
    # Played again, a little longer, with the paddle left where it met the ball.
    again = record(
        Breakout(),
        seed=SEED,
        until=lambda again: len(again) > len(film) + 20,
        mouse=lambda again: film[catch].ball[0],
    )
    return [*again[-1].drawings, *trail(again[catch:])]


def breaking_out() -> list[Drawing]:
    def is_above(film: Film) -> bool:
        return len(film) > 100 and all(frame.ball[1] < BRICK_Y_OFFSET + 5 for frame in film[-95:])

    film = record(Breakout(), seed=SEED, until=is_above)
    return [*film[-1].drawings, *trail(film[catches(film)[-1] :])]


def _to_first_brick() -> Film:
    return record(Breakout(), seed=SEED, until=lambda film: film[-1].bricks < film[0].bricks)


def _path() -> list[Drawing]:
    film = record(
        stage3.Breakout(),
        seed=SEED,
        until=lambda film: len(turns(film[:-35])) == 2,
        mouse=lambda film: WIDTH / 2,
    )
    stops = [ring(film[index].ball, BALL_RADIUS) for index in (0, *turns(film))]
    return [*film[-1].drawings, *trail(film), *stops]


def _corners() -> bytes:
    """The ball as it reaches the first brick, and the wall as it was a moment before."""
    film = _to_first_brick()
    (x, y), r = film[-1].ball, BALL_RADIUS
    wall = [drawing for drawing in film[-2].drawings if drawing[3].kind != "oval"]
    marks = [dot((x, y), r, "#000000")]
    for down, y_name in ((-1, "y"), (1, "y + 2r")):
        for across, x_name in ((-1, "x"), (1, "x + 2r")):
            at = corner_x, corner_y = x + across * r, y + down * r
            is_hit = any(
                left <= corner_x <= left + look.width and top <= corner_y <= top + look.height
                for left, top, _, look in wall
            )
            color = CRIMSON if is_hit else NAVY
            beside = (corner_x + 3 * across, corner_y + (7 if down < 0 else 2))
            name = words(f"({x_name}, {y_name})", beside, "SansSerif-5", across < 0, color)
            marks += [dot(at, 1.3, color), name]
            for step in range(1, 10):  # one dotted side of the square, clockwise from this corner
                dx, dy = (-across, 0) if across == down else (0, -down)
                marks.append(dot((corner_x + dx * step * 2, corner_y + dy * step * 2), 0.3, GREY))
    return picture([*wall, *marks], (x - 60, y - 34, 120, 54))


def _side_hit() -> bytes:
    deep = PADDLE_TOP - 7  # for the ball's centre

    def swing(film: Film) -> float:
        x, y = film[-1].ball
        return x - PADDLE_WIDTH / 2 - (4 if y >= deep else 80)

    film = record(
        Breakout(),
        seed=SEED,
        until=lambda film: len(film) > 1 and film[-2].ball[1] >= deep,
        mouse=swing,
    )
    x, y = film[-1].ball
    scene = [drawing for drawing in film[-1].drawings if drawing[3].kind != "oval"]
    marks = [
        dot((x, y), BALL_RADIUS, "#9aa3afcc"),
        dot((x - BALL_RADIUS, y + BALL_RADIUS), 1.3, CRIMSON),
        *(dot(frame.ball, 0.7, GREY) for frame in film[-14:-3]),
        arrow((x - 90, PADDLE_TOP + 5), (x - 69, PADDLE_TOP + 5), 1),
    ]
    return picture([*scene, *marks], (x - 100, y - 36, 130, 56))
