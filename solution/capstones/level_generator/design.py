"""Designs a level in a few milliseconds, by the rules that the hand-made ones follow.

1. It is a mirrored picture of one thing.
2. Strengths come in bands, soft where the ball arrives and hard further in.
3. Cyan is a prize: it is buried where its blast does the most good.
4. Rainbows are rare, and sit on the highest points.
5. White is rarer, guards a flank, and never shuts anything in.
"""

from random import Random

from ...arcade.rules.level import Level
from .figures import FIGURES, HALF, Cell, draw, pick
from .reach import AROUND, HITS, SIDES, hits_needed, sealed_bricks

EASIEST, HARDEST = 0, 10
SKETCHES = 6  # tried for each level; the one whose size best fits the difficulty is kept
TAKES = 3  # of one figure: a thin one cannot be made hard, nor a solid one easy
MOODS = ("Sleepy", "Little", "Gentle", "Bright", "Proud", "Restless", "Stubborn", "Iron", "Grim")
# From the outside in, and from soft to hard.
PALETTES = ("GGY", "GYG", "GY", "GGYR", "GYR", "GYYR", "GYRM", "YGRM", "YRM", "GRM", "YRMM")

Half = dict[Cell, str]


def design(seed: int, difficulty: float, attempt: int = 0) -> Level:
    """Each attempt is another take on the seed's figure, until that has had its chances."""
    if not EASIEST <= difficulty <= HARDEST:
        raise ValueError(f"difficulty must be from {EASIEST} to {HARDEST}, not {difficulty}")
    figure = figure_for(seed + 5 * (attempt // TAKES))
    dice = Random(f"{seed} {attempt}")
    wanted = 8 + 4.5 * difficulty
    sketches = (_sketch(figure, dice, difficulty) for _ in range(SKETCHES))
    grid = min(sketches, key=lambda grid: abs(hits_needed(grid) - wanted))
    mood = MOODS[_near(dice, difficulty, len(MOODS))]
    speed = round(270 + 12 * difficulty)
    drops = round(0.4 - 0.02 * difficulty, 2)
    hint = "Light the fuse." if "".join(grid).count("C") > 2 else "Dig for the cyan bricks."
    return Level(f"{mood} {figure}", grid, hint, speed, drops)


def figure_for(seed: int) -> str:
    return list(FIGURES)[seed % len(FIGURES)]


def _near(dice: Random, difficulty: float, choices: int) -> int:
    """Pick from a list that runs from easy to hard."""
    place = round(difficulty / HARDEST * (choices - 1)) + pick(dice, -2, -1, 0, 1, 2)
    return max(0, min(place, choices - 1))


def _sketch(figure: str, dice: Random, difficulty: float) -> tuple[str, ...]:
    rows = 5 + _near(dice, difficulty, 5)
    half = _paint(draw(figure, dice, rows), dice, PALETTES[_near(dice, difficulty, len(PALETTES))])
    _bury_prizes(half, dice)
    if dice.random() < 0.6:
        tips = [cell for cell in half if (cell[0] - 1, cell[1]) not in half and half[cell] != "C"]
        half[min(tips, key=lambda cell: (cell[0], -cell[1]))] = "?"
    if dice.random() < (difficulty - 2) / HARDEST:
        _post_guard(half)
    return _mirror(half)


def _paint(cells: list[Cell], dice: Random, palette: str) -> Half:
    """Rank the cells by one simple measure, and give each band of ranks a strength."""
    middle = max(row for row, _ in cells) / 2
    depths = _depths(cells)
    measures: list[dict[Cell, float]] = [
        {(row, out): -row for row, out in cells},
        {(row, out): -row - out for row, out in cells},
        {(row, out): out - row for row, out in cells},
        {(row, out): -abs(row - middle) - out for row, out in cells},
    ]
    if max(depths.values()) >= 2:
        measures.append(depths)
    ranks = measures[pick(dice, *range(len(measures)))]
    bands = sorted(set(ranks.values()))
    return {cell: palette[bands.index(ranks[cell]) * len(palette) // len(bands)] for cell in cells}


def _depths(cells: list[Cell]) -> dict[Cell, float]:
    """Peel the figure like an onion."""
    depths: dict[Cell, float] = {}
    left = set(cells)
    for depth in range(len(cells)):
        skin = {cell for cell in left if not left.issuperset(_beside(cell, SIDES))}
        depths |= dict.fromkeys(skin, depth)
        left -= skin
        if not left:
            break
    return depths


def _beside(cell: Cell, steps: tuple[Cell, ...]) -> list[Cell]:
    """A step over the middle lands on the mirror image of the same column."""
    return [(cell[0] + down, max(0, cell[1] + across)) for down, across in steps]


def _bury_prizes(half: Half, dice: Random) -> None:
    def worth(cell: Cell) -> float:
        return sum(HITS[half[near]] for near in _beside(cell, AROUND) if near in half)

    best = sorted(half, key=worth, reverse=True)[pick(dice, 0, 1, 2)]
    # A second one, next to the first, makes a fuse.
    fuse = [near for near in _beside(best, AROUND) if near in half and near != best]
    half[best] = "C"
    if fuse and len(half) > 24 and dice.random() < 0.4:
        half[max(fuse, key=worth)] = "C"


def _post_guard(half: Half) -> None:
    flank = max(half, key=lambda cell: (cell[0] + cell[1], cell[1]))
    if half[flank] in "GYRM" and not sealed_bricks(_mirror(half | {flank: "W"})):
        half[flank] = "W"


def _mirror(half: Half) -> tuple[str, ...]:
    rows = range(min(half)[0], max(half)[0] + 1)
    rights = ["".join(half.get((row, out), ".") for out in range(HALF)) for row in rows]
    return tuple(right[::-1] + right for right in rights)
