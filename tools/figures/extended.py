"""The figures of the five extensions in solution/extended.py."""

from collections.abc import Callable
from math import sin

from acmgraphics.scene.drawing import Drawing
from solution.extended import (
    BALL_RADIUS,
    HEIGHT,
    KICKER_BOUNCE,
    NBRICK_ROWS,
    PADDLE_WIDTH,
    WIDTH,
    Breakout,
    Brick,
)
from tools.figures.film import PADDLE_TOP, Film, catches, record
from tools.figures.ink import CRIMSON, NAVY, dot, picture, ring, side_by_side, trail, words

SEED = 3
REBOUND_FRAMES = 33


def figures() -> dict[str, bytes]:
    won = record(Breakout(), seed=SEED, until=_says("You win!"), mouse=_wander)
    return {
        "sound": _sound(),
        "messages": _messages(won),
        "steering": _steering(),
        "kicker": _kicker(),
        "score": _score(won),
    }


def _says(text: str) -> Callable[[Film], bool]:
    return lambda film: any(look.detail[:1] == (text,) for *_, look in film[-1].drawings)


def _wander(film: Film) -> float:
    return film[-1].ball[0] + 0.4 * PADDLE_WIDTH * sin(len(film) / 37)


def _holding_at(place: float) -> Callable[[Film], float]:
    """Catch the ball at one place on the paddle: -1 is its left end and 1 its right."""
    return lambda film: film[-1].ball[0] - place * PADDLE_WIDTH / 2


def _sound() -> bytes:
    def has_rebounded(film: Film) -> bool:
        return len(film) > 35 and film[-35].bricks < film[0].bricks

    film = record(Breakout(), seed=SEED, until=has_rebounded, mouse=_holding_at(0.7))
    recent = film[catches(film)[-1] + 1 :]
    ripples = [
        ring(frame.ball, radius, CRIMSON)
        for frame in recent
        if frame.has_sound
        for radius in (6, 12, 18)
    ]
    return picture([*film[-1].drawings, *trail(recent), *ripples], (0, 130, WIDTH, 180))


def _messages(won: Film) -> bytes:
    def give_up(film: Film) -> float:
        return _wander(film) if film[-1].bricks > 80 else WIDTH * (film[-1].ball[0] < WIDTH / 2)

    lost = record(Breakout(), seed=SEED, until=_says("Game over"), mouse=give_up)
    return side_by_side([won[0].drawings, lost[-1].drawings, won[-1].drawings], scale=1)


def _rebound(number: int, place: float, paddle_x: float) -> list[Drawing]:
    """A third of a second from one bounce off the paddle, with the paddle's middle moved to x."""
    game = Breakout()

    def mouse(film: Film) -> float:
        # Earlier catches bring the ball to the middle, so that no wall gets into the picture.
        is_last = len(film) > 2 and game.paddle_bounces == number - 1
        return _holding_at(place if is_last else (WIDTH / 2 - film[-1].ball[0]) / 700)(film)

    def is_done(film: Film) -> bool:
        is_due = len(film) > 2 * REBOUND_FRAMES and game.paddle_bounces == number
        return is_due and bool(catches(film[-REBOUND_FRAMES - 2 : 1 - REBOUND_FRAMES]))

    film = record(game, seed=SEED, until=is_done, mouse=mouse)[-REBOUND_FRAMES - 1 :]
    (paddle,) = (drawing for drawing in film[0].drawings if drawing[1] == PADDLE_TOP)
    shift = paddle_x - PADDLE_WIDTH / 2 - paddle[0]
    drawings = [paddle, *trail(film), dot(film[-1].ball, BALL_RADIUS, "#000000")]
    return [(x + shift, y, depth, look) for x, y, depth, look in drawings]


def _steering() -> bytes:
    places = (-0.9, -0.45, 0, 0.45, 0.9)
    fan = [drawing for place in places for drawing in _rebound(3, place, WIDTH / 2)]
    return picture(fan, (40, 435, 320, 145))


def _kicker() -> bytes:
    drawings = []
    for number, x in ((KICKER_BOUNCE - 1, 70), (KICKER_BOUNCE, 240)):
        drawings += [*_rebound(number, 0.8, x), words(f"bounce {number}", (x, 590))]
    return picture(drawings, (0, 435, WIDTH, 165))


def _score(won: Film) -> bytes:
    frame = next(frame for frame in won if frame.bricks < 78 and frame.ball[1] > HEIGHT * 0.6)
    tops = sorted({y for _, y, _, look in won[0].drawings if look.kind == "rect"})
    worths = [
        words(f"{Brick(row).points}", (WIDTH + 32, tops[row] + 8), "SansSerif-bold-12", 1, NAVY)
        for row in range(NBRICK_ROWS)
    ]
    return picture([*frame.drawings, *worths], (0, 0, WIDTH + 40, HEIGHT))
