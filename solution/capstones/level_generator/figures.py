"""The outlines of levels. Each is drawn as one half, and the other half mirrors it.

Every hand-made level is a picture of something, with gaps that let the ball get inside.
"""

from collections.abc import Callable
from random import Random

from ...arcade.settings import COLUMNS

HALF = COLUMNS // 2

Cell = tuple[int, int]  # the row from the top, and how many columns out from the middle
Outline = Callable[[int, int], bool]


def pick(dice: Random, *choices: int) -> int:
    """Python promises the same numbers for ever only from random(), so use nothing else."""
    return choices[int(dice.random() * len(choices))]


def pyramid(dice: Random, rows: int) -> Outline:
    door = pick(dice, 0, 1, 2)
    return lambda row, out: (
        out * rows < (row + 1) * HALF and not (row >= rows - door and out < door)
    )


def diamond(dice: Random, rows: int) -> Outline:
    has_corners = pick(dice, 0, 1)

    def outline(row: int, out: int) -> bool:
        reach = out + abs(2 * row - rows + 1) * (HALF - 1) / (rows - 1)
        return reach < HALF - 0.1 or bool(has_corners and reach > HALF + 1.4)

    return outline


def butterfly(dice: Random, rows: int) -> Outline:
    notch = pick(dice, 0, 1)

    def outline(row: int, out: int) -> bool:
        from_waist = abs(2 * row - rows + 1) // 2
        is_notch = notch and out == HALF - 1 and from_waist == 0
        return from_waist * (HALF - 1) <= (out + 0.5) * (rows // 2) and not is_notch

    return outline


def heart(dice: Random, rows: int) -> Outline:
    width = pick(dice, HALF - 1, HALF) if rows < 8 else HALF
    return lambda row, out: 0 < out < width - 1 if row == 0 else out < min(width, rows - row)


def arrowhead(dice: Random, rows: int) -> Outline:
    points_up = pick(dice, 0, 1)
    thickness = max(2, rows - HALF + 1)
    return lambda row, out: 0 <= row - (out if points_up else HALF - 1 - out) < thickness


def chevrons(dice: Random, rows: int) -> Outline:
    slope, period = pick(dice, -1, 1), pick(dice, 3, 4)
    return lambda row, out: (row + slope * out) % period < period - 1


def gateway(dice: Random, rows: int) -> Outline:
    span, lintel = pick(dice, 2, 3), pick(dice, 2, 3)
    return lambda row, out: out <= row + 2 and (row < lintel or out >= min(span, row - lintel + 1))


def castle(dice: Random, rows: int) -> Outline:
    dip, gate = pick(dice, 1, 2), pick(dice, 1, 2)

    def outline(row: int, out: int) -> bool:
        roof = (0, dip + 1, 0, 1, 0)[out] if gate == 1 else (dip, dip + 1, 0, 1, 0)[out]
        return row >= roof and not (row >= rows - 2 and out < gate)

    return outline


def mask(dice: Random, rows: int) -> Outline:
    eye, horn = pick(dice, 1, 2), pick(dice, 2, 3)

    def outline(row: int, out: int) -> bool:
        if row in (0, rows - 1):
            return out == horn if row == 0 else out in (0, 2)
        is_eye = out == eye and 2 <= row <= (3 if rows > 7 else 2)
        return out < (3 if row == rows - 2 else 4) and not is_eye

    return outline


def crab(dice: Random, rows: int) -> Outline:
    feeler, leg, claws_up = pick(dice, 1, 2), pick(dice, 1, 2), pick(dice, 0, 1)

    def outline(row: int, out: int) -> bool:
        if out == HALF - 1:
            return row <= rows // 2 if claws_up else row >= rows // 2
        if out == HALF - 2:
            return row == rows // 2
        if row == 0:
            return out == feeler
        return row < rows - 2 or out == (leg if row == rows - 2 else 3 - leg)

    return outline


def jellyfish(dice: Random, rows: int) -> Outline:
    bell, strands = rows // 2 + 1, pick(dice, 0, 1)
    return lambda row, out: out < row + 2 if row < bell else out % 2 == strands


def twins(dice: Random, rows: int) -> Outline:
    bridge = pick(dice, 1, rows // 2, rows - 2)
    return lambda row, out: row == bridge if out == 0 else out in (2, 3) or 0 < row < rows - 1


def goblet(dice: Random, rows: int) -> Outline:
    bowl, foot = rows - pick(dice, 2, 3), pick(dice, 2, 3)
    return lambda row, out: out < (foot if row == rows - 1 else max(1, min(HALF, bowl - row + 1)))


def crown(dice: Random, rows: int) -> Outline:
    points = pick(dice, 1, 2)
    return lambda row, out: out % 2 == 0 if row < points else out < HALF - (row >= rows - 2)


FIGURES: dict[str, Callable[[Random, int], Outline]] = {
    figure.__name__.title(): figure
    for figure in (
        *(pyramid, diamond, butterfly, heart, arrowhead, chevrons, gateway),
        *(castle, mask, crab, jellyfish, twins, goblet, crown),
    )
}


def draw(name: str, dice: Random, rows: int) -> list[Cell]:
    outline = FIGURES[name](dice, rows)
    return [(row, out) for row in range(rows) for out in range(HALF) if outline(row, out)]
