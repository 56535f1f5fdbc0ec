"""The rules that change what a Breakout program must do, and not only its constants."""

from collections.abc import Mapping, Sequence
from typing import Any

from autograder.data.colors import color_code
from autograder.data.errors import UsageError

BRICK, GAP = "#", "."
EARLIEST_KICK, LATEST_KICK = 3, 12
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", "thirteenth",
)  # fmt: skip
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def columns_in(pattern: Sequence[str], row: int, columns: float) -> list[int]:
    """The places in a row that hold a brick. The pattern repeats, both across and down."""
    tile = pattern[row % len(pattern)] if pattern else BRICK
    return [column for column in range(int(columns)) if tile[column % len(tile)] == BRICK]


def has_gaps(rules: Mapping[str, Any]) -> bool:
    return any(GAP in line for line in rules["wall_pattern"])


def rows_in_words(count: int) -> str:
    return f"{NUMBERS[count - 1] if count <= len(NUMBERS) else count} row{'s' * (count != 1)}"


def settle_rules(
    rules: dict[str, Any], constants: Mapping[str, float], extensions: Sequence[str], where: str
) -> None:
    """Put the rules in their plain form, and refuse any that could not be followed."""

    def refuse(rule: str, reason: str) -> UsageError:
        return UsageError(f"{where}: {rule} {reason}.")

    rules["row_colors"] = [color.strip().lower() for color in rules["row_colors"]]
    for color in rules["row_colors"]:
        color_code(color, f"{where}: row_colors")
    for rule, least, most in (
        ("rows_per_color", 1, 100),
        ("kicker_bounce", EARLIEST_KICK, LATEST_KICK),
    ):
        if rules[rule] % 1 or not least <= rules[rule] <= most:
            raise refuse(rule, f"needs a whole number from {least} to {most}, not {rules[rule]}")
        rules[rule] = int(rules[rule])

    pattern = rules["wall_pattern"]
    if any(not line or set(line) - {BRICK, GAP} for line in pattern):
        raise refuse("wall_pattern", f'needs lines of "{BRICK}" for a brick and "{GAP}" for a gap')
    if len({len(line) for line in pattern}) > 1:
        raise refuse("wall_pattern", "needs lines that are all of one length")
    for row in range(len(pattern)):
        if not columns_in(pattern, row, constants["NBRICKS_PER_ROW"]):
            raise refuse("wall_pattern", f"leaves row {row + 1} empty. Every row needs a brick")
    if has_gaps(rules) and rules["own_geometry"]:
        raise refuse("wall_pattern", "cannot be checked with own_geometry, which frees the wall")

    if worths := rules["row_points"]:
        if len(worths) != constants["NBRICK_ROWS"] or min(worths) <= 0:
            rows = constants["NBRICK_ROWS"]
            raise refuse("row_points", f"needs a number above 0 for each of the {rows:g} rows")
        if "tough_bricks" in extensions or rules["own_geometry"]:
            raise refuse("row_points", "cannot go with tough_bricks or with own_geometry")
